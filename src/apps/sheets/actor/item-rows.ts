// The item rows on an actor's sheet.

import type { ActorData } from "../../../data/actors/character";
import type { ItemData } from "../../../data/items/common";
import { sourceLabel } from "../../books/books";
import { joinWithDots } from "../../common/templates";
import { itemDetails, itemIssues, itemSummary } from "../item/item-summary";
import { describeItem, itemTypesWhere } from "../item/registry";
import type { ActionView, ItemRow, ModRow, UnfoldedRow } from "./row-types";

type Actions = ReadonlyMap<string, ActionView>;

/** The item types that a tab lists for this actor: those that it has a use for, and those of which it has any. */
export function itemTypesOn(tabId: string, system: ActorData, isEditing: boolean): string[] {
  return itemTypesWhere(
    (description, type) =>
      (description.tab ?? "traits") === tabId &&
      (description.isOffered?.(system, isEditing) !== false || system.parent.items.some((item) => item.type === type)),
  );
}

export function plainRowOf(system: ItemData, actions?: Actions): ModRow {
  const { id, name, img } = system.parent;
  const [figures, fault] = [joinWithDots(itemSummary(system)), joinWithDots(itemIssues(system))];
  return { id, name, img, figures, fault, reminder: system.reminder, action: actions?.get(system.actionId) };
}

/** An item's actions other than its main one. */
export function otherActionsOf({ actionId }: ItemData, actions: Actions): ActionView[] {
  return [...actions.values()].filter(({ id }) => id.startsWith(`${actionId}.`));
}

function unfoldedRowOf(system: ItemData, actions: Actions): UnfoldedRow {
  const { facts = [], ...own } = describeItem(system.parent).unfolded?.(system) ?? {};
  const [source, others] = [sourceLabel(system.source), otherActionsOf(system, actions)];
  return { facts: [...itemDetails(system), ...facts], source, others, ...own };
}

export function itemRowOf(system: ItemData, actions: Actions, isUnfolded: boolean): ItemRow {
  return {
    ...plainRowOf(system, actions),
    switch: system.hasSwitch && { on: system.active },
    unfolded: isUnfolded && unfoldedRowOf(system, actions),
    ...describeItem(system.parent).row?.(system, actions, isUnfolded),
  };
}
