// What the actors and maps off stage cost: our time in a campaign of 100 runs, against one of 10.
import { maxBy, median } from "es-toolkit";
import type { Page } from "playwright-core";
import { campaignOf, notePrepared, preparedOffStage } from "../support/campaign.ts";
import { closeWindows, reload } from "../support/gestures.ts";
import { openTable, type TableOptions } from "../support/table.ts";
import { beginDemoFight, openEvening, seedDice } from "./evening.ts";
import { profilerOn } from "./profile.ts";
import { atMost, atTable, ratio } from "./rows.ts";

const SIZES = [100, 10];
const MOST = 1.5;
const RUNS = 5;
/** Enough of an evening to fill the 100 messages that the chat log draws. */
const ROUNDS_IN_LOG = 3;
/** One drawing is too short to sample, so a window is drawn for about this many milliseconds. */
const DRAWING_TIME = 200;
const WARM_UP = 4;
const USERS = { GM: "Gamemaster", player: "Player1" };

const SHEETS = {
  runner: "Rivet",
  mage: "Vesper",
  decker: "Wren",
  rigger: "Bollard",
  vehicle: "Bulldog",
  host: "Pier 9 Logistics",
  NPC: "Ross",
};

/** Longer than any of the system's redraws waits. */
const settle = (page: Page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 700)));

/** Opens a sheet at one of its tabs, or in edit mode. Gives all the views that it has. */
function show(page: Page, name: string, view = "play"): Promise<string[]> {
  return page.evaluate(
    async ([name, view]) => {
      const { sheet } = game.actors.getName(name);
      sheet.isEditing = view === "edit mode";
      sheet.unfolded.add("matrix");
      await sheet.render({ force: true });
      const tabs = [...sheet.element.querySelectorAll("[data-action=tab]")].map(({ dataset }) => dataset.tab);
      if (tabs.includes(view)) sheet.changeTab(view, "primary");
      await sheet.render();
      return [...(tabs.length > 0 ? tabs : ["play"]), ...(sheet.isEditable ? ["edit mode"] : [])];
    },
    [name, view],
  );
}

/** Gives how long each drawing took. */
function redraw(page: Page, times: number): Promise<number> {
  return page.evaluate(async (times) => {
    const [window] = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
    const start = performance.now();
    for (let time = 0; time < times; time++) await window.render();
    return (performance.now() - start) / times;
  }, times);
}

export async function measureOffStage(options: TableOptions) {
  const { log } = await atTable(options, async (table) => (await openEvening(table)).playAll(ROUNDS_IN_LOG));
  const worlds = [];
  for (const runs of SIZES) {
    const table = await openTable({ ...options, ...(await campaignOf(runs, log)) });
    const seats = {};
    for (const [role, user] of Object.entries(USERS)) {
      const page = await table.join(user);
      page.setDefaultTimeout(120_000);
      await notePrepared(page);
      seats[role] = { page, time: await profilerOn(page) };
    }
    worlds.push({ table, seats, gm: seats.GM.page });
  }

  /** The two worlds take turns, to meet the same machine. */
  async function compare(role: string, work: (page: Page, gm: Page) => Promise<unknown>) {
    const times = worlds.map(() => []);
    for (let run = 0; run < RUNS; run++)
      for (const [index, { seats, gm }] of worlds.entries())
        times[index].push(await seats[role].time(() => work(seats[role].page, gm)));
    return times.map(median);
  }

  async function inBoth(role: string, work: (page: Page) => Promise<unknown>) {
    return Promise.all(worlds.map(({ seats }) => work(seats[role].page)));
  }

  /** The time of one drawing of the window that is open. */
  async function compareDrawing(role: string) {
    const count = Math.ceil(DRAWING_TIME / Math.min(...(await inBoth(role, (page) => redraw(page, WARM_UP)))));
    return (await compare(role, (page) => redraw(page, count))).map((time) => time / count);
  }

  const roles = Object.keys(USERS);
  const rows = [];
  try {
    for (const role of roles) {
      const join = (page: Page) => reload(page).then(() => settle(page));
      rows.push(ratio(`Joining, ${role}`, await compare(role, join), MOST));
    }
    for (const { gm } of worlds) await seedDice(gm, 2080).then(() => beginDemoFight(gm));

    for (const role of roles) {
      for (const [kind, name] of Object.entries(SHEETS)) {
        const [views] = await inBoth(role, (page) => show(page, name));
        const measured = [];
        for (const view of views) {
          await inBoth(role, (page) => show(page, name, view));
          measured.push({ view, times: await compareDrawing(role) });
        }
        const worst = maxBy(measured, ({ times: [many, few] }) => many / few);
        rows.push(ratio(`Sheet of the ${kind}, ${role}; worst of ${views.length}: ${worst.view}`, worst.times, MOST));
        await inBoth(role, closeWindows);
      }
    }
    await inBoth("GM", (page) => page.evaluate(() => game.system.api.openScreen()));
    rows.push(ratio("The GM screen", await compareDrawing("GM"), MOST));

    for (const role of roles)
      for (const [name, view] of [["Wren", "matrix"], ["Bollard", "fleet"], ["Bulldog"], ["Pier 9 Logistics"]])
        await inBoth(role, (page) => show(page, name, view));
    const move = (gm: Page) =>
      gm.evaluate(async () => {
        const token = canvas.scene.tokens.getName("Wren");
        await token.update({ x: token.x + 100 });
      });
    const endRound = (gm: Page) => gm.evaluate(async () => void (await game.combat.nextRound()));
    for (const { gm } of worlds)
      await gm.evaluate(async () => {
        for (const name of ["Guard 1", "Guard 2"])
          await canvas.scene.tokens.getName(name).actor.toggleStatusEffect("burning");
      });
    for (const [measure, work] of Object.entries({ "A token move": move, "A round's end": endRound }))
      for (const role of roles) {
        const times = await compare(role, (page, gm) => work(gm).then(() => settle(gm).then(() => settle(page))));
        rows.push(ratio(`${measure} with four sheets open, ${role}`, times, MOST));
      }

    for (const role of roles) {
      const [prepared] = await inBoth(role, preparedOffStage);
      rows.push(atMost(`Actors of tokens off stage prepared in all this, ${role}`, prepared, 0));
    }
    const errors = worlds.flatMap(({ table }) => table.errors);
    if (errors.length > 0) throw new Error(errors.join("\n"));
    return rows;
  } finally {
    for (const { table } of worlds) await table.close();
  }
}
