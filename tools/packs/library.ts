// The compendiums as the importer sees them, for use outside Foundry.
import { readFile } from "node:fs/promises";
import type { CompendiumLibrary, LibraryEntry } from "../../src/import/match/library.ts";
import type { DocumentSource } from "../../src/rules/util/document-source.ts";
import { manifest } from "../manifest.ts";
import { keyOf, uuidOf } from "./entries.ts";
import type { Pack } from "./pack.ts";

type Shelved = LibraryEntry & { json: string };

export function shelve(packs: readonly Pack[]): Shelved[] {
  return packs.flatMap(({ name: pack, items, actors }) =>
    [...items, ...actors].map((entry) => ({
      ...{ uuid: uuidOf(pack, entry), pack: `${manifest.id}.${pack}`, json: JSON.stringify(entry) },
      ...{ name: entry.name, type: entry.type, key: keyOf(entry) },
    })),
  );
}

export function libraryOf(entries: Shelved[]): CompendiumLibrary {
  const sources = new Map(entries.map(({ uuid, json }) => [uuid, json]));
  return { entries, load: ({ uuid }) => Promise.resolve(JSON.parse(sources.get(uuid) ?? "") as DocumentSource) };
}

export async function readLibrary(file: string): Promise<CompendiumLibrary> {
  return libraryOf(JSON.parse(await readFile(file, "utf8")) as Shelved[]);
}
