// Handles clicks, changes and drops on an item's sheet.

import type { ItemData } from "../../../data/items/common";
import { isPhysical, nestedAddOnsOf } from "../../../data/items/physical";
import { itemSource, updatePaths } from "../../../foundry/casts";
import { deleteKeyUpdate } from "../../../foundry/compat";
import { isItem } from "../../../foundry/documents";
import { tryOrNotify } from "../../../foundry/localize";
import { confirmWaiver } from "../../../play/commit/waive-locks";
import { installAddOn, refusalsForItemChange, uninstallAddOn } from "../../../play/gear/install-mods";
import { shopItemAt } from "../../../play/gear/trade";
import { knownGrade } from "../../../rules/gear/implants";
import { readStatusList, STATUS_LISTS } from "../../combat/ammo-explosive-toxin-fields";
import { closestToEvent, dragDataOf, inputOf, isDoubleClick } from "../../common/dom";
import { acceptChange } from "../../common/fields";
import { rollAction } from "../../dialog/start-roll";
import { readStatusRows, STATUS_ROW, type StatusRows } from "../../magic/spell-effect-fields";
import { parseSpecialization } from "../actor/specializations";
import {
  confirmDeletion,
  editableHandlers,
  EFFECT_CLICKS,
  itemViewerClicks,
  type ClickHandlers,
  type Sheet,
} from "../common";
import { parseItemChoice } from "./item-choices";
import { readRatingTable, TABLE_ROW } from "./rating-fields";

type ItemSheet = Sheet<Item.Implementation>;

/** The form values that have no stored field of their own. */
interface Controls {
  ticked?: Record<string, object>;
  otherGrade?: string;
  [TABLE_ROW]?: Record<string, string>;
  [STATUS_ROW]?: StatusRows;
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
    unfit: async ({ document: item }, { addOn = "", name = "" }, event) =>
      !isDoubleClick(event) && (item.actor || (await confirmDeletion(name))) && uninstallAddOn(item, addOn),
  }),
};

/**
 * Installs a mod that is dropped on an item's sheet. Foundry v13's item sheet accepts no drops, and v14's accepts only
 * effects.
 */
export function enableModDrops(sheet: ItemSheet, element: HTMLElement): void {
  const fitDropped = async (event: DragEvent): Promise<void> => {
    if (!sheet.isEditable || closestToEvent(event, "prose-mirror")) return;
    const { type, uuid } = dragDataOf(event);
    const addOn = type === "Item" && typeof uuid === "string" && (await shopItemAt(uuid));
    if (isItem(addOn)) await installAddOn(sheet.document, addOn);
  };
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => void tryOrNotify(() => fitDropped(event)));
}

/** Validates a changed input. Returns whether the form should be submitted. */
export function onItemChange(system: ItemData, event: Event): boolean {
  const input = inputOf(event);
  const { name = "" } = input ?? {};
  const [root, row = ""] = name.split(".");
  const check = (typed: string): unknown =>
    root === TABLE_ROW
      ? readRatingTable(system, { [row]: typed })
      : STATUS_LISTS.includes(name) && readStatusList(typed);
  return acceptChange(input, check);
}

/**
 * Whether an edit to an item is allowed. A new rating or grade may exceed its parent item's capacity, or use up its owner's
 * Essence.
 */
export async function mayUpdateItem(item: Item.Implementation, changes: object): Promise<boolean> {
  const after = Item.implementation.fromSource(itemSource(foundry.utils.mergeObject(item.toObject(), changes)));
  return (await tryOrNotify(() => confirmWaiver(refusalsForItemChange(item.actor, after, item)))) === true;
}

export function readItemForm(system: ItemData, controls: Controls): object {
  const { flattenObject, getProperty, setProperty } = foundry.utils;
  const { ticked = {}, otherGrade = "", [TABLE_ROW]: table, [STATUS_ROW]: statuses, ...data } = controls;
  const read = (path: string, parse: (typed: string) => unknown): void => {
    const typed = getProperty(data, path);
    if (typeof typed === "string") setProperty(data, path, parse(typed));
  };
  for (const [list, boxes] of Object.entries(ticked))
    setProperty(
      data,
      `system.${list}`,
      Object.entries(flattenObject(boxes)).flatMap(([key, isTicked]) => (isTicked ? [key] : [])),
    );
  if (otherGrade.trim()) setProperty(data, "system.grade", knownGrade(otherGrade.trim()) ?? otherGrade.trim());
  if (table) setProperty(data, "system.ratingTable", readRatingTable(system, table));
  if (statuses) setProperty(data, "system.statuses", readStatusRows(statuses));
  for (const path of STATUS_LISTS) read(path, readStatusList);
  // Clear the choice when the kind of choice changes, as the old value means nothing for the new kind.
  const isSameKind = getProperty(data, "system.chooses") === system._source.chooses;
  read("system.choice", (typed) => (isSameKind ? parseItemChoice(system, typed) : ""));
  for (const { id, system: addOn } of isPhysical(system) ? nestedAddOnsOf(system) : [])
    read(`system.addOns.${id}.item.system.choice`, (typed) => parseItemChoice(addOn, typed));
  read("system.specialization", parseSpecialization);
  for (const path of ["system.fits", "system.exclusive"]) read(path, (typed) => typed.split(/[\s,;]+/).filter(Boolean));
  return data;
}
