// The changes that a merge will make, for the user to review and override.

import { isEqual, uniqWith } from "es-toolkit";
import type { PurchaseTracker } from "./prices";
import type { DataModelDefaults } from "./values";

export interface MergeOption {
  /** `paid` is the table's balance less what only the file has bought, and `both` counts the changes of both sides. */
  side: "table" | "file" | "paid" | "both" | "merged";
  value: unknown;
}

export interface MergeProposal {
  value: unknown;
  /** The other values that the user may pick, where both sides have changed the field. */
  options?: MergeOption[];
}

export interface FieldChange {
  id: string;
  path: string;
  from: unknown;
  to: unknown;
  /** Empty if there is no conflict. */
  options: MergeOption[];
}

/**
 * What happens to an item unless the user says otherwise. An item that is `absent` or `kept` stays as the table has it,
 * although the file differs. So does a vehicle that is `parked`, but there the user has no choice.
 */
export const ITEM_FATES = ["added", "changed", "removed", "absent", "kept", "parked"] as const;
export type ItemFate = (typeof ITEM_FATES)[number];

export interface ItemChange {
  id: string;
  name: string;
  /** The name of the item that this one is installed in or stored in. */
  host?: string;
  quantity: number;
  fate: ItemFate;
  /** Whether the item will be added or removed. Set only where the user may choose. */
  isTicked?: boolean;
  figures: FieldChange[];
}

/** The user's choices, by the id of a change: a side for a figure, and a tick for an item. */
export type MergePicks = ReadonlyMap<string, string | boolean>;

/** The state that all the steps of one merge share. */
export interface MergeContext {
  models: DataModelDefaults;
  picks: MergePicks;
  decide: DecideChange;
  purchases: PurchaseTracker;
  /** The prefix of each change's id, as a character and their vehicles are merged together. */
  scope: string;
  /** True if the file is of another character. */
  isStranger: boolean;
  /** True if the file's nuyen have changed to exactly the table's, which means that the file has the table's purchases. */
  isCaughtUp: boolean;
}

/** Decides what becomes of a field. `key` is the id of its actor's or item's changes. */
type DecideChange = (key: string, path: string, from: unknown, proposal: MergeProposal) => FieldChange;

export function decideBy(picks: MergePicks): DecideChange {
  return (key, path, from, proposal) => {
    const id = `${key}:${path}`;
    const all: MergeOption[] = [...(proposal.options ?? []), { side: "merged", value: proposal.value }];
    const options = uniqWith(all, (a, b) => isEqual(a.value, b.value));
    const { value: to } = all.find(({ side }) => side === picks.get(id)) ?? proposal;
    return { id, path, from, to, options: options.length > 1 ? options : [] };
  };
}

export function isChange({ from, to }: FieldChange): boolean {
  return !isEqual(from, to);
}

export function isWorthShowing(change: FieldChange): boolean {
  return isChange(change) || change.options.length > 0;
}
