import * as v from "valibot";
import { artPath } from "../art.ts";
import { artName, documentId, parseSource } from "../sources.ts";
import { STATS } from "../stats.ts";
import { ITEM_SCHEMAS, type ItemSystem, type ItemType } from "./item-schemas.ts";

export interface PackFolder {
  _id: string;
  name: string;
  type: "Item";
  folder: null;
  sorting: "a";
  _stats: typeof STATS;
}

export interface PackItem {
  _id: string;
  name: string;
  type: ItemType;
  img: string;
  system: ItemSystem;
  effects: [];
  folder: string;
  _stats: typeof STATS;
}

const fields = v.record(v.string(), v.unknown());
const name = v.pipe(v.string(), v.nonEmpty());

const folderFile = v.strictObject({
  folder: v.strictObject({ id: documentId, name }),
  shared: v.optional(fields, {}),
  items: v.array(fields),
});

/** What an entry says of its document. All of its other fields are `system` data. */
const entryHead = v.looseObject({
  id: documentId,
  name,
  type: v.picklist(Object.keys(ITEM_SCHEMAS) as ItemType[]),
  art: artName,
});

function expandItem(entry: unknown, folder: string, where: string): PackItem {
  const { id, name, type, art, ...data } = parseSource(entryHead, entry, where);
  const system = parseSource(ITEM_SCHEMAS[type], data, where);
  return { _id: id, name, type, img: artPath(art), system, effects: [], folder, _stats: STATS };
}

/** One source file: a folder, the fields that its items have unless they say otherwise, and the items. */
export function expandFolder(source: unknown, file: string): { folder: PackFolder; items: PackItem[] } {
  const { folder, shared, items } = parseSource(folderFile, source, file);
  return {
    folder: { _id: folder.id, name: folder.name, type: "Item", folder: null, sorting: "a", _stats: STATS },
    items: items.map((item) => expandItem({ ...shared, ...item }, folder.id, `${file}: ${String(item.name)}`)),
  };
}
