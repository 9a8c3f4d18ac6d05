// The compendiums' powers, mentors and foci, on a sheet.
import { describe, expect, test } from "vitest";
import { dice } from "../../support/fight.ts";
import { button, cards, dialog, openSheet, pool, script, stateOf, textOf, update } from "../../support/gestures.ts";
import { drop, fillIn, itemsOf, submit, turnTo, valueOf } from "../../support/life.ts";
import { mageWorld, openMagic } from "../../support/magic.ts";
import { useTable } from "../../support/suite.ts";

const rated = (from, rating, more = {}) => ({ from, system: { rating, ...more } });

describe("an adept", () => {
  const gear = [
    "weapons.katana",
    rated("adeptPowers.improvedReflexes", 2),
    "mentors.mountain",
    rated("foci.weaponFocus", 2),
  ];
  const table = useTable(14, mageWorld(gear));

  test("has working powers within her points, her mentor's gift, and a weapon focus for one blade", async () => {
    const player = await table.join("Player1");
    await update(player, "Monica", {
      system: { talent: "adept", attributes: { magic: { base: 2 } }, skills: { closeCombat: { rank: 4 } } },
    });
    const magic = await openMagic(player);
    const paths = ["attributes.reaction.value", "initiative.dice.total", "defenseRating.total"];
    expect(await Promise.all(paths.map((path) => valueOf(player, "Monica", path)))).toEqual([5, 3, 3 + 2]);
    expect(await textOf(magic)).toContain("Power points: 2 of 2");
    expect(await textOf(magic)).not.toMatch(/Summon|Spells|Project|Assense/);
    await drop(magic, "adeptPowers.astralPerception");
    await expect.poll(() => textOf(magic.locator(".sr6-problem"))).toBe("Power points: 3 of 2");
    expect(await textOf(magic)).toContain("Perceive astrally");

    await button(magic, /^Weapon Focus/).click();
    await fillIn(player, { Choice: "Katana" }, player.locator(".sr6-item"));
    await player.locator(".sr6-item [data-action=close]").click();
    await button(magic, "Bond (6 Karma)").click();
    const sheet = await openSheet(player, "Monica");
    await turnTo(sheet, "rolls");
    await expect
      .poll(async () => [await textOf(pool(sheet, "Katana")), await textOf(pool(sheet, "Unarmed"))])
      .toEqual(["9", "7"]);
  });
});

describe("an enchanter", () => {
  const supplies = [
    { from: "gear.reagents", quantity: 6 },
    rated("gear.magicalLodgeMaterials", 3),
    rated("gear.spellFocusFormula", 3),
  ];
  const table = useTable(14, mageWorld(supplies));

  test("makes a focus, which comes bonded once its drain is resisted, and then destroys it", async () => {
    const player = await table.join("Player1");
    const magic = await openMagic(player);
    await pool(magic, "Make a focus").click();
    await fillIn(player, { Focus: "Power Focus", Force: "3" });
    await expect.poll(() => textOf(dialog(player).getByRole("alert"))).toContain("needs a formula");
    await fillIn(player, { Focus: "Spellcasting Focus" });
    await script(player, ...dice(5, 10), ...dice(2, 6), ...dice(6, 6));
    await submit(player, "Roll");
    await button(cards(player).last(), "Roll for Monica").click();
    await expect.poll(() => textOf(magic)).toMatch(/Spellcasting Focus.*Switch off/);
    expect([await valueOf(player, "Monica", "karma"), (await stateOf(player, "Monica")).stun]).toEqual([37, 13 - 6]);

    await pool(magic, "Switch off or destroy a focus").click();
    await fillIn(player, { "Destroy it": true });
    await script(player, ...dice(2, 8), ...dice(0, 3));
    await submit(player, "Roll");
    await expect.poll(() => itemsOf(player, "Monica")).not.toContain("Spellcasting Focus");
  });
});

describe("a tradition of the GM's own", () => {
  const table = useTable(14, mageWorld([]));

  test("is named on the sheet, and resists drain with its attribute", async () => {
    const player = await table.join("Player1");
    await update(player, "Monica", { "system.attributes.intuition.base": 6 });
    const magic = await openMagic(player);
    await button(player.locator(".sr6-header"), "Edit").click();
    await fillIn(player, { Tradition: "One of our own" }, magic);
    await fillIn(player, { Attribute: "Intuition" }, magic);
    await expect.poll(() => textOf(magic)).toContain("Against drain: 9");
    await fillIn(player, { Name: "<b>Wicca</b>" }, magic);
    await player.keyboard.press("Tab");
    await expect.poll(() => textOf(magic)).toContain("<b>Wicca</b> (Intuition)");
  });
});
