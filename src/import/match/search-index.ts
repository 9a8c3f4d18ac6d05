// Every term by which an entry can be found, on the shelf of its type.

import { countBy, partition } from "es-toolkit";
import de from "../../../lang/names/de.json";
import fr from "../../../lang/names/fr.json";
import aliases from "../aliases.json";
import { formsOf, wordsOf } from "../parse/words";
import type { Entry } from "./library";

/** Shelves beside those of the types, for the short names that mean these only in the right place. */
export const [IMPLANTS, AUTOSOFTS] = ["(implants)", "(autosofts)"];

const OUR_PACKS = "shadowrun6e.";

export interface Shelved {
  entry: Entry;
  /** What the term itself chooses, as "Strength increase" does. */
  choice?: string;
}

type Term = Shelved & { text: string };

export function isOurs({ pack }: Entry): boolean {
  return pack.startsWith(OUR_PACKS);
}

/** From a table by pack and key. A colon and a choice may follow the key. */
function termsIn(table: Record<string, Record<string, string | string[]>>, ours: Map<string, Entry>): Term[] {
  return Object.entries(table).flatMap(([pack, rows]) =>
    Object.entries(rows).flatMap(([row, texts]) => {
      const [key = "", choice] = row.split(":");
      const entry = ours.get(`${OUR_PACKS}${pack}.${key}`);
      return entry ? [texts].flat().map((text) => ({ entry, choice, text })) : [];
    }),
  );
}

function ownTerms(entries: Entry[]): Term[] {
  return (["key", "name"] as const).flatMap((field) => entries.map((entry) => ({ entry, text: entry[field] })));
}

function sideShelfOf({ key }: Entry): string | undefined {
  if (key.endsWith("Implant") || key.startsWith("cyberlimb")) return IMPLANTS;
  return key.endsWith("Autosoft") ? AUTOSOFTS : undefined;
}

function shortened(term: Term): Term {
  return { ...term, text: term.text.replace(/ \(.*|Implant$|Autosoft$|^cyberlimb/, "") };
}

/** "Microwire" for "Microwire (100m)", but not "Jammer" for either of two, nor an accessory's name for gear. */
function unrivalled(terms: Term[]): Term[] {
  const place = ({ entry, text }: Term): string => `${entry.type} ${text}`;
  const short = terms.filter(({ entry }) => !sideShelfOf(entry)).map(shortened);
  const distinct = [...new Map(short.map((term) => [`${term.entry.uuid} ${term.text}`, term])).values()];
  const counts = countBy(distinct, place);
  const taken = new Set(terms.map(({ text }) => text));
  return distinct.filter((term) => counts[place(term)] === 1 && !(term.entry.type === "gear" && taken.has(term.text)));
}

/** Gives what a shelf has under these forms of a term. Of two entries with one term, the first to be shelved keeps it. */
export function shelve(entries: readonly Entry[]): (shelf: string, forms: string[]) => Shelved | undefined {
  const [ours, others] = partition(entries, isOurs);
  const byKey = new Map(ours.map((entry) => [`${entry.pack}.${entry.key}`, entry]));
  const names = [...ownTerms(ours), ...termsIn(de, byKey), ...termsIn(fr, byKey)];
  const ourTerms = [...names, ...termsIn(aliases, byKey)];

  const shelves = new Map<string, Shelved>();
  const put = (shelf: string | undefined, { text, ...shelved }: Term): void => {
    const places = shelf ? formsOf(wordsOf(text)).map((form) => `${shelf} ${form}`) : [];
    for (const place of places) if (!shelves.has(place)) shelves.set(place, shelved);
  };
  for (const term of [...ourTerms, ...unrivalled(names), ...ownTerms(others)]) put(term.entry.type, term);
  for (const term of [...ourTerms, ...ourTerms.map(shortened)]) put(sideShelfOf(term.entry), term);

  return (shelf, forms) => forms.map((form) => shelves.get(`${shelf} ${form}`)).find(Boolean);
}
