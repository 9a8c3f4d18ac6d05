// With the GM's waiver, undoing a card can take back more than is left: money that has been spent, or damage that has been
// healed. The number then stops at its bound, and the receipts are adjusted, so that also undoing the later card creates
// nothing out of thin air.

import { addUp, keysOf } from "../util/lists";
import type { Change } from "./consequence";
import {
  fileReceipt,
  receiptEntriesOf,
  settleTally,
  TYPED_RECEIPT_PREFIX,
  type CardRef,
  type Counter,
  type Tally,
} from "./tally";

/** The key of the entry for what an undo could not take back. */
export const SHORTFALL = "shortfall";

export function shortfallOf({ id, date }: CardRef): CardRef {
  return { id: TYPED_RECEIPT_PREFIX + id, date };
}

export function shortfallsIn({ receipts }: Tally): CardRef[] {
  const own = receipts.filter(({ entries }) => entries.some(({ key }) => key === SHORTFALL));
  return own.map(({ card: id, date }) => ({ id, date }));
}

function movedBy(tally: Tally, card: CardRef, counter: Counter): number {
  return addUp(receiptEntriesOf(tally, card).map(({ changed }) => changed[counter] ?? 0));
}

/** How much of what a card took back was not there to take. */
function missing(before: Tally, after: Tally, card: CardRef, counter: Counter): number {
  const without = (tally: Tally): number => (tally.counts[counter] ?? 0) - movedBy(tally, card, counter);
  return without(after) - without(before);
}

/** Adds `more` to the recorded shortfall. Only the receipt changes, not the counter. */
function withShortfall(tally: Tally, shortfall: CardRef, counter: Counter, more: number): Tally {
  const amount = movedBy(tally, shortfall, counter) + more;
  const change: Change = { type: "typed", counter, amount };
  const entry = { key: SHORTFALL, called: JSON.stringify(change), changed: { [counter]: amount } };
  return { ...tally, ...fileReceipt(tally, shortfall, amount === 0 ? [] : [entry]) };
}

/** A refund first makes up for the shortfalls that its payment has caused since. */
function withRefund(before: Tally, after: Tally, card: CardRef, counter: Counter): Tally {
  const since = before.receipts.slice(before.receipts.findIndex((receipt) => receipt.card === card.id));
  let refund = Math.min(0, movedBy(after, card, counter)) - movedBy(before, card, counter);
  let tally = after;
  for (const shortfall of shortfallsIn({ ...before, receipts: since })) {
    const part = Math.min(refund, movedBy(tally, shortfall, counter), tally.counts[counter] ?? 0);
    if (part <= 0) continue;
    refund -= part;
    const counts = { ...tally.counts, [counter]: (tally.counts[counter] ?? 0) - part };
    tally = withShortfall({ ...tally, counts }, shortfall, counter, -part);
  }
  return tally;
}

/** Keeps later receipts from claiming what the card took back. For example, healing shrinks if its damage was undone. */
function rebaseLaterReceipts(tally: Tally, later: string[], counter: Counter, gap: number): Tally {
  let left = gap;
  const receipts = tally.receipts.toReversed().map((receipt) => {
    if (!later.includes(receipt.card)) return receipt;
    const entries = receipt.entries.map((entry) => {
      const moved = entry.changed[counter] ?? 0;
      if (moved * left >= 0) return entry;
      const part = Math.sign(left) * Math.min(Math.abs(left), Math.abs(moved));
      left -= part;
      return { ...entry, changed: { ...entry.changed, [counter]: moved + part } };
    });
    return { ...receipt, entries };
  });
  return { ...tally, receipts: receipts.toReversed() };
}

/** Like `settleTally`, with any shortfall. A ledger's lines must stay as they are and add up, so there it gets its own line. */
export const settleWithShortfall: typeof settleTally = (tally, card, consequences, bounds) => {
  const settled = settleTally(tally, card, consequences, bounds);
  const place = tally.receipts.findIndex((receipt) => receipt.card === card.id);
  if (!settled || place < 0) return settled;
  const ledger = (["nuyen", "karma"] as const).find((one) => one in tally.counts);
  if (ledger) {
    const gap = missing(tally, settled, card, ledger);
    if (gap === 0) return withRefund(tally, settled, card, ledger);
    return withShortfall(settled, shortfallOf(card), ledger, gap);
  }
  const later = tally.receipts.slice(place + 1).map((receipt) => receipt.card);
  const rebase = (before: Tally, counter: Counter): Tally =>
    rebaseLaterReceipts(before, later, counter, missing(tally, settled, card, counter));
  return keysOf(tally.counts).reduce(rebase, settled);
};
