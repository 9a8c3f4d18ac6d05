// What a merge will change, for the user to read and to decide otherwise.

import { isEqual, uniqWith } from "es-toolkit";

/** `paid` is the table's balance less what only the file has bought, and `both` counts the changes of both sides. */
export type MergeSide = "table" | "file" | "paid" | "both" | "merged";

export interface MergeOption {
  side: MergeSide;
  value: unknown;
}

export interface MergeProposal {
  value: unknown;
  /** What else it might rightly be, where both sides have changed it. */
  options?: MergeOption[];
}

export interface FieldChange {
  id: string;
  path: string;
  from: unknown;
  to: unknown;
  /** Empty where there is no doubt. */
  options: MergeOption[];
}

/**
 * What becomes of it unless the user says otherwise. One that is `absent` or `kept` stays as it is, unlike the file.
 * So does a vehicle that is `parked`, with no choice.
 */
export const ITEM_FATES = ["added", "changed", "removed", "absent", "kept", "parked"] as const;
export type ItemFate = (typeof ITEM_FATES)[number];

export interface ItemChange {
  id: string;
  name: string;
  /** The name of what it is fitted to, or is in. */
  host?: string;
  quantity: number;
  fate: ItemFate;
  /** Whether it is added or removed, where the user may choose. */
  isTicked?: boolean;
  figures: FieldChange[];
}

/** The user's choices, by the id of a change: a side for a figure, and a tick for an item. */
export type MergePicks = ReadonlyMap<string, string | boolean>;

export function decideChange(
  id: string,
  path: string,
  from: unknown,
  proposal: MergeProposal,
  picks: MergePicks,
): FieldChange {
  const all: MergeOption[] = [...(proposal.options ?? []), { side: "merged", value: proposal.value }];
  const options = uniqWith(all, (a, b) => isEqual(a.value, b.value));
  const { value: to } = all.find(({ side }) => side === picks.get(id)) ?? proposal;
  return { id, path, from, to, options: options.length > 1 ? options : [] };
}

export function isChange({ from, to }: FieldChange): boolean {
  return !isEqual(from, to);
}

export function isWorthShowing(change: FieldChange): boolean {
  return isChange(change) || change.options.length > 0;
}

export function changesAnything(figures: readonly FieldChange[], items: readonly ItemChange[]): boolean {
  return figures.some(isChange) || items.some((item) => item.isTicked === true || item.figures.some(isChange));
}
