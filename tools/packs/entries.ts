// Finds compendium entries by `<pack>.<key>`.
import { Failure } from "../failure.ts";
import { manifest } from "../manifest.ts";
import { STATS } from "../stats.ts";
import type { Pack, PackActor, PackItem } from "./pack.ts";

type Entry = PackItem | PackActor;

export function keyOf(entry: Entry): string {
  return entry.type === "npc" ? entry.flags.shadowrun6e.key : entry.system.key;
}

function copyOf<Found extends Entry>(
  reference: string,
  packs: readonly Pack[],
  documentName: "Item" | "Actor",
  entriesOf: (pack: Pack) => Found[],
): Found {
  for (const pack of packs) {
    const entry = entriesOf(pack).find((candidate) => `${pack.name}.${keyOf(candidate)}` === reference);
    if (!entry) continue;
    const compendiumSource = `Compendium.${manifest.id}.${pack.name}.${documentName}.${entry._id}`;
    return { ...structuredClone(entry), folder: null, _stats: { ...STATS, compendiumSource } };
  }
  throw new Failure(`No compendium has the entry "${reference}". Name an ${documentName} as <pack>.<key>.`);
}

export function copyItem(reference: string, packs: readonly Pack[]): PackItem {
  return copyOf(reference, packs, "Item", ({ items }) => items);
}

export function copyActor(reference: string, packs: readonly Pack[]): PackActor {
  return copyOf(reference, packs, "Actor", ({ actors }) => actors);
}
