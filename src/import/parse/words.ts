// Compares words as people and programs write them: in any case or order, with or without accents, gaps and plurals.

import { deburr } from "es-toolkit";
import { foldCaseAndAccents } from "../../rules/core/text";
import { keysOf } from "../../rules/util/lists";

const FILLERS = new Set("of the and with der die das und mit de du des d la le les l au aux et avec a".split(" "));

const SPELLINGS = new Map(
  Object.entries({ armour: "armor", aluminium: "aluminum", licence: "license", defence: "defense" }).concat(
    Object.entries({ analyse: "analyze", fibre: "fiber", colour: "color", honour: "honor", centring: "centering" }),
    Object.entries({ metre: "meter", manoeuvr: "maneuver", stabilis: "stabiliz", materialis: "materializ" }),
  ),
);
const RESPELT = new RegExp([...SPELLINGS.keys()].join("|"), "g");

/** The most words in a term that `termFinder` looks for. */
const MOST_WORDS = 4;

/** Longer text is cut off, to bound the work of a lookup. */
export const LONGEST_LABEL = 200;

/** Keeps only letters and digits, so that an id and its label compare equal. */
export function lettersAndDigits(word: string): string {
  return deburr(word.slice(0, LONGEST_LABEL).normalize("NFKC").toLowerCase()).replace(/[^a-z\d]/g, "");
}

/** Splits a text into runs of letters and runs of digits. "ue" becomes "u", as it is how an id writes "ü". */
export function wordsOf(text: string): string[] {
  const plain = foldCaseAndAccents(text.replace(/\u00AD/g, "").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))
    .replace(RESPELT, (spelling) => SPELLINGS.get(spelling) ?? spelling)
    .replace(/(?<=[aou])e/g, "");
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

/** Removes the endings that English, German and French give to plurals and adjectives. */
function stem(word: string): string {
  return word.replace(/y$/, "i").replace(/(?<=\p{L}{3})[ensx]{1,6}$/u, "");
}

/** Two forms of a term: one ignores spaces, and the other word order. Two terms are the same if they share a form. */
export function comparableForms(words: readonly string[]): string[] {
  const meant = words.filter((word) => !FILLERS.has(word)).map(stem);
  // The X of "Neuro-Stun X" is no ending.
  const joined = (words.at(-1) ?? "").length > 2 ? stem(words.join("")) : words.join("");
  return meant.length > 0 ? [joined, meant.toSorted().join(" ")] : [];
}

/** Each id's other terms, with commas between them. */
type Terms<Id extends string> = Partial<Record<Id, string>>;
type Lookup<Id> = (text: string) => Id | undefined;

function indexOf<Id extends string>(terms: Terms<Id>): (words: string[]) => Id | undefined {
  const ids = new Map<string, Id>();
  for (const id of keysOf(terms)) {
    const all = [id, ...(terms[id]?.split(",") ?? [])];
    for (const form of all.flatMap((term) => comparableForms(wordsOf(term)))) if (!ids.has(form)) ids.set(form, id);
  }
  return (words) => comparableForms(words).flatMap((form) => ids.get(form) ?? [])[0];
}

/** Returns a lookup that gives an id only if the whole text is one of its terms. */
export function exactTermLookup<Id extends string>(terms: Terms<Id>): Lookup<Id> {
  const idOf = indexOf(terms);
  return (text) => idOf(wordsOf(text));
}

/** Returns a lookup that gives the id of a term anywhere in a text. The longest term wins, and then the one listed first. */
export function termFinder<Id extends string>(terms: Terms<Id>): Lookup<Id> {
  const [idOf, ids] = [indexOf(terms), keysOf(terms)];
  return (text) => {
    const words = wordsOf(text);
    for (let length = MOST_WORDS; length > 0; length--) {
      const runs = words.slice(length - 1).map((_, start) => words.slice(start, start + length));
      const tight = runs.filter((run) => [run[0], run.at(-1)].every((end = "") => !FILLERS.has(end)));
      const found = new Set(tight.map(idOf));
      const id = ids.find((one) => found.has(one));
      if (id) return id;
    }
    return undefined;
  };
}
