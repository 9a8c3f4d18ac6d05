import { describe, expect, test } from "vitest";
import { dice } from "../../support/fight.ts";
import { button, cards, openSheet, pool, reload, script, stateOf, textOf, update } from "../../support/gestures.ts";
import { fillIn, itemRow, openScreen, submit, turnTo, valueOf } from "../../support/life.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const TEAM = ["Dex", "Mira", "Rig", "Sam"];

const WORLD = worldOf({
  users: [
    { name: "Gamemaster", role: "gamemaster" },
    ...["Sam", "Mira", "Dex", "Rig"].map((character, index) => ({ name: `Player${index + 1}`, character })),
  ],
  actors: [
    {
      name: "Sam",
      attributes: { charisma: 4, edge: 4 },
      skills: { influence: 3, perception: 2, stealth: 2, biotech: 3 },
      gear: [
        { name: "Mother Hen", type: "contact", system: { connection: 4, loyalty: 2 } },
        { from: "gear.fakeSin", system: { rating: 3 } },
        "lifestyles.low",
        "gear.firstAidKit",
        "gear.stimPatch",
      ],
      system: { nuyen: 1000, edge: { value: 1 } },
    },
    {
      name: "Mira",
      attributes: { charisma: 5 },
      skills: { influence: 4 },
      gear: ["lifestyles.high"],
      system: { edge: { value: 6 } },
    },
    { name: "Dex" },
    { name: "Rig" },
    { name: "Johnson", hostile: true, skills: { influence: 3 } },
    { name: "Guard", type: "npc", skills: { perception: 3 } },
  ],
  scenes: [{ name: "Bar", tokens: [{ actor: "Guard", column: 3, row: 3 }] }],
});

const each = (page, path) => Promise.all(TEAM.map((name) => valueOf(page, name, path)));
const verdicts = (page) => cards(page).last().locator(".verdict").allInnerTexts();
const lastCard = (page) => cards(page).last();

describe("between fights", () => {
  const table = useTable(13, WORLD);

  test("in the wrap-up wounds heal, time passes, and the team is paid, hunted and charged rent", async () => {
    const [gm, sam] = [await table.join("Gamemaster"), await table.join("Player1")];
    await update(gm, "Sam", {
      system: { edge: { value: 6 }, monitors: { physical: { damage: 2 }, stun: { damage: 2 } } },
    });
    await gm.evaluate(async () => {
      const actor = game.actors.getName("Sam");
      await actor.toggleStatusEffect("prone");
      const combat = await Combat.create({ active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, initiative: 9 }]);
      await combat.startCombat();
      await combat.delete();
    });
    await expect.poll(() => stateOf(sam, "Sam")).toEqual({ physical: 2, stun: 2, edge: 4, statuses: [] });

    const sheet = await openSheet(sam, "Sam");
    await turnTo(sheet, "gear");
    await script(sam, ...dice(1, 6));
    await pool(sheet, "First Aid Kit").click({ modifiers: ["Shift"] });
    await expect.poll(() => stateOf(sam, "Sam")).toMatchObject({ physical: 1, stun: 2 });
    await sheet
      .getByRole("button", { name: "Stim Patch", exact: true })
      .last()
      .click({ modifiers: ["Shift"] });
    await expect.poll(() => stateOf(sam, "Sam")).toMatchObject({ stun: 1, statuses: ["dosed"] });

    const screen = await openScreen(gm);
    await button(screen, "+10 minutes").click();
    await expect.poll(() => stateOf(sam, "Sam")).toMatchObject({ stun: 3, statuses: [] });
    await button(screen, "To dusk").click();
    await expect.poll(() => textOf(screen.locator(".clock"))).toBe("Day 1, 18:00");
    await button(screen, "Rest").click();
    await submit(gm, "Confirm");
    await script(sam, ...dice(2, 6), ...dice(1, 6));
    await button(lastCard(sam), "Roll for Sam").click();
    await expect.poll(() => stateOf(gm, "Sam")).toMatchObject({ physical: 1, stun: 0 });
    await expect.poll(() => textOf(screen.locator(".clock"))).toBe("Day 2, 02:00");

    await button(screen, "Award Karma and nuyen").click();
    await fillIn(gm, { Karma: "6", "Nuyen (¥)": "8,000" });
    await submit(gm, "Confirm");
    await script(gm, 4, 3, 6, 6);
    await button(screen, "Roll Heat").click();
    await fillIn(gm, { "Intense violence (+1)": true, "Murder (+1)": true });
    await submit(gm, "Confirm");
    await expect.poll(() => verdicts(sam)).toEqual(["4 + 3 +2 = 9: Heat +1"]);
    await fillIn(gm, { "Heat with": "Lone Star" }, screen);
    await button(screen, "Roll Heat").click();
    await fillIn(gm, { "Further modifier": "3" });
    await submit(gm, "Confirm");
    await expect.poll(() => textOf(screen)).toContain("The team's Heat: 2");
    await button(screen, "Charge rent").click();
    await expect.poll(() => verdicts(sam)).toContain("Mira cannot pay 10,000¥ for High Lifestyle");

    await reload(sam);
    expect([await each(sam, "karma"), await each(sam, "nuyen"), await each(sam, "heat")]).toEqual([
      [6, 6, 6, 6],
      [8000, 8000, 8000, 7000],
      [1, 1, 1, 1],
    ]);
    const again = await openSheet(sam, "Sam");
    await turnTo(again, "life");
    await button(again, "Lower Heat").click();
    await fillIn(sam, { "Heat with": "Lone Star", "Points of Heat": "2" });
    await submit(sam, "Confirm");
    await expect.poll(() => textOf(itemRow(again, "Lone Star"))).toContain("Heat 0");
    expect(await valueOf(sam, "Sam", "nuyen")).toBe(5000);
  });
});
