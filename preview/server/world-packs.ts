/** The packs that a GM creates at the table. They are the only ones that can be written to. */
import { pathWithin } from "../common/documents.ts";
import { deepClone, isPlainObject, words, type Data } from "../common/objects.ts";
import { isGM } from "../common/permissions.ts";
import { PACK_SETTING, WORLD_ID, type Operation, type Pack, type PackConfiguration } from "../common/protocol.ts";
import type { World } from "./world-file.ts";

const PACK_TYPES = words("Actor Item JournalEntry Macro Scene");

/** One less than in a world. */
const MOST_FOLDER_DEPTH = 3;

export function newWorldPack(user: Data, { name, label, type, ownership }: Data, system: string): Pack {
  if (!isGM(user)) throw new Error(`User ${String(user.name)} lacks permission to create a compendium.`);
  if (typeof label !== "string" || !label.trim()) throw new Error("A compendium needs a label.");
  if (typeof type !== "string" || !PACK_TYPES.includes(type))
    throw new Error(`A compendium cannot hold ${String(type)} documents.`);
  const own = name ?? label.toLowerCase().match(/\w+/g)?.join("-");
  if (typeof own !== "string" || !/^[\w-]+$/.test(own))
    throw new Error("A compendium's name may hold only letters, digits, hyphens and underscores.");
  const levels = isPlainObject(ownership) && { ownership: ownership as Record<string, string> };
  const listed = { name: own, label, type, system, path: `packs/${own}`, ...levels };
  const metadata = { ...listed, id: `world.${own}`, packageType: "world", packageName: WORLD_ID } as const;
  return { metadata, unlocked: true, documents: [], folders: [] };
}

function isLocked({ collections }: World, id: string): boolean {
  const json = collections.settings?.find(({ key }) => key === `core.${PACK_SETTING}`)?.value;
  return typeof json === "string" && (JSON.parse(json) as Record<string, PackConfiguration>)[id]?.locked === true;
}

/** A new pack is owned by GMs alone, whatever the ownership of what is in it. */
export function openPack(world: World, id: string, user: Data): Pack {
  const pack = world.packs.find(({ metadata }) => metadata.id === id);
  if (!pack || isLocked(world, id)) throw new Error(`The compendium "${id}" is locked, or does not exist.`);
  if (!isGM(user)) throw new Error(`User ${String(user.name)} lacks permission to change the compendium "${id}".`);
  return pack;
}

export function checkPackFolders({ metadata: { id, type } }: Pack, folders: Map<unknown, Data>): void {
  for (const folder of folders.values()) {
    if (folder.type !== type) throw new Error(`A folder in ${id} must be of the type ${type}.`);
    let above: Data | undefined = folder;
    for (let depth = 0; depth < MOST_FOLDER_DEPTH; depth++) above = folders.get(above?.folder);
    if (above) throw new Error(`Folders in a compendium go only ${MOST_FOLDER_DEPTH} deep.`);
  }
}

export function touchedBy({ documentName, parentUuid, entries }: Operation, { documents }: Pack): Data[] {
  if (documentName === "Folder") return [];
  const ids = new Set<unknown>(parentUuid ? [pathWithin(parentUuid)[1]] : entries.map(({ _id }) => _id));
  return deepClone(documents.filter(({ _id }) => ids.has(_id)));
}
