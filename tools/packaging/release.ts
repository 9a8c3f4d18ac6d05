import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { strToU8, type Zippable, zipSync } from "fflate";
import { Failure } from "../failure.ts";
import { formatJson } from "../json.ts";
import { filesIn } from "../project.ts";
import { type Addresses, releaseAddresses, zipName } from "./addresses.ts";

export interface Release {
  zipFile: string;
  manifestFile: string;
  addresses?: Addresses;
}

/** Writes the zip of a built system, and beside it the same manifest as the zip holds. */
export async function writeRelease(systemDir: string, outDir: string, baseUrl?: string): Promise<Release> {
  const builtManifest = join(systemDir, "system.json");
  if (!existsSync(builtManifest)) throw new Failure(`${systemDir} holds no built system. Run \`npm run build\`.`);
  const built = JSON.parse(await readFile(builtManifest, "utf8")) as { version: string };
  const addresses = baseUrl === undefined ? undefined : releaseAddresses(baseUrl, built.version);
  const manifestText = formatJson({ ...built, ...addresses });

  const contents: Zippable = {};
  for (const file of await filesIn(systemDir)) contents[file] = await readFile(join(systemDir, file));
  contents["system.json"] = strToU8(manifestText);

  const zipFile = join(outDir, zipName(built.version));
  const manifestFile = join(outDir, "system.json");
  await mkdir(outDir, { recursive: true });
  await writeFile(zipFile, zipSync(contents, { level: 9 }));
  await writeFile(manifestFile, manifestText);
  return { zipFile, manifestFile, addresses };
}
