// What a player waits for, in the demo world.
import { median } from "es-toolkit";
import { token } from "../support/gestures.ts";
import type { TableOptions } from "../support/table.ts";
import { timeFiltering } from "./browser.ts";
import { atTable } from "./rows.ts";

const RUNS = 21;
const LIMIT = 100;
const FILTER_LIMIT = 50;
/** Only a macro waits for that, so it has no limit. */
const UNSEEN = "until all is stored";

function rowOf(measure, generation, times, limit) {
  const middle = median(times);
  return {
    measure,
    as: `v${generation}`,
    "median ms": Math.round(middle),
    "first ms": Math.round(times[0]),
    "limit ms": limit,
    ok: middle < limit,
  };
}

/** Runs in the page. Each time is from the call or the click until the result is laid out, or stored. A shot gains Edge, and so writes to the gun and its owner. */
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
  "Shooting, until all is stored": `async () => {
    const actor = game.user.character;
    await actor.update({ "system.edge.value": 1 });
    await actor.itemTypes.weapon[0].update({ "system.ammo.value": 6 });
    await new Promise((resolve) => setTimeout(resolve, 200));
    const start = performance.now();
    await game.system.api.act(actor, actor.itemTypes.weapon[0], { advantage: "actor" });
    return performance.now() - start;
  }`,
  "Undoing a shot, until all is stored": `async () => {
    const actor = game.user.character;
    await actor.update({ "system.edge.value": 1 });
    await actor.itemTypes.weapon[0].update({ "system.ammo.value": 6 });
    const message = await game.system.api.act(actor, actor.itemTypes.weapon[0], { advantage: "actor" });
    await new Promise((resolve) => setTimeout(resolve, 200));
    const start = performance.now();
    await message.undo();
    return performance.now() - start;
  }`,
};

export async function timeWaiting(options: TableOptions) {
  const { generation } = options;
  const rows = await atTable(options, async (table) => {
    const page = await table.join("Player1");
    await token(page, "Ross").click();
    const rows = [];
    for (const [measure, source] of Object.entries(MEASURES)) {
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await page.evaluate(`(${source})()`));
      rows.push(rowOf(measure, generation, times, measure.endsWith(UNSEEN) ? Infinity : LIMIT));
    }
    return rows;
  });
  return [...rows, rowOf("Filtering 10,000 entries", generation, await timeFiltering(options, RUNS), FILTER_LIMIT)];
}
