// Splits a card's changes by document, and compares them with each document's receipts. Nothing here writes.

import { uniqBy } from "es-toolkit";
import type { CardChanges } from "../../data/outbox";
import { readTally, talliesOn, type TrackedDocument } from "../../data/tallies";
import { documentAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import {
  diffReceipt,
  isReceiptExpired,
  receiptEntriesOf,
  tallyOf,
  type CardRef,
  type ReceiptEntry,
  type TallyName,
  type TallyRef,
} from "../../rules/changes/tally";
import { createdIdOf, handlerFor } from "./change-handlers";

/** One actor or item, with what a card calls for from it. */
export interface PendingChanges {
  holder: TrackedDocument;
  consequences: Consequence[];
  /** The consequences that the card called for at an earlier step, and has since dropped. */
  former: Consequence[];
  /** True for the part that only a GM can commit, which is creating actors. */
  needsGM: boolean;
}

export function talliesIn({ holder, needsGM }: PendingChanges): TallyName[] {
  return talliesOn(holder).filter((name) => (name === "servants") === needsGM);
}

export function mayCommit({ holder, needsGM }: PendingChanges, user: User.Implementation = game.user): boolean {
  return needsGM ? user.isGM : holder.testUserPermission(user, "OWNER");
}

export function changesByDocument({ consequences, former, touched }: CardChanges): PendingChanges[] {
  const [now, before] = [consequences, former].map((all) => Map.groupBy(all, ({ uuid }) => uuid));
  const uuids = new Set([...[...consequences, ...former].map(({ uuid }) => uuid), ...touched]);
  return [...uuids].flatMap((uuid) => {
    const holder = documentAt(uuid);
    if (!holder) return [];
    const own = { holder, consequences: now?.get(uuid) ?? [], former: before?.get(uuid) ?? [], needsGM: false };
    return talliesOn(holder).includes("servants") ? [own, { ...own, needsGM: true }] : [own];
  });
}

export function consequencesOnTally(name: TallyName, consequences: Consequence[]): Consequence[] {
  return consequences.filter((consequence) => tallyOf(consequence) === name);
}

/** Whether one of a document's tallies does not match the card. */
export function isTallyBehind({ holder, consequences }: PendingChanges, card: CardRef, name: TallyName): boolean {
  const filed = readTally(holder, name);
  const { toReverse, toApply } = diffReceipt(filed, card, consequencesOnTally(name, consequences));
  return toReverse.length + toApply.length > 0 && !isReceiptExpired(filed, card);
}

export function documentChangeTally({ needsGM }: PendingChanges): TallyName {
  return needsGM ? "servants" : "marks";
}

/**
 * Receipt entries for documents that a card created without a receipt and no longer calls for, as when a browser closed too
 * soon.
 */
export function orphanedChangesOf(share: PendingChanges, card: CardRef): ReceiptEntry[] {
  const { holder, former } = share;
  const made = consequencesOnTally(documentChangeTally(share), former).filter((one) =>
    handlerFor(one.change, holder)?.exists?.({ document: holder, card, id: createdIdOf(card, one) }),
  );
  const filed = made.length > 0 ? receiptEntriesOf(readTally(holder, documentChangeTally(share)), card) : [];
  return made
    .filter(({ key }) => !filed.some((entry) => entry.key === key))
    .map(({ key, change }) => ({ key, called: JSON.stringify(change), changed: {} }));
}

/** The pending changes of each document whose receipts do not match the card. */
export function unsettledChanges(changes: CardChanges): PendingChanges[] {
  const { card } = changes;
  return changesByDocument(changes).filter(
    (share) =>
      talliesIn(share).some((name) => isTallyBehind(share, card, name)) || orphanedChangesOf(share, card).length > 0,
  );
}

/** Every tally that a card calls on. */
export function bookingsOf(consequences: readonly Consequence[]): TallyRef[] {
  const all = consequences.flatMap((one) => (one.uuid ? [{ uuid: one.uuid, tally: tallyOf(one) }] : []));
  return uniqBy(all, ({ uuid, tally }) => `${uuid} ${tally}`);
}
