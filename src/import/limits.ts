// The limits on what one file may bring, and the refusal of a file.

import { sumBy } from "es-toolkit";
import { Refusal, refusal, type Phrase } from "../rules/core/text";
import type { ParsedItem } from "./parsed-actor";

export const MOST_BYTES = 10_000_000;
const MOST_NESTING = 64;
export const MOST_ITEMS = 2000;
/** The most vehicles for one owner, and for one file. */
const MOST_VEHICLES = { each: 100, all: 500 };
/** The most actors in a campaign, including those in its compendiums. */
const MOST_ACTORS = 5000;

export function importRefusal(cause: string, data?: Phrase["data"]): Refusal {
  return refusal(`SR6.Import.Refusal.${cause}`, data);
}

export function refuseLarge(bytes: number): void {
  if (bytes > MOST_BYTES) throw importRefusal("large", { limit: MOST_BYTES / 1_000_000 });
}

export function refuseDeep(levels: number): void {
  if (levels > MOST_NESTING) throw importRefusal("deep", { limit: MOST_NESTING });
}

export function refuseManyActors(actors: number): void {
  if (actors > MOST_ACTORS) throw importRefusal("actors", { limit: MOST_ACTORS });
}

export function refuseMany(items: number): void {
  if (items > MOST_ITEMS) throw importRefusal("crowded", { limit: MOST_ITEMS });
}

/** The number of items, including their parts. */
export function countItems(listings: readonly ParsedItem[] = []): number {
  return sumBy(listings, ({ parts }) => 1 + countItems(parts));
}

/** Counts the copies that the quantities in one file create, as a small file could otherwise flood a world. */
export class CopyCounter {
  #vehicles = 0;
  #items = 0;
  #bytes = 0;

  /** Call this before making `count` more copies of `original`. Throws a Refusal if they exceed a limit. */
  add(original: ParsedItem, count: number): void {
    if (count < 1) return;
    this.#items += count * countItems([original]);
    this.#bytes += count * JSON.stringify(original).length;
    if (this.#items > MOST_ITEMS || this.#bytes > MOST_BYTES)
      throw importRefusal("copies", { limit: MOST_ITEMS, size: MOST_BYTES / 1_000_000 });
  }

  /** `owned` is how many vehicles the owner has, including these. */
  addVehicles(count: number, owned: number): void {
    this.#vehicles += count;
    if (owned > MOST_VEHICLES.each || this.#vehicles > MOST_VEHICLES.all)
      throw importRefusal("vehicles", MOST_VEHICLES);
  }
}
