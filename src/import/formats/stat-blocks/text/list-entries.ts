// Splits a list into entries, and an entry into its words and its brackets.

import { refuseMany } from "../../../limits";
import { anyOf, pattern } from "./patterns";

/** A longer entry is not read. This also bounds the time that any pattern takes. */
export const LONGEST_ENTRY = 1000;

/** The word that introduces an item's accessories: "w/", "with", "mit". */
export const WITH = pattern(String.raw`(?<!\p{L})w\/ ?|${anyOf("with|mit|avec|inkl|včetně")}\.? `);

export interface ListEntry {
  /** Everything outside its brackets. */
  words: string;
  brackets: string[];
}

function step(letter: string, depth: number): number {
  if (letter === "(" || letter === "[") return depth + 1;
  return (letter === ")" || letter === "]") && depth > 0 ? depth - 1 : depth;
}

/** How many brackets are open after this text. */
export function depthAfter(text: string, before: number): number {
  let depth = before;
  for (let at = 0; at < text.length; at++) depth = step(text.charAt(at), depth);
  return depth;
}

/** Split at commas, semicolons and bars, but not inside brackets or a number. */
export function splitList(text: string, separators = ",;|"): string[] {
  const entries: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at <= text.length; at++) {
    const letter = text.charAt(at);
    depth = step(letter, depth);
    if (at < text.length && (depth > 0 || !separators.includes(letter))) continue;
    if (letter === "," && /^\d,\d+(?![\d(/])/.test(text.slice(at - 1, at + 6))) continue;
    const entry = text.slice(start, at).trim();
    if (entry) refuseMany(entries.push(entry));
    start = at + 1;
  }
  return entries;
}

/** Each outermost bracket, from its opening to just after its close. */
export function* bracketsIn(text: string): Generator<[start: number, end: number]> {
  let [start, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const before = depth;
    depth = step(text.charAt(at), depth);
    if (before === 0 && depth === 1) start = at;
    if (before === 1 && depth === 0) yield [start, at + 1];
  }
}

/** Splits an entry into its words and its brackets. Undefined if a bracket is unmatched, or the text is too long for an entry. */
export function splitEntry(text: string): ListEntry | undefined {
  if (text.length > LONGEST_ENTRY) return undefined;
  const brackets: string[] = [];
  let [outside, from] = ["", 0];
  for (const [start, end] of bracketsIn(text)) {
    outside += `${text.slice(from, start)} `;
    brackets.push(text.slice(start + 1, end - 1).trim());
    from = end;
  }
  const words = (outside + text.slice(from)).replace(/ +/g, " ").replace(/^[ •·▪]+|(?<!\.\p{L})[ .*]+$/gu, "");
  return /[()[\]]/.test(words) ? undefined : { words: words.trim(), brackets };
}

/** What comes before "w/", and the list after it. */
export function splitAtWith(text: string): [own: string, parts: string[]] {
  const found = WITH.exec(text);
  if (!found || depthAfter(text.slice(0, found.index), 0) > 0) return [text, []];
  const parts = splitList(text.slice(found.index + found[0].length).replace(/ (?:and|und|et) /gi, ", "));
  return [text.slice(0, found.index).trim(), parts.map((part) => part.replace(/^w\/ ?/i, ""))];
}
