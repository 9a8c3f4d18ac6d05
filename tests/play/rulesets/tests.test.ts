import { describe, expect, test } from "vitest";
import {
  button,
  cards,
  dialog,
  openSheet,
  pool,
  reload,
  say,
  script,
  stateOf,
  textOf,
  token,
  update,
  warnings,
} from "../../support/gestures.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

const WORLD = worldOf({
  monica: { attributes: { logic: 4 }, skills: { engineering: 3, athletics: 4 } },
  bollard: { skills: { engineering: 2 } },
});

async function openDialog(page, name) {
  await pool(await openSheet(page, "Monica"), name).click();
  await dialog(page).getByText("More options").click();
  return dialog(page);
}

const verdict = (page) => textOf(cards(page).last().locator(".verdict"));
const hits = (count, size) => Array.from({ length: size }, (_, index) => (index < count ? 5 : 3));

describe("tests", () => {
  const table = useTable(13, WORLD);

  test("an extended test with teamwork", async () => {
    const [leader, helper] = [await table.join("Player1"), await table.join("Player2")];
    const form = await openDialog(leader, "Engineering");
    await form.getByLabel("Threshold").fill("8");
    await form.getByLabel("Extended test").selectOption("hour");
    await form.getByRole("checkbox", { name: "Bollard" }).check();
    await button(form, "Roll").click();

    await script(helper, ...hits(4, 5));
    await button(cards(helper), "Roll for Bollard").click();
    // Logic 4 + Engineering 3, and 3 of the 4 helping hits; then one die fewer.
    await script(leader, ...hits(5, 10), ...hits(3, 9));
    await button(cards(leader), "Roll for Monica").click();
    await expect.poll(() => verdict(helper)).toBe("5 of 8 after 1 hour");
    await button(cards(leader), "Roll again").click();
    await expect.poll(() => verdict(helper)).toBe("Success after 2 hours");
  });

  test("an opposed test, where a tie goes to the acting side", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await token(player, "Ross").click();
    const form = await openDialog(player, "Con");
    await form.getByLabel("Opposed by", { exact: false }).first().selectOption("willpower");
    await form.getByLabel("Opposed by, plus").selectOption("intuition");
    // She may not know his pool, so she is shown her own hits and no chance of beating him.
    await expect.poll(() => textOf(form.locator(".sr6-summary"))).toMatch(/^Ross .*Mean hits 0\.7/);
    await script(player, 5, 6);
    await button(form, "Roll").click();
    await script(gm, ...hits(2, 6));
    await button(cards(gm), "Roll for Ross").click();
    await expect.poll(() => verdict(player)).toBe("Beats Ross, 0 net hits");
  });

  test("a failed test is tried again with 2 dice fewer", async () => {
    const player = await table.join("Player1");
    const form = await openDialog(player, "Engineering");
    await form.getByLabel("Threshold").fill("3");
    // At least 3 hits on 7 dice: 939 in 2187.
    await expect.poll(() => textOf(form.locator(".odds h3"))).toBe("Success 43%");
    await script(player, ...hits(2, 7), ...hits(3, 5));
    await player.keyboard.press("Enter");
    await button(cards(player), "Try again").click({ modifiers: ["Shift"] });
    await expect.poll(() => verdict(player)).toBe("Success, 0 net hits");
  });

  test("Add Edge costs nothing once it is unpicked, and explodes when it is bought", async () => {
    const player = await table.join("Player1");
    await update(player, "Monica", { "system.edge.value": 4 });
    const form = await openDialog(player, "Con");
    const size = () => textOf(form.locator(".pool h3 b"));
    await form.getByLabel("Add Edge").check();
    await expect.poll(size).toBe("5");
    await form.getByLabel("Spend none").check();
    await expect.poll(size).toBe("2");
    await form.getByLabel("Add Edge").check();
    await script(player, 6, 6, 1, 1, 3, 6, 1, 1);
    await button(form, "Roll").click();
    await expect.poll(() => verdict(player)).toBe("3 hits");
    await expect.poll(() => stateOf(player, "Monica")).toMatchObject({ edge: 0 });
  });

  test("burning Edge asks first, and undo gives it back", async () => {
    const player = await table.join("Player1");
    const rank = () => player.evaluate(() => game.actors.getName("Monica").system.attributes.edge.base);
    const form = await openDialog(player, "Con");
    await form.getByLabel("Method").selectOption("smackdown");
    await button(form, "Roll").click();
    await player.getByRole("button", { name: "Yes" }).click();
    await expect.poll(rank).toBe(2);
    await expect.poll(() => verdict(player)).toBe("4 hits");
    await expect.poll(() => stateOf(player, "Monica")).toMatchObject({ edge: 0 });
    await button(cards(player), "Undo").click();
    await expect.poll(rank).toBe(3);
    await expect.poll(() => stateOf(player, "Monica")).toMatchObject({ edge: 3 });
  });

  test("Edge heals, and passes to an ally, from the sheet", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await update(player, "Monica", { "system.edge.value": 5, "system.monitors.stun.damage": 2 });
    const sheet = await openSheet(player, "Monica");
    await sheet.locator("[data-fold=edge]").click();
    await sheet.getByRole("button", { name: "Heal Stun (3)", exact: true }).click({ modifiers: ["Shift"] });
    await expect.poll(() => stateOf(gm, "Monica")).toMatchObject({ stun: 1, edge: 2 });
    await sheet.getByRole("button", { name: "Give an ally Edge (2)", exact: true }).click();
    await dialog(player).getByLabel("Target").selectOption({ label: "Bollard" });
    await button(dialog(player), "Confirm").click();
    await expect.poll(() => stateOf(player, "Bollard")).toMatchObject({ edge: 4 });
    await expect.poll(() => stateOf(gm, "Monica")).toMatchObject({ edge: 0 });
  });

  test("the dialog names a wrong value and rolls nothing", async () => {
    const player = await table.join("Player1");
    const form = await openDialog(player, "Engineering");
    const problem = () => textOf(form.getByRole("alert"));
    await form.getByLabel("Dice modifier").fill("two");
    await expect.poll(problem).toBe('Dice modifier must be a whole number from -200 to 200, not "two".');
    await form.getByLabel("Dice modifier").fill("194");
    await expect.poll(problem).toBe("A pool of 201 dice is above the limit of 200.");
    await player.keyboard.press("Enter");
    await form.getByLabel("Dice modifier").fill("−2");
    await expect.poll(() => textOf(form.locator(".pool h3 b"))).toBe("5");
    expect(await cards(player).count()).toBe(0);
  });

  test("under Reserves a score must beat the difficulty, and old cards still read", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const ruleset = (id) =>
      gm.evaluate((id) => game.settings.set("shadowrun6e", "ruleset", id).then(() => undefined), id);
    const sheet = await openSheet(player, "Monica");
    await ruleset("reserves");
    await expect.poll(() => textOf(pool(sheet, "Athletics"))).toBe("4");
    expect(await sheet.locator(".sr6-edge").count()).toBe(0);

    await script(player);
    for (const [difficulty, result] of [
      ["3", "Success, 0 net hits"],
      ["4", "Failure"],
    ]) {
      await pool(sheet, "Athletics").click();
      await dialog(player).getByLabel("Difficulty", { exact: true }).fill(difficulty);
      await player.keyboard.press("Enter");
      await expect.poll(() => verdict(gm)).toBe(result);
    }
    await ruleset("dice");
    await reload(gm);
    await expect.poll(() => textOf(cards(gm).locator(".verdict"))).toBe("Success, 0 net hits Failure");
  });
});

describe.each(GENERATIONS)("chat, as v%i", (generation) => {
  const table = useTable(generation, WORLD);

  test("/sr6 counts hits, and /r stays a sum", async () => {
    const player = await table.join("Player1");
    await script(player, 3, 5, 6, 5, 5, 4, 2, 1, 6, 5, 2, 5);
    await say(player, "/r 2d6");
    await expect.poll(() => textOf(player.locator("#chat .dice-total"))).toBe("8");
    await say(player, "/sr6 6 2");
    await expect.poll(() => verdict(player)).toBe("Success, 1 net hit");
    await say(player, "/sr6 3 wild");
    await expect.poll(() => verdict(player)).toBe("5 hits");
    await say(player, "/sr6 201");
    await expect.poll(() => warnings(player)).toEqual(["pool must be a whole number from 0 to 200, not 201."]);
  });

  test("each roll mode shows the card to those it should, and nothing to the rest", async () => {
    const pages = {
      gm: await table.join("Gamemaster"),
      roller: await table.join("Player1"),
      other: await table.join("Player2"),
    };
    const audiences = { public: ["gm", "roller", "other"], gm: ["gm", "roller"], blind: ["gm"], self: ["roller"] };
    const sheet = await openSheet(pages.roller, "Monica");
    for (const [index, [mode, audience]] of Object.entries(audiences).entries()) {
      await pages.roller.locator(`#roll-privacy [data-mode=${mode}]`).click();
      await script(pages.roller, 1, 1);
      await pool(sheet, "Con").click({ modifiers: ["Shift"] });
      for (const [name, page] of Object.entries(pages)) {
        const message = page.locator("#chat .chat-message").nth(index);
        await message.locator(".sr6-card").waitFor();
        const html = await message.innerHTML();
        if (audience.includes(name)) expect(html, `${mode} to ${name}`).toContain("Critical glitch");
        else expect(html, `${mode} to ${name}`).not.toMatch(/glitch|hit|Failure|sr6-dice|Con\b/);
      }
    }
  });

  test("a blind test with no dice is hidden too", async () => {
    const player = await table.join("Player1");
    await player.evaluate(() =>
      game.system.api
        .act(game.user.character, "skill.engineering", { method: "buy", visibility: "blind" })
        .then(() => undefined),
    );
    await expect.poll(() => textOf(cards(player))).toBe("This roll is hidden from you.");
  });
});
