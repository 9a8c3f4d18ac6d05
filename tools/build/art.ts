import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ART_FOLDER, artNamedIn, drawArt, isArt } from "../art.ts";
import { expandWorld, readDemoSource } from "../demo/world.ts";
import { Failure } from "../failure.ts";
import type { Layout } from "../layout.ts";
import { readPacks } from "../packs/read.ts";
import { filesIn, inProject } from "../project.ts";

/** Everything that may name a picture, by where it comes from. */
async function readTexts(): Promise<Map<string, string>> {
  const texts = new Map([
    ["packs", JSON.stringify(await readPacks())],
    ["demo", JSON.stringify(await expandWorld(await readDemoSource()))],
  ]);
  for (const file of await filesIn(inProject("src"))) {
    if (!file.endsWith(".test.ts")) texts.set(`src/${file}`, await readFile(inProject("src", file), "utf8"));
  }
  return texts;
}

/** Draws the pictures that are in use, and no others. */
export async function buildArt({ systemDir }: Layout): Promise<string> {
  const names = new Set<string>();
  for (const [origin, text] of await readTexts()) {
    for (const name of artNamedIn(text)) {
      if (!isArt(name)) throw new Failure(`${origin}: game-icons has no picture called "${name}".`);
      names.add(name);
    }
  }
  const folder = join(systemDir, ART_FOLDER);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const name of names) await writeFile(join(folder, `${name}.svg`), drawArt(name));
  return `${names.size} pictures`;
}
