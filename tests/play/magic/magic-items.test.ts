import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { dice, target } from "../../support/fight.ts";
import { button, cards, closeWindows, dialog, script, showTab, textOf } from "../../support/gestures.ts";
import { addModifier, edit } from "../../support/item-sheets.ts";
import { fillIn, turnTo, valueOf } from "../../support/life.ts";
import { writePackage } from "../../support/packages.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const TYPES = ["spell", "ritual", "preparation", "adeptPower", "critterPower", "focus", "mentor", "metamagic"];

const WORLD = worldOf({
  monica: {
    skills: { sorcery: 2 },
    gear: ["weapons.katana", "weapons.rugerSuperWarhawk"],
    system: { talent: "mysticAdept", attributes: { magic: { base: 5 }, willpower: { base: 4 } } },
  },
});

const worldPacksDir = mkdtempSync(join(tmpdir(), "shadowrun6e-magic-"));

beforeAll(() => {
  const spell = { category: "combat", range: "sight", duration: "instant", drain: 4 };
  const items = [
    { name: "Our Bolt", type: "spell", system: { ...spell, mana: true } },
    { name: "Our Balm", type: "spell", system: { ...spell, category: "health" } },
    { name: "Our Wand", type: "focus", system: { kind: "power", rating: 1, price: 500, perRating: ["price"] } },
  ];
  return writePackage("world", worldPacksDir, {
    id: "test",
    title: "Test",
    packs: [{ name: "ours", label: "Ours", items }],
  });
});
afterAll(() => rm(worldPacksDir, { recursive: true, force: true }));

/** Gives Monica an item, and opens its sheet. */
async function make(page, type, name = type, system = {}) {
  await closeWindows(page);
  await page.evaluate(
    async (data) => {
      const [item] = await game.actors.getName("Monica").createEmbeddedDocuments("Item", [data]);
      await item.sheet.render({ force: true });
    },
    { type, name, system },
  );
  return page.locator(".sr6-item");
}

const stored = (page, name) =>
  page.evaluate((name) => game.actors.getName("Monica").items.getName(name).toObject().system, name);

describe("home-made magic", () => {
  const table = useTable(14, WORLD, { worldPacksDir });

  async function aimingGM() {
    const gm = await table.join("Gamemaster");
    await target(gm, "Ross");
    return gm;
  }

  test("a GM makes a combat spell on its sheet, and casts it", async () => {
    const gm = await aimingGM();
    const sheet = await make(gm, "spell", "Skull Ache");
    expect(await sheet.locator("[name='system.damage.element']").count()).toBe(0);
    await edit(gm, sheet, {
      "Mana, not physical": true,
      Drain: "4",
      "Opposed by": "Willpower",
      "Opposed by, plus": "Intuition",
      "Damage type": "Stun",
      Direct: true,
      "Add a status": "Dazed",
      "Rounds for each hit": "2",
    });
    expect((await stored(gm, "Skull Ache")).statuses).toEqual([{ id: "dazed", level: "", roundsPerHit: 2 }]);
    expect(await textOf(sheet.locator(".sr6-facts li"))).toBe(
      "Combat Drain 4 Mana Line of sight Instant Direct, Stun damage",
    );

    await sheet.locator("[data-action=roll]").first().click();
    await script(gm, ...dice(4, 7), ...dice(0, 30));
    await dialog(gm).locator("[type=submit]").click();
    await button(cards(gm), "Roll for Ross").click();
    await expect.poll(() => valueOf(gm, "Ross", "monitors.stun.damage")).toBe(4);

    await edit(gm, sheet, { Status: "None" });
    expect((await stored(gm, "Skull Ache")).statuses).toEqual([]);
  });

  test("a GM's own power rolls Magic 5 + Willpower 4 against what they chose", async () => {
    const gm = await aimingGM();
    const sheet = await make(gm, "critterPower", "Dread");
    await edit(gm, sheet, {
      Activation: "Major action",
      Rolls: "Magic",
      Plus: "Willpower",
      "Opposed by": "Logic",
      "Opposed by, plus": "Charisma",
    });
    expect(await textOf(sheet)).not.toContain("Close: Magic times");
    await turnTo(sheet, "modifiers");
    await addModifier(gm, sheet, { "Per hit": true, By: "-0.5" });
    expect(await textOf(sheet)).toContain("These modifiers go to the target");

    await sheet.locator("[data-action=roll]").click();
    await script(gm, ...dice(9, 9));
    await dialog(gm).locator("[type=submit]").click();
    await expect.poll(() => textOf(cards(gm).last())).toContain("9 hits");
    expect(await textOf(cards(gm).last())).toContain("Logic + Charisma");
  });

  test("a choice is stored by its id, shown by its name, and forgotten when its kind changes", async () => {
    const gm = await table.join("Gamemaster");
    const sheet = await make(gm, "focus", "Bone", { rating: 2, chooses: "spirit" });
    await edit(gm, sheet, { Choice: "beasts ", Bonded: true });
    expect((await stored(gm, "Bone")).choice).toBe("beasts");
    await expect.poll(() => textOf(sheet.locator(".sr6-facts li"))).toMatch(/^Beasts Force 2 Off/);
    await turnTo(sheet, "modifiers");
    await edit(gm, sheet, { "Its owner chooses": "A melee weapon" });
    expect((await stored(gm, "Bone")).choice).toBe("");
    await addModifier(gm, sheet, { On: "Weapon: as chosen" });
    await turnTo(sheet, "details");
    expect(await sheet.locator("[name='system.choice'] option").allTextContents()).toEqual(["None", "Katana"]);
  });

  test("a qi focus pays for an adept power", async () => {
    const gm = await table.join("Gamemaster");
    await make(gm, "focus", "Tattoo", { kind: "qi", rating: 4 });
    const sheet = await make(gm, "adeptPower", "Iron Skin");
    await edit(gm, sheet, { Level: "2", "Power points a level": "0.25" });
    await expect.poll(() => textOf(sheet.locator(".sr6-facts li"))).toBe("Level 2 0.5 PP Passive");
    await edit(gm, sheet, { "Paid for by": "Tattoo" });
    expect(await valueOf(gm, "Monica", "awakening.powerPoints.used.total")).toBe(0);
  });

  test("no sheet shows a raw key, blank or with every part unfolded", async () => {
    const gm = await table.join("Gamemaster");
    const modifiers = { a: { target: "dice" } };
    const statuses = [{ id: "dazed", level: "magic" }];
    const kinds = ["physical", "element", "harm", "category", "spirit", "weapon", "tradition", "focus"];
    for (const [type, system] of [
      ...TYPES.map((one) => [one, {}]),
      ["spell", { damage: { type: "stun" }, measure: { unit: "points" }, statuses, modifiers }],
      ["critterPower", { attack: { kind: "spray" }, toxin: { enabled: true }, statuses }],
      ["adeptPower", { boost: "rolled", modifiers }],
      ...kinds.map((chooses) => ["mentor", { chooses, modifiers }]),
    ]) {
      const text = await textOf(await make(gm, type, type, system));
      expect(text, type).not.toMatch(/SR6\.|TYPES\.|undefined|\{\w+\}/);
      if (type === "preparation") expect(text).toContain("is made from a spell");
    }
  });

  test("the browser filters spells, and sells foci", async () => {
    const gm = await table.join("Gamemaster");
    await showTab(gm, "compendium");
    await gm.getByRole("button", { name: "Compendium browser" }).click();
    const browser = gm.locator("#sr6-browser");
    await browser.getByLabel("Search by name").fill("Our ");
    await browser.locator("[data-kind=spell]").click();
    await fillIn(gm, { Compendium: "Ours (Test)", Kind: "Mana" }, browser);
    await expect
      .poll(() => textOf(browser.locator("tbody tr > *")))
      .toMatch(/^Our Bolt .*Combat Mana Line of sight Instant 4$/);
    await browser.locator("[data-kind=focus]").click();
    await button(browser, "Buy Our Wand").waitFor();
  });
});
