import { phrase, Refusal } from "../rules/core/text";

export const MOST_BYTES = 10_000_000;
export const MOST_NESTING = 64;
export const MOST_ITEMS = 2000;
/** The most vehicles for one owner, and for one file. */
export const MOST_VEHICLES = { each: 100, all: 500 };
/** The most actors in a campaign, including those in its compendiums. */
const MOST_ACTORS = 5000;

export function refuseLarge(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal(phrase("SR6.Import.Refusal.large", { limit: MOST_BYTES / 1_000_000 }));
}

export function refuseDeep(levels: number): void {
  if (levels > MOST_NESTING) throw new Refusal(phrase("SR6.Import.Refusal.deep", { limit: MOST_NESTING }));
}

export function refuseManyActors(actors: number): void {
  if (actors > MOST_ACTORS) throw new Refusal(phrase("SR6.Import.Refusal.actors", { limit: MOST_ACTORS }));
}

export function refuseMany(items: number): void {
  if (items > MOST_ITEMS) throw new Refusal(phrase("SR6.Import.Refusal.crowded", { limit: MOST_ITEMS }));
}
