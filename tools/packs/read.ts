import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { manifest } from "../manifest.ts";
import { filesIn, inProject } from "../project.ts";
import { assertUnique, readYaml } from "../sources.ts";
import { fitBuiltIns, type Host } from "./built-ins.ts";
import { keyOf } from "./entries.ts";
import { type Contents, expandActorFile, expandItemFile } from "./expand.ts";
import { checkLinks, checkPins, checkRosters } from "./links.ts";
import type { Pack } from "./pack.ts";

type Expand = (source: unknown, file: string) => Contents;

async function readPack(root: string, name: string, path: string, expand: Expand, hosts: Host[]): Promise<Pack> {
  if (!existsSync(join(root, path))) throw new Failure(`system.json lists the pack "${name}", but ${path} is missing.`);
  const pack: Pack = { name, path, folders: [], items: [], actors: [] };
  for (const file of await filesIn(join(root, path))) {
    if (file.startsWith(".")) continue;
    const contents = expand(await readYaml(join(root, path, file)), `${path}/${file}`);
    pack.folders.push(...contents.folders);
    pack.items.push(...contents.items);
    pack.actors.push(...contents.actors);
    hosts.push(...contents.hosts);
  }
  assertUnique(`${name} key`, [...pack.items, ...pack.actors].map(keyOf));
  return pack;
}

/** Every pack in the manifest, checked and expanded to whole documents. */
export async function readPacks(root = inProject()): Promise<Pack[]> {
  const hosts: Host[] = [];
  const listed = (documentName: string): typeof manifest.packs =>
    manifest.packs.filter(({ type }) => type === documentName);
  // Items come first, because actors carry them.
  const packs = await Promise.all(
    listed("Item").map(({ name, path }) => readPack(root, name, path, expandItemFile, hosts)),
  );
  fitBuiltIns(hosts, packs);
  // An actor can also have those of an earlier pack, as a runner has vehicles.
  for (const { name, path } of listed("Actor")) {
    packs.push(await readPack(root, name, path, (source, file) => expandActorFile(source, file, packs), hosts));
  }
  const ids = packs.flatMap(({ folders, items, actors }) => [...folders, ...items, ...actors].map(({ _id }) => _id));
  assertUnique("id", ids);
  checkLinks(packs);
  checkRosters(packs);
  await checkPins(packs, root);
  return packs;
}
