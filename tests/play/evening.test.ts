import { describe, expect, test } from "vitest";
import { areas, beginFight, dice, fighter, nextRound, row, select, target, tracker } from "../support/fight.ts";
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
  textOf,
  token,
} from "../support/gestures.ts";
import { GENERATIONS, useTable, worldOf } from "../support/suite.ts";

const GUARDS = [1, 2, 3, 4, 5].map((number) => `Guard ${number}`);

/** Sam has 12 dice to shoot, 8 to defend and Defense Rating 8. A guard has 7 to shoot, 6 to defend and one track of 10. */
const WORLD = worldOf({
  users: [
    { name: "Gamemaster", role: "gamemaster" },
    { name: "Player1", character: "Sam" },
    { name: "Player2", character: "Dex" },
  ],
  actors: [
    {
      name: "Sam",
      attributes: { body: 4, agility: 6, reaction: 4, intuition: 4 },
      skills: { firearms: 6, athletics: 2 },
      gear: ["weapons.aresPredatorVi", "armor.armorJacket"],
    },
    { name: "Dex", skills: { athletics: 5 } },
    {
      name: "Guard",
      type: "npc",
      attributes: { body: 4 },
      skills: { firearms: 4 },
      gear: ["weapons.coltAmericaL36", "armor.armorJacket"],
      system: { professionalRating: 3, edge: { value: 3 } },
    },
    {
      name: "Boss",
      type: "npc",
      skills: { athletics: 3 },
      gear: ["explosives.highExplosiveGrenade"],
      system: { kind: "lieutenant", professionalRating: 3 },
    },
  ],
  scenes: [
    {
      name: "Yard",
      rows: 32,
      columns: 30,
      tokens: [
        { actor: "Sam", column: 5, row: 14 },
        { actor: "Dex", column: 5, row: 11 },
        ...GUARDS.map((name, index) => ({ actor: "Guard", name, column: 17 + 2 * index, row: 14 })),
        { actor: "Boss", column: 5, row: 30, hidden: true },
      ],
    },
  ],
});

async function openToken(gm, name) {
  await token(gm, name).dblclick();
  return gm.locator(".sr6-npc");
}

async function group(gm) {
  await showTab(gm, "combat");
  await select(gm, ...GUARDS);
  await tracker(gm, "Group").click();
  await expect
    .poll(() => gm.evaluate(() => new Set(canvas.scene.tokens.map(({ flags }) => flags.shadowrun6e?.group)).size))
    .toBe(2);
}

const card = (page) => cards(page).last();
const pips = (page, name) =>
  row(page, name)
    .first()
    .locator(".pip")
    .evaluateAll((all) => all.map((pip) => pip.dataset.left === "true"));

describe.each(GENERATIONS)("the fight of an evening, as v%i", (generation) => {
  const table = useTable(generation, WORLD);
  const everyone = async () => [
    await table.join("Gamemaster"),
    await table.join("Player1"),
    await table.join("Player2"),
  ];

  test("one click rolls initiative, which then follows wounds and Edge", async () => {
    const [gm, sam, dex] = await everyone();
    await group(gm);
    await tracker(gm, "Create Combat").click();
    await select(gm, "Sam", "Dex", ...GUARDS, "Boss");
    await tracker(gm, "Add Selected Tokens").click();
    await expect.poll(() => row(gm, "").count()).toBe(8);
    await script(gm, 4, 4, 4, 4);
    await tracker(gm, "Roll All").click();
    await tracker(gm, "Begin Combat").click();

    const order = (page) =>
      page.evaluate(() => game.combat.turns.map(({ actor, initiative }) => `${actor.name} ${initiative}`));
    // Of those tied on 10, Dex has the Edge attribute.
    await expect.poll(async () => (await order(dex)).slice(0, 2)).toEqual(["Sam 12", "Dex 10"]);
    expect((await order(dex)).filter((turn) => turn === "Guard 10")).toHaveLength(5);
    await showTab(dex, "combat");
    expect(await textOf(dex.locator("#combat, #chat"))).not.toContain("Boss");

    const sheet = await openSheet(sam, "Sam");
    await button(sheet, "Physical 3").click();
    await expect.poll(async () => (await order(dex))[0]).toBe("Sam 11");
    await sheet.locator("[data-action=toggleEdge]").click();
    await sheet.getByRole("button", { name: "Initiative +3 (1)", exact: true }).click();
    await expect.poll(async () => (await order(dex))[0]).toBe("Sam 14");

    // Sam, Dex, the group and the lieutenant make a round.
    await row(gm, "Boss").getByLabel("Initiative of Boss").fill("1");
    await gm.keyboard.press("Tab");
    await expect.poll(async () => (await order(gm)).at(-1)).toBe("Boss 1");
    for (let turn = 0; turn < 4; turn++) await gm.evaluate(() => game.combat.nextTurn().then(() => undefined));
    expect(await gm.evaluate(() => [game.combat.round, game.combat.turn])).toEqual([2, 0]);
  });

  test("a semi-auto shot at the wrong guard is moved to the right one, with its dice", async () => {
    const [gm, sam, dex] = await everyone();
    await beginFight(gm, "Sam", "Dex", ...GUARDS);
    await token(sam, "Guard 1").click();
    await pool(await openSheet(sam, "Sam"), "Ares Predator VI").click();
    await dialog(sam).getByLabel("Firing mode").selectOption("SA");
    await expect.poll(() => textOf(dialog(sam).locator(".sr6-facts"))).toContain("Near, 12 mAR 8DV 4P");
    await script(sam, ...dice(5, 12));
    await button(dialog(sam), "Roll").click();
    // Defense, resistance, and then Composure.
    const answers = [...dice(2, 6), ...dice(2, 4), ...dice(2, 6)];
    await script(gm, ...answers);
    await button(card(gm), "Roll for Guard 1").click();
    await expect.poll(() => fighter(dex, "Guard 1")).toMatchObject({ physical: 5, wounds: -2, statuses: ["Prone"] });
    await expect.poll(() => fighter(dex, "Sam")).toMatchObject({ loaded: 13, edge: 3 });
    await expect.poll(() => textOf(card(dex))).toContain("Guard 1 keeps their nerve.");

    await closeWindows(sam);
    await token(sam, "Guard 2").click();
    await button(card(sam), "Retarget").click();
    await script(gm, ...answers);
    await button(card(gm), "Roll for Guard 2").click();
    await expect.poll(() => fighter(dex, "Guard 2")).toMatchObject({ physical: 5, statuses: ["Prone"] });
    await expect.poll(() => fighter(dex, "Guard 1")).toMatchObject({ physical: 0, statuses: [] });
    await expect.poll(() => fighter(dex, "Sam")).toMatchObject({ loaded: 13 });

    await reload(sam);
    await showTab(sam, "combat");
    await expect.poll(() => pips(sam, "Sam")).toEqual([false, true, true]);
    await pool(await openSheet(sam, "Sam"), "Ares Predator VI").click();
    expect(await dialog(sam).getByLabel("Firing mode").inputValue()).toBe("SA");
  });

  test("the group fires as one, and its target dodges and spends Edge but gains no third", async () => {
    const [gm, sam] = await everyone();
    await beginFight(gm, "Sam", ...GUARDS);
    await group(gm);
    for (const edge of [4, 5]) {
      await row(gm, "Sam").locator("[data-tracker=edge]").click();
      await expect.poll(() => fighter(gm, "Sam")).toMatchObject({ edge });
    }
    await showTab(gm, "chat");
    await target(gm, "Sam");
    await pool(await openToken(gm, "Guard 1"), "Colt America L36").click();
    await expect.poll(() => textOf(dialog(gm).locator(".sr6-summary"))).toMatch(/AR 12.*Pool 9/);
    await dialog(gm).getByText("More options").click();
    await dialog(gm).getByLabel("Situation gives Edge to").selectOption("targets");
    await script(gm, ...dice(3, 9));
    await button(dialog(gm), "Roll").click();

    // Reaction + Intuition + Athletics; Body; then the reroll, which makes it 4 hits against 3.
    await script(sam, ...dice(3, 10), ...dice(0, 4), 6);
    await button(card(sam), "Dodge").click();
    await expect.poll(() => fighter(gm, "Sam")).toMatchObject({ physical: 2, edge: 5 });
    await button(card(sam), "Edge 5").first().click();
    await button(card(sam), "Reroll a 3").click();
    await expect.poll(() => fighter(gm, "Sam")).toMatchObject({ physical: 0, edge: 4 });
    await showTab(sam, "combat");
    await expect.poll(() => pips(sam, "Sam")).toEqual([true, true, false]);
    await expect.poll(() => textOf(card(gm))).not.toContain("Not yet applied");
    // AR 12 against DR 8 gives the team, not the one guard, a point.
    await expect.poll(() => fighter(gm, "Guard 5")).toMatchObject({ edge: 4 });
  });

  test("the lieutenant's grenade scatters, one target dives, and undo clears the map", async () => {
    const [gm, sam, dex] = await everyone();
    await beginFight(gm, "Boss", "Sam", "Dex");
    await target(gm, "Sam");
    // Scatter 7 less 3 hits less 2 for Near is 2 m, straight on: 2 m from Sam, and 1 m from Dex.
    await script(gm, 3, 4, 3, 4, 1, ...dice(3, 6));
    await pool(await openToken(gm, "Boss"), "High Explosive Grenade").click({ modifiers: ["Shift"] });
    await closeWindows(gm);
    await expect
      .poll(() => textOf(card(dex).locator(".verdict, .roster")))
      .toBe("Scatters 2 m, long Sam: Close Dex: Ground Zero Guard 1: Near Guard 2: Near");
    expect(await dex.locator("#chat").innerHTML()).not.toContain("Boss");
    await expect.poll(() => areas(dex)).toBe(2);

    // Reaction + Athletics − 6 moves her 2 m, into Close; hitting the dirt takes off 2 more.
    await script(dex, ...dice(2, 2), ...dice(1, 3));
    await button(card(dex), "Avoid Incoming").click();
    await expect.poll(() => textOf(card(dex).locator(".roster"))).toContain("Dex moves 2 m: Close");
    await button(card(dex), "Hit the Dirt").click();
    await script(sam, ...dice(2, 4));
    await button(card(sam), "Roll for Sam").click();
    await button(card(gm), "Drop Guard 2").click();
    await script(gm, ...dice(1, 4));
    await button(card(gm), "Roll for Guard 1").click();
    const boxes = () =>
      Promise.all(["Sam", "Dex", "Guard 1", "Guard 2"].map(async (name) => (await fighter(sam, name)).physical));
    await expect.poll(boxes).toEqual([8, 7, 3, 0]);

    await button(card(gm), "Undo").click();
    await expect.poll(boxes).toEqual([0, 0, 0, 0]);
    await expect.poll(() => areas(dex)).toBe(0);
    await expect.poll(() => fighter(dex, "Dex")).toMatchObject({ statuses: [] });
  });

  test("the round ends: fire burns, statuses tick, actions refill, and the group thins", async () => {
    const [gm, sam] = await everyone();
    await beginFight(gm, "Sam", ...GUARDS);
    await group(gm);
    const sheet = await openToken(gm, "Guard 1");
    await button(sheet, "Damage 8").click();
    await sheet.getByLabel("Add a status").selectOption("burning");
    await button(sheet, "Raise Burning 1").click();
    await button(sheet, "Raise Burning 2").click();
    await closeWindows(gm);
    await button(await openSheet(sam, "Sam"), "Full Defense").click();
    await expect.poll(() => fighter(gm, "Sam")).toMatchObject({ statuses: ["Full Defense 3"] });
    await expect.poll(() => pips(gm, "Sam")).toEqual([false, true, true]);

    await script(gm, ...dice(1, 4));
    await nextRound(gm);
    await button(card(gm), "Roll for Guard 1").click();
    await expect
      .poll(() => fighter(sam, "Guard 1"))
      .toMatchObject({ physical: 10, statuses: ["Burning 3", "Unconscious"] });
    await expect.poll(() => fighter(sam, "Sam")).toMatchObject({ statuses: [] });
    await showTab(gm, "combat");
    await expect.poll(() => pips(gm, "Sam")).toEqual([true, true, true]);
    await expect.poll(() => textOf(gm.locator("#combat"))).toContain("4 of 5");
    await pool(await openToken(gm, "Guard 2"), "Colt America L36").click();
    await expect.poll(() => textOf(dialog(gm).locator(".sr6-summary"))).toMatch(/AR 11.*Pool 8/);
  });

  test("the GM defends for a player whose browser has crashed", async () => {
    const [gm, sam] = await everyone();
    await target(gm, "Sam");
    await script(gm, ...dice(4, 7), ...dice(1, 8), ...dice(2, 4));
    await pool(await openToken(gm, "Guard 1"), "Colt America L36").click({ modifiers: ["Shift"] });
    await button(card(sam), "Roll…").click();
    await sam.close();
    await button(card(gm), "Roll for Sam").click();
    await expect.poll(() => fighter(gm, "Sam")).toMatchObject({ physical: 3 });

    const back = await table.join("Player1");
    await expect.poll(() => fighter(back, "Sam")).toMatchObject({ physical: 3 });
    await expect.poll(() => textOf(card(back))).toContain("Sam takes 3 Physical");
    expect(await textOf(card(back))).not.toMatch(/Waiting|Not yet/);
  });
});
