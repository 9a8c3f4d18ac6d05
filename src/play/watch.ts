import { completeTallies, readTally, talliesOn, type Holder } from "../data/tallies";
import { isActiveGM } from "../foundry/documents";
import { attempt } from "../foundry/localize";
import { noteClaim, stamp, stampOn } from "./claims";
import { commit, type CommitOptions } from "./commit";
import { inTurn } from "./queue";
import { noteReply, rootOf } from "./replies";
import { followMonitors } from "./statuses";
import { Thread } from "./thread";
import { windows } from "./windows";

/** The receipts of each tally holder after its last update, by card, and who made that update. */
const lastSeen = new WeakMap<Holder, { receipts: Map<string, string>; userId: string }>();

function commitLater(root: ChatMessage.Implementation, options: CommitOptions): void {
  void attempt(() =>
    inTurn(async () => {
      const thread = Thread.of(root);
      if (thread) await commit(thread, options);
    }),
  );
}

/** A step's author commits it to what they own, and the active GM to the rest. */
export function onMessageCreated(message: ChatMessage.Implementation): void {
  noteReply(message);
  const root = rootOf(message);
  const steps = Thread.of(root)?.accepted.get(message);
  const { author } = message;
  if (!root || !steps || !author) return;

  if (root !== message) windows().redrawCard(root, true);
  for (const step of steps) Hooks.callAll("shadowrun6e.step", root, step, author.id);
  if (isActiveGM() && !author.isGM)
    commitLater(root, { only: (holder) => !holder.testUserPermission(author, "OWNER") });
}

/** Runs on the client that asks for an update. A hand edit of a tally writes the whole of it, as a commit does. */
export function beforeTallyUpdate(holder: Holder, changed: object, options: object): void {
  Object.assign(options, !stampOn(options) && stamp(), completeTallies(holder, changed) && { diff: false });
}

function receiptsOn(holder: Holder): Map<string, string> {
  const receipts = new Map<string, string>();
  for (const { card, entries } of talliesOn(holder).flatMap((name) => readTally(holder, name).receipts)) {
    receipts.set(card, (receipts.get(card) ?? "") + JSON.stringify(entries));
  }
  return receipts;
}

/** Redraws the cards whose receipts have changed, and commits again what a racing write has overwritten. */
export function onTalliesUpdated(holder: Holder, options: object, userId: string): void {
  const seen = stampOn(options);
  if (seen) noteClaim(holder, seen);
  const before = lastSeen.get(holder);
  const receipts = receiptsOn(holder);
  lastSeen.set(holder, { receipts, userId });

  const committed = seen?.claim?.card;
  const cards = new Set([...receipts.keys(), ...(before?.receipts.keys() ?? [])]);
  const changed = [...cards].filter((card) => before && before.receipts.get(card) !== receipts.get(card));
  const isOurs = seen?.isOurs === true;
  for (const card of new Set(committed ? [committed, ...changed] : changed)) {
    const root = game.messages.get(card);
    if (!root) continue;
    windows().redrawCard(root);
    if (before?.userId === game.user.id && !isOurs && changed.includes(card))
      commitLater(root, { only: (other) => other === holder, mending: true });
  }

  if (holder.documentName !== "Actor") return;
  windows().redrawCardsOf(holder);
  if (isOurs && !committed) void attempt(() => inTurn(() => followMonitors(holder)));
}
