// Times what a player waits for, in Chromium, with the preview table's simulated delay off.
import { cpus } from "node:os";
import { launchChromium } from "../../tools/chromium.ts";
import { readDemoSource } from "../../tools/demo/world.ts";
import { layoutOf } from "../../tools/layout.ts";
import { inProject } from "../../tools/project.ts";
import { token } from "../support/gestures.ts";
import { openTable } from "../support/table.ts";
import { timeFiltering } from "./browser.ts";
import { timeImporting } from "./import.ts";
import { measureTargets } from "./targets.ts";

const RUNS = 21;
const LIMIT = 100;
const FILTER_LIMIT = 50;
const CROWD_RUNS = 7;
const GROWTH = 12;

const medianOf = (times) => times.toSorted((a, b) => a - b)[(times.length - 1) / 2];

function rowOf(measure, generation, times, limit) {
  const median = medianOf(times);
  return {
    measure,
    as: `v${generation}`,
    "median ms": Math.round(median),
    "first ms": Math.round(times[0]),
    "limit ms": limit,
    ok: median < limit,
  };
}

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
  const options = { browser, systemDir, clientDir, generation, delay: 0, world: await readDemoSource() };
  const table = await openTable(options);
  const page = await table.join("Player1");
  await token(page, "Ross").click();
  for (const [measure, source] of Object.entries(MEASURES)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await page.evaluate(`(${source})()`));
    rows.push(rowOf(measure, generation, times, LIMIT));
  }
  await table.close();
  if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
  rows.push(rowOf("Filtering 10,000 entries", generation, await timeFiltering(options, RUNS), FILTER_LIMIT));
}
console.table(rows);

/** Runs in the page: the GM's one click on a burst of full auto, until every target's damage is stored. */
const RESOLVING = `async (count) => {
  const monica = game.actors.getName("Monica");
  await monica.itemTypes.weapon[0].update({ "system.ammo.value": 38 });
  const targets = canvas.scene.tokens.filter(({ actorLink }) => !actorLink).slice(0, count);
  const message = await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets, mode: "FA", distance: 10 });
  await new Promise((resolve) => setTimeout(resolve, 200));
  const start = performance.now();
  await message.resolve();
  const time = performance.now() - start;
  await message.undo();
  await message.delete();
  return time;
}`;

const crowd = Array.from({ length: 100 }, (_, index) => ({
  actor: "Guard",
  column: 5 + (index % 10),
  row: 2 + Math.floor(index / 10),
}));
const world = {
  title: "Crowd",
  users: [{ name: "Gamemaster", role: "gamemaster" }],
  actors: [
    { name: "Monica", skills: { firearms: 6 }, gear: ["weapons.ak97"] },
    { from: "grunts.loneStarPatrolman", name: "Guard" },
  ],
  scenes: [{ name: "Square", tokens: [{ actor: "Monica", column: 1, row: 1 }, ...crowd] }],
  settings: { "shadowrun6e.readingChosen": true },
};
const table = await openTable({ browser, systemDir, clientDir, generation: 14, delay: 0, world });
const gm = await table.join("Gamemaster");
// The same dice for every target, so that both sizes do the same work for each: two hits to attack, and none against them.
await gm.evaluate(
  `Hooks.on("shadowrun6e.preAct", () => { let left = 9; CONFIG.Dice.randomUniform = () => (left-- > 7 ? 0.25 : 0.6); })`,
);
const times = { 10: [], 100: [] };
for (let run = 0; run < CROWD_RUNS; run++) {
  for (const count of [10, 100]) times[count].push(await gm.evaluate(`(${RESOLVING})(${count})`));
}
await table.close();
if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
const [few, many] = [medianOf(times[10]), medianOf(times[100])];
const growth = {
  "10 targets ms": Math.round(few),
  "100 targets ms": Math.round(many),
  times: +(many / few).toFixed(1),
  ok: many / few <= GROWTH,
};
console.table([growth]);

const importing = await timeImporting(medianOf, GROWTH);
console.table(importing);

const demo = await readDemoSource();
const targets = await measureTargets({ browser, systemDir, clientDir, generation: 14, delay: 0, world: demo });
console.table(targets);

console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}; ${RUNS} runs; growth at most ${GROWTH} times`,
);
await browser.close();
if ([...rows, growth, ...importing, ...targets].some(({ ok }) => !ok)) process.exitCode = 1;
