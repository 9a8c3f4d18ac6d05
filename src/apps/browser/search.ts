import { foldCaseAndAccents } from "../../rules/core/text";
import { NAME_COLUMN, type BrowserColumn, type BrowserLocale } from "./columns";
import type { BrowserEntry } from "./entries";
import { ALL_KINDS, columnsOf, facetsOf, sortKinds } from "./kinds";

export interface BrowserFilters {
  search?: string;
  /** The id of a pack. */
  source?: string;
  /** The value chosen for each of the kind's facets, by facet id. */
  facets?: Partial<Record<string, string>>;
  mostAvailability?: number;
  mostPrice?: number;
  legality?: string;
}

export interface BrowserSort {
  column: string;
  descending: boolean;
}

/** One tab of the browser: the entries of one kind. */
export interface BrowserTab {
  kind: string;
  entries: BrowserEntry[];
  /** Only the columns in which at least one entry has a value. */
  columns: BrowserColumn[];
  /** Whether any entry can be bought. If not, the price, availability and legality filters do not apply. */
  hasPrices: boolean;
}

export interface BrowserResults {
  entries: BrowserEntry[];
  /** The number of matches for each kind, before its own facet filters are applied. */
  counts: Map<string, number>;
}

type EntryPredicate = (entry: BrowserEntry) => boolean;

function searchFor(search: string, field: "searched" | "translated"): EntryPredicate[] {
  return (foldCaseAndAccents(search).match(/\S+/g) ?? []).map((word) => (entry) => entry[field].includes(word));
}

/** A filter that is not set adds no predicate, and so costs no time. */
function predicatesOf(filters: BrowserFilters, { hasPrices }: BrowserTab): EntryPredicate[] {
  const { source, mostAvailability, mostPrice, legality } = filters;
  const tests: EntryPredicate[] = [];
  if (source) tests.push((entry) => entry.source.id === source);
  if (!hasPrices) return tests;
  if (mostAvailability !== undefined)
    tests.push(({ purchase }) => purchase !== undefined && purchase.availability <= mostAvailability);
  if (mostPrice !== undefined) tests.push(({ purchase }) => purchase !== undefined && purchase.price <= mostPrice);
  if (legality) tests.push(({ purchase }) => purchase?.legality === legality);
  return tests;
}

function filterEntries(entries: BrowserEntry[], tests: EntryPredicate[]): BrowserEntry[] {
  return tests.reduce((left, test) => left.filter(test), entries);
}

/** A searchable index of every entry of every pack. */
export class BrowserIndex {
  readonly tabs: BrowserTab[];
  readonly #locale: BrowserLocale;
  /** The last sort result. Sorting is the slow part, so it is not repeated for each letter typed. */
  #lastSorted?: { key: string; entries: BrowserEntry[] };

  constructor(entries: BrowserEntry[], locale: BrowserLocale) {
    this.#locale = locale;
    const byName = entries.toSorted((a, b) => locale.compare(a.name, b.name));
    this.tabs = sortKinds(new Set([ALL_KINDS, ...entries.map(({ kind }) => kind)])).map((kind) => {
      const own = byName.filter((entry) => kind === ALL_KINDS || entry.kind === kind);
      const columns = columnsOf(kind).filter(({ cell }) => own.some((entry) => cell(entry, locale)));
      return { kind, entries: own, columns: [NAME_COLUMN, ...columns], hasPrices: own.some((one) => one.purchase) };
    });
  }

  /** The tab for a kind. A kind with no entries has no tab, and gets the tab of all kinds instead. */
  tab(kind: string): BrowserTab {
    return this.tabs.find((one) => one.kind === kind) ?? this.tab(ALL_KINDS);
  }

  find(kind: string, filters: BrowserFilters, sort: BrowserSort): BrowserResults {
    const shown = this.tab(kind);
    const words = this.#wordsOf(filters.search ?? "");
    const sift = (tab: BrowserTab, entries = tab.entries): BrowserEntry[] =>
      filterEntries(entries, [...words, ...predicatesOf(filters, tab)]);
    const sifted = sift(shown, this.#sorted(shown, sort));
    const facets = facetsOf(shown.kind).flatMap(({ id, words: own }): EntryPredicate[] => {
      const word = filters.facets?.[id];
      return word ? [(entry) => own(entry).includes(word)] : [];
    });
    const counts = new Map(this.tabs.map((tab) => [tab.kind, (tab === shown ? sifted : sift(tab)).length]));
    return { entries: filterEntries(sifted, facets), counts };
  }

  /** A predicate for each search word. Names in other languages match by chance, so they count only if nothing else does. */
  #wordsOf(search: string): EntryPredicate[] {
    const own = searchFor(search, "searched");
    const isFound = this.tab(ALL_KINDS).entries.some((entry) => own.every((test) => test(entry)));
    return isFound ? own : searchFor(search, "translated");
  }

  /** Sorts a tab's entries. Blank cells come last in both directions, and ties stay in order of name. */
  #sorted({ kind, entries, columns }: BrowserTab, sort: BrowserSort): BrowserEntry[] {
    const key = JSON.stringify([kind, sort]);
    if (this.#lastSorted?.key === key) return this.#lastSorted.entries;
    const { cell } = columns.find(({ id }) => id === sort.column) ?? NAME_COLUMN;
    const sign = sort.descending ? -1 : 1;
    const sorted = entries
      .map((entry) => ({ entry, by: cell(entry, this.#locale) }))
      .sort(({ by: a }, { by: b }) => {
        if (!a || !b) return Number(!a) - Number(!b);
        if (a.order !== undefined && b.order !== undefined) return sign * (a.order - b.order);
        return sign * this.#locale.compare(a.text, b.text);
      })
      .map(({ entry }) => entry);
    this.#lastSorted = { key, entries: sorted };
    return sorted;
  }
}
