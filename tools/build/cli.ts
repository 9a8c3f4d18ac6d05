import { chmod, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import project from "../../package.json" with { type: "json" };
import type { Layout } from "../layout.ts";
import { shelve } from "../packs/library.ts";
import { readPacks } from "../packs/read.ts";
import { inProject } from "../project.ts";

const FILE = "shadowrun6e.js";

/** The command and the preview's server. Whatever is not among the package's `dependencies` is bundled. */
export async function buildCli({ cliDir, libraryFile }: Layout): Promise<string> {
  await build({
    configFile: false,
    root: inProject(),
    publicDir: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: Object.keys(project.dependencies) },
    build: {
      ssr: "tools/cli/main.ts",
      target: "node20",
      outDir: cliDir,
      emptyOutDir: true,
      license: { fileName: "licenses.md" },
      rolldownOptions: { output: { entryFileNames: FILE, chunkFileNames: "[name].js" } },
    },
  });
  await chmod(join(cliDir, FILE), 0o755);
  await writeFile(libraryFile, JSON.stringify(shelve(await readPacks())));
  return FILE;
}
