// What a merge will change, for the user to read and to decide otherwise.

import { isEqual, uniqWith } from "es-toolkit";

/** `paid` is the table's balance less what only the file has bought, and `both` counts the changes of both sides. */
export type Side = "table" | "file" | "paid" | "both" | "merged";

export interface Option {
  side: Side;
  value: unknown;
}

export interface Proposal {
  value: unknown;
  /** What else it might rightly be, where both sides have changed it. */
  options?: Option[];
}

export interface FigureChange {
  id: string;
  path: string;
  from: unknown;
  to: unknown;
  /** Empty where there is no doubt. */
  options: Option[];
}

/**
 * What becomes of it unless the user says otherwise. One that is `absent` or `kept` stays as it is, unlike the file.
 * So does a vehicle that is `parked`, with no choice.
 */
export const FATES = ["added", "changed", "removed", "absent", "kept", "parked"] as const;
export type Fate = (typeof FATES)[number];

export interface ItemChange {
  id: string;
  name: string;
  /** The name of what it is fitted to, or is in. */
  host?: string;
  quantity: number;
  fate: Fate;
  /** Whether it is added or removed, where the user may choose. */
  isTicked?: boolean;
  figures: FigureChange[];
}

/** The user's choices, by the id of a change: a side for a figure, and a tick for an item. */
export type Picks = ReadonlyMap<string, string | boolean>;

export function decide(id: string, path: string, from: unknown, proposal: Proposal, picks: Picks): FigureChange {
  const all: Option[] = [...(proposal.options ?? []), { side: "merged", value: proposal.value }];
  const options = uniqWith(all, (a, b) => isEqual(a.value, b.value));
  const { value: to } = all.find(({ side }) => side === picks.get(id)) ?? proposal;
  return { id, path, from, to, options: options.length > 1 ? options : [] };
}

export function isChange({ from, to }: FigureChange): boolean {
  return !isEqual(from, to);
}

export function isWorthShowing(change: FigureChange): boolean {
  return isChange(change) || change.options.length > 0;
}

export function changesAnything(figures: readonly FigureChange[], items: readonly ItemChange[]): boolean {
  return figures.some(isChange) || items.some((item) => item.isTicked === true || item.figures.some(isChange));
}
