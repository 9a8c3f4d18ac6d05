// Initiative, actions, monitors and Defense Rating, from a table's cell or from behind a label.

import type { ParsedAttributes, StatedTotals } from "../../parsed-actor";
import { evaluateFormula } from "./formulas";
import { anyOf, augmentedValueOf, FIGURE, pattern } from "./text/patterns";

/** One figure or two: "10", "10(12)/2", "7 + 2W6", "8/1 (10/3)". */
export const FIGURES =
  String.raw`${FIGURE}(?:\s?\(?[ps]\)?(?=\s?/))?(?:\s?(?:/|\+(?=\s?\d\S{0,4}\s?[dwk]6))\s?${FIGURE}(?:\s?[dwk]6|[sm](?!\p{L}))?)?` +
  String.raw`(?:\s?\(\d{1,2}\s?[/+]\s?\d{1,2}(?:[dwk]6)?\))?`;

/** Words that mark an astral or a Matrix value. The rules work out those initiatives themselves. */
export const ASTRAL_OR_MATRIX = anyOf("astrale?|astrální|matrix|matrice|matricielle|[av]r|r[av]|(?:hot|cold)[ -]?sim");
export const MYSTIC = pattern(anyOf("m|mystic|mystique|mystisch|astrale?"));
export const MOST_DICE = 6;

const LEADING = pattern(`^${FIGURES}`);
const OTHER_INITIATIVE = pattern(String.raw`\([^()]{0,60}\)|[^,;()]{1,60}`, "g");
export const IS_ELSEWHERE = pattern(ASTRAL_OR_MATRIX);
const ACTIONS = pattern(String.raw`${anyOf("maj(?:or|eures?)?|haupt|hlavní")}|(?<!\p{L})a ?\d|^\W*[12] ?/ ?\d\W*$`);
const STUN = pattern(String.raw`stun|betäub|geistig|[ée]tourd|omráč|${anyOf("s|e|b|g|o")}`);
const PHYSICAL = pattern(String.raw`phys|körper|fyzi|${anyOf("p|k|f")}`);
/** A number up to this is a count of Major Actions, as no monitor has so few boxes. */
const MOST_MAJOR = 2;

export interface ParsedValue {
  totals: StatedTotals;
  /** The number of Minor Actions that the text gives. */
  minor?: number;
  /** True if the text has another number besides those that were read. */
  hasMore?: boolean;
}

export function printedNumbersIn(text = ""): number[] {
  const bare = text.slice(0, 80).replace(/(?<=[\d) ])[dwk]6/gi, "");
  const augmented = /^[\d /+]+\((\d+ ?[/+] ?\d+)\)/.exec(bare)?.[1];
  return ((augmented ?? bare).match(new RegExp(FIGURE, "g")) ?? []).map(augmentedValueOf);
}

/** "1/2" is one Major Action and two Minor ones. */
export function isActions(text: string): boolean {
  const [major = Infinity, minor] = printedNumbersIn(text);
  return major <= MOST_MAJOR && minor !== undefined && !/[dwk]6/i.test(text);
}

/** "A1, I2", "1 Haupt, 3 Neben", "1/2" */
export function parseActions(text: string): ParsedValue | undefined {
  const [major, minor] = printedNumbersIn(text);
  return major === undefined || minor === undefined ? undefined : { totals: {}, minor: Math.max(major, minor) };
}

/** Parses an initiative: "7+2D6", "2D6+7", "7 (2D6)" or "REA+INT+1D6". The actions may follow. */
export function parseInitiative(given: string, attributes: ParsedAttributes = {}): ParsedValue | undefined {
  const text = given
    .replace(/^\p{L}{1,10}:? (?=\d)/u, (word) => (PHYSICAL.test(word) ? "" : word))
    .replace(/(?<=^|\+ ?)(?=[dwk]6)/i, "1")
    .replace(/^(\d ?[dwk]6) ?\+ ?(\d{1,2})/i, "$2+$1")
    .replace(/^(\d{1,2})(?:,? (\d[dwk]6)| ?\(\+?(\d[dwk]6)\))/i, "$1+$2$3")
    .replace(/^[^,;]{3,40}?(?= ?\+ ?\d ?[dwk]6)/i, (base) => String(evaluateFormula(base, attributes) ?? base));
  const [figures = ""] = LEADING.exec(text) ?? [];
  const [initiative, initiativeDice = 1] = printedNumbersIn(figures);
  if (initiative === undefined || initiativeDice < 1 || initiativeDice > MOST_DICE) return undefined;
  const rest = text.slice(figures.length).replace(OTHER_INITIATIVE, (part) => (IS_ELSEWHERE.test(part) ? "" : part));
  const minor = ACTIONS.test(rest) ? parseActions(rest)?.minor : undefined;
  const hasMore = minor === undefined && /\d/.test(rest);
  return { totals: { initiative, ...(printedNumbersIn(figures).length > 1 && { initiativeDice }) }, minor, hasMore };
}

/** Parses condition monitors. Physical comes first, unless the words say otherwise. */
export function parseMonitors(text: string, attributes: ParsedAttributes = {}): ParsedValue | undefined {
  const result = text.includes("+") ? evaluateFormula(text, attributes) : undefined;
  const [first, second, third] = result === undefined ? printedNumbersIn(text) : [result];
  if (first === undefined || first <= MOST_MAJOR || (result === undefined && /[^(]\+/.test(text))) return undefined;
  const [stunAt, physicalAt] = [text.search(STUN), text.search(PHYSICAL)];
  const isStunFirst = stunAt >= 0 && (physicalAt < 0 ? second === undefined : stunAt < physicalAt);
  const isPair = second !== undefined && (stunAt >= 0 || /[/,]/.test(text.replace(/\([^()]*\)/g, "")));
  const [physical, stun] = isStunFirst ? [isPair ? second : undefined, first] : [first, isPair ? second : undefined];
  return {
    totals: { ...(physical !== undefined && { physical }), ...(stun !== undefined && { stun }) },
    hasMore: (isPair ? third : second) !== undefined,
  };
}

/** Parses a Defense Rating. A second number, such as a dragon has, is the rating against magic. */
export function parseDefense(text: string, attributes: ParsedAttributes = {}): ParsedValue | undefined {
  const isSum = /^[^(]*\+/.test(text);
  const result = text.includes("+") && !text.includes("(+") ? evaluateFormula(text, attributes) : undefined;
  const [defenseRating, second] = result === undefined ? printedNumbersIn(text) : [result];
  if (defenseRating === undefined || (isSum && result === undefined)) return undefined;
  const isMystic = second !== undefined && (text.includes("/") || MYSTIC.test(text));
  return {
    totals: { defenseRating, ...(isMystic && { astralDefense: second }) },
    hasMore: second !== undefined && !isMystic,
  };
}
