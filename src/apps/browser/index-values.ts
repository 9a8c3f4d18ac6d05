// Reads values from a compendium index. An index holds raw stored data, with no defaults and no cleaning, so any value may
// be missing or of the wrong type.

import { compact, isString } from "es-toolkit";

export function indexValueAt(stored: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce<unknown>((at, key) => (typeof at === "object" && at !== null ? Reflect.get(at, key) : undefined), stored);
}

/** Accepts a numeric string too, as Foundry does when it loads the document. */
function numberOf(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export function indexNumberAt(stored: unknown, path: string): number | undefined {
  return numberOf(indexValueAt(stored, path));
}

export function indexTextAt(stored: unknown, path: string): string {
  const value = indexValueAt(stored, path);
  return typeof value === "string" ? value.trim() : "";
}

function listAt(stored: unknown, path: string): unknown[] {
  const value = indexValueAt(stored, path);
  return Array.isArray(value) ? value : [];
}

/** Reads a list of words, or a single word as a list of one. */
export function indexWordsAt(stored: unknown, path: string): string[] {
  return compact([indexTextAt(stored, path), ...listAt(stored, path)].filter(isString));
}

/** A number that may depend on the item's rating. */
interface RatedNumber {
  value: number;
  /** The lowest value at any rating. Sorting and filtering use this. */
  least: number;
  /** `times`: the value is multiplied by the rating. `from`: the value is the lowest of several in a rating table. */
  scale?: "times" | "from";
}

/** The ratings that an item comes in. `scales` is true if any of its numbers depends on the rating. */
export function ratingsOf(system: unknown): { rating?: number; least: number; most?: number; scales: boolean } {
  const [rating, most] = [indexNumberAt(system, "rating"), indexNumberAt(system, "maxRating")];
  const scales = listAt(system, "perRating").length + listAt(system, "ratingTable").length > 0;
  return { rating, least: leastRatingOf(system), most, scales };
}

function leastRatingOf(system: unknown): number {
  return Math.max(1, indexNumberAt(system, "minRating") ?? 1);
}

export function ratedNumberAt(system: unknown, path: string): RatedNumber | undefined {
  const lowest = leastRatingOf(system);
  const table = listAt(system, "ratingTable").find((row) => indexTextAt(row, "path") === path);
  const all = listAt(table, "values");
  // A rating past the end of its table takes the last value.
  const values = all
    .slice(Math.min(lowest, all.length) - 1, indexNumberAt(system, "maxRating"))
    .flatMap((value) => numberOf(value) ?? []);
  if (values.length > 0) {
    const least = values.reduce((a, b) => Math.min(a, b));
    return { value: least, least, scale: values.some((value) => value !== least) ? "from" : undefined };
  }
  const value = indexNumberAt(system, path);
  if (value === undefined) return undefined;
  const isPerRating = value !== 0 && listAt(system, "perRating").includes(path);
  return isPerRating ? { value, least: value * lowest, scale: "times" } : { value, least: value };
}
