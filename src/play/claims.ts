// A GM who is logged in twice commits twice. That is harmless for numbers, but a document can be created or deleted only
// once. So each commit's update carries a claim, and the tab whose claim lands first does the rest.

import * as v from "valibot";
import type { Holder } from "../data/tallies";
import { updatePaths } from "../foundry/casts";
import { SYSTEM_ID } from "../foundry/system";
import { isTyped } from "../rules/exchange/tally";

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

type Claimed = Holder | User.Implementation;
/** By document, then by goal: the tab that was first. */
const winners = new WeakMap<Claimed, Map<string, string>>();

/** The options that mark an update as this tab's. They reach every client with it. */
export function stamp(claim?: Claim): object {
  return { [OPTION]: { tab: THIS_TAB, claim } };
}

export function stampOn(options: object): (Stamp & { isOurs: boolean; isTyped: boolean }) | undefined {
  const found = foundry.utils.getProperty(options, OPTION);
  if (!v.is(Stamp, found)) return undefined;
  return { ...found, isOurs: found.tab === THIS_TAB, isTyped: !!found.claim && isTyped(found.claim) };
}

export function noteClaim(holder: Claimed, { claim, tab }: Stamp): void {
  const goals = winners.get(holder) ?? new Map<string, string>();
  if (claim && !goals.has(claim.goal)) winners.set(holder, goals.set(claim.goal, tab));
}

export function isClaimedElsewhere(holder: Claimed, { goal }: Claim): boolean {
  return (winners.get(holder)?.get(goal) ?? THIS_TAB) !== THIS_TAB;
}

const LAST_GOAL = `flags.${SYSTEM_ID}.goal`;

/** Does some work on just one of this user's tabs. The claim is an update to their User. */
export async function once(goal: string, work: () => Promise<unknown>): Promise<void> {
  const claim = { card: "", goal };
  if (isClaimedElsewhere(game.user, claim)) return;
  await updatePaths(game.user, { [LAST_GOAL]: goal }, { diff: false, ...stamp(claim) });
  if (!isClaimedElsewhere(game.user, claim)) await work();
}
