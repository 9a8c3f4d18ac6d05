import { cp, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { writeJson } from "../json.ts";
import type { Layout } from "../layout.ts";
import { manifest } from "../manifest.ts";
import { inProject } from "../project.ts";
import { copyLicenses } from "./licenses.ts";

const COPIED = ["templates", "lang"];
const GENERATED = ["chunks", "assets/fonts", "licenses"];

/** The manifest, the bundle, the styles and the files that ship as they are. */
export async function buildSystem({ systemDir }: Layout): Promise<string> {
  for (const folder of [...COPIED, ...GENERATED]) await rm(join(systemDir, folder), { recursive: true, force: true });
  await build({ root: inProject(), logLevel: "warn", build: { outDir: systemDir } });
  for (const folder of COPIED) await cp(inProject(folder), join(systemDir, folder), { recursive: true });
  await copyLicenses(systemDir);
  await writeJson(join(systemDir, "system.json"), manifest);

  const entries = [...manifest.esmodules, ...manifest.styles.map(({ src }) => src)];
  const sizes = entries.map(async (file) => `${file} ${Math.ceil((await stat(join(systemDir, file))).size / 1000)} kB`);
  return (await Promise.all(sizes)).join(", ");
}
