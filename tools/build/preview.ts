import { build } from "vite";
import type { Layout } from "../layout.ts";
import { inProject } from "../project.ts";

export async function buildPreview({ clientDir }: Layout): Promise<string> {
  await build({
    configFile: inProject("preview/vite.config.ts"),
    logLevel: "warn",
    build: { outDir: clientDir, emptyOutDir: true },
  });
  return "the preview table's page";
}
