// How an attack's cost grows with its targets.
import { median } from "es-toolkit";
import type { TableOptions } from "../support/table.ts";
import { atTable, ratio } from "./rows.ts";

const RUNS = 7;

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

/** `growth` is how many times as long ten times the targets may take. */
export function timeCrowd(options: TableOptions, growth: number) {
  return atTable({ ...options, world }, async (table) => {
    const gm = await table.join("Gamemaster");
    // The same dice for every target, so that both sizes do the same work for each: two hits to attack, and none against them.
    await gm.evaluate(
      `Hooks.on("shadowrun6e.preAct", () => { let left = 9; CONFIG.Dice.randomUniform = () => (left-- > 7 ? 0.25 : 0.6); })`,
    );
    const times = { 10: [], 100: [] };
    for (let run = 0; run < RUNS; run++) {
      for (const count of [10, 100]) times[count].push(await gm.evaluate(`(${RESOLVING})(${count})`));
    }
    return [ratio("Resolving full auto against 100 grunts, against 10", [times[100], times[10]].map(median), growth)];
  });
}
