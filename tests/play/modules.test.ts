// Other modules, as stand-ins that are written from their published interfaces.
import { mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { dice } from "../support/fight.ts";
import { cards, dialog, openSheet, pool, script, stateOf, textOf } from "../support/gestures.ts";
import { drop, itemsOf } from "../support/life.ts";
import { writePackage } from "../support/packages.ts";
import { useTable, worldOf } from "../support/suite.ts";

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
  game.dice3d = { shown, land: resolve, showForRoll: (roll) => (show(roll), promise) };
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
