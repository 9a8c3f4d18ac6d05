import * as v from "valibot";
import { artPath } from "../art.ts";
import { artName, documentId, entryName, fields, parseSource } from "../sources.ts";
import { STATS } from "../stats.ts";
import { ITEM_SCHEMAS, type ItemType } from "./item-schemas.ts";
import { expandNpc } from "./npc.ts";
import type { Pack, PackFolder, PackItem } from "./pack.ts";

/** What one source file adds to its pack. */
export type Contents = Pick<Pack, "folders" | "items" | "actors">;

/** A folder, and the fields that its entries have unless they say otherwise. */
const fileHead = { folder: v.strictObject({ id: documentId, name: entryName }), shared: v.optional(fields, {}) };
const itemFile = v.strictObject({ ...fileHead, items: v.array(fields) });
const actorFile = v.strictObject({ ...fileHead, actors: v.array(fields) });

/** What an entry says of its document. All of its other fields are `system` data. */
const entryHead = v.looseObject({
  id: documentId,
  name: entryName,
  type: v.picklist(Object.keys(ITEM_SCHEMAS) as ItemType[]),
  art: artName,
});

function expandFolder({ id, name }: { id: string; name: string }, type: PackFolder["type"]): PackFolder {
  return { _id: id, name, type, folder: null, sorting: "a", _stats: STATS };
}

function expandItem(entry: unknown, folder: string, where: string): PackItem {
  const { id, name, type, art, ...data } = parseSource(entryHead, entry, where);
  const system = parseSource(ITEM_SCHEMAS[type], data, where);
  return { _id: id, name, type, img: artPath(art), system, effects: [], folder, _stats: STATS };
}

export function expandItemFile(source: unknown, file: string): Contents {
  const { folder, shared, items } = parseSource(itemFile, source, file);
  return {
    folders: [expandFolder(folder, "Item")],
    items: items.map((item) => expandItem({ ...shared, ...item }, folder.id, `${file}: ${String(item.name)}`)),
    actors: [],
  };
}

export function expandActorFile(source: unknown, file: string, itemPacks: readonly Pack[]): Contents {
  const { folder, shared, actors } = parseSource(actorFile, source, file);
  return {
    folders: [expandFolder(folder, "Actor")],
    items: [],
    actors: actors.map((actor) =>
      expandNpc({ ...shared, ...actor }, folder.id, `${file}: ${String(actor.name)}`, itemPacks),
    ),
  };
}
