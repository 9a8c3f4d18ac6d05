// Finds compendium entries by `<pack>.<key>`.
import { Failure } from "../failure.ts";
import { manifest } from "../manifest.ts";
import { STATS } from "../stats.ts";
import type { Pack, PackActor, PackItem } from "./pack.ts";

type Entry = PackItem | PackActor;

export function keyOf(entry: Entry): string {
  return "flags" in entry ? entry.flags.shadowrun6e.key : entry.system.key;
}

export function uuidOf(packName: string, entry: Entry): string {
  return `Compendium.${manifest.id}.${packName}.${"flags" in entry ? "Actor" : "Item"}.${entry._id}`;
}

function copyOf<Found extends Entry>(
  reference: string,
  packs: readonly Pack[],
  documentName: "Item" | "Actor",
  entriesOf: (pack: Pack) => Found[],
  where?: string,
): Found {
  for (const pack of packs) {
    const entry = entriesOf(pack).find((candidate) => `${pack.name}.${keyOf(candidate)}` === reference);
    if (!entry) continue;
    const compendiumSource = uuidOf(pack.name, entry);
    return { ...structuredClone(entry), folder: null, _stats: { ...STATS, compendiumSource } };
  }
  const fault = `No compendium has the entry "${reference}". Name an ${documentName} as <pack>.<key>.`;
  throw new Failure(where ? `${where}: ${fault}` : fault);
}

export function copyItem(reference: string, packs: readonly Pack[], where?: string): PackItem {
  return copyOf(reference, packs, "Item", ({ items }) => items, where);
}

export function copyActor(reference: string, packs: readonly Pack[], where?: string): PackActor {
  return copyOf(reference, packs, "Actor", ({ actors }) => actors, where);
}
