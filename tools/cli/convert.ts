import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { get } from "es-toolkit/compat";
import english from "../../lang/en.json" with { type: "json" };
import { asOwnedVehicles } from "../../src/import/build/actor.ts";
import { convertImport, warningsOf, type ImportedDocuments } from "../../src/import/convert.ts";
import { refuseLarge } from "../../src/import/limits.ts";
import { decodeText } from "../../src/import/parse/bytes.ts";
import { Refusal, type Text } from "../../src/rules/core/text.ts";
import type { DocumentSource } from "../../src/rules/util/document-source.ts";
import "../../src/rules/subsystems.ts";
import { derivedId } from "../../src/rules/util/ids.ts";
import { codeOf, Failure } from "../failure.ts";
import type { Layout } from "../layout.ts";
import { readLibrary } from "../packs/library.ts";

export function inEnglish(text: Text): string {
  if (typeof text === "string") return text;
  return String(get(english, text.key)).replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = text.data?.[name] ?? "";
    if (typeof value !== "number") return inEnglish(value);
    return name === "signed" && value > 0 ? `+${value}` : String(value);
  });
}

async function bytesOf(file: string): Promise<Uint8Array<ArrayBuffer>> {
  if (file === "-") return buffer(process.stdin);
  refuseLarge((await stat(file)).size);
  return readFile(file);
}

/** Each has an id, by which its vehicles know it. */
function actorsOf({ imports }: ImportedDocuments): DocumentSource[] {
  return imports.flatMap(({ actor, vehicles }, index) => {
    const { _id = derivedId(`${index}.${actor.name}`) } = actor;
    return [{ _id, ...actor }, ...asOwnedVehicles(vehicles, _id)];
  });
}

/** Prints the actors, and after them whatever loose items the file has. */
export async function runConvert(file: string, { libraryFile }: Layout): Promise<void> {
  try {
    const text = decodeText(await bytesOf(file));
    const conversion = await convertImport(text, { library: await readLibrary(libraryFile), say: inEnglish });
    const all = [conversion, ...conversion.packs];
    for (const warning of warningsOf(conversion)) console.error(`Warning: ${inEnglish(warning)}`);
    console.log(JSON.stringify([...all.flatMap(actorsOf), ...all.flatMap(({ items }) => items)], null, 2));
  } catch (error) {
    if (error instanceof Refusal) throw new Failure(`${file}: ${error.reasons.map(inEnglish).join(" ")}`);
    if (codeOf(error) === "ENOENT") throw new Failure(`There is no file ${file}.`);
    if (codeOf(error) === "EISDIR") throw new Failure(`${file} is a folder. Name one file in it.`);
    throw codeOf(error) === "EACCES" ? new Failure(`You may not read ${file}.`) : error;
  }
}
