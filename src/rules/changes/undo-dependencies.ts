// Finds later changes that depend on what a card did. While there is one, the card cannot be undone or edited.

import { keysOf } from "../util/lists";
import {
  applyToCounts,
  changeIn,
  receiptEntriesOf,
  TALLIES,
  type Bounds,
  type CardRef,
  type Counts,
  type Receipt,
  type ReceiptEntry,
  type Tally,
} from "./tally";

type Entries = readonly ReceiptEntry[];

/** Picks the entries of a card's receipt that would be taken back. */
type EntryFilter = (entry: ReceiptEntry) => boolean;

export function isReset(entry: ReceiptEntry): boolean {
  const change = changeIn(entry);
  return (change?.type === "edge" || change?.type === "typed") && change.reset === true;
}

function without(counts: Counts, entries: Entries): Counts {
  const left = { ...counts };
  for (const { changed } of entries)
    for (const counter of keysOf(changed)) left[counter] = (left[counter] ?? 0) - (changed[counter] ?? 0);
  return left;
}

/** What each entry would move, if they were applied in turn to these numbers. */
function replay(start: Counts, entries: Entries, bounds: Bounds): Map<ReceiptEntry, string> {
  const counts = { ...start };
  return new Map(
    entries.map((entry) => {
      const change = changeIn(entry);
      const after = change ? applyToCounts(change, counts, bounds) : {};
      const moves = keysOf(counts).map((counter) => (after[counter] ?? counts[counter] ?? 0) - (counts[counter] ?? 0));
      Object.assign(counts, after);
      return [entry, moves.join()];
    }),
  );
}

/**
 * The latest receipt whose result would differ without these entries of the card. Examples: a payment that they made
 * affordable, healing of the damage that they dealt, a reload of the rounds that they fired.
 */
export function dependentTallyReceipt(
  tally: Tally,
  card: CardRef,
  atStake: EntryFilter,
  bounds: Bounds,
): Receipt | undefined {
  const place = tally.receipts.findIndex((receipt) => receipt.card === card.id);
  const since = place < 0 ? [] : tally.receipts.slice(place);
  const taken = receiptEntriesOf(tally, card).filter((entry) => atStake(entry) && keysOf(entry.changed).length > 0);
  if (taken.length === 0 || since.length < 2) return undefined;

  const all = since.flatMap(({ entries }) => entries);
  const start = without(tally.counts, all);
  const asItWas = replay(start, all, bounds);
  const kept = all.filter((entry) => !taken.includes(entry));
  const otherwise = replay(start, kept, bounds);
  const isDifferent = (entry: ReceiptEntry): boolean => isReset(entry) || asItWas.get(entry) !== otherwise.get(entry);
  return since.slice(1).findLast(({ entries }) => entries.some(isDifferent));
}

/** Whether these entries added more nuyen, Karma or quantity than is left, even though no receipt shows where it went. */
export function isUsedUp(tally: Tally, card: CardRef, atStake: EntryFilter): boolean {
  const left = without(tally.counts, receiptEntriesOf(tally, card).filter(atStake));
  return (["nuyen", "karma", "quantity"] as const).some((counter) => (left[counter] ?? 0) < 0);
}

/** The attributes whose maximum a grade raises. */
const GRADES: Partial<Record<string, string>> = { initiation: "magic", submersion: "resonance" };

/** The names of what an entry provides, which later changes may depend on. */
export function providedBy(entry: ReceiptEntry): string[] {
  const { provides = [], replaced, changed } = entry;
  const change = changeIn(entry);
  switch (change?.type) {
    case "set":
      return JSON.stringify(replaced) === JSON.stringify(change.value) ? [] : [change.path];
    case "add":
      return change.amount < 0 ? [`room ${change.path}`] : [change.path];
    case "link":
      return Object.keys(change.link).length > 0 ? [change.network] : [];
    case "count":
      return change.count in GRADES ? [change.count, `maximum.${GRADES[change.count] ?? ""}`] : [];
    default:
      return changed.edgeAttribute ? [TALLIES.edge.edgeAttribute] : provides;
  }
}

/** The names of what an entry depends on, to be matched against `providedBy`. */
export function neededBy(entry: ReceiptEntry): string[] {
  const { needs = [], changed } = entry;
  const change = changeIn(entry);
  switch (change?.type) {
    case "set":
      // A skill's specializations depend on its rank.
      return [change.path, change.path.replace(/\b(specializations|expertise)$/, "rank"), ...needs];
    case "add":
      return change.amount > 0 ? [`room ${change.path}`] : [change.path];
    case "link":
      return [change.network];
    case "count":
      return change.count in GRADES ? [change.count] : [];
    default:
      return changed.edgeAttribute ? [TALLIES.edge.edgeAttribute] : needs;
  }
}

/** The latest of these receipts that needed something that these entries provided. */
export function dependentDocumentReceipt(entries: Entries, later: readonly Receipt[]): Receipt | undefined {
  const provided = new Set(entries.flatMap(providedBy));
  const needsThem = (entry: ReceiptEntry): boolean => neededBy(entry).some((need) => provided.has(need));
  return provided.size > 0 ? later.findLast((receipt) => receipt.entries.some(needsThem)) : undefined;
}
