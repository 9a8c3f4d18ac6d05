import { readFile } from "node:fs/promises";
import path from "node:path";
import { DOCUMENT_KINDS } from "../common/documents.ts";
import { words } from "../common/objects.ts";
import type { Manifest, PackageType } from "../common/manifest.ts";
import type { Generation } from "../common/protocol.ts";

const MANIFEST_KEYS = words(`
  id title description authors url license readme bugs changelog flags media version compatibility scripts esmodules
  styles languages packs packFolders relationships socket manifest download protected exclusive persistentStorage`);
const OWN_KEYS: Record<PackageType, string[]> = {
  system: words("documentTypes background initiative grid primaryTokenAttribute secondaryTokenAttribute"),
  module: words("documentTypes library coreTranslation"),
  world: words(
    "system background joinTheme coreVersion systemVersion lastPlayed playtime nextSession resetKeys safeMode",
  ),
};
const SUBTYPE_KEYS = words("htmlFields filePathFields gmOnlyFields");
const PACK_KEYS = words("name label banner path type system ownership flags");

/** Foundry ignores a key that it does not know, which lets a misspelling pass. */
function unknownKeys(where: string, object: object | undefined, known: string[]): string[] {
  return Object.keys(object ?? {}).flatMap((key) =>
    known.includes(key) ? [] : `${where} has an unknown key "${key}"`,
  );
}

function manifestProblems(manifest: Manifest, packageType: PackageType, generation: Generation): string[] {
  const { id, title, compatibility = {}, documentTypes = {}, packs = [], scripts = [] } = manifest;
  const problems = [
    ...unknownKeys("the manifest", manifest, [...MANIFEST_KEYS, ...OWN_KEYS[packageType]]),
    ...unknownKeys("compatibility", compatibility, words("minimum verified maximum")),
    ...unknownKeys("grid", manifest.grid, words("type distance units diagonals")),
  ];
  if (typeof id !== "string" || !/^[\w-]+$/.test(id) || !title) problems.push("it needs an id and a title");
  if (scripts.length) problems.push("the preview table loads esmodules only, not scripts");
  if (packageType !== "system" && Object.keys(documentTypes).length)
    problems.push("the preview table takes subtypes from the system only");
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
    const namesSystem = packageType === "system" ? pack.system === id : Boolean(pack.system);
    if (["Actor", "Item"].includes(pack.type) && !namesSystem)
      problems.push(`the pack ${pack.name} must name its system`);
  }
  return problems;
}

/** A system, a module or a world, on disk. */
export interface Package {
  type: PackageType;
  directory: string;
  manifest: Manifest;
}

export async function readPackage(type: PackageType, directory: string, generation: Generation): Promise<Package> {
  const file = path.join(directory, `${type}.json`);
  const manifest = JSON.parse(await readFile(file, "utf8")) as Manifest;
  const problems = manifestProblems(manifest, type, generation);
  if (problems.length) throw new Error(`${file} is not valid: ${problems.join("; ")}.`);
  return { type, directory, manifest };
}
