// Detects and repairs lost writes to a tally. Updates are last-write-wins, so when two race, the later one drops the other's
// receipt and numbers. Each write therefore also stores a copy of its receipt under a key that no other write touches. Any
// reader can tell from those copies what the tally has lost, even when both writers have left.

import { keysOf } from "../util/lists";
import { settleWithShortfall } from "./shortfall";
import {
  consequencesIn,
  fileReceipt,
  isReceiptExpired,
  receiptEntriesOf,
  type Bounds,
  type CardRef,
  type Receipt,
  type ReceiptEntry,
  type Tally,
} from "./tally";

/** One write to a tally. */
export interface TallyWrite {
  /** The UUID of the document that the tally belonged to. A copy of an actor inherits the data, but not the cards. */
  holder: string;
  /** One more than the serial of the last write that the writer knew of. */
  serial: number;
  /** Of two writes for one card, the one with the higher revision counts, whichever landed last. */
  revision: number;
  /** The receipt has no entries if the card was undone. */
  receipt: Receipt;
}

/** How many cards' writes to keep: more than can reach one tally while a stale write is in flight. */
const CARDS_KEPT = 10;

/** The write that counts for each of the latest cards, the oldest first. */
export function latestWrites(writes: readonly TallyWrite[]): TallyWrite[] {
  const byCard = new Map(writes.toSorted((a, b) => a.revision - b.revision).map((one) => [one.receipt.card, one]));
  return [...byCard.values()]
    .sort((a, b) => a.serial - b.serial || (a.receipt.card < b.receipt.card ? -1 : 1))
    .slice(-CARDS_KEPT);
}

export function cardOfReceipt({ card: id, date }: Receipt): CardRef {
  return { id, date };
}

export function amendReceipt(tally: Tally, card: CardRef, amend: (receipt: Receipt) => Receipt): Tally {
  return { ...tally, receipts: tally.receipts.map((one) => (one.card === card.id ? amend(one) : one)) };
}

function isAlike(some: ReceiptEntry[], others: ReceiptEntry[]): boolean {
  const isAmongOthers = (one: ReceiptEntry): boolean =>
    others.some(({ key, called }) => key === one.key && called === one.called);
  return some.length === others.length && some.every(isAmongOthers);
}

/** The writes that a racing write has overwritten. */
export function overwrittenWrites(tally: Tally, writes: readonly TallyWrite[]): TallyWrite[] {
  return latestWrites(writes).filter(({ receipt }) => {
    const card = cardOfReceipt(receipt);
    return !isReceiptExpired(tally, card) && !isAlike(receipt.entries, receiptEntriesOf(tally, card));
  });
}

/** The tally with these writes made again. */
export function reapplyWrites(tally: Tally, writes: readonly TallyWrite[], bounds: Bounds): Tally {
  return writes.reduce((before, { holder, receipt }) => {
    const card = cardOfReceipt(receipt);
    const after =
      keysOf(before.counts).length > 0
        ? settleWithShortfall(before, card, consequencesIn(receipt.entries, holder), bounds)
        : { ...before, ...fileReceipt(before, card, receipt.entries) };
    return amendReceipt(after ?? before, card, ({ entries }) => ({ ...receipt, entries }));
  }, tally);
}
