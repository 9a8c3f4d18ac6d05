// The registry of item types, and the types that belong to no subsystem.

import { LANGUAGE_LEVELS } from "../actions/test-actions";
import { LIMITS } from "../core/limits";
import type { Modifier } from "../core/modifiers";
import type { Text } from "../core/text";
import { art } from "../util/art";
import { COMMON_FIELDS, IMPROVABLE_FIELDS } from "./common-fields";
import { choice, flag, number, required, type Fields, type PathOf, type ValuesOf } from "./fields";

/** The fields of each item type. A subsystem adds its own with `declare module`. */
export interface ItemTypes {
  quality: typeof QUALITY;
  knowledge: typeof COMMON_FIELDS;
  language: typeof LANGUAGE;
  status: typeof STATUS;
}
export type ItemType = keyof ItemTypes;

/** The `system` data of an item of this type. */
export type ItemValues<Type extends ItemType> = Type extends unknown ? ValuesOf<ItemTypes[Type]> : never;
export type ItemPath<Type extends ItemType = ItemType> = Type extends unknown ? PathOf<ItemTypes[Type]> : never;

/** What an item's modifiers depend on, besides its own data. */
export interface ItemContext {
  /** The id of the item's action. */
  id: string;
  name: string;
  /** Why the item is not in use, if it is not. */
  inactive?: Text;
  isAddOn: boolean;
  /** The owner's talent. */
  talent: string;
}

export interface ItemTypeDescription<All = Fields, Values = ValuesOf<typeof COMMON_FIELDS>> {
  /** The default artwork. */
  icon: string;
  fields: All & typeof COMMON_FIELDS;
  /** True for a physical type whose items each have a state of their own. */
  neverStacks?: boolean;
  /** False if the modifiers that the item lists go to others, or count only when it is used. The default is true. */
  appliesToOwner?(system: Values): boolean;
  /** True if an item with no rating is as strong as its owner's Magic. */
  isRatedByMagic?: boolean;
  /** The ids of its owner's other items that the item builds on. The card that gave those cannot be undone before its own. */
  buildsOn?(system: Values): string[];
  /** All the modifiers that the item gives its owner. `listed` are those that it and its add-ons list. */
  modifiers?(listed: Modifier[], system: Values, item: ItemContext): Modifier[];
}

export const itemTypes = new Map<string, ItemTypeDescription>();

export function registerItemType<Type extends ItemType>(
  type: Type,
  description: ItemTypeDescription<ItemTypes[Type], ItemValues<Type>>,
): void {
  itemTypes.set(type, description);
}

export function isItemType(type: unknown): type is ItemType {
  return typeof type === "string" && itemTypes.has(type);
}

/** The fields of an item type. A type that a module has added has none. */
export function itemFieldsOf(type: string): Fields {
  return itemTypes.get(type)?.fields ?? {};
}

export function isPhysicalType(type: string): boolean {
  return "addOns" in itemFieldsOf(type);
}

export const QUALITY_KINDS = ["positive", "negative"] as const;

const QUALITY = {
  ...COMMON_FIELDS,
  ...IMPROVABLE_FIELDS,
  kind: required(choice(QUALITY_KINDS)),
  karma: required(number(LIMITS.count)),
};
const LANGUAGE = { ...COMMON_FIELDS, ...IMPROVABLE_FIELDS, level: choice(LANGUAGE_LEVELS) };
const STATUS = { ...COMMON_FIELDS, rated: flag(), ongoing: flag() };

registerItemType("quality", { icon: art("dna2"), fields: QUALITY });
registerItemType("knowledge", { icon: art("brain"), fields: COMMON_FIELDS });
registerItemType("language", { icon: art("talk"), fields: LANGUAGE });
registerItemType("status", { icon: art("aura"), fields: STATUS, appliesToOwner: () => false });
