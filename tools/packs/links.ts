// Worlds, macros and other entries link to an entry by its id and key.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { Failure } from "../failure.ts";
import { documentId, listOf, parseSource } from "../sources.ts";
import { keyOf, uuidOf } from "./entries.ts";
import type { Pack } from "./pack.ts";

export const PINS_FILE = "packs/pinned-ids.json";

const UUID_LINK = /@UUID\[([^\]#]*)/g;

function entriesOf(packs: readonly Pack[]) {
  return packs.flatMap(({ name, items, actors }) =>
    [...items, ...actors].map((entry) => ({ entry, reference: `${name}.${keyOf(entry)}`, uuid: uuidOf(name, entry) })),
  );
}

function refuse(faults: readonly string[]): void {
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

export function checkLinks(packs: readonly Pack[]): void {
  const entries = entriesOf(packs);
  const known = new Set(entries.map(({ uuid }) => uuid));
  refuse(
    entries.flatMap(({ entry, reference }) =>
      [...JSON.stringify(entry.system).matchAll(UUID_LINK)]
        .filter(([, uuid = ""]) => !known.has(uuid))
        .map(([, uuid = ""]) => `${reference} links to "${uuid}", which is no entry of ours.`),
    ),
  );
}

/** The game passes over a kind of IC that it cannot find. */
export function checkRosters(packs: readonly Pack[]): void {
  const actors = packs.flatMap((pack) => pack.actors);
  const known = actors.filter(({ type }) => type === "ic").map(keyOf);
  refuse(
    actors.flatMap(({ name, system }) =>
      v
        .parse(listOf(v.string()), system.roster)
        .filter((key) => !known.includes(key))
        .map((key) => `${name}: roster: No IC has the key "${key}".`),
    ),
  );
}

export async function checkPins(packs: readonly Pack[], root: string): Promise<void> {
  const stored: unknown = JSON.parse(await readFile(join(root, PINS_FILE), "utf8"));
  const pins = new Map(Object.entries(parseSource(v.record(v.string(), documentId), stored, PINS_FILE)));
  const ids = new Map(entriesOf(packs).map(({ entry, reference }) => [reference, entry._id]));
  const faults: string[] = [];
  for (const [reference, pin] of pins) {
    const id = ids.get(reference);
    if (id === undefined) faults.push(`${reference} is pinned, and must not be removed or given another key.`);
    else if (id !== pin) faults.push(`${reference} is pinned to the id "${pin}", which must not change.`);
  }
  for (const [reference, id] of ids) {
    if (!pins.has(reference)) faults.push(`Pin the new entry in ${PINS_FILE}: "${reference}": "${id}"`);
  }
  refuse(faults);
}
