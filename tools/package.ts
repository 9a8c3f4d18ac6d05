import { rm } from "node:fs/promises";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import { runCommand } from "./failure.ts";
import { layoutOf } from "./layout.ts";
import { manifest } from "./manifest.ts";
import { inProject } from "./project.ts";
import { releaseAddresses } from "./packaging/addresses.ts";
import { writeRelease } from "./packaging/release.ts";

const USAGE = `Usage: npm run package -- [--base-url URL]

Makes the zip and the manifest in release/.
--base-url URL   where they will be published: a GitHub repository, or a folder on any web server`;

await runCommand(async () => {
  const { values } = parseArgs({ options: { "base-url": { type: "string" }, help: { type: "boolean", short: "h" } } });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const baseUrl = values["base-url"];
  // A bad address must not cost the previous release.
  if (baseUrl !== undefined) releaseAddresses(baseUrl, manifest.version);

  const outDir = inProject("release");
  await rm(outDir, { recursive: true, force: true });
  const { zipFile, manifestFile, addresses } = await writeRelease(
    layoutOf(inProject("dist")).systemDir,
    outDir,
    baseUrl,
  );

  console.log(`\nMade ${relative(".", zipFile)} and ${relative(".", manifestFile)}.`);
  if (addresses) {
    console.log(`Publish the zip at       ${addresses.download}`);
    console.log(`Publish the manifest at  ${addresses.manifest}`);
  } else {
    console.log("With no --base-url, Foundry can neither download nor update this release.");
    console.log(`Install it by hand: unpack the zip into Data/systems/${manifest.id} in Foundry's user data folder.`);
  }
});
