import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { manifest } from "../manifest.ts";
import { filesIn, inProject } from "../project.ts";
import { assertUnique, readYaml } from "../sources.ts";
import { keyOf } from "./entries.ts";
import { type Contents, expandActorFile, expandItemFile } from "./expand.ts";
import type { Pack } from "./pack.ts";

type Expand = (source: unknown, file: string) => Contents;

async function readPack(root: string, name: string, path: string, expand: Expand): Promise<Pack> {
  if (!existsSync(join(root, path))) throw new Failure(`system.json lists the pack "${name}", but ${path} is missing.`);
  const pack: Pack = { name, path, folders: [], items: [], actors: [] };
  for (const file of await filesIn(join(root, path))) {
    if (file.startsWith(".")) continue;
    const { folders, items, actors } = expand(await readYaml(join(root, path, file)), `${path}/${file}`);
    pack.folders.push(...folders);
    pack.items.push(...items);
    pack.actors.push(...actors);
  }
  assertUnique(`${name} key`, [...pack.items, ...pack.actors].map(keyOf));
  return pack;
}

/** Every pack in the manifest, checked and expanded to whole documents. */
export async function readPacks(root = inProject()): Promise<Pack[]> {
  const readAll = (documentName: string, expand: Expand): Promise<Pack[]> => {
    const listed = manifest.packs.filter(({ type }) => type === documentName);
    return Promise.all(listed.map(({ name, path }) => readPack(root, name, path, expand)));
  };
  // Items come first, because actors carry them.
  const itemPacks = await readAll("Item", expandItemFile);
  const actorPacks = await readAll("Actor", (source, file) => expandActorFile(source, file, itemPacks));
  const packs = [...itemPacks, ...actorPacks];
  const ids = packs.flatMap(({ folders, items, actors }) => [...folders, ...items, ...actors].map(({ _id }) => _id));
  assertUnique("id", ids);
  return packs;
}
