import * as v from "valibot";
import { documentId, entryName, fields, parseSource } from "../sources.ts";
import { STATS } from "../stats.ts";
import type { ExpandActor } from "./actor.ts";
import type { Host } from "./built-ins.ts";
import { expandHost, expandIc, expandSprite } from "./constructs.ts";
import { expandItem } from "./item.ts";
import { expandNpc } from "./npc.ts";
import type { Pack, PackFolder } from "./pack.ts";
import { expandRunner } from "./runner.ts";
import { expandSpirit } from "./spirit.ts";
import { expandVehicle } from "./vehicle.ts";

/** What one source file adds to its pack. */
export type Contents = Pick<Pack, "folders" | "items" | "actors"> & { hosts: Host[] };

/** A folder, and the fields that its entries have unless they say otherwise. */
const fileHead = { folder: v.strictObject({ id: documentId, name: entryName }), shared: v.optional(fields, {}) };
const itemFile = v.strictObject({ ...fileHead, items: v.array(fields) });
const actorFile = v.strictObject({ ...fileHead, actors: v.array(fields) });

/** An actor with no type is an NPC. */
const BY_TYPE = new Map<unknown, ExpandActor>([
  ["character", expandRunner],
  ["spirit", expandSpirit],
  ["sprite", expandSprite],
  ["ic", expandIc],
  ["host", expandHost],
  ["vehicle", expandVehicle],
]);

function expandFolder({ id, name }: { id: string; name: string }, type: PackFolder["type"]): PackFolder {
  return { _id: id, name, type, folder: null, sorting: "a", _stats: STATS };
}

export function expandItemFile(source: unknown, file: string): Contents {
  const { folder, shared, items } = parseSource(itemFile, source, file);
  const entries = items.map((item) => expandItem({ ...shared, ...item }, folder.id, `${file}: ${String(item.name)}`));
  return {
    folders: [expandFolder(folder, "Item")],
    items: entries.map(({ item }) => item),
    actors: [],
    hosts: entries.filter(({ comesWith }) => comesWith.length > 0),
  };
}

export function expandActorFile(source: unknown, file: string, itemPacks: readonly Pack[]): Contents {
  const { folder, shared, actors } = parseSource(actorFile, source, file);
  return {
    folders: [expandFolder(folder, "Actor")],
    items: [],
    actors: actors.map((actor) => {
      const entry = { ...shared, ...actor };
      const expand = BY_TYPE.get(entry.type) ?? expandNpc;
      return expand(entry, folder.id, `${file}: ${String(actor.name)}`, itemPacks);
    }),
    hosts: [],
  };
}
