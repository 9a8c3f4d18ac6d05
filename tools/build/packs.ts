import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Layout } from "../layout.ts";
import { compile } from "../packs/compile.ts";
import type { Pack } from "../packs/pack.ts";
import { readPacks } from "../packs/read.ts";

function summarize({ name, folders, items, actors }: Pack): string {
  return `${name}: ${items.length + actors.length} entries in ${folders.length} folders`;
}

export async function buildPacks({ systemDir }: Layout): Promise<string> {
  const packs = await readPacks();
  await rm(join(systemDir, "packs"), { recursive: true, force: true });
  for (const pack of packs) await compile(pack, join(systemDir, pack.path));
  return packs.map(summarize).join("; ");
}
