import * as v from "valibot";
import { capacityOf, type DerivedCharacter } from "../character/character";
import { spillStun, type Boxes, type MonitorCapacity, type Track } from "../character/monitors";
import { RESERVES } from "../character/reserves";
import { LIMITS } from "../core/limits";
import { isOneOf, keysOf, recordOf } from "../util/lists";
import { Change, RESERVE_COUNTS, type Consequence, type Count } from "./consequence";

/** The stored numbers that cards change, by their paths under `system`. The numbers of one tally are written together. */
export const TALLIES = {
  monitors: {
    physical: "monitors.physical.damage",
    stun: "monitors.stun.damage",
    physicalDrain: "monitors.physical.drain",
    stunDrain: "monitors.stun.drain",
    physicalMagical: "monitors.physical.magical",
    stunMagical: "monitors.stun.magical",
  },
  edge: { edge: "edge.value", edgeAttribute: "attributes.edge.base" },
  ammo: { ammo: "ammo.value" },
  stock: { quantity: "quantity" },
  reserves: recordOf(RESERVE_COUNTS, (count) =>
    count === "essenceLoss" ? "essenceLoss.other" : count.replace(/^(reserves-.*)/, "$1.value").replace("-", "."),
  ),
  nuyen: { nuyen: "nuyen" },
  karma: { karma: "karma", karmaSpent: "karmaSpent" },
  heat: { heat: "heat" },
  reputation: { reputation: "reputation" },
  loyalty: { loyalty: "loyalty" },
  services: { services: "services" },
  initiation: { initiation: "initiation" },
  submersion: { submersion: "submersion" },
  overwatch: { overwatch: "matrix.overwatch" },
  matrixEdge: { matrixEdge: "matrix.edge" },
  matrixDamage: { matrixDamage: "matrix.damage" },
  /** Has only receipts. A round's receipts add up to what has been used in that round, so nothing needs refilling. */
  rounds: {},
  /** Has only receipts, for document changes: statuses, areas, items and values that are set. */
  marks: {},
  /** Document changes that only a GM can make: the actors that a card creates. */
  servants: {},
} as const;
export type TallyName = keyof typeof TALLIES;

const TALLY_OF: Record<Exclude<Change["type"], "count" | "typed">, TallyName> = {
  ...recordOf(["damage", "heal", "cheatDeath"], () => "monitors"),
  ...recordOf(["edge", "burnEdge"], () => "edge"),
  ...recordOf(["status", "end", "set", "add", "link", "area", "gain", "lose"], () => "marks"),
  ammo: "ammo",
  stock: "stock",
  round: "rounds",
  summon: "servants",
};

export type Counter =
  keyof typeof TALLIES.monitors | "edge" | "edgeAttribute" | "ammo" | "quantity" | "karmaSpent" | Count;
export type Counts = Partial<Record<Counter, number>>;

/** The most that each number can hold. Physical runs on into overflow, where there is any. */
export type Bounds = Partial<MonitorCapacity & Record<"edge" | "ammo" | Count, number>>;

export function boundsFor(character: DerivedCharacter): Bounds {
  const reserves = Object.fromEntries(RESERVES.map((id) => [`reserves-${id}`, character.reserves[id].max]));
  return { ...capacityOf(character), edge: character.edge.max, ...reserves };
}

export interface ReceiptEntry {
  key: string;
  /** The change that the card called for, as JSON. */
  called: string;
  /** How much each counter really changed, after Stun overflow and limits. */
  changed: Counts;
  /** For a document change: the value that it replaced. */
  replaced?: unknown;
  /** For a gained item: a hash of its name and description. */
  words?: string;
  /** For a document change: what it provided that a later change may need, and what it needed itself. */
  provides?: string[];
  needs?: string[];
}

/** All that one card has done to a tally. */
export interface Receipt {
  card: string;
  date: number;
  entries: ReceiptEntry[];
  /** For a ledger line, which can be undone without its card: who acted, and the other tallies that the card changed. */
  by?: string | null;
  alongside?: TallyRef[];
}

/** One tally of one actor, item or map. */
export interface TallyRef {
  uuid: string;
  tally: TallyName;
}

export interface Receipts {
  /** In the order in which they were first filed. */
  receipts: Receipt[];
  /** The date of the newest card whose receipt has been dropped. */
  closed: number;
}

export interface Tally extends Receipts {
  counts: Counts;
}

export interface CardRef {
  id: string;
  date: number;
}

export const RECEIPTS_KEPT = 50;

/** The id prefix of a receipt for a number that a user typed, which has no card. */
export const TYPED_RECEIPT_PREFIX = "typed-";

export function isTypedReceipt({ card }: Pick<Receipt, "card">): boolean {
  return card.startsWith(TYPED_RECEIPT_PREFIX);
}

export function tallyOf({ change }: Pick<Consequence, "change">): TallyName {
  if (change.type === "typed") return keysOf(TALLIES).find((name) => change.counter in TALLIES[name]) ?? "marks";
  if (change.type !== "count") return TALLY_OF[change.type];
  return isOneOf(RESERVE_COUNTS, change.count) ? "reserves" : change.count;
}

/** The bounds that are the same for everyone. Any other number stops at 0. */
export const COUNTER_MINIMUMS: Counts = { reputation: LIMITS.modifier.min };
export const COUNTER_MAXIMUMS: Counts = {
  quantity: LIMITS.count.max,
  nuyen: LIMITS.money.max,
  karma: LIMITS.count.max,
  heat: LIMITS.rating.max,
  overwatch: LIMITS.count.max,
  matrixEdge: LIMITS.rating.max,
  stress: LIMITS.rating.max,
  reputation: LIMITS.modifier.max,
  loyalty: LIMITS.contact.max,
};

/** Moves a number, no further than its bound. One that is already past the bound is not pulled back. */
function move(from: number, amount: number, most = Infinity, least = 0): number {
  return amount < 0 ? Math.max(Math.min(least, from), from + amount) : Math.min(Math.max(most, from), from + amount);
}

/** How many of the `boxes` are drain, and how many are magical. Those gained `since` are of the kind that `added` names. */
function drainAndMagicBoxes(boxes: Boxes, counts: Counts, since = boxes, added?: "Drain" | "Magical"): Counts {
  const of = (track: Track, kind: "Drain" | "Magical"): number =>
    Math.min(
      boxes[track] - (kind === "Magical" ? of(track, "Drain") : 0),
      (counts[`${track}${kind}`] ?? 0) + (kind === added ? boxes[track] - since[track] : 0),
    );
  return {
    ...{ physicalDrain: of("physical", "Drain"), stunDrain: of("stun", "Drain") },
    ...{ physicalMagical: of("physical", "Magical"), stunMagical: of("stun", "Magical") },
  };
}

/** The new values of the counters that a change affects. */
export function applyToCounts(change: Change, counts: Counts, bounds: Bounds): Counts {
  const { physical = 0, stun = 0, edge = 0, edgeAttribute = 0, ammo = 0, quantity = 0 } = counts;
  const capacity = { physical: bounds.physical ?? 0, stun: bounds.stun ?? Infinity };
  const boxes = spillStun({ physical, stun }, capacity);
  // A single monitor has no overflow for the excess to go to.
  const most = bounds.overflow === 0 ? capacity.physical : Infinity;
  switch (change.type) {
    case "damage": {
      const after = spillStun({ ...boxes, [change.track]: boxes[change.track] + change.amount }, capacity);
      after.physical = move(boxes.physical, after.physical - boxes.physical, most, -Infinity);
      const magical = change.magical ? "Magical" : undefined;
      return { ...after, ...drainAndMagicBoxes(after, counts, boxes, change.drain ? "Drain" : magical) };
    }
    case "heal": {
      const held = { ...boxes, physical: Math.min(boxes.physical, most) };
      const after = { ...held, [change.track]: move(held[change.track], -change.amount) };
      return { ...after, ...drainAndMagicBoxes(after, counts) };
    }
    case "cheatDeath":
      return { ...boxes, physical: Math.min(boxes.physical, capacity.physical + (bounds.overflow ?? 1) - 1) };
    case "edge":
      return { edge: move(edge, change.amount, bounds.edge) };
    case "burnEdge":
      return { edge: 0, edgeAttribute: move(edgeAttribute, -1) };
    case "typed": {
      const counter = change.counter as Counter;
      const after = move(counts[counter] ?? 0, change.amount, Infinity, COUNTER_MINIMUMS[counter]);
      return { [counter]: Math.round(1000 * after) / 1000 };
    }
    case "ammo":
      return { ammo: move(ammo, change.amount, bounds.ammo) };
    case "stock":
      return { quantity: move(quantity, change.amount, COUNTER_MAXIMUMS.quantity) };
    case "count": {
      const { count, amount } = change;
      // A reserve whose rating has fallen is spent from that rating.
      const before = Math.min(counts[count] ?? 0, bounds[count] ?? Infinity);
      const after = move(before, amount, bounds[count] ?? COUNTER_MAXIMUMS[count], COUNTER_MINIMUMS[count]);
      const spent = count === "karma" ? Math.max(0, before - after) : 0;
      return { [count]: after, ...(spent > 0 && { karmaSpent: (counts.karmaSpent ?? 0) + spent }) };
    }
    default:
      return {};
  }
}

export function receiptEntriesOf({ receipts }: Receipts, card: CardRef): ReceiptEntry[] {
  return receipts.find((receipt) => receipt.card === card.id)?.entries ?? [];
}

/** The change that a receipt's entry called for, parsed and cached. Undefined if it is not a valid change. */
export function changeIn(entry: ReceiptEntry): Change | undefined {
  if (!changes.has(entry)) {
    const change: unknown = JSON.parse(entry.called);
    changes.set(entry, v.is(Change, change) ? change : undefined);
  }
  return changes.get(entry);
}
const changes = new WeakMap<ReceiptEntry, Change | undefined>();

/** Turns a receipt's entries back into consequences, so that they can be settled again. */
export function consequencesIn(entries: readonly ReceiptEntry[], uuid: string): Consequence[] {
  return entries.flatMap((entry) => {
    const change = changeIn(entry);
    return change ? [{ key: entry.key, uuid, change }] : [];
  });
}

/** Compares a card's receipt with its consequences: the entries to reverse, and the consequences still to apply. */
export function diffReceipt(
  filed: Receipts,
  card: CardRef,
  consequences: readonly Consequence[],
): { toReverse: ReceiptEntry[]; toApply: Consequence[] } {
  const entries = receiptEntriesOf(filed, card);
  const matches = (entry: ReceiptEntry, { key, change }: Consequence): boolean =>
    entry.key === key && entry.called === JSON.stringify(change);
  return {
    toReverse: entries.filter((entry) => !consequences.some((consequence) => matches(entry, consequence))),
    toApply: consequences.filter((consequence) => !entries.some((entry) => matches(entry, consequence))),
  };
}

/** Whether this card's receipt may have been dropped, so that nobody can tell what it did. */
export function isReceiptExpired(filed: Receipts, card: CardRef): boolean {
  return card.date <= filed.closed && receiptEntriesOf(filed, card).length === 0;
}

/** Replaces a card's receipt, or appends it if it is new. With no entries, removes the receipt. */
export function fileReceipt({ receipts, closed }: Receipts, card: CardRef, entries: ReceiptEntry[]): Receipts {
  const place = receipts.findIndex((receipt) => receipt.card === card.id);
  const own = entries.length > 0 ? [{ ...receipts[place], card: card.id, date: card.date, entries }] : [];
  const all = place < 0 ? [...receipts, ...own] : receipts.toSpliced(place, 1, ...own);
  // A typed number is dated by its user's clock, and no card waits on it.
  const dropped = all.splice(0, all.length - RECEIPTS_KEPT).filter((receipt) => !isTypedReceipt(receipt));
  return { receipts: all, closed: Math.max(closed, ...dropped.map(({ date }) => date)) };
}

/**
 * Makes a card's receipt match its consequences, and updates the numbers. A first commit, late Edge, an edit and undo all
 * use this. Returns null if there is nothing to do, so a second call changes nothing.
 */
export function settleTally(tally: Tally, card: CardRef, wanted: readonly Consequence[], bounds: Bounds): Tally | null {
  const { toReverse, toApply } = diffReceipt(tally, card, wanted);
  if (isReceiptExpired(tally, card) || toReverse.length + toApply.length === 0) return null;

  const counters = keysOf(tally.counts as Record<Counter, number>);
  const counts = { ...tally.counts };
  const at = (from: Counts, counter: Counter): number => from[counter] ?? 0;
  // An entry's effect depends on the entries before it, so all that follow a reversed entry are applied again, in order.
  const filed = receiptEntriesOf(tally, card);
  const entries = filed.slice(0, toReverse[0] && filed.indexOf(toReverse[0]));
  const reversed = filed.slice(entries.length);
  const again = reversed.flatMap((entry) => wanted.filter(({ key }) => key === entry.key));
  // Bounds are applied only at the end: 3 boxes of damage that were healed, and then corrected to 4, must leave 1.
  for (const { changed } of reversed) {
    for (const counter of counters) counts[counter] = at(counts, counter) - at(changed, counter);
  }
  for (const { key, change } of new Set([...again, ...toApply])) {
    const after = { ...counts, ...applyToCounts(change, counts, bounds) };
    const moved = counters.filter((counter) => after[counter] !== counts[counter]);
    const changed = Object.fromEntries(moved.map((counter) => [counter, at(after, counter) - at(counts, counter)]));
    entries.push({ key, called: JSON.stringify(change), changed });
    for (const counter of moved) counts[counter] = after[counter];
  }
  const limits: Counts = { ...COUNTER_MAXIMUMS, ...bounds, physical: undefined };
  for (const counter of counters) {
    const before = at(tally.counts, counter);
    counts[counter] = move(before, at(counts, counter) - before, limits[counter], COUNTER_MINIMUMS[counter]);
  }
  return { counts, ...fileReceipt(tally, card, entries) };
}
