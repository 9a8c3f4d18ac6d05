// Undoes what a copy from a PDF does to text, and takes off its markup.

import { normalizeText } from "../../../parse/json-values";
import { startsWithFigure, startsWithLabel } from "./labels";
import { withoutMarkup } from "./markup";
import { isInCapitals, isPageNumber, pattern } from "./patterns";

/** The text with plain letters, no markup, single spaces and single blank lines. A soft hyphen stays where it broke a word. */
export function cleanPastedText(text: string): string {
  // Normalizing sorts each run of accents, in time that grows with its square.
  const plain = normalizeText(text.replace(/\p{M}{9,64}/gu, ""))
    .replace(/[\ufeff\u200b\u200c\u200e\u200f\u2060]|\u200d(?!\p{Extended_Pictographic})/gu, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\S\n\t ]/g, " ")
    // An indent marks a nested list, and a tab an empty cell. So this step only shortens runs that are longer than either.
    .replace(/([ \t]{16})[ \t]+/g, "$1")
    .replace(/ +$|^[ \t]+$/gm, "")
    .replace(/[\u2010\u2011\u2212]|[\u2012-\u2015](?<=\p{L}.)(?=\n)/gu, "-")
    .replace(/\u00ad(?!\s)/g, "")
    .replace(/\u00ad(?<=-.)/g, "")
    .replace(/^\n+/, "");
  const isDoubled = !/[^\n]\n[^\n]/.test(plain);
  return withoutMarkup(isDoubled ? plain.replaceAll("\n\n", "\n") : plain)
    .replace(/[ \t]{2,}|\t/g, " ")
    .replace(/ \n ?|\n /g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

const CAPITALS = String.raw`[\p{Lu}’'-]{1,20}`;
const INLINE_FOOTER = new RegExp(
  String.raw` (?:\d{1,3} )?(?:${CAPITALS} ){1,8}//(?: ${CAPITALS}(?= |$)){1,8}(?: \d{2,3}(?= |$))?`,
  "gu",
);

const FOOTER = pattern(
  [
    String.raw`^(?:[^[\]\n]{0,80}[ \p{L}])?//(?:[ \p{L}][^[\]\n]{0,80})?$`,
    String.raw`^(?:\d{1,3} \W{0,2})?(?:shadowrun(?:$|:| [^\p{L}\n]| sixth)|(?:chapter|kapitel|chapitre) \d|©|>>|<<).{0,80}$`,
    String.raw`^(?:page|seite|[ps]\.) ?\d{1,3}(?: ?(?:of|von|sur|/) ?\d{1,3})?$|^\p{Pd} ?\d{1,3} ?\p{Pd}$`,
    String.raw`^\d{2,3} [•·–—] [\p{L} ’':-]{6,80}$|^[\p{L} ’':-]{6,80} [|•·–—] \d{2,3}$`,
  ].join("|"),
);
/** A cheap first test, much quicker than `FOOTER`. */
const SIGN_OF_FOOTER = /\/\/|shadowrun|chap|kapitel|©|>>|<<|page|seite|\. ?\d|[|•·–—-] ?\d|\d [•·–—]/i;

/** Removes footers of a known form, such as "CHAPTER // SECTION", each with its page number, which could pass for a rating. */
export function withoutFooters(text: string): string {
  if (!SIGN_OF_FOOTER.test(text)) return text;
  const lines = text.split("\n");
  const dropped = new Set<number>();
  const beside = (index: number, step: number): number => index + (lines[index + step] === "" ? 2 * step : step);
  for (const [index, line] of lines.entries()) {
    if (!SIGN_OF_FOOTER.test(line)) continue;
    if (!FOOTER.test(line) || startsWithLabel(line) || startsWithFigure(line)) {
      if (line.includes(" // ") && !isInCapitals(line)) lines[index] = line.replace(INLINE_FOOTER, "");
      continue;
    }
    dropped.add(index);
    if (/^\d|\d$/.test(line)) continue;
    const [page] = [beside(index, -1), beside(index, 1)]
      .filter((near) => isPageNumber(lines[near]))
      .sort((one, other) => Number(lines[other]) - Number(lines[one]));
    if (page !== undefined) dropped.add(page);
  }
  const kept = lines.filter((_, index) => !dropped.has(index));
  return kept.join("\n").replace(/\n{3,}/g, "\n\n");
}

/** The beginnings of words that keep their hyphen at a line break. Others keep it only if they have capitals or digits. */
const COMPOUND = pattern(
  "^(?:(?:low|high|self|semi|quick|wide|pare|porte|sous)-" +
    "|hold-out|stick-n|n-shock|flash-pa|gas-vent|roto-dro|(?:hot|cold)-sim|double-joint|human-look|neuro-stun" +
    "|anti-(?:veh|v[ée]h|tank|char|[ée]meute)|micro-(?:trans|cam)|omni-dir|go-gang|(?:armor|ear)-pierc|built-in" +
    "|lance-(?:gren|miss|roq|flam|grap)|pistolet-mit|(?:two|one)-hand|(?:short|long)-barr|contre-(?:sort|mes)" +
    "|\\p{L}{2,}e-é)",
);

function hyphenAtBreak(before: string, after: string, isShouted: boolean): string {
  const left = /[\p{L}\d]*$/u.exec(before)?.[0] ?? "";
  if (/^(?:und|oder|and|or) /i.test(after) && /^\p{Lu}\p{Ll}{3}/u.test(left)) return "- ";
  if (/\d$/.test(left) || /^\d/.test(after) || left.length === 1 || COMPOUND.test(`${left}-${after}`)) return "-";
  return !isShouted && /^\p{Lu}/u.test(after) ? "-" : "";
}

/** Joins lines, and rejoins the words that were hyphenated across them. */
export function joinLines(lines: string[]): string {
  const text = lines.join(" ").trim().replaceAll("\u00ad ", "").replaceAll("\u00ad", "");
  const isShouted = isInCapitals(text);
  return text.replace(/- (?<=[\p{L}\d]- )(?=[\p{L}\d])/gu, (_, at: number) =>
    hyphenAtBreak(text.slice(Math.max(0, at - 16), at), text.slice(at + 2, at + 12), isShouted),
  );
}
