// Who may undo a line of the ledger.

import type { LedgerLine } from "../../data/ledger";
import { readTally } from "../../data/tallies";
import { actorAt } from "../../foundry/documents";
import { isTypedReceipt, type Receipt } from "../../rules/changes/tally";

export type Actor = SR6Actor;

/** The receipt behind a ledger line. Undefined once it has expired, and on a copy of the actor. */
export function receiptFor(actor: Actor, { card, count }: LedgerLine): Receipt | undefined {
  return readTally(actor, count).receipts.find((receipt) => receipt.card === card && !isTypedReceipt(receipt));
}

/** As on the card itself, only the GM and the acting actor's owners may undo a line. */
export function mayUndoLedgerLine(actor: Actor, line: LedgerLine): boolean {
  const receipt = receiptFor(actor, line);
  return !!receipt && (game.user.isGM || actorAt(receipt.by)?.isOwner === true);
}
