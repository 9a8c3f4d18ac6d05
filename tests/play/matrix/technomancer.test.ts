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
} from "../../support/gestures.ts";
import { fillIn, itemsOf, submit, valueOf } from "../../support/life.ts";
import { advance } from "../../support/magic.ts";
import { answer, choose, damageTo, deckerWorld, openMatrix, TECHNOMANCER } from "../../support/matrix.ts";
import { useTable } from "../../support/suite.ts";

const FORMS = ["diffusion", "emulate", "mirroredPersona"].map((key) => `complexForms.${key}`);
const figures = (panel) => textOf(panel.locator(".figures dl"));
const sprites = (page) =>
  page.evaluate(() =>
    game.actors
      .filter(({ type }) => type === "sprite")
      .map(({ name, isOwner, system: { level, services, registered } }) => [
        name,
        isOwner,
        level,
        services,
        registered,
      ]),
  );

/** A Level 4 Fault sprite, with 5 hits against 3. */
async function compile(player, panel) {
  await script(player, ...dice(5, 11), ...dice(3, 8));
  await pool(panel, "Compile").click();
  await fillIn(player, { Sprite: "Fault Sprite", Level: "4" });
  await submit(player, "Roll");
  await answer(player, dice(0, 8));
}

describe("a technomancer", () => {
  const table = useTable(13, deckerWorld({ monica: { ...TECHNOMANCER, gear: FORMS } }));
  const join = async () => [await table.join("Gamemaster"), await table.join("Player1")];

  test("spreads bonus points, emulates a program, and submerges for an echo", async () => {
    const player = await table.join("Player1");
    const panel = await openMatrix(player);
    await button(panel, "Reconfigure").click();
    await fillIn(player, { "Points in Attack": "3" });
    await expect.poll(() => textOf(dialog(player))).toContain("Attack takes at most 2 bonus points.");
    await fillIn(player, {
      "Points in Attack": "1",
      "Points in Sleaze": "1",
      "Points in Data Processing": "3",
      "Points in Firewall": "1",
    });
    await dialog(player).locator("[type=submit]").click();
    await expect.poll(() => figures(panel)).toBe("ATK 4 SLZ 5 DP 8 FW 5 AR 9 DR 13");

    await panel.locator("[data-item-id]", { hasText: "Emulate" }).locator("[data-action=roll]").click();
    await dialog(player).locator("select[name=choice]").selectOption({ label: "Armor" });
    await dialog(player).locator("[type=submit]").click();
    await expect.poll(() => figures(panel)).toContain("DR 15");

    await button(panel, /^Submerge$/).click();
    await dialog(player).locator("select[name=choice]").selectOption({ label: "Matrix Attribute Upgrade: Attack" });
    await dialog(player).locator("[type=submit]").click();
    await expect.poll(() => figures(panel)).toContain("ATK 5");
    expect([await valueOf(player, "Monica", "karma"), await itemsOf(player, "Monica")]).toEqual([
      29,
      expect.arrayContaining(["Matrix Attribute Upgrade"]),
    ]);
  });

  test("sustains Diffusion on a commlink at −2 dice, with fading, until it is dropped", async () => {
    const [gm, player] = await join();
    const panel = await openMatrix(player);
    await choose(panel, "Ross");
    await script(player, ...dice(5, 11));
    await pool(panel, "Diffusion").click();
    await dialog(player).locator("select[name=choice]").selectOption({ label: "Data Processing" });
    await submit(player, "Roll");
    await answer(gm, dice(1, 4));
    await answer(player, dice(2, 9));
    const state = async () => [
      await valueOf(gm, "Ross", "persona.attributes.dataProcessing.total"),
      await textOf(pool(panel, "Diffusion")),
      (await stateOf(gm, "Monica")).stun,
    ];
    await expect.poll(state).toEqual([1, "9", 2]);
    await button(panel, /^Drop$/).click();
    await expect.poll(state).toEqual([3, "11", 2]);
  });

  test("compiles a sprite of her own that spends a task to attack, and registers it to outlast its hours", async () => {
    const [gm, player] = await join();
    const panel = await openMatrix(player);
    await compile(player, panel);
    await expect.poll(() => sprites(player)).toEqual([["Fault Sprite (Monica)", true, 4, 2, false]]);
    await expect.poll(async () => (await stateOf(gm, "Monica")).stun).toBe(3);

    await script(player, ...dice(4, 10));
    await button(panel, /^Register/).click({ modifiers: ["Shift"] });
    await expect.poll(() => textOf(card(player))).toContain("Register");
    // The sprite's 8 dice, and then her fading.
    await answer(player, [...dice(3, 8), ...dice(8, 8)]);
    await expect.poll(() => sprites(player)).toEqual([["Fault Sprite (Monica)", true, 4, 3, true]]);

    await closeWindows(player);
    const sheet = await openSheet(player, "Fault Sprite (Monica)");
    expect(await textOf(sheet)).toMatch(/Attack 7 Sleaze 4 Data Processing 5 Firewall 6.*0\/10.*9 \+ 4d6/);
    await choose(sheet, "Ross");
    await script(player, ...dice(3, 8));
    await pool(sheet, "Data Spike").click({ modifiers: ["Shift"] });
    await expect.poll(() => textOf(card(gm))).toContain("Data Spike");
    await answer(gm, [...dice(1, 4), ...dice(0, 1)]);
    await expect.poll(() => damageTo(gm, "Ross", "Transys Avalon")).toBe(4 + 2);
    await advance(gm, 9);
    expect(await sprites(gm)).toEqual([["Fault Sprite (Monica)", true, 4, 2, true]]);
  });

  test("a sprite waits on the card for a GM, and goes after twice its Level in hours", async () => {
    const player = await table.join("Player1");
    await compile(player, await openMatrix(player));
    await expect.poll(async () => (await stateOf(player, "Monica")).stun).toBe(3);
    const gm = await table.join("Gamemaster");
    await expect.poll(() => sprites(player)).toHaveLength(1);
    await advance(gm, 8);
    await expect.poll(() => sprites(player)).toEqual([]);
  });
});
