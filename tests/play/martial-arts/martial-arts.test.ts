import { describe, expect, test } from "vitest";
import { dice } from "../../support/fight.ts";
import {
  button,
  card,
  closeWindows,
  dialog,
  openSheet,
  pool,
  script,
  stateOf,
  textOf,
  token,
} from "../../support/gestures.ts";
import { addModifier, edit } from "../../support/item-sheets.ts";
import { fillIn, itemsOf, submit, turnTo, valueOf } from "../../support/life.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const WORLD = worldOf({
  monica: { skills: { closeCombat: 4 }, gear: [], system: { karma: 20, nuyen: 5000, edge: { value: 3 } } },
});

/** Makes an item that players can see, and opens its sheet. */
async function make(gm, name, type, system = {}) {
  await gm.evaluate(
    async (data) =>
      void (await (await Item.create({ ...data, ownership: { default: 2 } })).sheet.render({ force: true })),
    { name, type, system },
  );
  return gm.locator(".sr6-item").last();
}

describe("martial arts", () => {
  const table = useTable(14, WORLD);

  test("a GM makes a style and a technique; a player learns them, and buys the Edge action with a punch", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await edit(gm, await make(gm, "Alley Boxing", "martialArt"), { Striking: true });
    await closeWindows(gm);
    const technique = await make(gm, "Haymaker", "technique");
    await edit(gm, technique, { Striking: true, "Edge action cost (0: none)": "2" });
    await edit(gm, technique, { "Edge action for": "Unarmed attacks" });
    await turnTo(technique, "modifiers");
    await addModifier(gm, technique, { By: "3" });
    await closeWindows(gm);

    const sheet = await openSheet(player, "Monica");
    await turnTo(sheet, "advancement");
    await button(sheet, "Technique: 5 Karma").click();
    await expect.poll(() => textOf(dialog(player))).toContain("Haymaker needs a martial art of the same category.");
    await dialog(player).locator("[data-action=close]").click();
    for (const purchase of ["Martial art: 7 Karma", "Technique: 5 Karma"]) {
      await button(sheet, purchase).click();
      await submit(player, "Confirm");
    }
    await expect.poll(() => itemsOf(player, "Monica")).toEqual(["Alley Boxing", "Haymaker"]);
    expect([await valueOf(player, "Monica", "karma"), await valueOf(player, "Monica", "nuyen")]).toEqual([8, 1000]);
    await turnTo(sheet, "traits");
    expect(await textOf(sheet.locator("[data-item-id]:visible", { hasText: "Haymaker" }))).toMatch(
      /Alley Boxing.*Edge action \(2\)/,
    );

    await turnTo(sheet, "rolls");
    await token(player, "Bollard").click();
    await pool(sheet, "Unarmed").click();
    await fillIn(player, { Range: "Close" });
    await dialog(player)
      .getByRole("radio", { name: /Haymaker/ })
      .check();
    await expect.poll(() => textOf(dialog(player).locator(".pool h3 b"))).toBe(String(4 + 3 + 3));
    await script(player, ...dice(4, 10));
    await submit(player, "Roll");
    await expect.poll(async () => (await stateOf(gm, "Monica")).edge).toBe(1);

    // The card needs the technique no longer.
    await gm.evaluate(() =>
      game.actors
        .getName("Monica")
        .items.getName("Haymaker")
        .delete()
        .then(() => {}),
    );
    expect(await textOf(card(gm))).toContain("Haymaker");
    await button(card(gm), "Undo").click();
    await expect.poll(async () => (await stateOf(gm, "Monica")).edge).toBe(3);
  });

  test("a style cannot be undone before a technique that was learned in it", async () => {
    const gm = await table.join("Gamemaster");
    const outcomes = await gm.evaluate(async () => {
      await Item.createDocuments([
        { name: "Boxing", type: "martialArt" },
        { name: "Hook", type: "technique" },
      ]);
      const monica = game.actors.getName("Monica");
      const style = await game.system.api.act(monica, "advance.martialArt");
      const technique = await game.system.api.act(monica, "advance.technique");
      const outcomes = [];
      for (const card of [style, technique, style])
        outcomes.push(
          await card.undo().then(
            () => "undone",
            ({ message }) => message,
          ),
        );
      return outcomes;
    });
    expect(outcomes).toEqual([expect.stringMatching(/Undo that first/), "undone", "undone"]);
    expect([await itemsOf(gm, "Monica"), await valueOf(gm, "Monica", "karma")]).toEqual([[], 20]);
  });

  test("a second copy of a technique adds nothing", async () => {
    const gm = await table.join("Gamemaster");
    const before = await valueOf(gm, "Monica", "defenseRating.total");
    await gm.evaluate(async () => {
      const skin = {
        name: "Iron Skin",
        type: "technique",
        system: { modifiers: { hard: { target: "defenseRating", value: 2 } } },
      };
      await game.actors.getName("Monica").createEmbeddedDocuments("Item", [skin, structuredClone(skin)]);
    });
    expect(await valueOf(gm, "Monica", "defenseRating.total")).toBe(before + 2);
  });
});

describe("martial arts in the builder", () => {
  const table = useTable(13, worldOf({ monica: { attributes: 1, skills: {}, gear: [] } }));

  test("the builder charges Karma for both, and a technique needs its style", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await make(gm, "Alley Boxing", "martialArt", { categories: ["striking"], signature: "Jab" });
    await make(gm, "Haymaker", "technique", { categories: ["striking"] });
    await make(gm, "Jab", "technique");
    await button(await openSheet(player, "Monica"), /^(Build|Draft)$/).click();
    const builder = player.locator(".sr6-builder");
    await button(builder, "From scratch").click();
    await builder.locator(".steps [data-step=qualities]").click();
    const add = async (section, name) => {
      await button(builder, `Add to ${section}`).click();
      const browser = player.locator(".sr6-browser");
      await button(browser, `Add ${name}`).click();
      await builder.getByRole("group", { name, exact: true }).waitFor();
      await browser.locator("[data-action=close]").click();
      await browser.waitFor({ state: "detached" });
    };
    const row = () => textOf(builder.getByRole("group", { name: "Haymaker", exact: true }));
    await add("Techniques", "Haymaker");
    await expect.poll(row).toContain("needs a martial art");
    await add("Martial arts", "Alley Boxing");
    await expect.poll(row).not.toContain("needs a martial art");
    // The signature technique comes with the style, for nothing.
    await builder.getByRole("group", { name: "Jab", exact: true }).waitFor();
    expect(await textOf(builder.locator("[data-budget=karma] b"))).toBe(String(50 - 7 - 5));
  });
});
