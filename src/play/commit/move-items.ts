// Adds and removes items, on an actor or as add-ons inside another item, and handles the changes that do so.

import { isPhysical, itemAndAddOns, nestedAddOnsOf } from "../../data/items/physical";
import { readTally } from "../../data/tallies";
import { itemSource, storedAs, updatePaths } from "../../foundry/casts";
import { deleteKeyUpdate, replaceKeyUpdate } from "../../foundry/compat";
import { documentAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { phrase, refusal } from "../../rules/core/text";
import { itemTypes } from "../../rules/items/item-types";
import { derivedId } from "../../rules/util/ids";
import { registerChange, type ChangeOf } from "./change-handlers";
import { builtOnMessage, laterUseOf, lockMessage } from "./lock-reasons";
import { limitsMovedBy } from "./value-changes";

const { deepClone, getProperty } = foundry.utils;

type ItemContainer = SR6Actor | SR6Item;

/** The `system` of the item with this id. Inside an item, the id may be a path to a nested add-on. */
export function itemSystemIn(container: ItemContainer, id: string): unknown {
  if (container.documentName === "Actor") return container.items.get(id)?.system;
  return nestedAddOnsOf(container.system).find((addOn) => addOn.id === id)?.system;
}

export function containsItem(container: ItemContainer, id: string): boolean {
  return itemSystemIn(container, id) !== undefined;
}

/** A string of an item's quantity and add-ons, used to tell whether they have changed. */
function itemFingerprint(system: unknown): string {
  const parts = itemAndAddOns(system).map(({ key, quantity }) => `${quantity} ${key}`);
  return parts.sort().join();
}

/** A short hash of an item's name and description. */
function itemTextHash(container: ItemContainer, id: string): string {
  const source = itemSourceIn(container, id) ?? {};
  return derivedId(JSON.stringify([getProperty(source, "name"), getProperty(source, "system.description")]));
}

/** The item's own id, from the end of a path to a nested add-on. */
export function lastIdInPath(id: string): string {
  return id.slice(id.lastIndexOf(".") + 1);
}

export async function putItemIn(container: ItemContainer, id: string, source: unknown, mount = ""): Promise<void> {
  if (containsItem(container, id)) return;
  const { name, ...rest } = itemSource(source);
  // An item that the rules make from nothing has a language key for a name.
  const item = { ...rest, name: localize(name), _id: lastIdInPath(id) };
  if (container.documentName === "Actor") await container.createEmbeddedDocuments("Item", [item], { keepId: true });
  else await updatePaths(container, { [`system.addOns.${id}`]: { mount, builtIn: false, item } });
  // Throw, so that the card that paid for the item is not recorded as applied.
  if (!containsItem(container, id)) throw refusal("SR6.Refusal.notMade", { name: item.name });
}

/** A copy of the source data of the item with this id. */
function itemSourceIn(container: ItemContainer, id: string): unknown {
  if (container.documentName === "Actor") return container.items.get(id)?.toObject();
  return deepClone(getProperty(container._source, `system.addOns.${id}.item`));
}

/** The update that removes an add-on. With no schema for an add-on's inside, a nested one goes by replacing the outer one. */
function addOnRemovalUpdate(parent: SR6Item, id: string): Record<string, unknown> {
  const [outermost = "", ...within] = id.split(".");
  if (within.length === 0) return deleteKeyUpdate("system.addOns", id);
  const addOn = deepClone(getProperty(parent._source, `system.addOns.${outermost}`) ?? {});
  Reflect.deleteProperty(getProperty(addOn, within.slice(0, -1).join(".")) ?? {}, lastIdInPath(id));
  return replaceKeyUpdate("system.addOns", outermost, addOn);
}

/** Removes an item. Returns its source data, or undefined if it was not there. */
export async function takeItemFrom(container: ItemContainer, id: string): Promise<unknown> {
  if (!containsItem(container, id)) return undefined;
  const source = itemSourceIn(container, id);
  if (container.documentName === "Actor") await container.deleteEmbeddedDocuments("Item", [id]);
  else await updatePaths(container, addOnRemovalUpdate(container, id));
  return source;
}

export function inventoryFingerprint({ items }: SR6Actor): string[] {
  return items.map(({ system }) => itemFingerprint(system)).sort();
}

registerChange("gain", {
  on: ["Actor", "Item"],
  async apply({ mount }, { document, id }, itemData) {
    await putItemIn(document, id, itemData, mount);
    const system = itemSystemIn(document, id);
    const provides = [id, ...limitsMovedBy(system)];
    const item = document.documentName === "Actor" ? document.items.get(id) : undefined;
    const needs = item && itemTypes.get(item.type)?.buildsOn?.(storedAs(system));
    return { replaced: itemFingerprint(system), words: itemTextHash(document, id), provides, needs };
  },
  revert: (_change, { document, id }) => takeItemFrom(document, id),
  exists: ({ document, id }) => containsItem(document, id),
  whyAltered(change, { document, card, id, entry: { replaced, words }, name }) {
    if (!containsItem(document, id)) return name && phrase("SR6.Lock.departed", { name, item: change.name });
    const item = document.documentName === "Actor" ? document.items.get(id) : undefined;
    const later = item && laterUseOf(item, card);
    if (later) return builtOnMessage(later, name && change.name);
    const isModified = !!replaced && replaced !== itemFingerprint(itemSystemIn(document, id));
    const isRewritten = !!words && words !== itemTextHash(document, id);
    return isModified || isRewritten ? lockMessage("altered", name && change.name) : undefined;
  },
  locksIfDeleted: () => true,
  soleHold: (_change, uuid, id) => `${uuid}.Item.${id}`,
});

/** Whether an item is still there, with the quantity that the change expects. */
function isStillHeld({ id, quantity }: ChangeOf<"lose">, container: ItemContainer): boolean {
  const [held, stack] = [itemSystemIn(container, id), documentAt(`${container.uuid}.Item.${id}`)];
  if (!isPhysical(held) || quantity === undefined) return !!held;
  return quantity === (stack ? readTally(stack, "stock").counts.quantity : held.quantity);
}

registerChange("lose", {
  on: ["Actor", "Item"],
  async apply({ id }, { document }) {
    const provides = limitsMovedBy(itemSystemIn(document, id));
    return { replaced: await takeItemFrom(document, id), provides, needs: [id] };
  },
  revert: ({ id }, { document }, replaced) => replaced && putItemIn(document, id, replaced),
  backup: ({ id }, document) => itemSourceIn(document, id),
  locksIfDeleted: () => true,
  soleHold: ({ id }, uuid) => `${uuid}.Item.${id}`,
  whyOutdated: (change, document) =>
    document && !isStillHeld(change, document) ? phrase("SR6.Spent.item") : undefined,
});
