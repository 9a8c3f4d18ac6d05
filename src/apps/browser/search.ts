import { fold } from "../../rules/core/text";
import { NAME, type Column, type Wording } from "./columns";
import type { Entry } from "./entries";
import { columnsOf, EVERYTHING, facetsOf, inOrder } from "./kinds";

export interface Filters {
  search?: string;
  /** The id of a pack. */
  source?: string;
  /** The chosen word of each of the kind's facets, by id. */
  facets?: Partial<Record<string, string>>;
  mostAvailability?: number;
  mostPrice?: number;
  legality?: string;
}

export interface Sort {
  column: string;
  descending: boolean;
}

/** The entries of one kind. */
export interface Shelf {
  kind: string;
  entries: Entry[];
  /** Only those in which some entry has a value. */
  columns: Column[];
  /** Whether anything on it can be bought. If not, the filters for wares leave it be. */
  hasWares: boolean;
}

export interface Found {
  entries: Entry[];
  /** What each kind would show, before its own facets. */
  counts: Map<string, number>;
}

type Test = (entry: Entry) => boolean;

function searchFor(search: string, field: "searched" | "translated"): Test[] {
  return (fold(search).match(/\S+/g) ?? []).map((word) => (entry) => entry[field].includes(word));
}

/** A filter that is not set has no test, and so takes no time. */
function testsOf(
  words: Test[],
  { source, mostAvailability, mostPrice, legality }: Filters,
  { hasWares }: Shelf,
): Test[] {
  const tests = [...words];
  if (source) tests.push((entry) => entry.source.id === source);
  if (!hasWares) return tests;
  if (mostAvailability !== undefined)
    tests.push(({ ware }) => ware !== undefined && ware.availability <= mostAvailability);
  if (mostPrice !== undefined) tests.push(({ ware }) => ware !== undefined && ware.price <= mostPrice);
  if (legality) tests.push(({ ware }) => ware?.legality === legality);
  return tests;
}

function sift(entries: Entry[], tests: Test[]): Entry[] {
  return tests.reduce((left, test) => left.filter(test), entries);
}

/** Every entry of every pack, to be searched. */
export class Catalog {
  readonly shelves: Shelf[];
  readonly #wording: Wording;
  /** Sorting is the slow part, so it is not done again for each letter that is typed. */
  #lastSorted?: { key: string; entries: Entry[] };

  constructor(entries: Entry[], wording: Wording) {
    this.#wording = wording;
    const byName = entries.toSorted((a, b) => wording.compare(a.name, b.name));
    this.shelves = inOrder(new Set([EVERYTHING, ...entries.map(({ kind }) => kind)])).map((kind) => {
      const own = byName.filter((entry) => kind === EVERYTHING || entry.kind === kind);
      const columns = columnsOf(kind).filter(({ cell }) => own.some((entry) => cell(entry, wording)));
      return { kind, entries: own, columns: [NAME, ...columns], hasWares: own.some(({ ware }) => ware) };
    });
  }

  /** A kind with no entries has no shelf, and gives that of everything. */
  shelf(kind: string): Shelf {
    const shelf = this.shelves.find((one) => one.kind === kind);
    return shelf ?? this.shelf(EVERYTHING);
  }

  find(kind: string, filters: Filters, sort: Sort): Found {
    const shown = this.shelf(kind);
    const words = this.#wordsOf(filters.search ?? "");
    const sifted = sift(this.#sorted(shown, sort), testsOf(words, filters, shown));
    const countOn = (shelf: Shelf): number =>
      (shelf === shown ? sifted : sift(shelf.entries, testsOf(words, filters, shelf))).length;
    const facets = facetsOf(shown.kind).flatMap(({ id, words: own }): Test[] => {
      const word = filters.facets?.[id];
      return word ? [(entry) => own(entry).includes(word)] : [];
    });
    return {
      entries: sift(sifted, facets),
      counts: new Map(this.shelves.map((shelf) => [shelf.kind, countOn(shelf)])),
    };
  }

  /** Other languages' names would bring stray matches, so they count only where nothing else is found. */
  #wordsOf(search: string): Test[] {
    const own = searchFor(search, "searched");
    const isFound = this.shelf(EVERYTHING).entries.some((entry) => own.every((test) => test(entry)));
    return isFound ? own : searchFor(search, "translated");
  }

  /** Blank cells come last either way, and ties stay in order of name. */
  #sorted({ kind, entries, columns }: Shelf, sort: Sort): Entry[] {
    const key = JSON.stringify([kind, sort]);
    if (this.#lastSorted?.key === key) return this.#lastSorted.entries;
    const { cell } = columns.find(({ id }) => id === sort.column) ?? NAME;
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
