import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Layout } from "../layout.ts";
import { compile } from "../packs/compile.ts";
import { type Pack, readPacks } from "../packs/read.ts";

function summarize({ name, folders, items }: Pack): string {
  const types = [...new Set(items.map(({ type }) => type))];
  const counts = types.map((type) => `${items.filter((item) => item.type === type).length} ${type} items`);
  return `${name}: ${counts.join(", ")} in ${folders.length} folders`;
}

export async function buildPacks({ systemDir }: Layout): Promise<string> {
  const packs = await readPacks();
  await rm(join(systemDir, "packs"), { recursive: true, force: true });
  for (const pack of packs) await compile(pack, join(systemDir, pack.path));
  return packs.map(summarize).join("; ");
}
