import { describe, expect, test } from "vitest";
import { row, select, tracker } from "../../support/fight.ts";
import { button, openSheet, script, showTab, textOf } from "../../support/gestures.ts";
import { deckerWorld, openMatrix } from "../../support/matrix.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";
import { setCombatant, setUpFight } from "../../support/turns.ts";

const GUARDS = ["Guard A", "Guard B"];

describe("initiative", () => {
  const world = worldOf({ monica: { attributes: { reaction: 4, intuition: 4 } } });
  world.actors.push({ name: "Guard", type: "npc" });
  world.scenes[0].tokens.push(
    ...GUARDS.map((name, index) => ({ actor: "Guard", name, column: 9 + 4 * index, row: 5 })),
  );
  const table = useTable(14, world);

  test("follows wounds, Edge and a hand edit, and a group takes one turn", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const scores = () => gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative));
    await showTab(gm, "combat");
    await select(gm, ...GUARDS);
    await tracker(gm, "Group").click();
    await gm.waitForFunction(() => canvas.scene.tokens.getName("Guard B").flags.shadowrun6e?.group);
    await tracker(gm, "Create Combat").click();
    await select(gm, "Monica", "Ross", ...GUARDS);
    await tracker(gm, "Add Selected Tokens").click();
    await expect.poll(() => row(gm, "").count()).toBe(4);
    await script(gm, 4, 4, 4);
    await tracker(gm, "Roll All").click();
    await expect.poll(scores).toEqual([12, 10, 10, 10]);
    await tracker(gm, "Begin Combat").click();

    const sheet = await openSheet(player, "Monica");
    await button(sheet, "Physical 3").click();
    await expect.poll(scores).toEqual([11, 10, 10, 10]);
    await sheet.locator("[data-fold=edge]").click();
    await sheet.getByRole("button", { name: "Initiative +3 (1)", exact: true }).click();
    await expect.poll(scores).toEqual([14, 10, 10, 10]);
    await row(gm, "Ross").getByLabel("Initiative of Ross").fill("1");
    await gm.keyboard.press("Tab");
    await expect.poll(scores).toEqual([14, 10, 10, 1]);

    for (let turn = 0; turn < 3; turn++) await gm.evaluate(() => game.combat.nextTurn().then(() => undefined));
    expect(await gm.evaluate(() => [game.combat.round, game.combat.turn])).toEqual([2, 0]);
  });
});

describe("a hacker's initiative", () => {
  const table = useTable(13, deckerWorld());

  test("takes the Matrix's base and dice in hot-sim, and gives them back in AR", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const score = () => gm.evaluate(() => game.combat.turns[0]?.initiative);
    await showTab(gm, "combat");
    await tracker(gm, "Create Combat").click();
    await select(gm, "Monica");
    await tracker(gm, "Add Selected Tokens").click();
    await row(gm, "Monica").waitFor();
    await script(gm, 2);
    await tracker(gm, "Roll All").click();
    // Reaction 3 and Intuition 4.
    await expect.poll(score).toBe(7 + 2);

    await script(gm, 3, 5, 6);
    const panel = await openMatrix(player);
    await button(panel, "Hot-sim VR").click();
    // Intuition 4 and Data Processing 6; 3 dice, and 1 for the cyberjack.
    await expect.poll(score).toBe(10 + 2 + 3 + 5 + 6);
    await panel.getByRole("button", { name: "AR", exact: true }).click();
    await expect.poll(score).toBe(7 + 2);
  });
});

describe.each(GENERATIONS)("a player's initiative roll on v%i", (generation) => {
  const world = worldOf();
  world.actors.push({ name: "Dog", type: "npc", ownership: { Player1: "owner" } });
  world.scenes[0].tokens.push({ actor: "Dog", column: 5, row: 5 });
  const table = useTable(generation, world);
  const chat = (page) => textOf(page.locator("#chat .chat-message"));
  const roll = (page, name) =>
    page.evaluate(
      async (name) => void (await game.combat.rollInitiative(game.combat.combatants.getName(name).id)),
      name,
    );

  test("follows their roll mode, and is not posted for an NPC or for someone hidden", async () => {
    const [gm, player, other] = [
      await table.join("Gamemaster"),
      await table.join("Player1"),
      await table.join("Player2"),
    ];
    await setUpFight(gm, { Monica: null, Dog: null }, { begin: false });
    await setCombatant(gm, "Monica", { hidden: true });
    await player.waitForFunction(() => game.combat?.combatants.getName("Monica")?.hidden);
    await script(player, 1, 1, 2, 4);
    for (const name of ["Monica", "Dog"]) await roll(player, name);
    expect(await player.evaluate(() => game.messages.size)).toBe(0);

    await setCombatant(gm, "Monica", { hidden: false });
    await player.waitForFunction(() => !game.combat.combatants.getName("Monica").hidden);
    await player.locator("#roll-privacy [data-mode=blind]").click();
    await roll(player, "Monica");
    await expect.poll(() => chat(gm)).toMatch(/Monica.*1d6 \+ 6/);
    for (const page of [player, other]) {
      await expect.poll(() => chat(page)).toContain("privately rolled");
      expect(await chat(page)).not.toMatch(/Monica|1d6/);
    }
    await player.locator("#roll-privacy [data-mode=public]").click();
    await roll(player, "Monica");
    await expect.poll(() => chat(other)).toMatch(/Monica.*1d6 \+ 6/);
  });
});
