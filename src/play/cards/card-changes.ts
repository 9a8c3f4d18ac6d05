// Works out the changes that a card calls for: from its messages while it is in the chat, then from the outbox or the receipts.

import { uniq, uniqBy } from "es-toolkit";
import { outboxChanges, type CardChanges } from "../../data/outbox";
import { hasReceipt, receiptsOn, type TrackedDocument } from "../../data/tallies";
import { actorAt, documentAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import { consequencesIn, type CardRef } from "../../rules/changes/tally";
import { edgeOwnerActorOf } from "../actions/participants";
import type { CardState } from "./card-state";
import { repliesTo } from "./replies";

/** Adds the card's earlier changes from the outboxes, as an interrupted commit may have applied some of them. */
export function withPending(changes: CardChanges): CardChanges {
  const pending = outboxChanges(changes.card.id).map((one) => one.changes);
  const earlier = [...changes.former, ...pending.flatMap(({ consequences, former }) => [...consequences, ...former])];
  const idOf = ({ key, uuid }: Consequence): string => `${key} ${uuid ?? ""}`;
  const current = new Set(changes.consequences.map(idOf));
  const dropped = earlier.filter((one) => !current.has(idOf(one)));
  const touched = uniq([changes, ...pending].flatMap((one) => one.touched));
  return { ...changes, former: uniqBy(dropped, idOf), touched };
}

/** The UUIDs of the documents with a receipt for this card, among its participants, their items and their Edge owners. */
function documentsWithReceipt({ parties, card }: CardState): string[] {
  const actors = parties.flatMap(({ uuid }) => actorAt(uuid) ?? []);
  const near = actors.flatMap((actor): TrackedDocument[] => [actor, edgeOwnerActorOf(actor), ...actor.items]);
  return near.filter((document) => hasReceipt(document, card.id)).map(({ uuid }) => uuid);
}

/** The changes that a card has applied, according to the receipts on these actors, items and scenes. */
export function changesFromReceipts(card: CardRef, uuids: readonly string[]): Consequence[] {
  return [...new Set(uuids)].flatMap((uuid) => {
    const document = documentAt(uuid);
    const own = document ? receiptsOn(document).filter((receipt) => receipt.card === card.id) : [];
    return own.flatMap(({ entries }) => consequencesIn(entries, uuid));
  });
}

/** A card from another rules version cannot be replayed, so its changes are those in the outbox, or else in the receipts. */
function changesOfOldCard({ card, report }: CardState, touched: string[]): Consequence[] {
  if (report.undone) return [];
  return outboxChanges(card.id).at(-1)?.changes.consequences ?? changesFromReceipts(card, touched);
}

/** The changes that a card calls for. With `isNew`, also those from before its last message, which costs a second replay. */
export function cardChangesOf(state: CardState, isNew = false): CardChanges {
  const { card, root, declaration, report, isGenuine } = state;
  const paid = state.isOfOtherRules ? declaration.costs.flatMap(({ uuid }) => uuid ?? []) : [];
  const touched = [...documentsWithReceipt(state), ...paid];
  const consequences = state.isOfOtherRules ? changesOfOldCard(state, touched) : report.consequences;
  const former = (isNew && state.earlier?.report.consequences) || [];
  const head = { card, revision: repliesTo(root).length + 1, by: declaration.actor.uuid };
  if (!isGenuine) return { ...head, consequences: [], former: [], touched: [] };
  return withPending({ ...head, consequences, former, touched });
}

/** A card's latest changes in the outboxes. Only these are ever committed, as the chat can be cleared at any moment. */
export function recordedChanges(card: string): CardChanges | undefined {
  const latest = outboxChanges(card).at(-1)?.changes;
  return latest && withPending(latest);
}

/** `recordedChanges` for every card in the outboxes. */
export function allRecordedChanges(): CardChanges[] {
  const cards = new Set(outboxChanges().map(({ changes }) => changes.card.id));
  return [...cards].flatMap((card) => recordedChanges(card) ?? []);
}
