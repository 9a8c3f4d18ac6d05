// Limits the copies that quantities in a file create: of a vehicle with all that is in it, or of a metamagic. The limit is
// for the whole file, as a small file could otherwise flood a world.

import { phrase, Refusal } from "../../rules/core/text";
import { MOST_BYTES, MOST_ITEMS, MOST_VEHICLES } from "../limits";
import type { ParsedItem } from "../parsed-actor";

/** The number of items, including their parts. */
export function countItems(listings: readonly ParsedItem[] = []): number {
  return listings.reduce((count, { parts }) => count + 1 + countItems(parts), 0);
}

/** Counts the copies that one file has created so far. */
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
      throw new Refusal(phrase("SR6.Import.Refusal.copies", { limit: MOST_ITEMS, size: MOST_BYTES / 1_000_000 }));
  }

  /** `owned` is how many vehicles the owner has, including these. */
  addVehicles(count: number, owned: number): void {
    this.#vehicles += count;
    if (owned > MOST_VEHICLES.each || this.#vehicles > MOST_VEHICLES.all)
      throw new Refusal(phrase("SR6.Import.Refusal.vehicles", MOST_VEHICLES));
  }
}
