import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { Failure } from "../failure.ts";
import { writeJson } from "../json.ts";
import type { Pack } from "./read.ts";

/** LevelDB's lock and diagnostics, which it makes anew on opening. */
const LEFTOVERS = ["LOCK", "LOG", "LOG.old"];

async function countRecords(packDir: string): Promise<number> {
  const database = new ClassicLevel(packDir);
  try {
    return (await database.keys().all()).length;
  } finally {
    await database.close();
  }
}

/** Writes a pack as the LevelDB database that Foundry reads. */
export async function compile({ name, folders, items }: Pack, packDir: string): Promise<void> {
  const records = Object.entries({ folders, items }).flatMap(([collection, documents]) =>
    documents.map((document) => ({ ...document, _key: `!${collection}!${document._id}` })),
  );
  const staging = await mkdtemp(join(tmpdir(), "shadowrun6e-pack-"));
  try {
    // Named by position: two ids that differ only in case would be one file on macOS and Windows.
    await Promise.all(records.map((record, index) => writeJson(join(staging, `${index}.json`), record)));
    await compilePack(staging, packDir);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }

  // Foundry's compiler passes over what it does not understand in silence.
  const stored = await countRecords(packDir);
  if (stored !== records.length) throw new Failure(`${name} holds ${stored} of its ${records.length} documents.`);
  for (const file of LEFTOVERS) await rm(join(packDir, file), { force: true });
}
