// The controls that a subsystem adds to the builder's rows for an item type of its own. This file loads at start-up.

import type { ItemSystem } from "../../data/items/models";
import type { Build } from "../../rules/creation/draft-items";
import type { ItemType } from "../../rules/items/item-types";
import type { Field } from "../common/fields";

export interface BuilderRow<System = unknown> {
  /** A control's name is `root`, a dot, and the path of its field. */
  fields(system: System, root: string, build: Build): (Field | false)[];
}

/** For an item type: finds the UUIDs of the entries that the builder adds along with an item, from its `system` data. */
export const BUILDER_COMPANIONS = new Map<string, (system: Record<string, unknown>) => Promise<string[]>>();

export const BUILDER_ROWS = new Map<string, BuilderRow>();

export function registerBuilderRow<Type extends ItemType>(
  type: Type,
  fields: BuilderRow<ItemSystem<Type>>["fields"],
): void {
  const row: BuilderRow<ItemSystem<Type>> = { fields };
  BUILDER_ROWS.set(type, row);
}
