import { describe, expect, test } from "vitest";
import { button, cards, closeWindows, dialog, openSheet, reload, textOf, warnings } from "../../support/gestures.ts";
import { fillIn, itemsOf, submit, turnTo, valueOf } from "../../support/life.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const WORLD = worldOf({
  monica: { gear: [], system: { nuyen: 8000, karma: 50 } },
  bollard: {
    attributes: { magic: 6, logic: 6, edge: 3 },
    gear: ["qualities.badRep"],
    system: { talent: "magician", karma: 200 },
  },
});

async function openAdvancement(page, name) {
  const sheet = await openSheet(page, name);
  await turnTo(sheet, "advancement");
  const tab = sheet.locator(".sr6-tab[data-tab=advancement]");
  await button(tab, "Ledger").click();
  await tab.locator(".ledger").waitFor();
  return tab;
}

const funds = (tab) => textOf(tab.locator(".sr6-funds .sr6-buttons"));
const lines = (tab) => tab.locator(".ledger .name").allTextContents();

async function undoLine(page, tab, note) {
  await button(tab, `Undo ${note}`).click();
  await page.locator("dialog").getByRole("button", { name: "Yes" }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

describe("advancement", () => {
  const table = useTable(14, WORLD);

  test("a player restocks and buys skill ranks, and finds all as they left it", async () => {
    const player = await table.join("Player1");
    const sheet = await openSheet(player, "Monica");
    expect(await sheet.locator(".sr6-advancement").count()).toBe(0);
    await turnTo(sheet, "gear");
    await sheet.getByRole("button", { name: "Shop", exact: true }).click();
    await player.getByLabel("Search by name").fill("Armor Vest");
    await player.getByRole("button", { name: "Buy Armor Vest", exact: true }).click();
    await submit(player, "Confirm");
    await expect.poll(() => itemsOf(player, "Monica")).toEqual(["Armor Vest"]);
    await closeWindows(player);

    let tab = await openAdvancement(player, "Monica");
    await button(tab, "Raise Firearms to 4: 20 Karma").click();
    await button(tab, "Raise Firearms to 5: 25 Karma").click();
    await expect.poll(() => textOf(cards(player).last())).toMatch(/Firearms 4 to 5.*Training: 5 months.*−25 Karma/);
    await button(tab, "Raise Firearms to 6: 30 Karma").click();
    await expect.poll(() => textOf(dialog(player))).toContain("That takes 30 Karma, and Monica has 5.");

    await reload(player);
    tab = await openAdvancement(player, "Monica");
    expect(await funds(tab)).toContain("5 Karma Earned 50 · Spent 45");
    expect(await lines(tab)).toEqual(["Firearms 4 to 5", "Firearms 3 to 4"]);
    expect(await itemsOf(player, "Monica")).toEqual(["Armor Vest"]);
    expect(await valueOf(player, "Monica", "nuyen")).toBe(7250);

    await undoLine(player, tab, "Firearms 3 to 4");
    await expect.poll(async () => (await warnings(player)).join()).toContain("Undo that first");
    expect(await valueOf(player, "Monica", "skills.firearms.rank")).toBe(5);
    await undoLine(player, tab, "Firearms 4 to 5");
    await button(tab, "Raise Firearms to 5").waitFor();
    await button(cards(player).filter({ hasText: "Firearms 3 to 4" }), "Undo").click();
    await button(tab, "Raise Firearms to 4").waitFor();
    expect(await funds(tab)).toContain("50 Karma Earned 50 · Spent 0");
  });
});

describe("advancement through the dialog and the API", () => {
  const table = useTable(14, WORLD);

  test("a magician learns a spell from a teacher, and trades qualities", async () => {
    const player = await table.join("Player2");
    const tab = await openAdvancement(player, "Bollard");
    await button(tab, "Spell or form").click();
    await fillIn(player, { Learn: "Heal", "Formula or teacher": "<b>Hen</b>" });
    await submit(player, "Confirm");
    await expect.poll(() => lines(tab)).toEqual(["Spell: Heal, from <b>Hen</b>"]);
    await expect.poll(() => textOf(cards(player).last())).toContain("Heal, from <b>Hen</b>");
    await expect
      .poll(() => player.evaluate(() => game.user.character.items.getName("Heal")?.system.teacher))
      .toBe("<b>Hen</b>");

    await button(tab, "New quality").click();
    await fillIn(player, { Quality: "Exceptional Attribute" });
    await fillIn(player, { "Applies to": "Logic" });
    await submit(player, "Confirm");
    await expect.poll(() => textOf(button(tab, "Raise Logic to 7"))).toBe("35 Karma");
    await button(tab, "Buy off a quality").click();
    await submit(player, "Confirm");
    await expect.poll(() => itemsOf(player, "Bollard")).toEqual(["Exceptional Attribute", "Heal"]);
    await expect.poll(() => funds(tab)).toContain("155 Karma Earned 200 · Spent 45");
  });

  test("a purchase stands while a later one builds on it", async () => {
    const gm = await table.join("Gamemaster");
    const pairs = [
      [
        "advance.quality",
        { quality: "exceptionalAttribute", choice: "logic" },
        "advance.attribute",
        { trait: "logic" },
      ],
      ["advance.language", { name: "Czech" }, "advance.language", { name: "Czech" }],
      ["advance.quality", { quality: "builtTough" }, "advance.quality", { quality: "builtTough" }],
      ["advance.spell", { formula: "heal" }, "advance.spell", { formula: "heal", kind: "preparation" }],
      ["advance.skill", { trait: "con" }, "advance.specialization", { trait: "con" }],
      ["magic.initiate", {}, "advance.attribute", { trait: "magic" }],
      ["magic.initiate", {}, "magic.initiate", {}],
      ["edge.notDeadYet", { waive: true }, "advance.attribute", { trait: "edge" }],
    ];
    const results = await gm.evaluate(async (pairs) => {
      const actor = game.actors.getName("Bollard");
      const { act } = game.system.api;
      const state = () => JSON.stringify([{ ...actor.toObject().system, tallies: null }, actor.items.size]);
      const before = state();
      const results = [];
      for (const [first, its, second, theirs] of pairs) {
        const [earlier, later] = [await act(actor, first, its), await act(actor, second, theirs)];
        const refusal = await earlier.undo().catch(({ message }) => message);
        await later.undo();
        if (typeof refusal === "string") await earlier.undo();
        results.push([first, String(refusal).includes("Undo that first"), state() === before]);
      }
      return results;
    }, pairs);
    expect(results).toEqual(pairs.map(([first]) => [first, true, true]));
  });

  test("the GM allows what a player cannot afford, unless the rating has moved on", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await player.evaluate(async () => {
      const raise = (options) => game.system.api.act(game.user.character, "advance.skill", options);
      await raise({ trait: "con", to: 5, waive: true });
      await raise({ trait: "stealth", to: 5, waive: true });
      await raise({ trait: "con" });
    });
    await expect.poll(() => textOf(cards(gm).first())).toContain("its price no longer holds");
    await button(cards(gm).nth(1), /Allow|Waive/).click();
    await expect.poll(() => valueOf(player, "Monica", "skills.stealth.rank")).toBe(5);
    expect(await valueOf(player, "Monica", "skills.con.rank")).toBe(1);
  });
});
