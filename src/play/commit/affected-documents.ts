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

/** One actor, item or scene, with the part of a card's changes that falls on it. */
export interface AffectedDocument {
  document: TrackedDocument;
  consequences: Consequence[];
  /** The consequences that the card called for at an earlier step, and has since dropped. */
  former: Consequence[];
  /** True for the part that only a GM can commit, which is creating actors. */
  needsGM: boolean;
}

export function talliesIn({ document, needsGM }: AffectedDocument): TallyName[] {
  return talliesOn(document).filter((name) => (name === "servants") === needsGM);
}

export function mayCommit({ document, needsGM }: AffectedDocument, user: User = game.user): boolean {
  return needsGM ? user.isGM : document.testUserPermission(user, "OWNER");
}

export function affectedDocuments({ consequences, former, touched }: CardChanges): AffectedDocument[] {
  const [now, before] = [consequences, former].map((all) => Map.groupBy(all, ({ uuid }) => uuid));
  const uuids = new Set([...[...consequences, ...former].map(({ uuid }) => uuid), ...touched]);
  return [...uuids].flatMap((uuid) => {
    const document = documentAt(uuid);
    if (!document) return [];
    const own = { document, consequences: now?.get(uuid) ?? [], former: before?.get(uuid) ?? [], needsGM: false };
    return talliesOn(document).includes("servants") ? [own, { ...own, needsGM: true }] : [own];
  });
}

export function consequencesOnTally(name: TallyName, consequences: Consequence[]): Consequence[] {
  return consequences.filter((consequence) => tallyOf(consequence) === name);
}

/** Whether one of a document's tallies does not match the card. */
export function isTallyBehind({ document, consequences }: AffectedDocument, card: CardRef, name: TallyName): boolean {
  const filed = readTally(document, name);
  const { toReverse, toApply } = diffReceipt(filed, card, consequencesOnTally(name, consequences));
  return toReverse.length + toApply.length > 0 && !isReceiptExpired(filed, card);
}

export function documentChangeTally({ needsGM }: AffectedDocument): TallyName {
  return needsGM ? "servants" : "marks";
}

/** Entries for documents that a card created without a receipt and no longer calls for, as when a browser closed too soon. */
export function orphanedChangesOf(affected: AffectedDocument, card: CardRef): ReceiptEntry[] {
  const { document, former } = affected;
  const made = consequencesOnTally(documentChangeTally(affected), former).filter((one) =>
    handlerFor(one.change, document)?.exists?.({ document, card, id: createdIdOf(card, one.key) }),
  );
  const filed = made.length > 0 ? receiptEntriesOf(readTally(document, documentChangeTally(affected)), card) : [];
  return made
    .filter(({ key }) => !filed.some((entry) => entry.key === key))
    .map(({ key, change }) => ({ key, called: JSON.stringify(change), changed: {} }));
}

/** The documents whose receipts do not match the card. */
export function unsettledDocuments(changes: CardChanges): AffectedDocument[] {
  const { card } = changes;
  return affectedDocuments(changes).filter(
    (one) => talliesIn(one).some((name) => isTallyBehind(one, card, name)) || orphanedChangesOf(one, card).length > 0,
  );
}

/** Every tally that a card calls on. */
export function bookingsOf(consequences: readonly Consequence[]): TallyRef[] {
  const all = consequences.flatMap((one) => (one.uuid ? [{ uuid: one.uuid, tally: tallyOf(one) }] : []));
  return uniqBy(all, ({ uuid, tally }) => `${uuid} ${tally}`);
}
