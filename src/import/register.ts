// What a subsystem tells the importer about an item type of its own.

import type { ItemType } from "../rules/items/item-types";
import type { DocumentSource } from "../rules/util/document-source";
import type { JsonEntryReader } from "./formats/programs/item-fields";
import type { SaveEntryReader } from "./formats/programs/save-entries";

/** A stat's language key, and the paths of the fields that can supply it. */
export type StatPaths = Record<string, string[]>;

/**
 * How an item type is imported. A reader replaces the format's own reader for that name. To yield further items from one
 * entry, it returns them as `parts`.
 */
export interface ImportedItemType {
  /** Readers for the save files of Genesis and Commlink6, by the list's element name in lower case. */
  saveLists?: Record<string, SaveEntryReader>;
  /** Readers for their plain exports, by the section's key. */
  plainSections?: Record<string, JsonEntryReader>;
  /** Readers for their Foundry exports and for shadowrun6-eden, by the item type there in lower case. */
  foundryTypes?: Record<string, JsonEntryReader>;
  /** The fields that hold another item's id, each with that item's type. A reader gives its name, or its id in the file. */
  references?: Record<string, ItemType>;

  /** True if each item is its owner's own, and so is in no compendium. */
  isPersonal?: boolean;
  /** The compendium key that every item of the type is a copy of. Such items are told apart by name. */
  key?: string;
  /** The other types that a compendium may have the item as, the likeliest first. */
  alsoMatches?: string[];
  /** Words beside a name that only say what kind of item it is: "Erika Elite commlink". */
  labels?: string;

  /** The stats that the report asks for if no compendium has the item: those it needs, and those that take a default. */
  needs?: StatPaths;
  assumes?: StatPaths;
  /** True if the item modifies its owner, and so may be behind a total that nothing else explains. */
  isInnate?: boolean;
  /** True if the item's choice is made at each use, so that none needs to be stored. */
  choosesAtUse?: boolean;

  /** The type that earlier releases imported these items as. Importing again converts them. */
  formerType?: ItemType;
  /** True if a higher rating means the same item upgraded, and not a second item. */
  isImprovable?: boolean;
  /** True if the item gets used up, so that the table's count goes down while a generator's does not. */
  isUsedUp?: boolean;
  /** The Karma that the item costs in play, by which a merge tells a purchase from a payment. */
  karma?(system: DocumentSource["system"]): number;
}

export const IMPORTED_ITEM_TYPES = new Map<string, ImportedItemType>();

export function registerImportedItemTypes(types: Partial<Record<ItemType, ImportedItemType>>): void {
  for (const [type, description] of Object.entries(types)) IMPORTED_ITEM_TYPES.set(type, description);
}
