// Measures what docs/speed.md reports, in Chromium, with the preview table's simulated delay off. It takes the names of
// the parts to run, or else runs them all.
import { median } from "es-toolkit";
import { cpus, loadavg } from "node:os";
import { launchChromium } from "../../tools/chromium.ts";
import { readDemoSource } from "../../tools/demo/world.ts";
import { layoutOf } from "../../tools/layout.ts";
import { inProject } from "../../tools/project.ts";
import { measureChat } from "./chat.ts";
import { timeCrowd } from "./crowd.ts";
import { timeImporting } from "./import.ts";
import { measureOffStage } from "./off-stage.ts";
import { measureStartUp, measureTargets } from "./targets.ts";
import { timeWaiting } from "./waiting.ts";

const GROWTH = 12;

const PARTS = {
  "start-up": measureStartUp,
  waiting: async (options) => [...(await timeWaiting({ ...options, generation: 13 })), ...(await timeWaiting(options))],
  chat: measureChat,
  "off-stage": measureOffStage,
  table: async (options) => [...(await timeCrowd(options, GROWTH)), ...(await measureTargets(options))],
  importing: () => timeImporting(median, GROWTH),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`The bench has no part "${unknown}". It has ${Object.keys(PARTS).join(", ")}.`);

const { systemDir, clientDir } = layoutOf(inProject("dist"));
const browser = await launchChromium();
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of wanted) {
    const options = { browser, systemDir, clientDir, generation: 14, delay: 0, world: await readDemoSource() };
    const rows = await PARTS[name](options);
    console.log(`${name}, at a load average of ${loadavg()[0].toFixed(1)}`);
    console.table(rows);
    if (rows.some(({ ok }) => !ok)) process.exitCode = 1;
  }
} finally {
  await browser.close();
}
