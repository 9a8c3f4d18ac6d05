// What a file said when it was last imported. With it, the next import can tell the file's changes from the table's.

import * as v from "valibot";
import { jsonAt } from "../parse/json-values";

export const LAST_IMPORT = "flags.shadowrun6e.lastImport";
/** The name in that file, folded. */
export const IMPORTED_AS = "flags.shadowrun6e.importedAs";

/** Pairs, as Foundry would split a key at its dots, and would merge an object into the one that it replaces. */
const Values = v.array(v.tuple([v.string(), v.unknown()]));

/** An item, an add-on or a vehicle. */
const RecordedItem = v.object({
  /** Its id at the table, and the one that the importer gave it, if that is another. */
  id: v.string(),
  listedAs: v.optional(v.string()),
  /** The place of its host in the list. */
  host: v.optional(v.number()),
  builtIn: v.optional(v.boolean()),
  type: v.string(),
  values: Values,
  /** What later releases have corrected some of those to. */
  corrected: v.optional(Values),
  /** What one of it costs, in nuyen and in Karma. */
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
  const { success, output } = v.safeParse(
    LastImport,
    jsonAt({ flags: "flags" in document && document.flags }, LAST_IMPORT),
  );
  return success ? output : undefined;
}
