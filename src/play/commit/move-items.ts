// Adds and removes items, on an actor or as add-ons inside another item.

import { itemAndAddOns, nestedAddOnsOf } from "../../data/items/physical";
import { itemSource, updatePaths } from "../../foundry/casts";
import { deleteKeyUpdate, replaceKeyUpdate } from "../../foundry/compat";
import { localize } from "../../foundry/localize";
import { phrase, Refusal } from "../../rules/core/text";
import { derivedId } from "../../rules/util/ids";

export type ItemContainer = Actor.Implementation | Item.Implementation;

/** The `system` of the item with this id. Inside an item, the id may be a path to a nested add-on. */
export function itemSystemIn(container: ItemContainer, id: string): unknown {
  if (container.documentName === "Actor") return container.items.get(id)?.system;
  return nestedAddOnsOf(container.system).find((addOn) => addOn.id === id)?.system;
}

export function containsItem(container: ItemContainer, id: string): boolean {
  return itemSystemIn(container, id) !== undefined;
}

/** A string of an item's quantity and add-ons, used to tell whether they have changed. */
export function itemFingerprint(system: unknown): string {
  return itemAndAddOns(system)
    .map(({ key, quantity }) => `${quantity} ${key}`)
    .sort()
    .join();
}

/** A short hash of an item's name and description. */
export function itemTextHash(container: ItemContainer, id: string): string {
  const source = itemSourceIn(container, id) ?? {};
  return derivedId(
    JSON.stringify(["name", "system.description"].map((path): unknown => foundry.utils.getProperty(source, path))),
  );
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
  if (!containsItem(container, id)) throw new Refusal(phrase("SR6.Refusal.notMade", { name: item.name }));
}

/** A copy of the source data of the item with this id. */
export function itemSourceIn(container: ItemContainer, id: string): unknown {
  if (container.documentName === "Actor") return container.items.get(id)?.toObject();
  return foundry.utils.deepClone(foundry.utils.getProperty(container._source, `system.addOns.${id}.item`));
}

/**
 * The update that removes an add-on. Foundry has no schema for the inside of an add-on, so removing a nested one replaces
 * the outer add-on whole.
 */
function addOnRemovalUpdate(parent: Item.Implementation, id: string): Record<string, unknown> {
  const { deepClone, getProperty } = foundry.utils;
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

export function inventoryFingerprint({ items }: Actor.Implementation): string[] {
  return items.map(({ system }) => itemFingerprint(system)).sort();
}
