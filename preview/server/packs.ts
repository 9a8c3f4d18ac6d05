import { cp, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { kindOf } from "../common/documents.ts";
import { INDEX_FIELDS, type PackManifest } from "../common/manifest.ts";
import { isArray, isValidId, type Data } from "../common/objects.ts";
import type { Pack, PackContents } from "../common/protocol.ts";
import type { Package } from "./manifest.ts";

/** Opening a LevelDB locks and rewrites it, so this reads a copy. */
async function readEntries(directory: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(path.join(tmpdir(), "preview-pack-"));
  try {
    await cp(directory, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    try {
      return new Map(await database.iterator().all());
    } finally {
      await database.close();
    }
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** A parent holds its children's ids; each child is stored under `!parents.children!parentId.childId`. */
function assemble(entries: Map<string, Data>, documentName: string, sublevel: string, idPath: string): Data {
  const source = entries.get(`!${sublevel}!${idPath}`);
  if (!source || !isValidId(source._id))
    throw new Error(`The pack entry !${sublevel}!${idPath} is missing or has a bad id.`);
  for (const child of kindOf(documentName).embedded ?? []) {
    const key = kindOf(child).collection;
    const ids = isArray(source[key]) ? source[key] : [];
    source[key] = ids.map((id) => assemble(entries, child, `${sublevel}.${key}`, `${idPath}.${String(id)}`));
  }
  return source;
}

async function readContents(directory: string, type: string): Promise<PackContents> {
  const entries = await readEntries(directory);
  const all = (documentName: string): Data[] => {
    const sublevel = kindOf(documentName).collection;
    const keys = [...entries.keys()].filter((key) => key.startsWith(`!${sublevel}!`));
    return keys.map((key) => assemble(entries, documentName, sublevel, key.slice(sublevel.length + 2)));
  };
  return { documents: all(type), folders: all("Folder") };
}

/** By folder. Packs on disk are read-only here, so the tables of one process can share them. */
const known = new Map<string, { stamp: string; contents: PackContents }>();

async function readPack(root: string, pack: PackManifest): Promise<PackContents> {
  const directory = path.join(root, pack.path ?? `packs/${pack.name}`);
  const files = await Promise.all((await readdir(directory)).map((name) => stat(path.join(directory, name))));
  const stamp = JSON.stringify([pack.type, files.map(({ size, ctimeMs }) => [size, ctimeMs])]);
  const last = known.get(directory);
  const contents = last?.stamp === stamp ? last.contents : await readContents(directory, pack.type);
  known.set(directory, { stamp, contents });
  return contents;
}

/** The packs of these packages by id, less those that are for another system. */
export async function readPacks(packages: Package[], systemId: string): Promise<Map<string, Pack>> {
  const reading = packages.flatMap(({ type, directory, manifest }) =>
    (manifest.packs ?? [])
      .filter(({ system }) => !system || system === systemId)
      .map(async (pack) => {
        const id = `${type === "world" ? type : manifest.id}.${pack.name}`;
        const metadata = { ...pack, id, packageType: type, packageName: manifest.id };
        return [id, { metadata, ...(await readPack(directory, pack)) }] as const;
      }),
  );
  return new Map(await Promise.all(reading));
}

export function indexOf({ documents, ...pack }: Pack): Pack {
  const entry = (source: Data): Data => Object.fromEntries(INDEX_FIELDS.map((key) => [key, source[key]]));
  return { ...pack, documents: documents.map(entry) };
}
