// Makes sure that only one browser tab does a piece of work. A GM who is logged in twice does everything twice, and two
// users can end one status at once. That is harmless for numbers, but a document can be created or deleted only once. So an
// update carries a claim, and only the tab whose claim arrives first continues.

import * as v from "valibot";
import type { TrackedDocument } from "../../data/tallies";
import { updatePaths } from "../../foundry/casts";
import { isActiveGM } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";

const OPTION = "shadowrun6e";

const UpdateStamp = v.object({
  /** The tab that asked for the update. */
  tab: v.string(),
  /** For a commit: the id of its card. */
  card: v.optional(v.string()),
  /** The id of the work that the update claims. For a commit, the id of its hold. */
  goal: v.optional(v.string()),
  /** True if the update writes a number that someone typed. */
  isTyped: v.optional(v.boolean()),
});
type UpdateStamp = v.InferOutput<typeof UpdateStamp>;

const THIS_TAB = foundry.utils.randomID();

type ClaimedDocument = TrackedDocument | User;
/** The tab that claimed first, by document and then by goal. */
const winners = new WeakMap<ClaimedDocument, Map<string, string>>();

/** The update options that identify this tab as the sender. Every client receives them with the update. */
export function stampOptions(details: Omit<UpdateStamp, "tab"> = {}): object {
  return { [OPTION]: { tab: THIS_TAB, ...details } };
}

export function stampOn(options: object): (UpdateStamp & { isOurs: boolean }) | undefined {
  const found = foundry.utils.getProperty(options, OPTION);
  return v.is(UpdateStamp, found) ? { ...found, isOurs: found.tab === THIS_TAB } : undefined;
}

export function noteClaim(document: ClaimedDocument, { goal, tab }: UpdateStamp): void {
  const goals = winners.get(document) ?? new Map<string, string>();
  if (goal && !goals.has(goal)) winners.set(document, goals.set(goal, tab));
}

/** Whether the first claim for any of these goals was another tab's. */
export function isClaimedElsewhere(document: ClaimedDocument, goals: string[]): boolean {
  const [, tab = THIS_TAB] = [...(winners.get(document) ?? [])].find(([goal]) => goals.includes(goal)) ?? [];
  return tab !== THIS_TAB;
}

const LAST_GOAL = `flags.${SYSTEM_ID}.goal`;

/** Does some work on just one of this user's tabs. The claim is an update to their User. */
export async function onceAcrossTabs(goal: string, work: () => Promise<unknown>): Promise<void> {
  if (isClaimedElsewhere(game.user, [goal])) return;
  await updatePaths(game.user, { [LAST_GOAL]: goal }, { diff: false, ...stampOptions({ goal }) });
  if (!isClaimedElsewhere(game.user, [goal])) await work();
}

export type AsyncTask = () => Promise<unknown>;

/** Like `onceAcrossTabs`, for several tasks in sequence. With no tasks, it sends no claim. */
export async function allOnceAcrossTabs(goal: string, works: AsyncTask[]): Promise<void> {
  if (works.length === 0) return;
  await onceAcrossTabs(goal, async () => {
    for (const work of works) await work();
  });
}

/** Whether this user does an actor's automatic work. The active GM does; with no GM, the first of its connected owners. */
export function isResponsibleFor(actor: SR6Actor): boolean {
  if (game.users.activeGM) return isActiveGM();
  return game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER"))?.id === game.user.id;
}
