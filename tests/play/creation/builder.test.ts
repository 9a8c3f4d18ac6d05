import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, openSheet, pool, reload, textOf } from "../../support/gestures.ts";
import { drop, itemsOf, submit, valueOf } from "../../support/life.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

const WORLD = worldOf({ monica: { attributes: 1, skills: {}, gear: [] } });

const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const turnTo = (builder: Locator, step: string) => builder.locator(`.steps [data-step=${step}]`).click();
const left = (builder: Locator, budget: string) => textOf(builder.locator(`[data-budget=${budget}] b`));
const faults = (within: Locator) => within.locator(".fault span").allInnerTexts();
const answer = (page: Page, word: string) => press(page.locator(".application.dialog"), word);

async function openBuilder(page: Page, name = "Monica") {
  await button(await openSheet(page, name), /^(Build|Draft)$/).click();
  return page.locator(".sr6-builder");
}

async function raise(builder: Locator, budget: string, ranks: Record<string, number>) {
  for (const [name, clickCount] of Object.entries(ranks))
    for (let click = 0; click < clickCount; click++) await press(builder, `Raise ${name}: ${budget}`);
}

async function add(builder: Locator, section: string, name: string) {
  await press(builder, `Add to ${section}`);
  const browser = builder.page().locator(".sr6-browser");
  await browser.getByRole("textbox", { name: "Search by name" }).fill(name);
  await press(browser, `Add ${name}`);
  await builder.getByRole("group", { name, exact: true }).waitFor();
  await browser.locator("[data-action=close]").click();
  await browser.waitFor({ state: "detached" });
}

describe("building", () => {
  const table = useTable(14, WORLD);

  test("a new magician can take Allergy at any level, and add every type of item that is for sale", async () => {
    const player = await table.join("Player1");
    const builder = await openBuilder(player);
    await press(builder, "From scratch");
    await turnTo(builder, "qualities");
    await add(builder, "Qualities", "Allergy");
    await raise(builder, "Rating", { Allergy: 3 });
    await expect.poll(() => left(builder, "karma")).toBe(String(50 + 2 + 9));

    await player.evaluate(
      async () => void (await game.user.character.update({ "flags.shadowrun6e.draft.plan.talent": "magician" })),
    );
    await turnTo(builder, "gear");
    const sold = await player.evaluate(() =>
      Object.entries(CONFIG.Item.dataModels).flatMap(([type, { schema }]) =>
        schema.fields.price && !["file", "preparation"].includes(type) ? type : [],
      ),
    );
    const offered = () =>
      builder.locator("[data-action=browse]").evaluateAll((all) => all.map(({ dataset }) => dataset.type).sort());
    await expect.poll(offered).toEqual([...sold, "vehicle"].sort());
  });

  test("a player builds the ork samurai by clicking, and fires her rifle with 14 dice", async () => {
    const player = await table.join("Player1");
    const builder = await openBuilder(player);
    await press(builder, "From scratch");
    for (const choice of [
      "Attributes, priority A",
      "Resources, priority B",
      "Metatype, priority C",
      "Skills, priority D",
    ])
      await button(builder, choice).click();
    await turnTo(builder, "metatype");
    await button(builder, /^Ork/).click();
    await turnTo(builder, "attributes");
    await raise(builder, "Adjustment points", { Body: 3, Strength: 2, Edge: 4 });
    await raise(builder, "Attribute points", { Body: 3, Agility: 5, Reaction: 4, Strength: 2, Willpower: 3 });

    await expect.poll(() => left(builder, "attributes")).toBe("7");
    await reload(player);
    await openBuilder(player);
    await turnTo(builder, "attributes");
    await raise(builder, "Attribute points", { Logic: 1, Intuition: 4, Charisma: 2 });
    await turnTo(builder, "skills");
    await raise(builder, "Skill points", { Firearms: 6, "Close Combat": 4, Perception: 3, Stealth: 2 });
    await builder.getByLabel("Firearms: Specialization").selectOption("Rifles");
    await turnTo(builder, "gear");
    await add(builder, "Weapons", "AK-97");

    const budgets = ["adjustment", "attributes", "skills", "contacts", "knowledge", "karma"];
    expect(await Promise.all(budgets.map((id) => left(builder, id)))).toEqual(["0", "0", "0", "18", "2", "50"]);
    expect(await textOf(builder.locator(".figures"))).toMatch(/AK-97 ?14/);
    await press(builder, "Finish");
    await player.getByText("With no lifestyle you live on the street.").last().waitFor();
    await answer(player, "Yes");

    const sheet = player.locator(".sr6-character");
    await pool(sheet, "AK-97").click();
    await submit(player, "Roll");
    await expect.poll(() => player.evaluate(() => game.messages.contents[0]?.exchange.pool)).toBe(14);
    const paths = ["monitors.physical.max", "monitors.stun.max", "karma", "nuyen", "edge.value"];
    expect(await Promise.all(paths.map((path) => valueOf(player, "Monica", path)))).toEqual([13, 10, 5, 5000, 5]);
  });
});

describe("the builder", () => {
  const table = useTable(14, WORLD);

  test("keeps choices when a priority changes, marks what no longer fits, and lets only the GM waive it", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const builder = await openBuilder(player);
    await press(builder, "From scratch");
    await button(builder, "Metatype, priority A").click();
    await turnTo(builder, "metatype");
    await expect.poll(() => faults(builder)).toEqual(["Human cannot be had at priority A."]);
    expect(await button(builder, "Waive").count()).toBe(0);
    await turnTo(builder, "gear");
    await press(builder, "Finish");
    await player.locator(".notification.warning", { hasText: "Human cannot" }).waitFor();

    const theirs = await openBuilder(gm);
    await turnTo(theirs, "metatype");
    await press(theirs, "Waive");
    await builder.getByText("Waived by the GM.").waitFor();
    await press(builder, "Finish");
    await answer(player, "Yes");
    await expect.poll(() => valueOf(gm, "Monica", "karma")).toBe(5);
  });

  test("names a second of one accessory on its gun, and implants that do not combine", async () => {
    const builder = await openBuilder(await table.join("Player1"));
    const row = (name) => builder.getByRole("group", { name, exact: true });
    await press(builder, "From scratch");
    await turnTo(builder, "gear");
    await add(builder, "Weapons", "Browning Ultra Power");
    await add(builder, "Accessories", "Laser Sight");
    await row("Laser Sight").getByLabel("Fitted to").selectOption({ label: "Browning Ultra Power" });
    await expect
      .poll(() => faults(row("Browning Ultra Power")))
      .toEqual(["Browning Ultra Power has Laser Sight already."]);
    await add(builder, "Augmentations", "Dermal Plating");
    await add(builder, "Augmentations", "Orthoskin");
    await expect
      .poll(() => row("Orthoskin").locator(".warning span").allInnerTexts())
      .toEqual(["Dermal Plating and Orthoskin do not combine. Only the larger bonus counts."]);
  });

  test("asks before it overwrites a played character, and offers a module's metatype", async () => {
    const player = await table.join("Player2");
    await player.evaluate(async () => {
      game.system.api.rules.metatypes.pixie = { label: "Pixie", maximums: { agility: 8 }, traits: [] };
      await game.user.character.createEmbeddedDocuments("Item", [{ name: "Keepsake", type: "gear" }]);
      await game.user.character.toggleStatusEffect("prone");
      const system = { karmaSpent: 30, matrix: { overwatch: 12 } };
      await game.user.character.update({ system, "flags.shadowrun6e.draft": { name: "Old", plan: { cash: "lots" } } });
      await game.system.api.openBuilder(game.user.character);
    });
    const builder = player.locator(".sr6-builder");
    await expect.poll(() => faults(builder)).toEqual(["The saved draft cannot be read (plan.cash)."]);
    await press(builder, "From scratch");
    await answer(player, "Yes");
    await turnTo(builder, "metatype");
    await button(builder, /^Pixie/).click();
    await turnTo(builder, "gear");
    await add(builder, "Weapons", "Colt America L36");
    await add(builder, "Gear", "Gas Mask");
    await press(builder, "Finish");
    await player.getByText("Bollard has been played.").waitFor();
    await answer(player, "No");
    expect(await itemsOf(player, "Bollard")).toEqual(["Keepsake"]);
    await press(builder, "Finish");
    await answer(player, "Yes");
    await expect.poll(() => itemsOf(player, "Bollard")).toEqual(["Colt America L36", "Gas Mask"]);
    const paths = ["metatype", "karmaSpent", "matrix.overwatch"];
    expect(await Promise.all(paths.map((path) => valueOf(player, "Bollard", path)))).toEqual(["pixie", 0, 0]);
    expect(await player.evaluate(() => game.user.character.statuses.size)).toBe(0);
  });
});

describe.each(GENERATIONS)("two users in one draft as v%i", (generation) => {
  const table = useTable(generation, WORLD);

  /** Neither hears of what the other does until both have done it. */
  async function atOnce(...deeds: [Locator, (builder: Locator) => Promise<unknown>][]) {
    const pages = deeds.map(([builder]) => builder.page());
    for (const page of pages)
      await page.evaluate(() => {
        const [actor, { promise, resolve }] = [game.actors.getName("Monica"), Promise.withResolvers()];
        actor.update = (...given) => {
          delete actor.update;
          const sent = promise.then(() => actor.update(...given));
          globalThis.letGo = () => (resolve(), sent.then(() => delete globalThis.letGo));
          return sent;
        };
      });
    for (const [builder, deed] of deeds) {
      await deed(builder);
      await builder.page().waitForFunction(() => globalThis.letGo);
    }
    for (const page of pages) await page.evaluate(() => globalThis.letGo());
  }

  const row = (builder: Locator, name: string) => builder.getByRole("group", { name, exact: true });
  const remove = (name: string) => (builder: Locator) => row(builder, name).locator("[data-action=discard]").click();
  const bring = (entry: string) => (builder: Locator) => drop(builder, entry);
  const count = (name: string, quantity: string) => async (builder: Locator) => {
    await row(builder, name).getByLabel("Quantity").fill(quantity);
    await builder.page().keyboard.press("Tab");
  };

  test("each one's removals, additions and changes count", async () => {
    const pages = [await table.join("Player1"), await table.join("Gamemaster")];
    const hers = await openBuilder(pages[0]);
    await press(hers, "From scratch");
    await turnTo(hers, "gear");
    for (const entry of ["weapons.ak97", "weapons.katana", "armor.armorVest", "gear.gasMask"]) await drop(hers, entry);
    const his = await openBuilder(pages[1]);
    await turnTo(his, "gear");
    const bothShow = async (...wanted: string[]) => {
      for (const builder of [hers, his]) {
        const names = () =>
          builder
            .locator("[role=group]:has([data-action=discard])")
            .evaluateAll((rows) => rows.map((one) => one.ariaLabel).sort());
        await expect.poll(names).toEqual(wanted);
      }
    };
    await bothShow("AK-97", "Armor Vest", "Gas Mask", "Katana");

    await atOnce([hers, remove("AK-97")], [his, remove("Katana")]);
    await bothShow("Armor Vest", "Gas Mask");
    await atOnce([hers, bring("weapons.katana")], [his, bring("gear.flashlight")]);
    await bothShow("Armor Vest", "Flashlight", "Gas Mask", "Katana");
    await atOnce([hers, count("Gas Mask", "2")], [his, count("Flashlight", "3")]);
    await expect.poll(() => row(his, "Gas Mask").getByLabel("Quantity").inputValue()).toBe("2");
    await expect.poll(() => row(hers, "Flashlight").getByLabel("Quantity").inputValue()).toBe("3");
    // A change to what the other has just removed does not bring it back, nor damage the draft.
    await atOnce([hers, remove("Gas Mask")], [his, count("Gas Mask", "5")]);
    await pages[0].waitForFunction(() => JSON.stringify(game.user.character.flags).includes('"quantity":5'));
    await bothShow("Armor Vest", "Flashlight", "Katana");
  });

  test("two who start at once get one runner, and not the items of both", async () => {
    const pages = [await table.join("Player1"), await table.join("Gamemaster")];
    const [hers, his] = [await openBuilder(pages[0]), await openBuilder(pages[1])];
    await atOnce(
      [hers, (builder) => button(builder, /Vesper/).click()],
      [his, (builder) => press(builder, "From scratch")],
    );
    const draft = await pages[1].evaluate(() => game.actors.getName("Monica").flags.shadowrun6e.draft);
    expect([draft.name, draft.entries]).toEqual(["Monica", {}]);
  });
});
