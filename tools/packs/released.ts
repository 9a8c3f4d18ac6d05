// The record of each release's compendiums, from which the build tells what has been corrected since.

import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { pick } from "es-toolkit";
import type { DocumentSource } from "../../src/rules/util/document-source.ts";
import { inProject } from "../project.ts";
import { keyOf } from "./entries.ts";
import type { Pack, PackActor, PackItem } from "./pack.ts";

const FOLDER = inProject("tools/packs/released");
const ENDING = ".json.gz";

export type Recorded = DocumentSource & { _id: string; key: string };

export interface Release {
  version: string;
  entries: Recorded[];
}

function recorded(entry: PackItem | PackActor): Recorded {
  const fields = ["_id", "name", "type", "img", "system"] as const;
  const items = "items" in entry && entry.items.map((item) => ({ ...pick(item, fields), system: { ...item.system } }));
  return { ...pick(entry, fields), key: keyOf(entry), ...(items && { items }) };
}

/** A ready runner is left out: their figures are their player's, and their items are whole copies of entries. */
export function entriesIn(packs: readonly Pack[]): Recorded[] {
  const entries = packs.flatMap(({ items, actors }) => [...items, ...actors]);
  return JSON.parse(JSON.stringify(entries.filter(({ type }) => type !== "character").map(recorded))) as Recorded[];
}

export function digestOf(entries: readonly Recorded[]): string {
  return createHash("sha256").update(JSON.stringify(entries)).digest("hex").slice(0, 16);
}

/** The oldest first. */
export async function readReleases(folder = FOLDER): Promise<Release[]> {
  const versions = (await readdir(folder)).flatMap((name) => (name.endsWith(ENDING) ? name.replace(ENDING, "") : []));
  versions.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  const read = async (version: string): Promise<Release> => {
    const json = gunzipSync(await readFile(join(folder, version + ENDING))).toString();
    return { version, entries: JSON.parse(json) as Recorded[] };
  };
  return Promise.all(versions.map(read));
}

/** Gives the file that it has written. */
export async function writeRelease({ version, entries }: Release, folder = FOLDER): Promise<string> {
  const file = join(folder, version + ENDING);
  await writeFile(file, gzipSync(JSON.stringify(entries), { level: 9 }));
  return file;
}
