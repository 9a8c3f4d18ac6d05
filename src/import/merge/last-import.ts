// The import record: what a file said when it was last imported, by which the next import tells its changes from the table's.

import * as v from "valibot";
import { jsonAt } from "../parse/json-values";

export const LAST_IMPORT = "flags.shadowrun6e.lastImport";
/** The flag that holds the actor's name in that file, without case or accents. */
export const IMPORTED_AS = "flags.shadowrun6e.importedAs";

/** [path, value] pairs, as Foundry would split an object's keys at their dots and merge a new object into the old one. */
const Values = v.array(v.tuple([v.string(), v.unknown()]));

/** An item, an add-on or a vehicle. */
const RecordedItem = v.object({
  /** The item's id at the table, and the id that the importer gave it, if that differs. */
  id: v.string(),
  listedAs: v.optional(v.string()),
  /** The index of its parent item in the list. */
  host: v.optional(v.number()),
  builtIn: v.optional(v.boolean()),
  type: v.string(),
  values: Values,
  /** The values that later releases have corrected. */
  corrected: v.optional(Values),
  /** The price of one unit, in nuyen and in Karma. */
  price: v.tuple([v.number(), v.number()]),
});
export type RecordedItem = v.InferOutput<typeof RecordedItem>;

const LastImport = v.object({
  values: Values,
  corrected: v.optional(Values),
  /** How much of the actor's spent Karma that file accounts for. */
  karmaSpent: v.number(),
  items: v.array(RecordedItem),
  vehicles: v.array(RecordedItem),
});
export type LastImport = v.InferOutput<typeof LastImport>;

export function lastImportOf(document: object): LastImport | undefined {
  const flags = "flags" in document && document.flags;
  const { success, output } = v.safeParse(LastImport, jsonAt({ flags }, LAST_IMPORT));
  return success ? output : undefined;
}
