import { readFile } from "node:fs/promises";
import path from "node:path";
import { DOCUMENT_KINDS } from "../common/documents.ts";
import { words } from "../common/objects.ts";
import type { Manifest } from "../common/manifest.ts";
import type { Generation } from "../common/protocol.ts";

const MANIFEST_KEYS = words(`
  id title description authors url license readme bugs changelog flags media version compatibility scripts esmodules
  styles languages packs packFolders relationships socket manifest download protected exclusive persistentStorage
  documentTypes background initiative grid primaryTokenAttribute secondaryTokenAttribute`);
const SUBTYPE_KEYS = words("htmlFields filePathFields gmOnlyFields");
const PACK_KEYS = words("name label banner path type system ownership flags");

/** Foundry ignores a key that it does not know, which lets a misspelling pass. */
function unknownKeys(where: string, object: object | undefined, known: string[]): string[] {
  return Object.keys(object ?? {}).flatMap((key) =>
    known.includes(key) ? [] : `${where} has an unknown key "${key}"`,
  );
}

function manifestProblems(manifest: Manifest, generation: Generation): string[] {
  const { id, title, compatibility = {}, documentTypes = {}, packs = [], scripts = [] } = manifest;
  const problems = [
    ...unknownKeys("the manifest", manifest, MANIFEST_KEYS),
    ...unknownKeys("compatibility", compatibility, words("minimum verified maximum")),
    ...unknownKeys("grid", manifest.grid, words("type distance units diagonals")),
  ];
  if (typeof id !== "string" || !/^[\w-]+$/.test(id) || !title) problems.push("it needs an id and a title");
  if (scripts.length) problems.push("the preview table loads esmodules only, not scripts");
  if (parseInt(String(compatibility.minimum)) > generation || parseInt(String(compatibility.maximum)) < generation) {
    problems.push(`its compatibility rules out v${generation}`);
  }
  for (const [name, subtypes] of Object.entries(documentTypes)) {
    if (!DOCUMENT_KINDS[name]?.hasTypeData) problems.push(`${name} documents cannot have subtypes here`);
    for (const [type, data] of Object.entries(subtypes))
      problems.push(...unknownKeys(`${name}.${type}`, data, SUBTYPE_KEYS));
  }
  for (const pack of packs) {
    problems.push(...unknownKeys(`the pack ${pack.name}`, pack, PACK_KEYS));
    if (["Actor", "Item"].includes(pack.type) && pack.system !== id)
      problems.push(`the pack ${pack.name} must name its system`);
  }
  return problems;
}

export async function readManifest(systemDir: string, generation: Generation): Promise<Manifest> {
  const file = path.join(systemDir, "system.json");
  const manifest = JSON.parse(await readFile(file, "utf8")) as Manifest;
  const problems = manifestProblems(manifest, generation);
  if (problems.length) throw new Error(`${file} is not valid: ${problems.join("; ")}.`);
  return manifest;
}
