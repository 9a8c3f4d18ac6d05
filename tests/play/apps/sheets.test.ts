import { describe, expect, test } from "vitest";
import {
  button,
  cards,
  closeWindows,
  dialog,
  openSheet,
  pool,
  reload,
  script,
  showTab,
  stateOf,
  textOf,
  update,
  warnings,
} from "../../support/gestures.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

async function enter(field, value) {
  await field.fill(value);
  await field.press("Tab");
}

const systemOf = (page, name = "Monica") => page.evaluate((name) => game.actors.getName(name).toObject().system, name);
const tab = (sheet, name) => button(sheet.locator(".sr6-tabs"), name).click();

async function editSheet(page) {
  const sheet = await openSheet(page, "Monica");
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator("input.title").waitFor();
  return sheet;
}

describe("the character sheet", () => {
  const table = useTable(
    14,
    worldOf({ ross: { system: { biography: '<p>A guard.</p><section class="secret"><p>Undercover.</p></section>' } } }),
  );

  test("takes ranks and typed specializations", async () => {
    const player = await table.join("Player1");
    const sheet = await editSheet(player);
    await enter(sheet.getByLabel("Charisma"), "5");
    await expect.poll(() => textOf(pool(sheet, "Influence"))).toBe("4");
    await enter(sheet.getByLabel("Influence", { exact: true }), "4");
    await enter(sheet.getByLabel("Influence: Specialization"), "Fast talk");
    await expect.poll(async () => (await systemOf(player)).skills.influence.specializations).toEqual(["Fast talk"]);
    await enter(sheet.getByLabel("Firearms: Specialization"), " heavy pistol");
    await expect.poll(() => textOf(pool(sheet, "Ruger Super Warhawk"))).toBe("8");

    await pool(sheet, "Influence").click();
    await dialog(player).getByLabel("Specialization").selectOption("Fast talk");
    await expect.poll(() => textOf(dialog(player).locator(".pool h3 b"))).toBe("11");
  });

  test("keeps what is being typed while it is redrawn", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sheet = await editSheet(player);
    await enter(sheet.getByLabel("Body"), "4");
    await expect.poll(() => textOf(sheet.locator(".defenseRating dd"))).toBe("4");
    await player.keyboard.type("5");
    await update(gm, "Monica", { "system.monitors.stun.damage": 3 });
    await expect.poll(() => textOf(sheet.locator(".woundModifier dd"))).toBe("-1");
    await player.keyboard.press("Tab");
    await expect.poll(async () => (await systemOf(player)).attributes.agility.base).toBe(5);

    await tab(sheet, "Biography");
    await button(sheet.locator("prose-mirror"), "Edit").click();
    await player.keyboard.type("Born in Redmond.");
    await update(gm, "Monica", { "system.monitors.stun.damage": 6 });
    await expect.poll(() => textOf(sheet.locator(".woundModifier dd"))).toBe("-2");
    await button(sheet, "Save").click();
    await expect.poll(async () => (await systemOf(player)).biography).toContain("Born in Redmond.");
  });

  test("names a wrong value, and changes nothing", async () => {
    const player = await table.join("Player1");
    const before = await systemOf(player);
    const sheet = await editSheet(player);
    await enter(sheet.getByLabel("Body"), "big");
    await enter(sheet.getByLabel("Firearms", { exact: true }), "-1");
    await enter(sheet.getByLabel("Agility"), "");
    await enter(sheet.getByLabel("Name"), " ");
    await expect
      .poll(async () => (await warnings(player)).sort())
      .toEqual([
        'Agility must be a whole number from 0 to 99, not "".',
        'Body must be a whole number from 0 to 99, not "big".',
        'Firearms must be a whole number from 0 to 99, not "-1".',
        "Name cannot be blank.",
      ]);
    expect(await sheet.getByLabel("Body").inputValue()).toBe("3");

    await update(player, "Monica", { "system.skills.firearms.rank": -1 });
    expect(table.takeErrors().join()).toMatch(/rank.*whole number from 0 to 99/);
    await update(player, "Monica", { "system.edge.value": 50 });
    await expect.poll(() => warnings(player)).toContain("Monica can hold 7 Edge, not 50.");
    expect(await systemOf(player)).toEqual(before);
  });

  test("marks damage by mouse and keyboard, and explains each number", async () => {
    const player = await table.join("Player1");
    const sheet = await openSheet(player, "Monica");
    await button(sheet, "Physical 5").click();
    await button(sheet, /^Stun 1$/).focus();
    await player.keyboard.press("ArrowRight");
    await player.keyboard.press("ArrowRight");
    await player.keyboard.press("Enter");
    await expect.poll(() => textOf(sheet.locator(".woundModifier dd"))).toBe("-2");
    await expect.poll(() => textOf(pool(sheet, "Firearms"))).toBe("4");
    await expect.poll(() => textOf(pool(sheet, "Damage Resistance"))).toBe("3");
    expect(await sheet.locator(":focus").getAttribute("aria-label")).toBe("Stun 3");

    await pool(sheet, "Firearms").focus();
    await expect
      .poll(async () => (await player.locator("#tooltip").innerText()).split(/\s+/).join(" "))
      .toBe("Agility 3 Firearms +3 Wounds −2 Total 4");
    await button(sheet, "Physical 10").click();
    await expect.poll(() => stateOf(player, "Monica")).toMatchObject({ statuses: ["unconscious"] });
    await button(sheet, "Overflow 6").click();
    await expect.poll(() => stateOf(player, "Monica")).toMatchObject({ physical: 16, statuses: ["dead"] });
  });

  test("pins and orders favourites, and drags a roll to the hotbar", async () => {
    const player = await table.join("Player1");
    const sheet = await openSheet(player, "Monica");
    const favourites = sheet.locator(".sr6-favourites");
    await button(sheet, "Favourite: Stealth").click();
    await sheet.locator('.skills [data-drag="skill.con"]').dragTo(favourites.locator('[data-drag="skill.stealth"]'));
    await expect.poll(() => favourites.locator(".name").allInnerTexts()).toEqual(["Con", "Stealth"]);

    await favourites.locator('[data-drag="skill.con"]').dragTo(player.locator('#hotbar [data-slot="2"]'));
    await expect.poll(() => player.evaluate(() => game.macros.size)).toBe(1);
    await reload(player);
    await script(player, 5, 6);
    await player.locator('#hotbar [data-slot="2"]').click();
    await button(dialog(player), "Roll").click();
    await expect.poll(() => textOf(cards(player).locator(".verdict"))).toBe("2 hits");
  });

  test("shows a limited user the biography alone, and an observer everything but no way to change it", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sheet = await openSheet(player, "Ross");
    await expect.poll(() => textOf(sheet.locator(".window-content"))).toBe("Ross A guard.");
    await update(gm, "Ross", { "ownership.default": 2 });
    await tab(sheet, "Gear");
    expect(await button(sheet, "Equipped").isDisabled()).toBe(true);
    expect(await sheet.locator(".sr6-limited, [data-action=toggleMode]").count()).toBe(0);
  });

  test("of a new character opens for editing, with a linked token that sees", async () => {
    const gm = await table.join("Gamemaster");
    const token = await gm.evaluate(async () =>
      (await Actor.create({ name: "New", type: "character" })).prototypeToken.toObject(),
    );
    expect(token).toMatchObject({
      actorLink: true,
      disposition: 1,
      sight: { enabled: true },
      bar1: { attribute: "monitors.physical" },
    });
    const sheet = await openSheet(gm, "New");
    await sheet.getByLabel("Metatype").selectOption("troll");
    await sheet.getByLabel("Talent").selectOption("magician");
    await expect.poll(() => textOf(sheet.locator(".sr6-monitor.physical h3"))).toBe("Physical 0/11");
    await sheet.getByRole("textbox", { name: "Magic" }).waitFor();
    expect(await sheet.locator('[data-drag="skill.tasking"], [name="system.skills.tasking.rank"]').count()).toBe(0);
  });

  test("keeps markup in names as text, everywhere", async () => {
    const markup = `<img src=x onerror="console.error('ran')"><b>"{name}'`;
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async (name) => {
      const actor = game.actors.getName("Monica");
      const modifiers = { abcdefghijklmnop: { target: "dice", value: 1, situation: name, assumed: true } };
      await actor.items.contents[0].update({ name, system: { reminder: name, modifiers } });
      await actor.update({ name, "system.skills.firearms.specializations": [name] });
      await canvas.scene.tokens.contents[0].update({ name });
    }, markup);
    const sheet = await openSheet(gm, markup);
    await sheet.locator(".attacks .sr6-pool").first().hover();
    await expect.poll(() => textOf(gm.locator("#tooltip"))).toContain(markup);
    await sheet.locator(".attacks .sr6-pool").first().click();
    await dialog(gm).getByLabel("Range").selectOption("far");
    await button(dialog(gm), "Waive and go ahead").click();
    await button(cards(gm), "Numbers").click();
    await sheet.locator('.skills [data-roll="skill.biotech"].sr6-pool').click({ modifiers: ["Shift"] });
    await expect.poll(() => warnings(gm)).toEqual([`${markup}: Biotech cannot be used untrained.`]);
    await expect.poll(() => textOf(cards(gm).locator("h3"))).toBe(markup);
    expect(await gm.locator('img[src="x"]').count()).toBe(0);
  });
});

describe.each(GENERATIONS)("items and effects, as v%i", (generation) => {
  const table = useTable(generation);

  test("a home-made modifier is added, ticked for a roll, and deleted", async () => {
    const player = await table.join("Player1");
    const sheet = await openSheet(player, "Monica");
    await tab(sheet, "Traits");
    await button(sheet, "Add to Qualities").click();
    const item = player.locator(".sr6-item");
    await tab(item, "Modifiers");
    await button(item, "Add a modifier").click();
    await item.locator('[name$=".target"]').selectOption("attackRating");
    await expect.poll(() => textOf(sheet.locator(".attacks li .ratings").first())).toBe("9 12 9 – –");
    await item.locator('[name$=".target"]').selectOption("dice");
    await expect.poll(() => textOf(sheet.locator(".attacks li .ratings").first())).toBe("8 11 8 – –");
    await enter(item.getByLabel("Only in this situation"), "Face to face");
    await item.getByLabel("Ticked at first").check();
    await expect.poll(() => textOf(sheet.locator('[data-drag="skill.con"] .sr6-pool'))).toBe("3");

    await player.evaluate(() => void game.system.api.act(game.user.character, "skill.con", { dialog: true }));
    await dialog(player).getByLabel("Face to face").uncheck();
    await expect.poll(() => textOf(dialog(player).locator(".pool h3 b"))).toBe("2");
    await dialog(player).locator("[data-action=close]").click();

    await button(item, "Delete this modifier").click();
    await expect
      .poll(() => player.evaluate(() => game.user.character.itemTypes.quality[0].toObject().system.modifiers))
      .toEqual({});
  });

  test("an Active Effect is one more part, and is never saved as the base", async () => {
    const player = await table.join("Player1");
    await player.evaluate(async () => {
      const changes = ["attributes.agility.value", "defenseRating.total"].map((key) => ({
        key: `system.${key}`,
        mode: 2,
        value: "2",
      }));
      await game.user.character.createEmbeddedDocuments("ActiveEffect", [{ name: "Jazz", changes }]);
    });
    await enter((await editSheet(player)).getByLabel("Logic"), "4");
    await expect.poll(async () => (await systemOf(player)).attributes.logic.base).toBe(4);
    await reload(player);
    const { agility, defense } = await player.evaluate(() => {
      const { attributes, defenseRating } = game.user.character.system;
      return { agility: attributes.agility, defense: defenseRating.total };
    });
    expect(agility).toMatchObject({ base: 3, value: 5, parts: [{ value: 3 }, { label: "Jazz", value: 2 }] });
    expect(defense).toBe(5);
  });
});

describe("a new world", () => {
  const table = useTable(13, worldOf({ settings: {} }));

  test("asks its GM once which reading to follow", async () => {
    const gm = await table.join("Gamemaster");
    const readings = () =>
      gm.evaluate(() =>
        ["wildDieCancels", "smackdown", "astralUntrained"].map((key) => game.settings.get("shadowrun6e", key)),
      );
    await gm.getByRole("button", { name: "All by the rulebook" }).click();
    await expect.poll(readings).toEqual(["book", "book", "book"]);
    await reload(gm);
    await showTab(gm, "settings");
    expect(await gm.locator(".sr6-readings").count()).toBe(0);

    await gm.getByRole("button", { name: "Configure Settings" }).click();
    await gm.getByText("Choose a reading").click();
    await gm.getByRole("button", { name: "Use the defaults" }).click();
    await expect.poll(readings).toEqual(["book", "summary", "summary"]);
    await closeWindows(gm);
  });
});
