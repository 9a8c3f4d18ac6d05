// A GM who is logged in twice commits twice. That is harmless for numbers, but a document can be created or deleted only
// once. So each commit's update carries a claim, and the tab whose claim lands first does the rest.

import * as v from "valibot";
import type { Holder } from "../data/tallies";

const OPTION = "shadowrun6e";

const Stamp = v.object({
  /** The tab that asked for the update. */
  tab: v.string(),
  /** For a commit: its card, and the state of that card that it is working towards. */
  claim: v.optional(v.object({ card: v.string(), goal: v.string() })),
});
export type Stamp = v.InferOutput<typeof Stamp>;
export type Claim = NonNullable<Stamp["claim"]>;

const THIS_TAB = foundry.utils.randomID();

/** The first stamp that each holder has had for its latest goal. */
const winners = new WeakMap<Holder, Stamp>();

/** The options that mark an update as this tab's. They reach every client with it. */
export function stamp(claim?: Claim): object {
  return { [OPTION]: { tab: THIS_TAB, claim } };
}

export function stampOn(options: object): (Stamp & { isOurs: boolean }) | undefined {
  const found = foundry.utils.getProperty(options, OPTION);
  return v.is(Stamp, found) ? { ...found, isOurs: found.tab === THIS_TAB } : undefined;
}

export function noteClaim(holder: Holder, seen: Stamp): void {
  if (seen.claim && winners.get(holder)?.claim?.goal !== seen.claim.goal) winners.set(holder, seen);
}

export function isClaimedElsewhere(holder: Holder, { goal }: Claim): boolean {
  const winner = winners.get(holder);
  return winner?.claim?.goal === goal && winner.tab !== THIS_TAB;
}
