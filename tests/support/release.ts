import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import type { TestProject } from "vitest/node";
import { layoutOf } from "../../tools/layout.ts";
import { inProject } from "../../tools/project.ts";
import { writeRelease } from "../../tools/packaging/release.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The release zip, unpacked. */
    systemDir: string;
    /** The preview table's built page. */
    clientDir: string;
  }
}

/** The browser tests play on what a user would download, and on copies, so that a rebuild cannot disturb them. */
export default async function unpackRelease(project: TestProject) {
  const built = layoutOf(inProject("dist"));
  const folder = await mkdtemp(join(tmpdir(), "sr6-"));
  const systemDir = join(folder, "shadowrun6e");
  const clientDir = join(folder, "preview");

  const { zipFile } = await writeRelease(built.systemDir, folder);
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(zipFile)))) {
    const file = join(systemDir, name);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
  }
  await cp(built.clientDir, clientDir, { recursive: true });

  project.provide("systemDir", systemDir);
  project.provide("clientDir", clientDir);
  // A worker is ended before it can delete its browser's profile, so that goes in here too.
  process.env.TMPDIR = folder;
  return () => rm(folder, { recursive: true, force: true, maxRetries: 5 });
}
