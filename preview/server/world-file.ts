import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { kindOf, visitSources, WORLD_DOCUMENTS } from "../common/documents.ts";
import { isPlainObject, randomID, recordsOf, toError, type Data } from "../common/objects.ts";
import { USER_ROLES } from "../common/permissions.ts";
import type { Pack } from "../common/protocol.ts";

export interface World {
  title: string;
  collections: Record<string, Data[]>;
  /** Those that were created at the table. */
  packs: Pack[];
}

const SAVED_WORLD = "world.json";

const defaultUsers = (): Data[] => [
  { _id: "gamemaster000000", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#e0a030" },
  { _id: "player1000000000", name: "Player1", role: USER_ROLES.PLAYER, color: "#4f9dd9" },
  { _id: "player2000000000", name: "Player2", role: USER_ROLES.PLAYER, color: "#5fb878" },
];

export function worldFrom({ title = "Preview table", packs = [], ...data }: Data): World {
  const keys = WORLD_DOCUMENTS.map((name) => kindOf(name).collection);
  const unknown = Object.keys(data).find((key) => !keys.includes(key));
  if (unknown) throw new Error(`A world has no "${unknown}".`);
  const collections = Object.fromEntries(keys.map((key) => [key, recordsOf(data[key])]));
  if (!collections.users?.length) {
    collections.users = defaultUsers();
    if (!collections.scenes?.length) collections.scenes = [{ name: "Scene", active: true }];
  }
  for (const name of WORLD_DOCUMENTS) {
    for (const source of collections[kindOf(name).collection] ?? []) {
      visitSources(name, source, (_, nested) => (nested._id ??= randomID()));
    }
  }
  return { title: String(title), collections, packs: packs as Pack[] };
}

/** Opens the saved world if there is one, else the seed, else an empty world. */
export async function openWorld(worldFile?: string, dataDir?: string): Promise<World> {
  const saved = dataDir && path.join(dataDir, SAVED_WORLD);
  const file = saved && existsSync(saved) ? saved : worldFile;
  if (!file) return worldFrom({});
  try {
    const data: unknown = JSON.parse(await readFile(file, "utf8"));
    if (!isPlainObject(data)) throw new Error("It is not a JSON object.");
    return worldFrom(data);
  } catch (error) {
    throw new Error(`Could not open the world ${file}. ${toError(error).message}`, { cause: error });
  }
}

/** Writes a world to disk, one write at a time. Changes that come during a write share the next one. */
export class WorldSaver {
  readonly #world: World;
  readonly #directory: string;
  #writing = Promise.resolve();
  #queued = false;

  constructor(world: World, directory: string) {
    this.#world = world;
    this.#directory = directory;
  }

  save(): void {
    if (this.#queued) return;
    this.#queued = true;
    this.#writing = this.#writing
      .then(() => this.#write())
      .catch((error: unknown) => console.error(`Could not save the world: ${toError(error).message}`));
  }

  finished(): Promise<void> {
    return this.#writing;
  }

  async #write(): Promise<void> {
    this.#queued = false;
    const file = path.join(this.#directory, SAVED_WORLD);
    const draft = `${file}.${process.pid}.tmp`;
    await mkdir(this.#directory, { recursive: true });
    const { title, collections, packs } = this.#world;
    await writeFile(draft, JSON.stringify({ title, ...collections, packs }), { flush: true });
    await rename(draft, file);
  }
}
