// The search index: every term by which a compendium entry can be found, in one section for each type.

import { countBy, partition } from "es-toolkit";
import de from "../../../lang/names/de.json";
import fr from "../../../lang/names/fr.json";
import aliases from "../aliases.json";
import { comparableForms, wordsOf } from "../parse/words";
import type { LibraryEntry } from "./library";

/** Two extra sections of the index, for short names that mean an implant or an autosoft only in the right context. */
export const [IMPLANT_SECTION, AUTOSOFT_SECTION] = ["(implants)", "(autosofts)"];

const OUR_PACKS = "shadowrun6e.";

export interface IndexedEntry {
  entry: LibraryEntry;
  /** The choice that the term itself implies, as "Strength increase" does. */
  choice?: string;
}

type Search = (section: string, forms: string[]) => IndexedEntry | undefined;
type Term = IndexedEntry & { text: string };

export function isSystemEntry({ pack }: LibraryEntry): boolean {
  return pack.startsWith(OUR_PACKS);
}

/** Reads the terms from a table by pack and key. A colon and a choice may follow the key. */
function termsIn(table: Record<string, Record<string, string | string[]>>, ours: Map<string, LibraryEntry>): Term[] {
  return Object.entries(table).flatMap(([pack, rows]) =>
    Object.entries(rows).flatMap(([row, texts]) => {
      const [key = "", choice] = row.split(":");
      const entry = ours.get(`${OUR_PACKS}${pack}.${key}`);
      return entry ? [texts].flat().map((text) => ({ entry, choice, text })) : [];
    }),
  );
}

function ownTerms(entries: LibraryEntry[]): Term[] {
  return (["key", "name"] as const).flatMap((field) => entries.map((entry) => ({ entry, text: entry[field] })));
}

function extraSectionOf({ key }: LibraryEntry): string | undefined {
  if (key.endsWith("Implant") || key.startsWith("cyberlimb")) return IMPLANT_SECTION;
  return key.endsWith("Autosoft") ? AUTOSOFT_SECTION : undefined;
}

function shortened(term: Term): Term {
  return { ...term, text: term.text.replace(/ \(.*|Implant$|Autosoft$|^cyberlimb/, "") };
}

/** Short names that fit one entry: "Microwire" for "Microwire (100m)". Not "Jammer" (two fit), or gear named as an accessory. */
function unambiguousShortTerms(terms: Term[]): Term[] {
  const place = ({ entry, text }: Term): string => `${entry.type} ${text}`;
  const short = terms.filter(({ entry }) => !extraSectionOf(entry)).map(shortened);
  const distinct = [...new Map(short.map((term) => [`${term.entry.uuid} ${term.text}`, term])).values()];
  const counts = countBy(distinct, place);
  const taken = new Set(terms.map(({ text }) => text));
  return distinct.filter((term) => counts[place(term)] === 1 && !(term.entry.type === "gear" && taken.has(term.text)));
}

/** Builds the index, and returns a lookup for a term's forms in one section. Of two entries with one term, the first keeps it. */
export function buildSearchIndex(entries: readonly LibraryEntry[]): Search {
  const [ours, others] = partition(entries, isSystemEntry);
  const byKey = new Map(ours.map((entry) => [`${entry.pack}.${entry.key}`, entry]));
  const names = [...ownTerms(ours), ...termsIn(de, byKey), ...termsIn(fr, byKey)];
  const ourTerms = [...names, ...termsIn(aliases, byKey)];

  const sections = new Map<string, IndexedEntry>();
  const put = (section: string | undefined, { text, ...indexed }: Term): void => {
    const places = section ? comparableForms(wordsOf(text)).map((form) => `${section} ${form}`) : [];
    for (const place of places) if (!sections.has(place)) sections.set(place, indexed);
  };
  for (const term of [...ourTerms, ...unambiguousShortTerms(names), ...ownTerms(others)]) put(term.entry.type, term);
  for (const term of [...ourTerms, ...ourTerms.map(shortened)]) put(extraSectionOf(term.entry), term);

  return (section, forms) => forms.map((form) => sections.get(`${section} ${form}`)).find(Boolean);
}
