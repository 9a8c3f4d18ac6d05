// Handles clicks and changes on an item's sheet.

import type { ItemData } from "../../../data/items/common";
import { updatePaths } from "../../../foundry/casts";
import { deleteKeyUpdate } from "../../../foundry/compat";
import { inputOf, isDoubleClick } from "../../common/dom";
import { acceptChange, parseAt } from "../../common/fields";
import { rollAction } from "../../dialog/start-roll";
import { editableHandlers, EFFECT_CLICKS, itemViewerClicks, type ClickHandlers, type Sheet } from "../common";
import { parseItemChoice } from "./item-choices";
import { readRatingTable, TABLE_ROW } from "./rating-fields";
import type { ItemForm } from "./registry";

type ItemSheet = Sheet<Item.Implementation>;

/** The form values that have no stored field of their own. */
interface Controls {
  ticked?: Record<string, object>;
  [TABLE_ROW]?: Record<string, string>;
}

export const ITEM_CLICKS: ClickHandlers<ItemSheet> = {
  ...EFFECT_CLICKS,
  ...itemViewerClicks(({ document: item }: ItemSheet) => item),
  ...editableHandlers<ItemSheet>({
    addModifier: ({ document: item }) =>
      updatePaths(item, { [`system.modifiers.${foundry.utils.randomID()}`]: { target: "dice", value: 1 } }),
    deleteModifier: ({ document: item }, { modifier = "" }) =>
      updatePaths(item, deleteKeyUpdate("system.modifiers", modifier)),
    roll: ({ document: { actor } }, { roll = "" }, event) =>
      actor && !isDoubleClick(event) && rollAction(actor, roll, event.shiftKey),
  }),
};

/** Validates a changed input. Returns whether the form should be submitted. */
export function onItemChange(system: ItemData, form: ItemForm, event: Event): boolean {
  const input = inputOf(event);
  const { name = "" } = input ?? {};
  const [root, row = ""] = name.split(".");
  return acceptChange(
    input,
    root === TABLE_ROW ? (typed) => readRatingTable(system, { [row]: typed }) : form.parsers?.[name],
  );
}

/** Turns the form's values into an update. */
export function readItemForm(system: ItemData, form: ItemForm, controls: Controls): object {
  const { flattenObject, getProperty, setProperty } = foundry.utils;
  const { ticked = {}, [TABLE_ROW]: table, ...data } = controls;
  for (const [list, boxes] of Object.entries(ticked)) {
    const values = Object.entries(flattenObject(boxes)).flatMap(([value, isTicked]) => (isTicked ? [value] : []));
    setProperty(data, `system.${list}`, values);
  }
  if (table) setProperty(data, "system.ratingTable", readRatingTable(system, table));
  form.read?.(data, system);
  for (const [path, parse] of Object.entries(form.parsers ?? {})) if (parse) parseAt(data, path, parse);
  for (const path of Object.keys(flattenObject(data)))
    if (Array.isArray(getProperty(system.parent._source, path)))
      parseAt(data, path, (typed) => typed.split(/[\s,;]+/).filter(Boolean));
  // Clear the choice when the kind of choice changes, as the old value means nothing for the new kind.
  const isSameKind = getProperty(data, "system.chooses") === system._source.chooses;
  parseAt(data, "system.choice", (typed) => (isSameKind ? parseItemChoice(system, typed) : ""));
  return data;
}
