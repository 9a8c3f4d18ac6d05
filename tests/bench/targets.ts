// The targets for a large table. Each figure is a median, beside its baseline from the same run.
import { median } from "es-toolkit";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { reload } from "../support/gestures.ts";
import { FIRST_SHOT, throughFirstShot } from "../support/start-up.ts";
import { openTable, type TableOptions } from "../support/table.ts";
import { atMost, atTable, ratio } from "./rows.ts";

const RUNS = 21;

export function measureStartUp(options: TableOptions) {
  return atTable(options, async (table) => {
    const { kB, requests, elsewhere } = await throughFirstShot(await table.join("Player1"), options.systemDir);
    return [
      atMost("Script and style through the first shot, gzipped", kB, FIRST_SHOT.kB, " kB"),
      atMost("Requests for scripts, styles and templates", requests, FIRST_SHOT.requests),
      atMost("Requests to another host", elsewhere, 0),
    ];
  });
}

async function leaks(page: Page) {
  const session = await page.context().newCDPSession(page);
  const count = async (times: number) => {
    await page.evaluate(`bench.openAndClose(${times})`);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return { nodes, listeners: jsEventListeners, heap: (await session.send("Runtime.getHeapUsage")).usedSize };
  };
  const [before, after] = [await count(10), await count(200)];
  return [
    atMost("Opening a sheet 200 times: more nodes", after.nodes - before.nodes, 0),
    atMost("Opening a sheet 200 times: more listeners", after.listeners - before.listeners, 0),
    atMost("Opening a sheet 200 times: more heap", (after.heap - before.heap) / 1e6, 5, " MB"),
  ];
}

async function addBench(page: Page) {
  await page.addScriptTag({
    type: "module",
    content: await readFile(new URL("in-page.js", import.meta.url), "utf8"),
  });
  await page.waitForFunction("globalThis.bench");
}

/** Each world is opened anew, so that its log draws the latest 100 messages. They take turns, to meet the same machine. */
async function clicksAmong(options: TableOptions, sizes: number[]) {
  const worlds = [];
  for (const size of sizes) {
    const table = await openTable(options);
    const page = await table.join("Gamemaster");
    await addBench(page);
    await page.evaluate(`bench.fillLog(${size})`);
    await reload(page);
    await addBench(page);
    worlds.push({ table, page, times: [] });
  }
  for (let run = 0; run < RUNS; run++)
    for (const { page, times } of worlds) times.push(await page.evaluate("bench.clickOnCard()"));
  for (const { table } of worlds) await table.close();
  const errors = worlds.flatMap(({ table }) => table.errors);
  if (errors.length > 0) throw new Error(errors.join("\n"));
  return worlds.map(({ times }) => median(times));
}

export function measureTargets(options: TableOptions) {
  return atTable(options, async (table) => {
    const page = await table.join("Gamemaster");
    await addBench(page);
    const run = (name: string) => page.evaluate(`bench.${name}()`);
    const rows = await leaks(page);
    rows.push(atMost("Exact odds, 40 dice against 40, exploding and wild", await run("odds"), 2, " ms"));
    const tick = await run("tickBox");
    rows.push(
      atMost("Ticking a box: preparations of the actor", tick.preparations, 1),
      atMost("Ticking a box: parts redrawn that did not change", tick.needless, 0),
      atMost("Ticking a box: focus or scroll lost", tick.lost, 0),
      ratio("Preparing 150 items, against structuredClone", await run("preparing"), 2),
      ratio("Preparing 1,500 items, against 150", await run("manyItems"), 12),
      ratio("A click on a card among 10,000 messages, against 100", await clicksAmong(options, [10_000, 100]), 1.5),
      ratio("Preparing 2,000 actors, against 200", await run("manyActors"), 12),
    );
    return rows;
  });
}
