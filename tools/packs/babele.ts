// The compendiums' names in other languages, in the files that the Babele module reads.
import { join } from "node:path";
import de from "../../lang/names/de.json" with { type: "json" };
import fr from "../../lang/names/fr.json" with { type: "json" };
import labels from "../../lang/names/packs.json" with { type: "json" };
import { writeJson } from "../json.ts";
import { manifest } from "../manifest.ts";
import { keyOf } from "./entries.ts";
import type { Pack } from "./pack.ts";

type Table = Partial<Record<string, string>>;

const LANGUAGES: Record<string, { names: Partial<Record<string, Table>>; labels: Table }> = {
  de: { names: de, labels: labels.de },
  fr: { names: fr, labels: labels.fr },
};

/** Babele finds an entry by its English name, also where an actor carries it. */
export async function writeTranslations(packs: readonly Pack[], folder: string): Promise<void> {
  for (const [language, { names, labels: own }] of Object.entries(LANGUAGES)) {
    for (const { name: pack, items, actors } of packs) {
      const entries = [...items, ...actors].map(
        (entry) => [entry.name, { name: names[pack]?.[keyOf(entry)] ?? entry.name }] as const,
      );
      const file = join(folder, language, `${manifest.id}.${pack}.json`);
      await writeJson(file, { label: own[pack] ?? pack, entries: Object.fromEntries(entries) });
    }
  }
}
