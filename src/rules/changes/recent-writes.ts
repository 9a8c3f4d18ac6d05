// Updates are last-write-wins, so of two that race for one tally, the later drops the other's receipt and its numbers. Each
// therefore also leaves a copy of its receipt under a key of its own, which no other write touches. Whoever reads the tally
// can tell from those copies what it has lost, even when both writers are gone.

import { keysOf } from "../util/lists";
import { settleInFull } from "./shortfall";
import {
  consequencesIn,
  entriesOf,
  file,
  isClosed,
  type Bounds,
  type Card,
  type Entry,
  type Receipt,
  type Tally,
} from "./tally";

/** One write to a tally. */
export interface Write {
  /** The UUID of the one whose tally it was. A copy of an actor inherits the data, but not the cards. */
  holder: string;
  /** One more than that of the last write that its writer knew of. */
  serial: number;
  /** Of two writes for one card, the one with the higher revision counts, whichever landed last. */
  revision: number;
  /** It has no entries if the card was undone. */
  receipt: Receipt;
}

/** More cards than can be written to one tally while a stale write is on its way. */
const CARDS_KEPT = 10;

/** The write that counts for each of the latest cards, the oldest first. */
export function latestOf(writes: readonly Write[]): Write[] {
  const byCard = new Map(writes.toSorted((a, b) => a.revision - b.revision).map((one) => [one.receipt.card, one]));
  return [...byCard.values()]
    .sort((a, b) => a.serial - b.serial || (a.receipt.card < b.receipt.card ? -1 : 1))
    .slice(-CARDS_KEPT);
}

export function cardOf({ card: id, date }: Receipt): Card {
  return { id, date };
}

export function amended(tally: Tally, card: Card, amend: (receipt: Receipt) => Receipt): Tally {
  return { ...tally, receipts: tally.receipts.map((one) => (one.card === card.id ? amend(one) : one)) };
}

function isAlike(some: Entry[], others: Entry[]): boolean {
  const isAmongOthers = (one: Entry): boolean =>
    others.some(({ key, called }) => key === one.key && called === one.called);
  return some.length === others.length && some.every(isAmongOthers);
}

/** The writes that a racing one has overwritten. */
export function lostFrom(tally: Tally, writes: readonly Write[]): Write[] {
  return latestOf(writes).filter(
    ({ receipt }) => !isClosed(tally, cardOf(receipt)) && !isAlike(receipt.entries, entriesOf(tally, cardOf(receipt))),
  );
}

/** The tally with these writes made again. */
export function withWrites(tally: Tally, writes: readonly Write[], bounds: Bounds): Tally {
  return writes.reduce((before, { holder, receipt }) => {
    const card = cardOf(receipt);
    const after =
      keysOf(before.counts).length > 0
        ? settleInFull(before, card, consequencesIn(receipt.entries, holder), bounds)
        : { ...before, ...file(before, card, receipt.entries) };
    return amended(after ?? before, card, ({ entries }) => ({ ...receipt, entries }));
  }, tally);
}
