// What a subsystem tells the character builder about an item type of its own. This file loads at start-up.

import type { Text } from "../core/text";
import type { ItemType, ItemValues } from "../items/item-types";
import type { Draft } from "./draft";
import type { Build, CreationStep, DraftItem } from "./draft-items";

export interface CreationType<System = unknown> {
  /** The step that lists these items. A step of their own is named after an item type, and needs `follows`. */
  step: CreationStep;
  /** The step after which this type's own step comes. */
  follows?: CreationStep;
  /** True if the player types the item in, instead of picking it from a compendium. */
  isHandwritten?: boolean;
  /** True if a character may have each such item only once. */
  isUnique?: boolean;
  /** Whether the character has any use for the type. The default is true. */
  suits?(draft: Draft): boolean;
  /** The item's price in Karma. */
  karma?(item: DraftItem<System>, build: Build): number;
  /** What keeps a character with this item from being finished, unless the GM waives it. */
  issues?(item: DraftItem<System>, build: Build): Text[];
}

export const REGISTERED_CREATION_TYPES = new Map<string, CreationType>();

/** Lets a new character have items of this type. */
export function registerCreationType<Type extends ItemType>(
  type: Type,
  description: CreationType<ItemValues<Type>>,
): void {
  REGISTERED_CREATION_TYPES.set(type, description);
}

export function isOfType<Type extends ItemType>(item: DraftItem, type: Type): item is DraftItem<ItemValues<Type>> {
  return item.type === type;
}
