import { describe, expect, test } from "vitest";
import { EDEN_CAMPAIGN, idOf } from "../../../src/import/testing/eden.ts";
import { gear, genesis } from "../../../src/import/testing/genesis.ts";
import { PLAIN_RIGGER } from "../../../src/import/testing/programs.ts";
import {
  button,
  cards,
  closeWindows,
  openSheet,
  pool,
  reload,
  showTab,
  textOf,
  update,
} from "../../support/gestures.ts";
import { chooseFiles, confirmImport, GUARDS, MAGE, openImport, SAMURAI } from "../../support/import.ts";
import { itemsOf, submit, valueOf } from "../../support/life.ts";
import { openMagic } from "../../support/magic.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";
import { exceptLostArt } from "../../support/table.ts";

const names = (page) => page.evaluate(() => game.actors.map(({ name }) => name).sort());
const importing = (page, text) => page.evaluate(async (text) => void (await game.system.api.importActors(text)), text);

const WORLD = worldOf({ monica: { attributes: 1, skills: {}, gear: [] } });

describe.each(GENERATIONS)("importing as v%i", (generation) => {
  const table = useTable(generation, WORLD);

  test("a player imports a samurai into her own character, who fires with no editing", async () => {
    const player = await table.join("Player1");
    const window = await openImport(player);
    await chooseFiles(window, { "kestrel.txt": Buffer.from(`\uFEFF${SAMURAI}`, "utf16le") });
    await expect.poll(() => textOf(window.locator(".preview"))).toMatch(/Kestrel.*In no compendium.*Boning Knife/);
    expect(await names(player)).toContain("Monica");
    await confirmImport(window);

    const sheet = player.locator(".sr6-character");
    await sheet.waitFor();
    expect(await textOf(sheet.locator(".attacks li", { hasText: "Boning Knife" }))).toMatch(/12.*3P/);
    expect(await valueOf(player, "Kestrel", "attributes.agility.value")).toBe(6);
    expect(await valueOf(player, "Kestrel", "defenseRating.total")).toBe(8);
    // Firearms 6 and Agility 6.
    expect(await textOf(pool(sheet, "Ares Predator VI"))).toBe("12");
    await pool(sheet, "Ares Predator VI").click();
    await submit(player, "Roll");
    await expect.poll(() => player.evaluate(() => game.messages.contents[0]?.exchange.pool)).toBe(12);
  });

  test("a campaign from shadowrun6-eden keeps its ids, folders, art, effects and compendiums, twice over", async () => {
    const gm = await table.join("Gamemaster");
    const window = await openImport(gm);
    await chooseFiles(window, { "campaign.json": EDEN_CAMPAIGN });
    await confirmImport(window);
    const world = () =>
      gm.evaluate(
        async ([tinsel, rope]) => {
          const { name, img, folder, effects, system } = game.actors.get(tinsel);
          const loot = await game.packs.get("world.loot").getDocument(rope);
          return {
            ...{ name, img, folders: [folder.name, folder.folder.name], effects: effects.map((one) => one.name) },
            figures: ["agility", "reaction", "strength"].map((id) => system.attributes[id].value),
            state: [system.initiative.dice.total, system.monitors.physical.damage, system.biography.includes("Tall.")],
            types: [...new Set(game.actors.map(({ type }) => type))].sort().join(),
            loose: [game.actors.size, game.items.size, loot.name, loot.folder.name],
          };
        },
        [idOf("Tinsel"), idOf("Rope")],
      );
    const wanted = {
      ...{ name: "Tinsel", img: "art/Tinsel.png", folders: ["Crew", "Cast"], effects: ["Toned"] },
      ...{ figures: [6, 5, 6], state: [3, 3, true], types: "character,host,npc,spirit,sprite,vehicle" },
      loose: [10, 1, "Rope", "Shelf"],
    };
    expect(await world()).toEqual(wanted);
    await importing(gm, EDEN_CAMPAIGN);
    expect(await world()).toEqual(wanted);
    // The art stayed in the old world.
    expect(exceptLostArt(table.takeErrors())).toEqual([]);
  });
});

describe("importing", () => {
  const table = useTable(14, WORLD);

  test("an imported mage casts with no editing", async () => {
    const player = await table.join("Player1");
    const window = await openImport(player);
    await window.getByRole("textbox").fill(MAGE);
    await confirmImport(window);
    await closeWindows(player);
    await pool(await openMagic(player, "Sorrel"), "Heal").waitFor();
    await pool(player.locator(".sr6-character"), "Armor").click();
    await submit(player, "Roll");
    // Sorcery 6, Magic 5 and Spellcasting.
    await expect.poll(() => player.evaluate(() => game.messages.contents[0]?.exchange.pool)).toBe(13);
    expect(await textOf(cards(player))).toContain("Armor");
  });

  test("a player's vehicles wait for a GM, and are then hers", async () => {
    const player = await table.join("Player1");
    const window = await openImport(player);
    await chooseFiles(window, { "rigger.json": PLAIN_RIGGER });
    await window.getByText("They arrive when a GM is online.").waitFor();
    await confirmImport(window);
    const fleet = () =>
      player.evaluate(
        () => game.actors.filter(({ isOwner, system }) => isOwner && system.owner === game.user.character.uuid).length,
      );
    await importing(player, PLAIN_RIGGER);
    expect(await fleet()).toBe(0);
    const gm = await table.join("Gamemaster");
    await expect.poll(fleet).toBeGreaterThan(1);
    const before = await names(gm);
    await reload(gm);
    await importing(player, PLAIN_RIGGER);
    expect(await names(gm)).toEqual(before);
  });

  test("importing again keeps wounds, Edge, portrait, notes and favourites", async () => {
    const gm = await table.join("Gamemaster");
    await importing(gm, SAMURAI);
    const gun = await gm.evaluate(() => `item.${game.actors.getName("Kestrel").items.getName("Ares Predator VI").id}`);
    const played = {
      monitors: { stun: { damage: 4 } },
      edge: { value: 1 },
      biography: "<p>Mine.</p>",
      favourites: [gun],
    };
    await update(gm, "Kestrel", { img: "icons/svg/cowled.svg", system: played });
    const predator = gear("Ares Predator VI", { genesisID: "ares_predator_vi", type: "WEAPON_FIREARMS" });
    await importing(gm, genesis({ agi: [5], items: [predator] }));

    expect(await itemsOf(gm, "Kestrel")).toEqual(["Ares Predator VI"]);
    const { img, system } = await gm.evaluate(() => game.actors.getName("Kestrel").toObject());
    expect([img, system.attributes.agility.base]).toEqual(["icons/svg/cowled.svg", 5]);
    expect(system).toMatchObject(played);
    expect(await textOf((await openSheet(gm, "Kestrel")).locator(".sr6-favourites"))).toContain("Ares Predator VI");
  });

  test("pasted stat blocks come out as printed, and bad input beside them is named", async () => {
    const gm = await table.join("Gamemaster");
    const window = await openImport(gm);
    await chooseFiles(window, { "cut.json": SAMURAI.slice(0, 200), "empty.json": "" });
    await expect
      .poll(() => window.getByRole("alert").allInnerTexts())
      .toEqual([expect.stringContaining("cut off"), expect.stringContaining("nothing in it")]);
    expect(await button(window, /^Import$/).isDisabled()).toBe(true);
    await window.getByRole("textbox").fill(GUARDS);
    await confirmImport(window);
    const figures = (name) =>
      gm.evaluate((name) => {
        const { attributes, defenseRating, initiative, monitors } = game.actors.getName(name).system;
        return [attributes.body.value, defenseRating.total, initiative.base.total, monitors.physical.max];
      }, name);
    expect([await figures("Yard Guard"), await figures("Yard Captain")]).toEqual([
      [4, 8, 6, 10],
      [6, 11, 9, 15],
    ]);
    expect(await names(gm)).toHaveLength(5);
  });

  test("imported text stays text, and the API rejects bad input and creates nothing", async () => {
    const gm = await table.join("Gamemaster");
    const markup = "<img src=x onerror=alert(1)>";
    const window = await openImport(gm);
    await chooseFiles(window, { "odd.json": genesis({ name: markup, items: [gear(markup, { notes: markup })] }) });
    await window.getByRole("heading", { name: markup }).waitFor();
    await confirmImport(window);
    await gm.locator(".sr6-character").getByRole("heading", { name: markup, exact: true }).waitFor();
    await showTab(gm, "actors");
    expect(await gm.locator('img[src="x"]').count()).toBe(0);

    await expect(importing(gm, "%PDF-1.4")).rejects.toThrow("This is a PDF.");
    expect(await names(gm)).toHaveLength(4);
  });
});
