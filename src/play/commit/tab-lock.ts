// A GM who is logged in twice does everything twice, and two users can end one status at once. That is harmless for numbers,
// but a document can be created or deleted only once. So an update carries a claim, and the tab whose claim lands first goes on.

import * as v from "valibot";
import type { Holder } from "../../data/tallies";
import { updatePaths } from "../../foundry/casts";
import { SYSTEM_ID } from "../../foundry/system";

const OPTION = "shadowrun6e";

const Stamp = v.object({
  /** The tab that asked for the update. */
  tab: v.string(),
  /** For a commit: its card. */
  card: v.optional(v.string()),
  /** The work that it claims. For a commit, the id of its hold. */
  goal: v.optional(v.string()),
  /** It writes a number that someone has typed. */
  isTyped: v.optional(v.boolean()),
});
export type Stamp = v.InferOutput<typeof Stamp>;

const THIS_TAB = foundry.utils.randomID();

type Claimed = Holder | User.Implementation;
/** By document, then by goal: the tab that was first. */
const winners = new WeakMap<Claimed, Map<string, string>>();

/** The options that mark an update as this tab's. They reach every client with it. */
export function stamp(details: Omit<Stamp, "tab"> = {}): object {
  return { [OPTION]: { tab: THIS_TAB, ...details } };
}

export function stampOn(options: object): (Stamp & { isOurs: boolean }) | undefined {
  const found = foundry.utils.getProperty(options, OPTION);
  return v.is(Stamp, found) ? { ...found, isOurs: found.tab === THIS_TAB } : undefined;
}

export function noteClaim(holder: Claimed, { goal, tab }: Stamp): void {
  const goals = winners.get(holder) ?? new Map<string, string>();
  if (goal && !goals.has(goal)) winners.set(holder, goals.set(goal, tab));
}

/** Whether the first claim for any of these goals was another tab's. */
export function isClaimedElsewhere(holder: Claimed, goals: string[]): boolean {
  const [, tab = THIS_TAB] = [...(winners.get(holder) ?? [])].find(([goal]) => goals.includes(goal)) ?? [];
  return tab !== THIS_TAB;
}

const LAST_GOAL = `flags.${SYSTEM_ID}.goal`;

/** Does some work on just one of this user's tabs. The claim is an update to their User. */
export async function once(goal: string, work: () => Promise<unknown>): Promise<void> {
  if (isClaimedElsewhere(game.user, [goal])) return;
  await updatePaths(game.user, { [LAST_GOAL]: goal }, { diff: false, ...stamp({ goal }) });
  if (!isClaimedElsewhere(game.user, [goal])) await work();
}

export type Work = () => Promise<unknown>;

/** The same for several pieces of work, one after another. With none, it sends no claim. */
export async function allOnce(goal: string, works: Work[]): Promise<void> {
  if (works.length === 0) return;
  await once(goal, async () => {
    for (const work of works) await work();
  });
}
