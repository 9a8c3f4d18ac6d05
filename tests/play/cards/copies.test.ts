// A copy of an actor starts with no ties, however it was made.

import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { stateOf, update } from "../../support/gestures.ts";
import { valueOf } from "../../support/life.ts";
import { MAGICIAN } from "../../support/magic.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";
import { actAs, fixDice } from "../../support/turns.ts";

const world = worldOf({
  monica: {
    attributes: { magic: 5 },
    skills: MAGICIAN.skills,
    gear: ["spells.invisibility"],
    system: { talent: "magician", nuyen: 100 },
  },
});
world.actors.push(
  { name: "Car", type: "vehicle", owner: "Monica", driver: "Monica" },
  { name: "Depot", type: "host" },
  { name: "Guard", type: "npc", system: { professionalRating: 3 } },
  { name: "Blank", type: "npc" },
);

const statuses = async (page: Page, name: string) => (await stateOf(page, name)).statuses;

async function exportData(page: Page, name: string) {
  const saving = page.waitForEvent("download");
  await page.evaluate((name) => game.actors.getName(name).exportToJSON(), name);
  return JSON.parse(await readFile(await (await saving).path(), "utf8"));
}

const importData = (page: Page, name: string, data: object) =>
  page.evaluate(
    async ([name, json]) => void (await game.actors.getName(name).importFromJSON(json)),
    [name, JSON.stringify(data)],
  );

const duplicate = (page: Page, name: string) =>
  page.evaluate(
    async (name) => void (await game.actors.getName(name).clone({ name: `${name} 2` }, { save: true })),
    name,
  );

const carOwners = (page: Page) =>
  page.evaluate(() =>
    game.actors.filter(({ type }) => type === "vehicle").map(({ system }) => fromUuidSync(system.owner).name),
  );

describe.each(GENERATIONS)("Import Data, as v%i", (generation) => {
  const table = useTable(generation, world);

  /** Monica sits in her car, keeps Bollard invisible, and has a line in her ledger. */
  async function exportMage() {
    const gm = await table.join("Gamemaster");
    await fixDice(gm, 5);
    await actAs(gm, "Monica", "Invisibility", { targets: ["Bollard"] });
    await update(gm, "Monica", { "system.nuyen": 95 });
    await expect.poll(() => statuses(gm, "Bollard")).toHaveLength(1);
    return [gm, await exportData(gm, "Monica")];
  }

  test("makes another actor a copy, with the ledger and a car of its own", async () => {
    const [gm, data] = await exportMage();
    await importData(gm, "Ross", { ...data, name: "Twin" });
    expect([await statuses(gm, "Twin"), await valueOf(gm, "Twin", "riding")]).toEqual([[], ""]);
    expect(Object.values(await valueOf(gm, "Twin", "ledger"))).toMatchObject([[{ amount: -5 }]]);
    await expect.poll(() => carOwners(gm)).toEqual(["Monica", "Twin"]);
    for (const name of ["Monica", "Bollard"]) expect(await statuses(gm, name), name).toHaveLength(1);
  });

  test("keeps the ties of an actor's own file, and ends their spell with anyone else's", async () => {
    const [gm, data] = await exportMage();
    await importData(gm, "Monica", data);
    expect(await statuses(gm, "Monica")).toEqual(["sustaining"]);
    expect(await valueOf(gm, "Monica", "riding")).toMatch(/^Actor\./);
    await gm.waitForFunction(() => game.actors.getName("Monica").flags.shadowrun6e.garage.length === 0);
    expect([await carOwners(gm), (await statuses(gm, "Bollard")).length]).toEqual([["Monica"], 1]);
    await importData(gm, "Monica", await exportData(gm, "Ross"));
    await expect.poll(() => statuses(gm, "Bollard")).toEqual([]);
  });

  test("keeps the Edge that the file says, whatever its Professional Rating", async () => {
    const gm = await table.join("Gamemaster");
    await update(gm, "Guard", { "system.edge.value": 1 });
    await importData(gm, "Blank", { ...(await exportData(gm, "Guard")), name: "Twin" });
    expect(await valueOf(gm, "Twin", "edge.value")).toBe(1);
  });
});

describe("a duplicate", () => {
  const table = useTable(14, world);

  test("is not alerted, watched, under orders, on the move, gone or held, but is still hurt", async () => {
    const gm = await table.join("Gamemaster");
    await update(gm, "Depot", { "system.matrix.alerted": true });
    await update(gm, "Ross", { "system.matrix": { overwatch: 12, flagged: true } });
    await update(gm, "Car", { "system.drive": { order: "attack", speed: 20 } });
    await gm.evaluate(async () => {
      const effects = ["departed", "linkLocked", "poisoned"].map((id) => ({ name: id, statuses: [id] }));
      await game.actors.getName("Guard").createEmbeddedDocuments("ActiveEffect", effects);
    });
    for (const name of ["Depot", "Ross", "Car", "Guard"]) await duplicate(gm, name);
    expect(await valueOf(gm, "Depot 2", "matrix.alerted")).toBe(false);
    expect(await valueOf(gm, "Ross 2", "matrix")).toMatchObject({ overwatch: 0, flagged: false });
    expect(await valueOf(gm, "Car 2", "drive")).toMatchObject({ order: "", speed: 0 });
    expect(await statuses(gm, "Guard 2")).toEqual(["poisoned"]);
    expect(await statuses(gm, "Guard")).toHaveLength(3);
  });
});
