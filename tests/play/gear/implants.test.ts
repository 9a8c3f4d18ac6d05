// Implants and gear that are started, overdriven or bought at a surcharge, from the click to the sheet.
import { expect, test } from "vitest";
import { beginFight, dice, fighter, nextRound } from "../../support/fight.ts";
import { button, card, closeWindows, dialog, openSheet, pool, script, textOf, update } from "../../support/gestures.ts";
import { drop, itemRow, submit, turnTo, valueOf } from "../../support/life.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const implants = ["adrenalinePump", "wiredReflexes", "reactionEnhancers", "muscleReplacement"];
const table = useTable(
  14,
  worldOf({
    monica: {
      skills: { athletics: 1 },
      gear: [...implants.map((key) => `augmentations.${key}`), "armor.fullBodyArmor", "qualities.photographicMemory"],
      system: { nuyen: 2000 },
    },
  }),
);

test("a pump is started and runs down, a seal is closed, and an overdriven implant shuts down", async () => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  const statuses = async () => (await fighter(player, "Monica")).statuses;
  const attribute = (id) => valueOf(player, "Monica", `attributes.${id}.value`);
  await beginFight(gm, "Monica", "Ross");
  const sheet = await openSheet(player, "Monica");
  await turnTo(sheet, "gear");
  expect(await attribute("reaction")).toBe(5);
  expect(await textOf(sheet)).not.toContain("do not combine");

  await script(player, 1);
  await button(sheet, /^Start Adrenaline Pump/).click({ modifiers: ["Shift"] });
  await expect.poll(statuses).toEqual(["Running: Adrenaline Pump"]);
  await update(gm, "Monica", { "system.monitors.stun.damage": 10 });
  await expect.poll(() => fighter(player, "Monica")).toMatchObject({ stun: 10, wounds: 0 });
  expect([await attribute("strength"), await statuses()]).toEqual([5, ["Running: Adrenaline Pump"]]);
  await nextRound(gm);
  await expect.poll(statuses).toEqual(["Recharging: Adrenaline Pump", "Unconscious"]);
  await update(gm, "Monica", { "system.monitors.stun.damage": 0 });
  await script(player, ...dice(0, 3));
  await button(card(player), "Roll for Monica").click();
  await expect.poll(() => fighter(player, "Monica")).toMatchObject({ stun: 1 });

  await drop(itemRow(sheet, "Full Body Armor"), "accessories.chemicalSeal");
  await button(sheet, /^Start Chemical Seal/).click({ modifiers: ["Shift"] });
  await expect.poll(statuses).toContain("Running: Chemical Seal");
  expect(await player.evaluate(() => game.user.character.system.modifiers.cause("seal.contact"))).toBe("Chemical Seal");

  await turnTo(sheet, "rolls");
  await pool(sheet, "Athletics").click();
  await dialog(player).getByLabel("Overdrive Muscle Replacement").check();
  await script(player, 1, 1, 1, 1, 6, 3, 3);
  await submit(player, "Roll");
  await expect.poll(statuses).toContain("Shut down: Muscle Replacement");
  expect(await attribute("agility")).toBe(3);
});

test("a troll is shown the surcharge and pays it, a card names what gave Edge, and a spirit has its own pace", async () => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  await update(gm, "Monica", { "system.metatype": "troll" });
  const sheet = await openSheet(player, "Monica");
  await pool(sheet, "Memory").click({ modifiers: ["Shift"] });
  await expect.poll(() => textOf(card(player))).toContain("Monica +1 Edge for this roll only: Photographic Memory");

  await turnTo(sheet, "gear");
  await sheet.getByRole("button", { name: "Shop", exact: true }).click();
  await player.getByLabel("Search by name").fill("Armor Jacket");
  expect(await textOf(player.locator(".sr6-buyer"))).toContain("Gear costs 10% more");
  await player.getByRole("button", { name: "Buy Armor Jacket", exact: true }).click();
  await expect.poll(() => textOf(dialog(player))).toMatch(/Surcharge \+10%.*1,100/);
  await submit(player, "Confirm");
  await expect.poll(() => valueOf(player, "Monica", "nuyen")).toBe(900);

  await closeWindows(gm);
  await gm.evaluate(async () => {
    const spirits = await game.packs.get("shadowrun6e.spirits").getDocuments();
    await Actor.create(spirits.find(({ system }) => system.key === "air").toObject());
  });
  const spirit = await openSheet(gm, "Spirit of Air");
  await button(spirit, /^Edit/).first().click();
  await expect.poll(() => spirit.locator('[name="system.move.perHit"]').inputValue()).toBe("5");
  expect(await valueOf(gm, "Spirit of Air", "movement")).toMatchObject({ walk: 5, sprint: 10, perHit: 5 });
});
