// The registry of item models, and look-ups by item type.

import { storedAs } from "../../foundry/casts";
import type { PHYSICAL_FIELDS } from "../../rules/items/common-fields";
import { isItemType, type ItemType, type ItemTypes, type ItemValues } from "../../rules/items/item-types";
import { isOneOf } from "../../rules/util/lists";
import type { ItemData } from "./common";
import type { PhysicalData } from "./physical";
import { KnowledgeData, LanguageData, QualityData } from "./quality-knowledge-language";
import { StatusData } from "./status";

/** The item types that have a model of their own. A subsystem adds its own with `declare module`. */
export interface ItemModels {
  quality: QualityData;
  knowledge: KnowledgeData;
  language: LanguageData;
  status: StatusData;
}

/** The `system` of an item of this type. */
export type ItemSystem<Type extends ItemType> = Type extends keyof ItemModels
  ? ItemModels[Type]
  : (ItemTypes[Type] extends typeof PHYSICAL_FIELDS ? PhysicalData : ItemData) &
      ItemValues<Type> & { _source: ItemValues<Type> };

export const itemModels: Partial<Record<string, object>> = {};

/** Only an item type with behaviour of its own needs a model. Any other gets a plain one. */
export function registerItemModels(models: { [Type in keyof ItemModels]?: { prototype: ItemModels[Type] } }): void {
  Object.assign(itemModels, models);
}

registerItemModels({ quality: QualityData, knowledge: KnowledgeData, language: LanguageData, status: StatusData });

type AnyItem = { type: string; system: unknown } | null | undefined;
type AnyActor = SR6Actor | null | undefined;

/** An item's `system`, if the item is of one of these types. */
export function systemOf<Type extends ItemType>(item: AnyItem, ...types: Type[]): ItemSystem<Type> | undefined {
  return item && isOneOf(types, item.type) ? storedAs(item.system) : undefined;
}

/** An item's `system`, unless the item is of a type that a module has added. */
export function itemSystemOf(item: AnyItem): ItemData | undefined {
  return item && isItemType(item.type) ? storedAs(item.system) : undefined;
}

/** The `system` of each of an actor's items of these types, in the order of the sheet. */
export function itemsOfType<Type extends ItemType>(actor: AnyActor, ...types: Type[]): ItemSystem<Type>[] {
  const items = actor?.items.filter(({ type }) => isOneOf(types, type)) ?? [];
  return storedAs(items.sort((a, b) => a.sort - b.sort).map(({ system }): unknown => system));
}
