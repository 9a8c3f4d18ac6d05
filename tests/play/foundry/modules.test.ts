// Other modules, as stand-ins that are written from their published interfaces.
import { mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { dice } from "../../support/fight.ts";
import { cards, dialog, openSheet, pool, script, stateOf, textOf } from "../../support/gestures.ts";
import { drop, itemsOf } from "../../support/life.ts";
import { writePackage } from "../../support/packages.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const folder = mkdtempSync(join(tmpdir(), "shadowrun6e-modules-"));

/** It renames each entry as it is loaded, by the files in the folder that the system names. */
function babele() {
  let directory;
  Hooks.once("init", () => Hooks.callAll("babele.init", { setSystemTranslationsDir: (given) => (directory = given) }));
  Hooks.once("ready", async () => {
    for (const pack of game.packs) {
      const { entries } = await (await fetch(`systems/shadowrun6e/${directory}/de/${pack.collection}.json`)).json();
      const translated = new Map(pack.index.map(({ _id, name }) => [_id, entries[name].name]));
      const { getDocument, getDocuments, getIndex } = pack;
      const renamed = (one) => (one?.updateSource({ name: translated.get(one.id) }), one);
      pack.getDocument = async (id) => renamed(await getDocument.call(pack, id));
      pack.getDocuments = async (query) => (await getDocuments.call(pack, query)).map(renamed);
      pack.getIndex = async (options) => {
        const index = await getIndex.call(pack, options);
        for (const record of index) record.name = translated.get(record._id);
        return index;
      };
    }
    globalThis.isTranslated = true;
  });
}

/** It animates a new message's rolls by itself, and any other when it is asked to. Here dice lie when `land` is called. */
function diceSoNice() {
  const { promise, resolve } = Promise.withResolvers();
  const shown = [];
  const show = (roll) => shown.push(...roll.dice.flatMap(({ faces, results }) => results.map(() => faces)));
  Hooks.on("createChatMessage", ({ rolls }) => rolls.forEach(show));
  const asked = [];
  const showForRoll = (roll, _user, _sync, users, _blind, _message, speaker) => {
    asked.push([game.actors.get(speaker?.actor)?.name, users?.map((id) => game.users.get(id).name).sort()]);
    show(roll);
    return promise;
  };
  game.dice3d = { shown, asked, land: resolve, showForRoll };
}

/** It takes a system's settings when it is ready, and tries the transformer of items on an empty object. */
function itemPiles() {
  const addSystemIntegration = (settings) => (settings.ITEM_TRANSFORMER({}), (game.itempiles.settings = settings));
  game.itempiles = { API: { addSystemIntegration } };
  Hooks.callAll("item-piles-ready");
}

beforeAll(async () => {
  await writePackage("module", folder, { id: "babele", title: "Babele", esmodules: ["babele.js"], packs: [] });
  await writeFile(join(folder, "babele.js"), `(${babele})();`);
});
afterAll(() => rm(folder, { recursive: true, force: true }));

describe("with Babele", () => {
  const world = worldOf({
    monica: { attributes: { magic: 4 }, skills: { conjuring: 4 }, system: { talent: "magician" } },
  });
  const table = useTable(14, world, { moduleDirs: [folder] });

  test("renamed entries still work, and are found by either name", async () => {
    const gm = await table.join("Gamemaster");
    await gm.waitForFunction(() => globalThis.isTranslated);
    await drop(await openSheet(gm, "Monica"), "armor.armorJacket");
    await expect.poll(() => itemsOf(gm, "Monica")).toContain("Panzerjacke");
    await script(gm, ...dice(4, 8), ...dice(0, 40));
    const made = await gm.evaluate(async () => {
      const monica = game.actors.getName("Monica");
      await (await game.system.api.act(monica, "magic.summon", { spirit: "air", force: 2 })).resolve();
      await game.system.api.openBrowser();
      return [monica.system.defenseRating.total, game.actors.find(({ type }) => type === "spirit").name];
    });
    expect(made).toEqual([7, "Luftgeist (Monica)"]);
    for (const name of ["feuerball", "fireball", "sphere de feu"]) {
      await gm.getByRole("textbox", { name: "Search by name" }).fill("");
      await expect.poll(() => gm.locator("#sr6-browser tbody tr").count()).toBeGreaterThan(1);
      await gm.getByRole("textbox", { name: "Search by name" }).fill(name);
      await expect.poll(() => gm.locator("#sr6-browser tbody .name").allInnerTexts()).toEqual(["Feuerball"]);
    }
  });
});

describe("at the table", () => {
  const table = useTable(14, worldOf({ monica: { skills: { firearms: 5 }, gear: ["weapons.rugerSuperWarhawk"] } }));

  test("Dice So Nice shows 8 attack, 6 defense and 3 soak dice once each, and the card waits for them", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(diceSoNice);
    await script(gm, ...dice(3, 8), ...dice(1, 6), ...dice(1, 3));
    await gm.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      const message = await game.system.api.act(monica, monica.items.contents[0], { targets: [ross], distance: 10 });
      globalThis.resolving = message.resolve();
    });
    await expect.poll(() => gm.evaluate(() => game.dice3d.shown.length)).toBe(17);
    const waiting = await textOf(cards(gm));
    expect([await gm.evaluate(() => game.messages.size), (await stateOf(gm, "Ross")).physical]).toEqual([1, 0]);

    await gm.evaluate(() => (game.dice3d.land(true), globalThis.resolving));
    // 4P and 2 net hits, less 1.
    expect((await stateOf(gm, "Ross")).physical).toBe(5);
    await expect.poll(() => textOf(cards(gm))).not.toBe(waiting);
    expect(await gm.evaluate(() => game.dice3d.shown)).toEqual(Array(17).fill(6));
  });

  test("Dice So Nice is told whose dice they are, and shows a roll to the GM to its author too unless it is blind", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await gm.evaluate(diceSoNice);
    await gm.evaluate(() => game.dice3d.land(true));
    for (const visibility of ["gm", "blind"]) {
      await script(player, ...dice(3, 8));
      await script(gm, ...dice(6, 6));
      const id = await player.evaluate(async (visibility) => {
        const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
        return (await game.system.api.act(monica, monica.items.contents[0], { targets: [ross], visibility })).id;
      }, visibility);
      await gm.evaluate(async (id) => void (await game.messages.get(id).resolve()), id);
    }
    expect(await gm.evaluate(() => game.dice3d.asked)).toEqual([
      ["Ross", ["Gamemaster", "Player1"]],
      ["Ross", ["Gamemaster"]],
    ]);
    await script(gm, 4);
    const flags = await gm.evaluate(async () => {
      const combat = await Combat.create({ active: true, combatants: [{ actorId: game.actors.getName("Monica").id }] });
      await combat.rollAll();
      return game.messages.contents.at(-1).flags;
    });
    expect(flags.core.initiativeRoll).toBe(true);
  });

  test("Item Piles gets prices that follow ratings, grades and add-ons, and stacks nothing that is fitted", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(itemPiles);
    const told = await gm.evaluate(async () => {
      const { settings } = game.itempiles;
      const entry = async (pack, key, system = {}) => {
        const found = (await game.packs.get(`shadowrun6e.${pack}`).getDocuments()).find(
          (one) => one.system.key === key,
        );
        return foundry.utils.mergeObject(found.toObject(), { system });
      };
      const plain = await entry("gear", "goggles", { rating: 2 });
      const light = { name: "Lens", type: "accessory", system: { price: 500 } };
      const fitted = await entry("gear", "goggles", { rating: 2, addOns: { light: { item: light } } });
      const wired = await entry("augmentations", "wiredReflexes", { rating: 4 });
      const alpha = await entry("augmentations", "wiredReflexes", { rating: 4, grade: "alphaware" });
      const rounds = await entry("ammunition", "heavyPistolRegular");
      const isAlike = (arriving, held) => {
        const [one, other] = [settings.ITEM_TRANSFORMER(structuredClone(arriving)), held];
        const { getProperty } = foundry.utils;
        return settings.ITEM_SIMILARITIES.every((path) => getProperty(one, path) === getProperty(other, path));
      };
      const filtered = settings.ITEM_FILTERS[0].filters.split(",");
      return {
        prices: [wired, new Item.implementation(wired), alpha, plain, fitted].map((one) =>
          settings.ITEM_COST_TRANSFORMER(one),
        ),
        alike: [isAlike(rounds, rounds), isAlike(fitted, plain), isAlike(fitted, fitted), isAlike(alpha, wired)],
        stacking: Item.TYPES.filter(
          (type) => ![...filtered, ...settings.UNSTACKABLE_ITEM_TYPES, "base"].includes(type),
        ),
        currency: settings.CURRENCIES[0].data.path,
      };
    });
    expect({ ...told, stacking: told.stacking.sort() }).toEqual({
      prices: [400_000, 400_000, 480_000, 100, 600],
      alike: [true, false, false, false],
      stacking: ["ammo", "explosive", "toxin"],
      currency: "system.nuyen",
    });
  });

  test("Item Piles is stopped from adding a fitted item to the stack that has its id, or anything to a fitted stack", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(itemPiles);
    const allowed = await gm.evaluate(() => {
      const plain = { _id: "sameGoggles00000", name: "Goggles", system: { quantity: 3, addOns: {} } };
      const fitted = { ...plain, system: { quantity: 1, addOns: { light: { item: { name: "Lens" } } } } };
      const giving = (item) => ({ itemDeltas: [{ item, quantity: -1, type: "item" }] });
      const ask = (move, given, itemsToUpdate) => Hooks.call(`item-piles-pre${move}`, {}, given, {}, { itemsToUpdate });
      return [
        ask("TradeItems", giving(plain), [plain]),
        ask("TransferItems", giving(fitted), []),
        ask("TradeItems", giving(fitted), [plain]),
        ask("TransferItems", giving(fitted), [plain]),
        ask("TransferAllItems", giving({ ...plain, _id: "otherGoggles0000" }), [fitted]),
        ask("TransferEverything", [giving(plain), giving(fitted)], [plain]),
      ];
    });
    expect(allowed).toEqual([true, true, false, false, false, false]);
    expect(await textOf(gm.locator("#notifications"))).toContain("Goggles");
  });

  test("a sheet that is moved to another window still rolls, and follows its actor", async () => {
    const player = await table.join("Player1");
    await openSheet(player, "Monica");
    const opening = player.waitForEvent("popup");
    await player.evaluate(() => {
      const other = window.open("", "sheet", "width=900,height=800");
      for (const link of document.querySelectorAll("link[rel=stylesheet], style"))
        other.document.head.append(link.cloneNode(true));
      other.document.body.append(game.user.character.sheet.element);
    });
    const popup = await opening;
    const sheet = popup.locator(".sr6-character");
    await sheet.getByRole("button", { name: "Physical 3" }).dispatchEvent("click");
    await expect.poll(() => textOf(pool(sheet, "Firearms"))).toBe("7");
    await pool(sheet, "Firearms").dispatchEvent("click");
    await dialog(player).getByRole("button", { name: "Roll", exact: true }).click();
    await expect.poll(() => player.evaluate(() => game.messages.contents[0]?.exchange.pool)).toBe(7);
    await popup.close();
  });
});
