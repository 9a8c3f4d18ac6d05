import { cpSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, inject, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { filesIn } from "../../tools/project.ts";
import { scratch } from "../../tools/testing.ts";

const systemDir = inject("systemDir");
const files = await filesIn(systemDir);
const read = (file: string) => readFileSync(join(systemDir, file), "utf8");
const manifest = JSON.parse(read("system.json"));

/** Opening a pack rewrites it, so this opens a copy. */
async function recordsOf(path: string) {
  const copy = scratch();
  cpSync(join(systemDir, path), copy, { recursive: true });
  const database = new ClassicLevel<string, { _id: string; img: string; folder: string; _stats: object }>(copy, {
    valueEncoding: "json",
  });
  const records = new Map(await database.iterator().all());
  await database.close();
  return records;
}

test("the manifest has the package's version, and claims no verified Foundry", () => {
  expect(manifest.version).toBe(project.version);
  expect(manifest.compatibility).not.toHaveProperty("verified");
});

test("the zip holds every file that the manifest names, and the licences", () => {
  const named = [
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }: { src: string }) => src),
    ...manifest.languages.map(({ path }: { path: string }) => path),
    manifest.license,
    "NOTICE.md",
    ...["chakra-petch", "ibm-plex-sans", "tabler-icons", "game-icons", "valibot"].map((name) => `licenses/${name}.txt`),
  ];
  expect(files).toEqual(expect.arrayContaining(named));
});

test("the styles refer to files in the zip, by relative address", () => {
  const addresses = [...read("shadowrun6e.css").matchAll(/url\((?!"?data:)"?([^")]+)/g)].map(([, address]) => address);
  expect(addresses).not.toEqual([]);
  expect(files).toEqual(expect.arrayContaining(addresses.map((address) => posix.normalize(address))));
});

test.each([
  ["weapons", 94],
  ["armor", 17],
])("the %s pack holds %i items, each in a folder and with its picture", async (name, count) => {
  const records = await recordsOf(`packs/${name}`);
  const items = [...records].filter(([key]) => key.startsWith("!items!"));
  expect(items).toHaveLength(count);
  for (const [key, item] of items) {
    expect(key).toBe(`!items!${item._id}`);
    expect(records.has(`!folders!${item.folder}`)).toBe(true);
    expect(files).toContain(posix.relative("systems/shadowrun6e", item.img));
    expect(item._stats).toMatchObject({ coreVersion: manifest.compatibility.minimum });
  }
});
