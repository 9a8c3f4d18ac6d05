import * as v from "valibot";
import { spill, type Capacity } from "../character/monitors";
import { keysOf } from "../lists";
import { Change, type Consequence } from "./consequence";

/** The stored numbers that cards change, by their paths under `system`. Those of one tally are written together. */
export const TALLIES = {
  monitors: { physical: "monitors.physical.damage", stun: "monitors.stun.damage" },
  edge: { edge: "edge.value", edgeAttribute: "attributes.edge.base" },
  ammo: { ammo: "ammo.value" },
  stock: { quantity: "quantity" },
  /** Has only receipts. Those of a round add up to what has been used in it, so nothing needs refilling. */
  rounds: {},
  /** Has only receipts, for what is made, ended or set: statuses, areas and the like. */
  marks: {},
} as const;
export type TallyName = keyof typeof TALLIES;

const TALLY_OF: Record<Change["type"], TallyName> = {
  damage: "monitors",
  heal: "monitors",
  cheatDeath: "monitors",
  edge: "edge",
  burnEdge: "edge",
  ammo: "ammo",
  stock: "stock",
  round: "rounds",
  status: "marks",
  end: "marks",
  set: "marks",
  area: "marks",
};

type Counter = "physical" | "stun" | "edge" | "edgeAttribute" | "ammo" | "quantity";
export type Counts = Partial<Record<Counter, number>>;

/** The most that each number can hold. Physical has no such bound, as it runs into overflow. */
export type Bounds = Partial<Capacity & Record<"edge" | "ammo", number>>;

export interface Entry {
  key: string;
  /** What the card called for, as JSON. */
  called: string;
  /** What that really changed, after spill and limits. */
  changed: Counts;
  /** For a mark: what it replaced. */
  replaced?: unknown;
}

/** All that one card has done to a tally. */
export interface Receipt {
  card: string;
  date: number;
  entries: Entry[];
}

export interface Receipts {
  receipts: Receipt[];
  /** The date of the newest card whose receipt has been dropped. */
  closed: number;
}

export interface Tally extends Receipts {
  counts: Counts;
}

export interface Card {
  id: string;
  date: number;
}

export const RECEIPTS_KEPT = 50;

export function tallyOf({ change }: Consequence): TallyName {
  return TALLY_OF[change.type];
}

/** Moves a number, no further than its bound. One that is already past the bound is not pulled back. */
function move(from: number, amount: number, bound = Infinity): number {
  return amount < 0 ? Math.max(Math.min(0, from), from + amount) : Math.min(Math.max(bound, from), from + amount);
}

function apply(change: Change, counts: Counts, bounds: Bounds): Counts {
  const { physical = 0, stun = 0, edge = 0, edgeAttribute = 0, ammo = 0, quantity = 0 } = counts;
  const capacity = { physical: bounds.physical ?? 0, stun: bounds.stun ?? Infinity };
  const boxes = spill({ physical, stun }, capacity);
  switch (change.type) {
    case "damage":
      return spill({ ...boxes, [change.track]: boxes[change.track] + change.amount }, capacity);
    case "heal":
      return { ...boxes, [change.track]: move(boxes[change.track], -change.amount) };
    case "cheatDeath":
      return { ...boxes, physical: Math.min(boxes.physical, capacity.physical + (bounds.overflow ?? 1) - 1) };
    case "edge":
      return { edge: move(edge, change.amount, bounds.edge) };
    case "burnEdge":
      return { edge: 0, edgeAttribute: move(edgeAttribute, -1) };
    case "ammo":
      return { ammo: move(ammo, change.amount, bounds.ammo) };
    case "stock":
      return { quantity: move(quantity, change.amount) };
    default:
      return {};
  }
}

export function entriesOf({ receipts }: Receipts, card: Card): Entry[] {
  return receipts.find((receipt) => receipt.card === card.id)?.entries ?? [];
}

/** What an entry of a receipt called for. */
export function changeIn({ called }: Entry): Change | undefined {
  const change: unknown = JSON.parse(called);
  return v.is(Change, change) ? change : undefined;
}

/** What stands between a card's receipt and its consequences. */
export function outstanding(
  filed: Receipts,
  card: Card,
  consequences: readonly Consequence[],
): { toReverse: Entry[]; toApply: Consequence[] } {
  const entries = entriesOf(filed, card);
  const matches = (entry: Entry, { key, change }: Consequence): boolean =>
    entry.key === key && entry.called === JSON.stringify(change);
  return {
    toReverse: entries.filter((entry) => !consequences.some((consequence) => matches(entry, consequence))),
    toApply: consequences.filter((consequence) => !entries.some((entry) => matches(entry, consequence))),
  };
}

/** Whether this card's receipt may have been dropped, so that nobody can tell what it did. */
export function isClosed(filed: Receipts, card: Card): boolean {
  return card.date <= filed.closed && entriesOf(filed, card).length === 0;
}

function file({ receipts, closed }: Receipts, card: Card, entries: Entry[]): Receipts {
  const all = receipts.filter((receipt) => receipt.card !== card.id);
  if (entries.length > 0) all.push({ card: card.id, date: card.date, entries });
  all.sort((a, b) => a.date - b.date);
  const dropped = all.splice(0, all.length - RECEIPTS_KEPT);
  return { receipts: all, closed: Math.max(closed, ...dropped.map(({ date }) => date)) };
}

/**
 * Makes a card's receipt match its consequences, and the numbers with it. A first commit, late Edge, an edit and undo
 * are all this. Gives null when there is nothing to do, so doing it twice changes nothing.
 */
export function settle(tally: Tally, card: Card, consequences: readonly Consequence[], bounds: Bounds): Tally | null {
  const { toReverse, toApply } = outstanding(tally, card, consequences);
  if (isClosed(tally, card) || toReverse.length + toApply.length === 0) return null;

  const counters = keysOf(tally.counts as Record<Counter, number>);
  const counts = { ...tally.counts };
  const at = (from: Counts, counter: Counter): number => from[counter] ?? 0;
  // What an entry changed rests on those before it, so all that follow a reversed one are done again, in their order.
  const filed = entriesOf(tally, card);
  const entries = filed.slice(0, toReverse[0] && filed.indexOf(toReverse[0]));
  const reversed = filed.slice(entries.length);
  const again = reversed.flatMap((entry) => consequences.filter(({ key }) => key === entry.key));
  // Bounds wait until the end: 3 boxes since healed, then corrected to 4, must leave 1.
  for (const { changed } of reversed) {
    for (const counter of counters) counts[counter] = at(counts, counter) - at(changed, counter);
  }
  for (const { key, change } of new Set([...again, ...toApply])) {
    const after = { ...counts, ...apply(change, counts, bounds) };
    const moved = counters.filter((counter) => after[counter] !== counts[counter]);
    const changed = Object.fromEntries(moved.map((counter) => [counter, at(after, counter) - at(counts, counter)]));
    entries.push({ key, called: JSON.stringify(change), changed });
    Object.assign(counts, after);
  }
  const limits: Counts = { stun: bounds.stun, edge: bounds.edge, ammo: bounds.ammo };
  for (const counter of counters) {
    const before = at(tally.counts, counter);
    counts[counter] = move(before, at(counts, counter) - before, limits[counter]);
  }
  return { counts, ...file(tally, card, entries) };
}
