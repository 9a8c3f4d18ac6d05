// What actions and their plans are built from.

import { NO_NATURES } from "../character/nature";
import type { Text } from "../core/text";
import type { Action, Plan } from "./action";

/** Merges plans. Their details, costs and refusals are joined in order; of any other field, the last one wins. */
export function mergePlans(...plans: Plan[]): Plan {
  return plans.reduce((merged, plan) => ({
    ...merged,
    ...plan,
    details: [...(merged.details ?? []), ...(plan.details ?? [])],
    costs: [...(merged.costs ?? []), ...(plan.costs ?? [])],
    refusals: [...(merged.refusals ?? []), ...(plan.refusals ?? [])],
  }));
}

export type ActionBase = Pick<Action, "id" | "label" | "img" | "group" | "by" | "to" | "test">;

/** What every action needs besides its plan. It starts with no target and no test. */
export function actionBase(id: string, label: Text, group: string, by: Action["by"]): ActionBase {
  return { id, label, group, by, to: NO_NATURES, test: null };
}

/** Like `actionBase`, for the main action of an item. */
export function itemActionBase(
  item: { id: string; name: Text; img?: string },
  group: string,
  by: Action["by"],
): ActionBase {
  return { ...actionBase(`item.${item.id}`, item.name, group, by), img: item.img };
}
