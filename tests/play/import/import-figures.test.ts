import { describe, expect, test } from "vitest";
import { actor, effect, idOf, item } from "../../../src/import/testing/eden.ts";
import { genesis } from "../../../src/import/testing/genesis.ts";
import { button, openSheet, reload, textOf } from "../../support/gestures.ts";
import { chooseFiles, confirmImport, openImport } from "../../support/import.ts";
import { valueOf } from "../../support/life.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

const GUN = { type: "WEAPON_FIREARMS", skill: "firearms", dmg: 4, attackRating: [5, 9, 7, 3, 0], ammocap: 20 };
const GRIP = effect("Grip", { "system.attackRating.1": "2", "system.ammocap": "5" }, { transfer: false });
const GUNNER = actor(
  "Pylon",
  "Player",
  {},
  {
    img: undefined,
    items: [
      item("Carbine", "gear", { ...GUN, ammocount: 22 }, { img: undefined }),
      item("Grip", "mod", { embeddedInUuid: `Item.${idOf("Carbine")}` }, { img: undefined, effects: [GRIP] }),
    ],
  },
);

describe.each(GENERATIONS)("add-ons as v%i", (generation) => {
  const table = useTable(generation, worldOf());

  test("an add-on's Active Effect changes its owner while its host is in use, also after a reload", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      const changes = [{ key: "system.attributes.intuition.value", mode: 2, value: "1" }];
      const lens = new Item.implementation({
        name: "Lens",
        type: "augmentation",
        effects: [{ name: "Keen", changes }],
      });
      const addOns = { lens000000000000: { item: lens.toObject() } };
      const eyes = { name: "Eyes", type: "augmentation", system: { housing: "cybereyes", capacity: 4, addOns } };
      await game.actors.getName("Monica").createEmbeddedDocuments("Item", [eyes]);
    });
    const intuition = () => valueOf(gm, "Monica", "attributes.intuition.value");
    expect(await intuition()).toBe(4);
    await reload(gm);
    expect(await intuition()).toBe(4);
    await gm.evaluate(async () => {
      await game.actors.getName("Monica").items.getName("Eyes").update({ "system.equipped": false });
    });
    expect(await intuition()).toBe(3);
  });
});

describe("what a file says beyond the core book", () => {
  const table = useTable(14, worldOf());

  test("an eden mod raises one Attack Rating and the magazine, and an implant can have any grade", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async (text) => void (await game.system.api.importActors(text)), JSON.stringify(GUNNER));
    const sheet = await openSheet(gm, "Pylon");
    expect(await textOf(sheet.locator(".attacks li", { hasText: "Carbine" }))).toContain("22/25 5 11 7 3");

    await gm.evaluate(async () => {
      const pump = { name: "Pump", type: "augmentation", system: { grade: "omega", essence: 1.65 } };
      const [made] = await game.actors.getName("Pylon").createEmbeddedDocuments("Item", [pump]);
      await made.sheet.render({ force: true });
    });
    expect(await valueOf(gm, "Pylon", "essence.total")).toBe(4.35);
    expect(await gm.locator("[name='system.grade']").inputValue()).toBe("omega");
    await gm.locator("[name=otherGrade]").fill("Gamma");
    await gm.locator("[name=otherGrade]").blur();
    await expect.poll(() => gm.locator("[name='system.grade']").inputValue()).toBe("Gamma");
    await gm.locator("[name='system.grade']").selectOption("deltaware");
    await expect.poll(() => valueOf(gm, "Pylon", "essence.total")).toBe(5.175);
  });

  test("the preview offers the GM the setting that gives the file's pool, and tells a player to ask", async () => {
    const power = { name: "Combat Sense 4", type: "adeptpower", data: { genesisID: "combat_sense", cost: 2 } };
    const file = genesis({ name: "Wren", mag: [6], skills: { sorcery: { points: 5 } }, items: [power] });
    const [player, gm] = [await table.join("Player1"), await table.join("Gamemaster")];
    const [hers, his] = [await openImport(player), await openImport(gm)];
    for (const window of [hers, his]) await chooseFiles(window, { "wren.json": file });
    await expect
      .poll(() => textOf(hers.locator(".difference")))
      .toMatch(/Sorcery: 9 here, 11 by the rulebook\. Ask the GM/);
    expect(await hers.locator(".difference button").count()).toBe(0);

    await button(his.locator(".difference"), /All their Magic/).click();
    for (const window of [his, hers]) await window.locator(".difference").waitFor({ state: "detached" });
    await confirmImport(his);
    expect(await valueOf(gm, "Wren", "awakening.magic")).toBe(6);
  });
});
