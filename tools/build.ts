import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildArt } from "./build/art.ts";
import { buildCli } from "./build/cli.ts";
import { buildDemo } from "./build/demo.ts";
import { buildPacks } from "./build/packs.ts";
import { buildPreview } from "./build/preview.ts";
import { buildSystem } from "./build/system.ts";
import { Failure, runCommand } from "./failure.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { inProject } from "./project.ts";

/** Each step replaces its own part of the output, and says in a line what it made. */
const STEPS: Record<string, (layout: Layout) => Promise<string>> = {
  system: buildSystem,
  packs: buildPacks,
  demo: buildDemo,
  art: buildArt,
  preview: buildPreview,
  cli: buildCli,
};

/** The steps whose output names pictures, and which therefore bring `art` along. */
const NEED_ART = ["system", "packs", "demo"];

const USAGE = `Usage: npm run build -- [step…] [--out DIR]

Steps: ${Object.keys(STEPS).join(", ")}. With none, all are built.
--out DIR   the output folder (default: dist)`;

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { out: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const unknown = positionals.find((name) => !Object.hasOwn(STEPS, name));
  if (unknown !== undefined) throw new Failure(`There is no step "${unknown}".\n\n${USAGE}`);

  const chosen = new Set(positionals.length > 0 ? positionals : Object.keys(STEPS));
  if (NEED_ART.some((name) => chosen.has(name))) chosen.add("art");
  const layout = layoutOf(values.out ? resolve(values.out) : inProject("dist"));
  for (const [name, step] of Object.entries(STEPS)) {
    if (chosen.has(name)) console.log(`${name.padEnd(8)} ${await step(layout)}`);
  }
});
