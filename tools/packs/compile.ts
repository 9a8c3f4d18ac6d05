import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { Failure } from "../failure.ts";
import { writeJson } from "../json.ts";
import type { Pack } from "./pack.ts";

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

/** Foundry stores an actor's items apart from it, so each needs a key of its own. */
function recordsOf({ folders, items, actors }: Pack): { records: object[]; total: number } {
  const records = [
    ...folders.map((folder) => ({ ...folder, _key: `!folders!${folder._id}` })),
    ...items.map((item) => ({ ...item, _key: `!items!${item._id}` })),
    ...actors.map((actor) => ({
      ...actor,
      _key: `!actors!${actor._id}`,
      items: actor.items.map((item) => ({ ...item, _key: `!actors.items!${actor._id}.${item._id}` })),
    })),
  ];
  return { records, total: records.length + actors.flatMap((actor) => actor.items).length };
}

/** Writes a pack as the LevelDB database that Foundry reads. */
export async function compile(pack: Pack, packDir: string): Promise<void> {
  const { records, total } = recordsOf(pack);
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
  if (stored !== total) throw new Failure(`${pack.name} holds ${stored} of its ${total} documents.`);
  for (const file of LEFTOVERS) await rm(join(packDir, file), { force: true });
}
