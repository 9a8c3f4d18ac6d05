// Items and their add-ons as one flat list, so that an add-on is merged as any item is, wherever it has been moved.

import { isPlainObject, omit } from "es-toolkit";
import type { DocumentSource } from "../../rules/util/document-source";
import { derivedId } from "../../rules/util/ids";
import { addOnsOf, type AddOnSource } from "../build/item-data";
import { importedItemType } from "../item-types";
import type { RecordedItem } from "./last-import";
import { priceOf, ZERO_PRICE, type MergePrice } from "./prices";
import { digestsOf, type DataModelDefaults, type ValuesByPath } from "./values";

export type Sources = readonly DocumentSource[];

/** An item, an add-on or a vehicle, as one side has it. */
export interface FlatItem {
  id: string;
  /** Its id in the file. */
  listedAs: string;
  host?: FlatItem;
  builtIn: boolean;
  type: string;
  values: ValuesByPath;
  corrected?: RecordedItem["corrected"];
  price: MergePrice;
}

/** An item of the file or of the table, with its full data. An item from the record has less. */
export interface FullItem extends FlatItem {
  mount: string;
  /** The item's data, without the add-ons that have their own place in the flat list. */
  source: DocumentSource;
  /** The item's data, with its defaults filled in. */
  complete: DocumentSource;
}

/** Lists each item, then its add-ons. With `isStored`, the items are Foundry's and have their defaults, but add-ons do not. */
export function flattenItems(items: Sources, models: DataModelDefaults, isStored = false): FullItem[] {
  const unpack = (id: string, { item, mount, builtIn }: AddOnSource, host?: FullItem): FullItem[] => {
    const [{ addOns }, parts] = [item.system, addOnsOf(item)];
    const keys = parts.map(([key]) => key);
    const source = isPlainObject(addOns) ? { ...item, system: { ...item.system, addOns: omit(addOns, keys) } } : item;
    const complete = isStored && !host ? item : models.complete(item);
    const [values, price] = [digestsOf(complete, models), builtIn ? { ...ZERO_PRICE } : priceOf(complete)];
    const flatItem = { id, listedAs: id, host, mount, builtIn, type: item.type, source, complete, values, price };
    return [flatItem, ...parts.flatMap(([key, addOn]) => unpack(key, addOn, flatItem))];
  };
  return items.flatMap((item) => unpack(item._id ?? "", { item, mount: "", builtIn: false }));
}

/** A vehicle has an import record of its own, so its owner's record keeps only enough to recognise it. */
export function flatVehicle(source: DocumentSource): FullItem {
  const { _id: id = "", name, type, system } = source;
  const values: ValuesByPath = new Map(Object.entries({ name, key: system.key ?? "" }));
  const price = priceOf(source);
  return { id, listedAs: id, type, values, price, mount: "", builtIn: false, source, complete: source };
}

export function recordedFlatItems(entries: readonly RecordedItem[] = []): FlatItem[] {
  const flatItems: FlatItem[] = [];
  for (const entry of entries) {
    const { id, listedAs = id, host = -1, builtIn = false, price } = entry;
    const own = { listedAs, host: flatItems[host], builtIn, values: new Map(entry.values) };
    flatItems.push({ ...entry, ...own, price: { nuyen: price[0], karma: price[1] } });
  }
  return flatItems;
}

/** Converts a file's items to the form that the import record stores. `idOf` gives the id that each has at the table. */
export function toRecordedItems(flatItems: FlatItem[], idOf = ({ id }: FlatItem): string => id): RecordedItem[] {
  const places = new Map(flatItems.map((flatItem, index) => [flatItem, index]));
  return flatItems.map((flatItem) => {
    const { listedAs, host, builtIn, type, values, corrected, price } = flatItem;
    const id = idOf(flatItem);
    return {
      ...{ id, type, values: [...values], price: [price.nuyen, price.karma] },
      ...(listedAs !== id && { listedAs }),
      ...(host && { host: places.get(host) }),
      ...(builtIn && { builtIn }),
      ...(corrected && { corrected }),
    };
  });
}

export function freeId(id: string, taken: ReadonlySet<string>): string {
  return taken.has(id) ? freeId(derivedId(id), taken) : id;
}

export function textOn({ values }: FlatItem, path: string): string {
  const value = values.get(path);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** An item with no quantity field counts as 1, and a missing item as 0. */
export function quantityOf(flatItem: FlatItem | undefined): number {
  return flatItem ? Number(flatItem.values.get("quantity") ?? 1) : 0;
}

/** The paths at which an item holds the id of another item. */
export function itemIdPathsOf(flatItem: FlatItem): string[] {
  const { references = {} } = importedItemType(flatItem.type);
  return [...Object.keys(references), ...(textOn(flatItem, "chooses") === "weapon" ? ["choice"] : [])];
}
