import { foldCaseAndAccents } from "../../rules/core/text";
import { NAME_COLUMN, type BrowserColumn, type BrowserLocale } from "./columns";
import type { BrowserEntry } from "./entries";
import { ALL_KINDS, columnsOf, facetsOf, sortKinds } from "./kinds";

export interface BrowserFilters {
  search?: string;
  /** The id of a pack. */
  source?: string;
  /** The chosen word of each of the kind's facets, by id. */
  facets?: Partial<Record<string, string>>;
  mostAvailability?: number;
  mostPrice?: number;
  legality?: string;
}

export interface BrowserSort {
  column: string;
  descending: boolean;
}

/** The entries of one kind. */
export interface BrowserTab {
  kind: string;
  entries: BrowserEntry[];
  /** Only those in which some entry has a value. */
  columns: BrowserColumn[];
  /** Whether anything on it can be bought. If not, the filters for wares leave it be. */
  hasWares: boolean;
}

export interface BrowserResults {
  entries: BrowserEntry[];
  /** What each kind would show, before its own facets. */
  counts: Map<string, number>;
}

type EntryPredicate = (entry: BrowserEntry) => boolean;

function searchFor(search: string, field: "searched" | "translated"): EntryPredicate[] {
  return (foldCaseAndAccents(search).match(/\S+/g) ?? []).map((word) => (entry) => entry[field].includes(word));
}

/** A filter that is not set has no test, and so takes no time. */
function predicatesOf(
  words: EntryPredicate[],
  { source, mostAvailability, mostPrice, legality }: BrowserFilters,
  { hasWares }: BrowserTab,
): EntryPredicate[] {
  const tests = [...words];
  if (source) tests.push((entry) => entry.source.id === source);
  if (!hasWares) return tests;
  if (mostAvailability !== undefined)
    tests.push(({ ware }) => ware !== undefined && ware.availability <= mostAvailability);
  if (mostPrice !== undefined) tests.push(({ ware }) => ware !== undefined && ware.price <= mostPrice);
  if (legality) tests.push(({ ware }) => ware?.legality === legality);
  return tests;
}

function filterEntries(entries: BrowserEntry[], tests: EntryPredicate[]): BrowserEntry[] {
  return tests.reduce((left, test) => left.filter(test), entries);
}

/** Every entry of every pack, to be searched. */
export class BrowserIndex {
  readonly shelves: BrowserTab[];
  readonly #wording: BrowserLocale;
  /** Sorting is the slow part, so it is not done again for each letter that is typed. */
  #lastSorted?: { key: string; entries: BrowserEntry[] };

  constructor(entries: BrowserEntry[], wording: BrowserLocale) {
    this.#wording = wording;
    const byName = entries.toSorted((a, b) => wording.compare(a.name, b.name));
    this.shelves = sortKinds(new Set([ALL_KINDS, ...entries.map(({ kind }) => kind)])).map((kind) => {
      const own = byName.filter((entry) => kind === ALL_KINDS || entry.kind === kind);
      const columns = columnsOf(kind).filter(({ cell }) => own.some((entry) => cell(entry, wording)));
      return { kind, entries: own, columns: [NAME_COLUMN, ...columns], hasWares: own.some(({ ware }) => ware) };
    });
  }

  /** A kind with no entries has no shelf, and gives that of everything. */
  shelf(kind: string): BrowserTab {
    const shelf = this.shelves.find((one) => one.kind === kind);
    return shelf ?? this.shelf(ALL_KINDS);
  }

  find(kind: string, filters: BrowserFilters, sort: BrowserSort): BrowserResults {
    const shown = this.shelf(kind);
    const words = this.#wordsOf(filters.search ?? "");
    const sifted = filterEntries(this.#sorted(shown, sort), predicatesOf(words, filters, shown));
    const countOn = (shelf: BrowserTab): number =>
      (shelf === shown ? sifted : filterEntries(shelf.entries, predicatesOf(words, filters, shelf))).length;
    const facets = facetsOf(shown.kind).flatMap(({ id, words: own }): EntryPredicate[] => {
      const word = filters.facets?.[id];
      return word ? [(entry) => own(entry).includes(word)] : [];
    });
    return {
      entries: filterEntries(sifted, facets),
      counts: new Map(this.shelves.map((shelf) => [shelf.kind, countOn(shelf)])),
    };
  }

  /** Other languages' names would bring stray matches, so they count only where nothing else is found. */
  #wordsOf(search: string): EntryPredicate[] {
    const own = searchFor(search, "searched");
    const isFound = this.shelf(ALL_KINDS).entries.some((entry) => own.every((test) => test(entry)));
    return isFound ? own : searchFor(search, "translated");
  }

  /** Blank cells come last either way, and ties stay in order of name. */
  #sorted({ kind, entries, columns }: BrowserTab, sort: BrowserSort): BrowserEntry[] {
    const key = JSON.stringify([kind, sort]);
    if (this.#lastSorted?.key === key) return this.#lastSorted.entries;
    const { cell } = columns.find(({ id }) => id === sort.column) ?? NAME_COLUMN;
    const sign = sort.descending ? -1 : 1;
    const sorted = entries
      .map((entry) => ({ entry, by: cell(entry, this.#wording) }))
      .sort(({ by: a }, { by: b }) => {
        if (!a || !b) return Number(!a) - Number(!b);
        return (
          sign *
          (a.order !== undefined && b.order !== undefined ? a.order - b.order : this.#wording.compare(a.text, b.text))
        );
      })
      .map(({ entry }) => entry);
    this.#lastSorted = { key, entries: sorted };
    return sorted;
  }
}
