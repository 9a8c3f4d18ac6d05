// What a card calls for: by its messages while it is in the chat, and by the outbox or the receipts once it is not.

import { uniqBy } from "es-toolkit";
import { outboxChanges, type CardChanges } from "../../data/outbox";
import { hasReceipt, readTally, receiptsOn, type TrackedDocument } from "../../data/tallies";
import { actorAt, documentAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import { consequencesIn, diffReceipt, isReceiptExpired, tallyOf, type CardRef } from "../../rules/changes/tally";
import { edgeOwnerActorOf } from "../actions/participants";
import type { CardState } from "./card-state";
import { repliesTo } from "./replies";

/** With what the outbox remembers of the same card, as a commit that was cut off may have made some of that. */
function withPending(changes: CardChanges): CardChanges {
  const pending = outboxChanges(changes.card.id).map((one) => one.changes);
  const earlier = [...changes.former, ...pending.flatMap(({ consequences, former }) => [...consequences, ...former])];
  const idOf = ({ key, uuid }: Consequence): string => `${key} ${uuid ?? ""}`;
  const current = new Set(changes.consequences.map(idOf));
  return {
    ...changes,
    former: uniqBy(
      earlier.filter((one) => !current.has(idOf(one))),
      idOf,
    ),
    touched: [...new Set([changes, ...pending].flatMap(({ touched }) => touched))],
  };
}

/** Those on a card, with their gear and their team's Edge, who have a receipt of it. */
function documentsWithReceipt({ parties, card }: CardState): string[] {
  const actors = parties.flatMap(({ uuid }) => actorAt(uuid) ?? []);
  const near = actors.flatMap((actor): TrackedDocument[] => [actor, edgeOwnerActorOf(actor), ...actor.items]);
  return near.filter((holder) => hasReceipt(holder, card.id)).map(({ uuid }) => uuid);
}

/** What a card has done, as the receipts of these actors, items and maps tell it. */
export function changesFromReceipts(card: CardRef, uuids: readonly string[]): Consequence[] {
  return [...new Set(uuids)].flatMap((uuid) => {
    const holder = documentAt(uuid);
    const own = holder ? receiptsOn(holder).filter((receipt) => receipt.card === card.id) : [];
    return own.flatMap(({ entries }) => consequencesIn(entries, uuid));
  });
}

/** A card of other rules cannot be folded, so until it is undone it calls for what it has done, or still owes. */
function changesOfOldCard(thread: CardState, touched: string[]): Consequence[] {
  const { card, report } = thread;
  if (report.undone) return [];
  return outboxChanges(card.id).at(-1)?.changes.consequences ?? changesFromReceipts(card, touched);
}

/** `isNew` also looks at what it called for before its last message, which takes a second fold. */
export function cardChangesOf(thread: CardState, isNew = false): CardChanges {
  const { card, root, declaration, report, isGenuine } = thread;
  const paid = thread.isOfOtherRules ? declaration.costs.flatMap(({ uuid }) => uuid ?? []) : [];
  const touched = [...documentsWithReceipt(thread), ...paid];
  const consequences = thread.isOfOtherRules ? changesOfOldCard(thread, touched) : report.consequences;
  const former = (isNew && thread.earlier?.report.consequences) || [];
  const head = { card, revision: repliesTo(root).length + 1, by: declaration.actor.uuid };
  if (!isGenuine) return { ...head, consequences: [], former: [], touched: [] };
  return withPending({ ...head, consequences, former, touched });
}

/** The latest that the outboxes hold of a card. Only this is ever committed, as the chat can be cleared at any moment. */
export function recordedChanges(card: string): CardChanges | undefined {
  const latest = outboxChanges(card).at(-1)?.changes;
  return latest && withPending(latest);
}

/** The same for every card that they hold. */
export function allRecordedChanges(): CardChanges[] {
  const cards = new Set(outboxChanges().map(({ changes }) => changes.card.id));
  return [...cards].flatMap((card) => recordedChanges(card) ?? []);
}

/** Nothing follows an undo. */
const LAST_REVISION = Number.MAX_SAFE_INTEGER;

/** What it takes to undo a card whose messages are gone. */
export function reversalOf({ card, by, consequences, touched }: CardChanges): CardChanges {
  return withPending({ card, revision: LAST_REVISION, by, consequences: [], former: consequences, touched });
}

/** What waits to be applied to someone, of all that the outboxes hold. */
export function unappliedChangesFor(holder: TrackedDocument): { card: CardRef; consequence: Consequence }[] {
  const latest = new Map(outboxChanges().map(({ changes }) => [changes.card.id, changes]));
  return [...latest.values()].flatMap(({ card, consequences }) =>
    consequences
      .filter((one) => one.uuid === holder.uuid)
      .filter((one) => {
        const filed = readTally(holder, tallyOf(one));
        return !isReceiptExpired(filed, card) && diffReceipt(filed, card, [one]).toApply.length > 0;
      })
      .map((consequence) => ({ card, consequence })),
  );
}
