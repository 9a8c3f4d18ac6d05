import { kindOf } from "./documents.ts";

export interface PackManifest {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Record<string, unknown>;
}

export const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

export type PackageType = "system" | "module" | "world";

/** A pack's entry in its manifest, and whose it is. */
export interface PackMetadata extends PackManifest {
  id: string;
  packageType: PackageType;
  packageName: string;
}

/** The parts of a `system.json`, `module.json` or `world.json` that the preview table acts on. */
export interface Manifest {
  id: string;
  title: string;
  version?: string;
  compatibility?: { minimum?: string | number; verified?: string | number; maximum?: string | number };
  esmodules?: string[];
  scripts?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackManifest[];
  packFolders?: unknown[];
  socket?: boolean;
  initiative?: string;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  flags?: Record<string, unknown>;
}

/** Every subtype of a document: core's, then the system's. */
export function subtypesOf(manifest: Manifest, documentName: string): string[] {
  const declared = Object.keys(manifest.documentTypes?.[documentName] ?? {});
  return [...new Set([...(kindOf(documentName).coreTypes ?? []), ...declared])];
}
