// Splits a card's changes by document, and compares them with each document's receipts. Nothing here writes.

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
} from "../../rules/changes/tally";
import { derivedId } from "../../rules/util/ids";
import { circlesOf } from "../combat/map-areas";
import { itemSystemIn } from "./move-items";

/** One actor or item, with what a card calls for from it. */
export interface PendingChanges {
  holder: TrackedDocument;
  consequences: Consequence[];
  /** The consequences that the card called for at an earlier step, and has since dropped. */
  former: Consequence[];
  /** True for the part that only a GM can commit, which is creating actors. */
  needsGM: boolean;
}

function splitByPermission(
  holder: TrackedDocument,
  consequences: Consequence[],
  former: Consequence[],
): PendingChanges[] {
  const parts = [false, ...(talliesOn(holder).includes("servants") ? [true] : [])];
  return parts.map((needsGM) => ({ holder, consequences, former, needsGM }));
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
    return holder ? splitByPermission(holder, now?.get(uuid) ?? [], before?.get(uuid) ?? []) : [];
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

/** Whether the document that a change creates exists. */
function isMade(holder: TrackedDocument, card: CardRef, { key, change }: Consequence): boolean {
  const id = derivedId(card.id + key);
  if (holder.documentName === "Scene") return change.type === "area" && circlesOf(holder, id).length > 0;
  if (change.type === "gain") return itemSystemIn(holder, id) !== undefined;
  if (change.type === "summon") return game.actors.has(id);
  return change.type === "status" && holder.documentName === "Actor" && holder.effects.has(id);
}

/**
 * Receipt entries for documents that a card created without a receipt and no longer calls for, as when a browser closed too
 * soon.
 */
export function orphanedChangesOf(share: PendingChanges, card: CardRef): ReceiptEntry[] {
  const { holder, former } = share;
  const made = consequencesOnTally(documentChangeTally(share), former).filter((mark) => isMade(holder, card, mark));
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
