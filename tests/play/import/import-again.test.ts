import { describe, expect, test } from "vitest";
import { EDEN_CAMPAIGN, idOf } from "../../../src/import/testing/eden.ts";
import { gear, genesis } from "../../../src/import/testing/genesis.ts";
import { button, closeWindows, textOf, update } from "../../support/gestures.ts";
import { askToImport, chooseFiles, confirmImport, MAGE, openImport } from "../../support/import.ts";
import { itemsOf, valueOf } from "../../support/life.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";
import { exceptLostArt } from "../../support/table.ts";

const WORLD = worldOf({ monica: { attributes: 1, skills: {}, gear: [] } });

const JACKET = gear("Armor jacket", { genesisID: "armor_jacket", type: "ARMOR", defense: 4 });
const GUN = gear("Ares Predator VI", { genesisID: "ares_predator_vi", type: "WEAPON_FIREARMS" });
const KATANA = gear("Katana", { genesisID: "katana", type: "WEAPON_CLOSE_COMBAT", price: 350 });
const TONER = gear("Muscle toner", { genesisID: "muscle_toner", type: "BIOWARE", rating: 1, essence: 0.2 });
const MASK = gear("Gas mask", { genesisID: "gas_mask", type: "SURVIVAL" });
const gnats = (count) => gear("MCT Gnat", { type: "DRONE_MICRO", count });

function kestrel({ items = [JACKET, GUN, TONER, MASK], nuyen = 5000, karma = 30, firearms = 3, ...rest } = {}) {
  const more = { nuyen, karma, heat: 0, reputation: 0 };
  return genesis({ agi: [4, 5], skills: { firearms: { points: firearms } }, items, more, ...rest });
}

const importing = (page, text) =>
  page.evaluate(async (text) => {
    const { actors } = await game.system.api.importActors(text, { into: game.user.character ?? undefined });
    return actors.map(({ name }) => name);
  }, text);
const storedActors = (page) => page.evaluate(() => game.actors.map((actor) => actor.toObject()));
const valuesOf = (page, ...paths) => Promise.all(paths.map((path) => valueOf(page, "Kestrel", path)));
const fittedTo = (page, name) =>
  page.evaluate(
    (name) => game.user.character.items.getName(name).system.installedAddOns.map(({ system }) => system.key),
    name,
  );
const linesUnder = (window, fate) => window.locator(`[data-fate=${fate}] > ul > li`).allInnerTexts();

async function preview(page, text) {
  await closeWindows(page);
  const window = await openImport(page);
  await chooseFiles(window, { "runner.json": text });
  await window.locator("article").waitFor();
  return window;
}

async function answer(window, word) {
  const question = await askToImport(window);
  const text = await textOf(question);
  await button(question, word).click();
  await (word === "Yes" ? window : question).waitFor({ state: "detached" });
  return text;
}

/** She buys a lining for 250¥, raises Firearms for 20 Karma, gives her gun away, and has her implant cut out. */
async function play(player, gm) {
  await player.evaluate(async () => {
    const { act } = game.system.api;
    const actor = game.user.character;
    const own = (name) => actor.items.getName(name);
    const entries = await game.packs.get("shadowrun6e.accessories").getDocuments();
    const ware = entries.find(({ system }) => system.key === "fireResistance").uuid;
    await act(actor, "gear.buy", { ware, rating: 1, into: own("Armor jacket").id });
    await act(actor, "advance.skill", { trait: "firearms" });
    await act(actor, "gear.give", { ware: own("Ares Predator VI").uuid, targets: [game.actors.getName("Bollard")] });
    await act(actor, "gear.surgery", { ware: own("Muscle toner").uuid });
  });
  await expect.poll(() => itemsOf(player, "Bollard")).toEqual(["Ares Predator VI"]);
  await expect.poll(() => itemsOf(player, "Kestrel")).toEqual(["Armor jacket", "Gas mask", "Muscle toner"]);
  await update(gm, "Kestrel", { system: { heat: 2, reputation: 3 } });
  await expect.poll(() => valuesOf(player, "nuyen", "karma", "karmaSpent", "heat")).toEqual([4750, 10, 20, 2]);
}

describe.each(GENERATIONS)("importing into a played character as v%i", (generation) => {
  const table = useTable(generation, WORLD);

  test("shows what will change, asks first, and keeps what happened at the table", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await confirmImport(await preview(player, kestrel()));
    await play(player, gm);
    const played = await storedActors(player);
    const wounds = await valueOf(player, "Kestrel", "monitors");

    let window = await preview(player, kestrel());
    expect(await textOf(window.locator(".changes"))).toContain("Nothing will change for Kestrel.");
    await confirmImport(window);
    expect(await storedActors(player)).toEqual(played);

    // In her generator she has entered the rank, bought a katana for 350¥, and dropped the mask.
    window = await preview(
      player,
      kestrel({ firearms: 4, karma: 10, nuyen: 4650, items: [JACKET, GUN, TONER, KATANA] }),
    );
    expect(await textOf(window.locator(".changes > .figures"))).toBe("Nuyen (¥) 4,750 → 4,400");
    const lines = await Promise.all(["added", "removed", "absent"].map((fate) => linesUnder(window, fate)));
    expect(lines).toEqual([["Katana"], ["Gas mask"], ["Ares Predator VI"]]);
    expect(await answer(window, "No")).toContain("Already in play: Kestrel.");
    expect(await storedActors(player)).toEqual(played);

    await answer(window, "Yes");
    expect(await itemsOf(player, "Kestrel")).toEqual(["Armor jacket", "Katana", "Muscle toner"]);
    expect(await fittedTo(player, "Armor jacket")).toEqual(["fireResistance"]);
    const paths = ["nuyen", "karma", "karmaSpent", "heat", "reputation", "skills.firearms.rank"];
    expect(await valuesOf(player, ...paths)).toEqual([4400, 10, 20, 2, 3, 4]);
    expect(await valuesOf(player, "attributes.agility.value", "essence.total", "monitors")).toEqual([4, 5.8, wounds]);
  });

  test("a modification that was bought outlasts its armor, through the API too", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await importing(player, kestrel());
    await play(player, gm);
    expect(await importing(player, kestrel({ items: [GUN], agi: [4] }))).toEqual(["Kestrel"]);
    expect(await itemsOf(player, "Kestrel")).toEqual(["Fire Resistance"]);
    expect(await valuesOf(player, "nuyen", "karma", "heat", "skills.firearms.rank")).toEqual([4750, 10, 2, 4]);
  });

  test("an add-on and a modifier that the file has dropped are taken out of their items", async () => {
    const player = await table.join("Player1");
    const save = (parts) =>
      `<sr6char><name>Kestrel</name><items><item ref="ares_predator_vi">${parts}</item></items></sr6char>`;
    await importing(player, save('<accessories><item ref="silencer"/></accessories>'));
    expect(await fittedTo(player, "Ares Predator VI")).toContain("silencer");
    await importing(player, save(""));
    expect(await fittedTo(player, "Ares Predator VI")).not.toContain("silencer");

    await importing(player, kestrel({ items: [], agi: [4, 5], str: [3, 5] }));
    await importing(player, kestrel({ items: [], agi: [4], str: [3, 5] }));
    expect(await valuesOf(player, "attributes.agility.value", "attributes.strength.value")).toEqual([4, 5]);
  });
});

describe("importing into a played character", () => {
  const table = useTable(14, WORLD);

  test("another character's file goes nowhere unless the player says so, and is then named as such", async () => {
    const player = await table.join("Player2");
    const before = await storedActors(player);
    const window = await preview(player, MAGE);
    expect(await window.getByLabel("Where Sorrel goes").inputValue()).toBe("skip");
    expect(await button(window, /^Import$/).isDisabled()).toBe(true);
    await window.getByLabel("Where Sorrel goes").selectOption("Into Bollard");
    const warning = "This file is of another character: Sorrel, not Bollard.";
    await window.getByRole("alert").filter({ hasText: warning }).waitFor();
    expect(await textOf(window.locator(".figures"))).toMatch(/Name Bollard → Sorrel.*Magic 0 → 5/);
    expect(await answer(window, "No")).toContain(warning);
    expect(await storedActors(player)).toEqual(before);
    await answer(window, "Yes");
    expect(await itemsOf(player, "Sorrel")).toEqual(["Armor", "Heal"]);
  });

  test("the player decides what is in doubt, and the preview follows the table", async () => {
    const player = await table.join("Player1");
    await importing(player, kestrel());
    await player.evaluate(() =>
      game.user.character.items
        .getName("Gas mask")
        .delete()
        .then(() => undefined),
    );
    const window = await preview(player, kestrel({ nuyen: 7000, items: [JACKET, TONER, MASK] }));
    await update(player, "Kestrel", { system: { nuyen: 5500 } });
    await window.getByLabel("Nuyen").selectOption("7,500, with both changes");
    await window.getByLabel("Gas mask").check();
    await window.getByLabel("Ares Predator VI").uncheck();
    await answer(window, "Yes");
    expect(await valuesOf(player, "nuyen")).toEqual([7500]);
    expect(await itemsOf(player, "Kestrel")).toEqual(["Ares Predator VI", "Armor jacket", "Gas mask", "Muscle toner"]);
  });

  test("one with no record of their last file loses nothing, and is told so", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await importing(player, kestrel());
    await player.evaluate(() => game.user.character.unsetFlag("shadowrun6e", "lastImport").then(() => undefined));
    await play(player, gm);
    const window = await preview(player, kestrel({ items: [JACKET, GUN, TONER] }));
    expect(await textOf(window.locator(".changes"))).toMatch(
      /It is not known what the file said.*4,750, as at the table/,
    );
    expect([await linesUnder(window, "added"), await linesUnder(window, "kept")]).toEqual([
      ["Ares Predator VI"],
      ["Gas mask"],
    ]);
    await answer(window, "Yes");
    expect(await valuesOf(player, "nuyen", "karma", "heat", "skills.firearms.rank")).toEqual([4750, 10, 2, 4]);
    expect(await itemsOf(player, "Kestrel")).toEqual(["Ares Predator VI", "Armor jacket", "Gas mask", "Muscle toner"]);
    expect(await fittedTo(player, "Armor jacket")).toEqual(["fireResistance"]);
  });

  test("vehicles that were wrecked or given away stay so, and a new one arrives", async () => {
    const gm = await table.join("Gamemaster");
    await importing(gm, kestrel({ items: [gnats(3)] }));
    await update(gm, "MCT Gnat", { system: { monitors: { physical: { damage: 2 } } } });
    await gm.evaluate(async () => {
      await game.actors.getName("MCT Gnat 2").delete();
      await game.actors.getName("MCT Gnat 3").update({ system: { owner: game.actors.getName("Bollard").uuid } });
    });
    expect(await importing(gm, kestrel({ items: [gnats(4)] }))).toEqual(["Kestrel", "MCT Gnat", "MCT Gnat 4"]);
    const fleet = await gm.evaluate(() =>
      game.actors
        .filter(({ type }) => type === "vehicle")
        .map(({ name, system }) => [name, fromUuidSync(system.owner).name, system.monitors.physical.damage])
        .sort(),
    );
    expect(fleet).toEqual(
      [
        ["MCT Gnat 3", "Bollard", 0],
        ["MCT Gnat 4", "Kestrel", 0],
        ["MCT Gnat", "Kestrel", 2],
      ].sort(),
    );
  });

  test("a campaign's actors, items and compendiums keep what the GM has changed", async () => {
    const gm = await table.join("Gamemaster");
    await importing(gm, EDEN_CAMPAIGN);
    const world = (change) =>
      gm.evaluate(
        async ([rope, change]) => {
          const items = [game.items.contents[0], await game.packs.get("world.loot").getDocument(rope)];
          for (const one of change ? [...items, game.actors.getName("Tinsel")] : []) await one.update(change);
          return [...items, ...game.actors].map((one) => one.toObject());
        },
        [idOf("Rope"), change],
      );
    const changed = await world({ name: "Renamed" });
    await importing(gm, EDEN_CAMPAIGN);
    expect(await world()).toEqual(changed);

    // Foundry writes into an update's options, which must not lead from the actor to the items that follow it.
    const later = JSON.parse(EDEN_CAMPAIGN, (_key, value) =>
      ["gear", "quality"].includes(value?.type)
        ? { ...value, system: { ...value.system, description: "<p>Worn.</p>" } }
        : value,
    );
    later.actors.find(({ name }) => name === "Tinsel").system.nuyen = 77;
    await importing(gm, JSON.stringify(later));
    const [loose, packed] = await world();
    expect([loose.system.description, packed.system.description, await valueOf(gm, "Renamed", "nuyen")]).toEqual([
      expect.stringContaining("Worn."),
      expect.stringContaining("Worn."),
      77,
    ]);
    // The art stayed in the old world.
    expect(exceptLostArt(table.takeErrors())).toEqual([]);
  });

  test("a file whose counts would flood the world is refused", async () => {
    const gm = await table.join("Gamemaster");
    const flood = kestrel({ items: Array(2000).fill(gnats(20)) });
    const window = await openImport(gm);
    await chooseFiles(window, { "flood.json": flood });
    await window.getByRole("alert").filter({ hasText: "more than 100 vehicles and drones" }).waitFor();
    await expect(importing(gm, flood)).rejects.toThrow("more than 100 vehicles and drones");
    expect(await storedActors(gm)).toHaveLength(3);
  });
});
