// Modules and worlds with packs of their own, written as Foundry reads them.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";

/** Each pack is its entry in the manifest, with the sources of its `items`. They are stored unchecked. */
export async function writePackage(type: "module" | "world", folder: string, { packs, ...manifest }) {
  await mkdir(folder, { recursive: true });
  const listed = [];
  for (const { items, ...pack } of packs) {
    const path = `packs/${pack.name}`;
    const database = new ClassicLevel(join(folder, path), { valueEncoding: "json" });
    const sources = items.map((item, index) => ({ _id: String(index).padStart(16, "0"), effects: [], ...item }));
    await database.batch(sources.map((value) => ({ type: "put", key: `!items!${value._id}`, value })));
    await database.close();
    listed.push({ type: "Item", system: "shadowrun6e", path, ...pack });
  }
  await writeFile(join(folder, `${type}.json`), JSON.stringify({ ...manifest, packs: listed }));
}
