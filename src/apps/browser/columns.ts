// The types of column in the browser's table, which turn stored values into cells.

import { phrase, type Text } from "../../rules/core/text";
import type { Maybe } from "../common/templates";
import type { BrowserEntry } from "./entries";
import { indexTextAt, indexValueAt, indexWordsAt, ratedNumberAt, ratingsOf } from "./index-values";

/** Translation, number formatting and sorting in the user's language. */
export interface BrowserLocale {
  say: (text: Text) => string;
  number: (value: number) => string;
  /** Translates a stored word with the first of these key prefixes that has a translation. Falls back to the word itself. */
  name: (word: string, ...prefixes: string[]) => string;
  compare: (a: string, b: string) => number;
}

export interface BrowserCell {
  text: string;
  /** The number to sort by. Without it, the cell sorts by its text. */
  order?: number;
}

export interface BrowserColumn {
  id: string;
  /** Language keys. The hint spells out a short label. */
  label: string;
  hint?: string;
  numeric?: boolean;
  /** The keys of `system` that the column reads. */
  fields: string[];
  cell: (entry: BrowserEntry, locale: BrowserLocale) => BrowserCell | undefined;
}

/** A column that entries can be filtered by. */
export interface Facet extends BrowserColumn {
  words: (entry: BrowserEntry) => string[];
  name: (word: string, locale: BrowserLocale) => string;
}

/** The browser's tab for a kind of entry. */
export interface KindColumns {
  /** The tab's place. Tabs without one come last. */
  order?: number;
  /** The language key of the tab's name, in place of `SR6.Section.<type>`. */
  label?: string;
  /** Each facet is both a column and a filter. */
  facets?: Facet[];
  columns?: BrowserColumn[];
  /** The last columns, which replace the common ones (rating, availability and price). */
  last?: BrowserColumn[];
}

/** `id` is the key of `system` that the facet reads. */
export function facet(id: string, label: string, words: Facet["words"], name: Facet["name"]): Facet {
  const cell: BrowserColumn["cell"] = (entry, locale) => {
    const names = words(entry).map((word) => name(word, locale));
    return names.length > 0 ? { text: names.join(", ") } : undefined;
  };
  return { id, label, fields: [id], words, name, cell };
}

/** A facet for a field that stores a word or a list of words. Each word is translated under the key `prefix`. */
export function choiceFacet(field: string, label: string, prefix: string): Facet {
  const words: Facet["words"] = ({ system }) => indexWordsAt(system, field);
  return facet(field, label, words, (word, { name }) => name(word, prefix));
}

export function kindFacet(prefix: string): Facet {
  return choiceFacet("kind", "SR6.Item.kind", prefix);
}

/** A facet for a boolean field. `set` and `unset` are the language keys for true and false. */
export function booleanFacet(field: string, label: string, set: string, unset: string): Facet {
  const words: Facet["words"] = ({ system }) => [indexValueAt(system, field) === true ? set : unset];
  return facet(field, label, words, (key, { say }) => say(phrase(key)));
}

interface Format {
  hint?: string;
  /** The key of a phrase around the number, which may depend on the entry. */
  unit?: (system: unknown) => string | undefined;
  /** Leave the cell blank when the value is zero. */
  optional?: boolean;
}

/** A column of one number, or of several separated by slashes. It sorts by the first number that is present. */
export function numberColumn(paths: string | string[], label: string, format: Format = {}): BrowserColumn {
  const { hint, unit, optional } = format;
  const all = [paths].flat();
  const cell: BrowserColumn["cell"] = ({ system }, locale) => {
    const figures = all.map((path) => ratedNumberAt(system, path));
    const first = figures.find((one) => one !== undefined);
    if (!first || (optional && figures.every((one) => !one?.value && !one?.scale))) return undefined;
    const worded = (key: Maybe<string>, value: string): string => (key ? locale.say(phrase(key, { value })) : value);
    const each = figures.map((one) =>
      one ? worded(one.scale === "times" && "SR6.Browser.times", locale.number(one.value)) : "–",
    );
    const text = worded(unit?.(system), each.join("/"));
    const varies = figures.some((one) => one?.scale === "from");
    return { text: worded(varies && "SR6.Browser.from", text), order: first.least };
  };
  const fields = all.map((path) => path.replace(/\..*/, ""));
  return { id: all.join(), label, hint, numeric: true, fields, cell };
}

export const NAME_COLUMN: BrowserColumn = {
  id: "name",
  label: "SR6.Sheet.name",
  fields: [],
  cell: ({ name }) => ({ text: name }),
};

/** The column for an item's rating, or for the range of ratings that it comes in. */
export const RATING_COLUMN: BrowserColumn = {
  id: "rating",
  label: "SR6.Item.rating",
  numeric: true,
  fields: ["rating", "minRating", "maxRating", "perRating", "ratingTable"],
  cell({ system }, { say, number }) {
    const { rating, least, most, scales } = ratingsOf(system);
    if (rating === undefined) return undefined;
    if (most !== undefined && most > least)
      return { text: say(phrase("SR6.Browser.between", { least, most })), order: least };
    if (most === undefined && scales) return { text: say(phrase("SR6.Browser.atLeast", { least })), order: least };
    return { text: number(rating), order: rating };
  },
};

const LEGALITY_SUFFIXES = new Map(Object.entries({ licensed: "SR6.Browser.licensed", illegal: "SR6.Browser.illegal" }));

export const AVAILABILITY_COLUMN = numberColumn("availability", "SR6.Browser.availability", {
  hint: "SR6.Browser.availabilityHint",
  unit: (system) => LEGALITY_SUFFIXES.get(indexTextAt(system, "legality")),
});

export const PRICE_COLUMN = numberColumn("price", "SR6.Item.price");
export const TRADE_COLUMNS = [AVAILABILITY_COLUMN, PRICE_COLUMN];
export const CAPACITY_COLUMN = numberColumn("capacity", "SR6.Item.capacity", { optional: true });
export const CATEGORY_FACET = choiceFacet("category", "SR6.Item.category", "SR6.Category");
