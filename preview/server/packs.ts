import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { kindOf } from "../common/documents.ts";
import type { PackManifest } from "../common/manifest.ts";
import { isArray, isValidId, type Data } from "../common/objects.ts";
import type { PackContents } from "../common/protocol.ts";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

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

export async function readPack(systemDir: string, pack: PackManifest): Promise<PackContents> {
  const entries = await readEntries(path.join(systemDir, pack.path ?? `packs/${pack.name}`));
  const all = (documentName: string): Data[] => {
    const sublevel = kindOf(documentName).collection;
    const keys = [...entries.keys()].filter((key) => key.startsWith(`!${sublevel}!`));
    return keys.map((key) => assemble(entries, documentName, sublevel, key.slice(sublevel.length + 2)));
  };
  return { documents: all(pack.type), folders: all("Folder") };
}

export function indexOf({ documents, folders }: PackContents): PackContents {
  const entry = (source: Data): Data => Object.fromEntries(INDEX_FIELDS.map((key) => [key, source[key]]));
  return { documents: documents.map(entry), folders };
}
