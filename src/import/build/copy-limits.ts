// A count in a file makes copies: of a vehicle with all that is in it, or of a metamagic. They are limited together, as
// a small file could otherwise flood a world.

import { phrase, Refusal } from "../../rules/core/text";
import { MOST_BYTES, MOST_ITEMS, MOST_VEHICLES } from "../limits";
import type { ParsedItem } from "../parsed-actor";

/** With their parts. */
export function countItems(listings: readonly ParsedItem[] = []): number {
  return listings.reduce((count, { parts }) => count + 1 + countItems(parts), 0);
}

/** What the counts of one file have made so far. */
export class CopyCounter {
  #vehicles = 0;
  #items = 0;
  #bytes = 0;

  /** Call it before making `count` more of something. */
  add(original: ParsedItem, count: number): void {
    if (count < 1) return;
    this.#items += count * countItems([original]);
    this.#bytes += count * JSON.stringify(original).length;
    if (this.#items > MOST_ITEMS || this.#bytes > MOST_BYTES)
      throw new Refusal(phrase("SR6.Import.Refusal.copies", { limit: MOST_ITEMS, size: MOST_BYTES / 1_000_000 }));
  }

  /** `owned` is how many their owner has with them. */
  addVehicles(count: number, owned: number): void {
    this.#vehicles += count;
    if (owned > MOST_VEHICLES.each || this.#vehicles > MOST_VEHICLES.all)
      throw new Refusal(phrase("SR6.Import.Refusal.vehicles", MOST_VEHICLES));
  }
}
