// Items coming and going: to and from an actor, or into and out of another item.

import { fittingsWithin, withAddOns } from "../../data/gear/physical";
import { itemSource, updatePaths } from "../../foundry/casts";
import { deletion, replacement } from "../../foundry/compat";
import { localize } from "../../foundry/localize";
import { phrase, Refusal } from "../../rules/core/text";
import { derivedId } from "../../rules/util/ids";

export type Keeper = Actor.Implementation | Item.Implementation;

/** The `system` of what it has under this id. In an item, the id may be a path into one of its add-ons. */
export function heldBy(keeper: Keeper, id: string): unknown {
  if (keeper.documentName === "Actor") return keeper.items.get(id)?.system;
  return fittingsWithin(keeper.system).find((fitted) => fitted.id === id)?.system;
}

export function holds(keeper: Keeper, id: string): boolean {
  return heldBy(keeper, id) !== undefined;
}

/** How many there are of an item, and what is fitted to it. */
export function makeUpOf(system: unknown): string {
  return withAddOns(system)
    .map(({ key, quantity }) => `${quantity} ${key}`)
    .sort()
    .join();
}

/** A short hash of an item's name and description. */
export function wordsOn(keeper: Keeper, id: string): string {
  const source = sourceIn(keeper, id) ?? {};
  return derivedId(
    JSON.stringify(["name", "system.description"].map((path): unknown => foundry.utils.getProperty(source, path))),
  );
}

/** The end of such a path. */
export function ownId(id: string): string {
  return id.slice(id.lastIndexOf(".") + 1);
}

export async function put(keeper: Keeper, id: string, source: unknown, mount = ""): Promise<void> {
  if (holds(keeper, id)) return;
  const { name, ...rest } = itemSource(source);
  // An item that the rules make from nothing has a language key for a name.
  const item = { ...rest, name: localize(name), _id: ownId(id) };
  if (keeper.documentName === "Actor") await keeper.createEmbeddedDocuments("Item", [item], { keepId: true });
  else await updatePaths(keeper, { [`system.addOns.${id}`]: { mount, builtIn: false, item } });
  // Whatever paid for it must not be filed as done.
  if (!holds(keeper, id)) throw new Refusal(phrase("SR6.Refusal.notMade", { name: item.name }));
}

/** A copy of the data of what it has under this id. */
export function sourceIn(keeper: Keeper, id: string): unknown {
  if (keeper.documentName === "Actor") return keeper.items.get(id)?.toObject();
  return foundry.utils.deepClone(foundry.utils.getProperty(keeper._source, `system.addOns.${id}.item`));
}

/** The update that takes an add-on out. Foundry knows no fields within an add-on, so one that holds it is replaced whole. */
function removal(host: Item.Implementation, id: string): Record<string, unknown> {
  const { deepClone, getProperty } = foundry.utils;
  const [outermost = "", ...within] = id.split(".");
  if (within.length === 0) return deletion("system.addOns", id);
  const addOn = deepClone(getProperty(host._source, `system.addOns.${outermost}`) ?? {});
  Reflect.deleteProperty(getProperty(addOn, within.slice(0, -1).join(".")) ?? {}, ownId(id));
  return replacement("system.addOns", outermost, addOn);
}

/** Gives its data, if it was there. */
export async function take(keeper: Keeper, id: string): Promise<unknown> {
  if (!holds(keeper, id)) return undefined;
  const source = sourceIn(keeper, id);
  if (keeper.documentName === "Actor") await keeper.deleteEmbeddedDocuments("Item", [id]);
  else await updatePaths(keeper, removal(keeper, id));
  return source;
}
