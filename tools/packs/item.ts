// An item as a pack source writes it, whether it is an entry or belongs to one actor alone.
import * as v from "valibot";
import { artPath } from "../art.ts";
import { artName, documentId, entryName, listOf, parseSource } from "../sources.ts";
import { STATS } from "../stats.ts";
import type { Host } from "./built-ins.ts";
import { checkFigures } from "./figures.ts";
import { itemSchemaOf, PACK_ITEM_TYPES } from "./item-schemas.ts";
import type { PackItem } from "./pack.ts";

/** What an entry says of its document. All of its other fields are `system` data. */
const entryHead = v.looseObject({
  id: documentId,
  name: entryName,
  type: v.picklist(PACK_ITEM_TYPES),
  art: artName,
  comesWith: listOf(v.string()),
});

export function expandItem(entry: unknown, folder: string | null, where: string): Host {
  const { id, name, type, art, comesWith, ...data } = parseSource(entryHead, entry, where);
  const own = parseSource(itemSchemaOf(type), data, where);
  checkFigures(type, own, where);
  const system = "price" in own ? { ...own, addOns: {} } : own;
  const item: PackItem = { _id: id, name, type, img: artPath(art), system, effects: [], folder, _stats: STATS };
  return { item, comesWith, where };
}
