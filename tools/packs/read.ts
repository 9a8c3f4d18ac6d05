import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { manifest } from "../manifest.ts";
import { filesIn, inProject } from "../project.ts";
import { assertUnique, readYaml } from "../sources.ts";
import { expandFolder, type PackFolder, type PackItem } from "./expand.ts";

export interface Pack {
  name: string;
  /** Its folder, both in the checkout and in the built system. */
  path: string;
  folders: PackFolder[];
  items: PackItem[];
}

async function readPack(root: string, name: string, path: string): Promise<Pack> {
  if (!existsSync(join(root, path))) throw new Failure(`system.json lists the pack "${name}", but ${path} is missing.`);
  const pack: Pack = { name, path, folders: [], items: [] };
  for (const file of await filesIn(join(root, path))) {
    if (file.startsWith(".")) continue;
    const { folder, items } = expandFolder(await readYaml(join(root, path, file)), `${path}/${file}`);
    pack.folders.push(folder);
    pack.items.push(...items);
  }
  assertUnique(
    `${name} key`,
    pack.items.map(({ system }) => system.key),
  );
  return pack;
}

/** Every pack in the manifest, checked and expanded to whole documents. */
export async function readPacks(root = inProject()): Promise<Pack[]> {
  const packs = await Promise.all(manifest.packs.map(({ name, path }) => readPack(root, name, path)));
  const ids = packs.flatMap(({ folders, items }) => [...folders, ...items].map(({ _id }) => _id));
  assertUnique("id", ids);
  return packs;
}
