// What a subsystem adds to the builder's rows for an item type of its own. This file loads at start-up.

import type { ItemSystem } from "../../data/items/models";
import type { Build } from "../../rules/creation/draft-items";
import type { ItemType, ItemValues } from "../../rules/items/item-types";
import type { Field } from "../common/fields";

export interface BuilderRow<System = unknown, Source = unknown> {
  /** A control's name is `root`, a dot, and the path of its field. */
  fields?(system: System, root: string, build: Build): (Field | false)[];
  /** The UUIDs of the compendium entries that are added along with this one. */
  companions?(source: Source): Promise<string[]>;
}

export const BUILDER_ROWS = new Map<string, BuilderRow>();

export function registerBuilderRow<Type extends ItemType>(
  type: Type,
  row: BuilderRow<ItemSystem<Type>, ItemValues<Type>>,
): void {
  BUILDER_ROWS.set(type, row);
}
