// Times what a player waits for, in Chromium, with the preview table's simulated delay off.
import { cpus } from "node:os";
import { launchChromium } from "../../tools/chromium.ts";
import { readDemoSource } from "../../tools/demo/world.ts";
import { layoutOf } from "../../tools/layout.ts";
import { inProject } from "../../tools/project.ts";
import { token } from "../support/gestures.ts";
import { openTable } from "../support/table.ts";

const RUNS = 21;
const LIMIT = 100;

/** Runs in the page. Each time is from the call or the click until the result is in the page and laid out. */
const MEASURES = {
  "Opening the sheet": `async () => {
    const { sheet } = game.user.character;
    const start = performance.now();
    await sheet.render({ force: true });
    sheet.element.getBoundingClientRect();
    const time = performance.now() - start;
    await sheet.close({ animate: false });
    return time;
  }`,
  "Click to card": `async () => {
    const actor = game.user.character;
    await actor.itemTypes.weapon[0].update({ "system.ammo.value": 6 });
    await actor.sheet.render({ force: true });
    await new Promise((resolve) => setTimeout(resolve, 100));
    const count = () => document.querySelectorAll("#chat .sr6-card").length;
    const before = count();
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => count() > before && resolve(observer.disconnect()));
      observer.observe(document.querySelector("#chat"), { childList: true, subtree: true });
    });
    const start = performance.now();
    actor.sheet.element.querySelector(".attacks .sr6-pool").dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
    await drawn;
    document.querySelector("#chat").getBoundingClientRect();
    const time = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 100));
    return time;
  }`,
};

const { systemDir, clientDir } = layoutOf(inProject("dist"));
const browser = await launchChromium();
const rows = [];
for (const generation of [13, 14]) {
  const table = await openTable({ browser, systemDir, clientDir, generation, delay: 0, world: await readDemoSource() });
  const page = await table.join("Player1");
  await token(page, "Ross").click();
  for (const [measure, source] of Object.entries(MEASURES)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await page.evaluate(`(${source})()`));
    const [first] = times;
    const median = times.sort((a, b) => a - b)[(RUNS - 1) / 2];
    rows.push({
      measure,
      as: `v${generation}`,
      "median ms": Math.round(median),
      "first ms": Math.round(first),
      ok: median < LIMIT,
    });
  }
  await table.close();
  if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
}
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}; ${RUNS} runs; limit ${LIMIT} ms`);
console.table(rows);
await browser.close();
if (rows.some(({ ok }) => !ok)) process.exitCode = 1;
