import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Layout } from "../layout.ts";
import { compile } from "../packs/compile.ts";
import type { Pack } from "../packs/pack.ts";
import { readPacks } from "../packs/read.ts";

function summarize(packs: readonly Pack[]): string {
  const types = packs.flatMap(({ items, actors }) => [...items, ...actors].map(({ type }) => type));
  const counts = [...new Set(types)].map((type) => `${types.filter((other) => other === type).length} ${type}`);
  return `${types.length} entries in ${packs.length} packs: ${counts.join(", ")}`;
}

export async function buildPacks({ systemDir }: Layout): Promise<string> {
  const packs = await readPacks();
  await rm(join(systemDir, "packs"), { recursive: true, force: true });
  for (const pack of packs) await compile(pack, join(systemDir, pack.path));
  return summarize(packs);
}
