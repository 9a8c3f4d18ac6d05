// Detects a file's format from its content, and parses it.

import { isPlainObject, sum } from "es-toolkit";
import { phrase } from "../rules/core/text";
import { readEden } from "./formats/eden/read";
import { readFoundryExport } from "./formats/programs/foundry-export";
import { readPlainExport } from "./formats/programs/plain-export";
import { readSaveFile } from "./formats/programs/save-file";
import { readStatBlocks } from "./formats/stat-blocks/read";
import { countItems, importRefusal, refuseDeep, refuseLarge, refuseMany } from "./limits";
import { jsonAt, textAt } from "./parse/json-values";
import type { ParsedContents, ParsedFile } from "./parsed-actor";

/** How other kinds of file begin, when they are decoded as text. */
const SIGNATURES = {
  image: /^(.PNG\r?\n|GIF8[79]a|\uFFFD{3}.{1,3}(JFIF|Exif)|\uFFFD{4}\0|RIFF.{1,4}WEBP|BM.{1,4}\0{4}|.{4}ftyp)/su,
  pdf: /^%PDF-/,
  // eslint-disable-next-line no-control-regex -- they are the signature
  archive: /^(PK\x03\x04|\x1f\uFFFD\x08|Rar!|7z\uFFFD)/,
};

/** Refuses JSON that is too deep or has too long a list. It counts brackets itself, as a parser takes seconds over millions. */
function refuseOversizedJson(json: string): void {
  const lengths: number[] = [];
  let isQuoted = false;
  for (let index = 0; index < json.length; index++) {
    const letter = json[index];
    if (isQuoted && letter === "\\") index++;
    else if (letter === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (letter === "{" || letter === "[") refuseDeep(lengths.push(1));
    else if (letter === "}" || letter === "]") lengths.pop();
    else if (letter === ",") {
      const length = (lengths.pop() ?? 0) + 1;
      refuseMany(length);
      lengths.push(length);
    }
  }
}

function parse(json: string): unknown {
  refuseOversizedJson(json);
  try {
    return JSON.parse(json);
  } catch (error) {
    const detail = error instanceof Error ? error.message.slice(0, 120).replace(/\s+/g, " ") : "";
    throw importRefusal("cutOff", { detail });
  }
}

function refuseOtherGames(json: unknown): void {
  const game = textAt(json, "_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system", "system");
  const isChummer = jsonAt(json, "characters.character", "character.gameedition", "gameEdition") !== undefined;
  const hasLimits = jsonAt(json, "system.limits.physical", "data.limits.physical") !== undefined;
  if (/^(shadowrun|sr) ?[1-5]/i.test(game) || isChummer || hasLimits) throw importRefusal("fifthEdition");
  if (game === "shadowrun6e") throw importRefusal("ours");
}

/** The number of loose items, and then the number of items of each actor. */
function countsIn({ actors, listings }: ParsedContents): number[] {
  return [countItems(listings), ...actors.map((parsed) => countItems(parsed.listings))];
}

function readJson(json: unknown): ParsedFile | undefined {
  refuseOtherGames(json);
  const file = readEden(json) ?? readPlainExport(json) ?? readFoundryExport(json);
  if (file || !Array.isArray(json) || !json.every(isPlainObject)) return file;
  // The file may be several characters that a user has put into one array.
  let count = 0;
  const files = json.map((member) => {
    const one = readJson(member);
    if (one && one.format !== "eden") refuseMany((count += sum(countsIn(one))));
    return one;
  });
  if (!files[0] || !files.every((one) => one !== undefined)) return undefined;
  return { ...files[0], actors: files.flatMap(({ actors }) => actors) };
}

/** JSON or XML without the code fence that a chat puts around it, or the comment that someone has put above it. */
function unwrapped(text: string): string {
  const inner = text.replace(/^(?:(?:```\w{0,9}|\/\/.*)\r?\n){1,9}/, "").trim();
  return inner !== text && /^(\{\s*"|\[\s*\{|<(\?xml|sr6char))/i.test(inner) ? inner.replace(/```$/, "") : text;
}

export function parseImport(given: string): ParsedFile {
  refuseLarge(given.length);
  const text = unwrapped(given.trim());
  if (!text) throw importRefusal("empty");
  for (const [cause, signature] of Object.entries(SIGNATURES)) if (signature.test(text)) throw importRefusal(cause);
  if (text.includes("\0")) throw importRefusal("binary");
  // The size in bytes is checked only after the signatures, as each undecodable byte of a picture would count three times.
  refuseLarge(new Blob([given]).size);
  // A stat block may begin with a wiki's table or link, or with a comment.
  const isJson = /^(?!\{\||\[\[\p{L}[^\]]{0,80}\]\])(\{|\[\s*([[\]{"\d]|null|$))/u.test(text);
  const isXml = /^(?!<!--[^<>]{0,500}-->\s{0,80}[^<\s])</.test(text);
  const file = isJson ? readJson(parse(text)) : isXml ? readSaveFile(text) : readStatBlocks(text);
  if (!file) throw importRefusal("unknown");

  const all = [file, ...(file.packs ?? [])];
  for (const contents of all) {
    refuseMany(contents.actors.length);
    // A campaign can be large, so there the limit on items is for each actor and each list, and not for the total.
    refuseMany(file.format === "eden" ? Math.max(...countsIn(contents)) : sum(countsIn(contents)));
  }
  if (all.every(({ actors, listings = [] }) => actors.length + listings.length === 0)) throw importRefusal("empty");
  const unreadable = text.includes("\uFFFD") ? [phrase("SR6.Import.Warning.unreadable")] : [];
  return { ...file, warnings: [...unreadable, ...(file.warnings ?? [])] };
}
