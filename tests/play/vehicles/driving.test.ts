import { describe, expect, test } from "vitest";
import { beginFight, dice, tracker } from "../../support/fight.ts";
import {
  button,
  card,
  cards,
  dialog,
  openSheet,
  pool,
  reload,
  script,
  showTab,
  stateOf,
  textOf,
  token,
  update,
  warnings,
} from "../../support/gestures.ts";
import { fillIn, submit, valueOf } from "../../support/life.ts";
import { answer } from "../../support/matrix.ts";
import { useTable } from "../../support/suite.ts";
import { garageWorld, openFleet, poolsOf, ride } from "../../support/vehicles.ts";

const quickly = { modifiers: ["Shift"] };
const damage = (page, ...names) => Promise.all(names.map((name) => valueOf(page, name, "monitors.physical.damage")));
const speed = (page, name) => valueOf(page, name, "drive.speed");

/** Monica is Chandler, and Ross is Phoebe. */
const driver = { attributes: 3, skills: { piloting: 3, engineering: 5 }, gear: [], system: { nuyen: 5000 } };
const road = garageWorld(
  [
    { from: "vehicles.fordAmericar", name: "Americar", owner: "Monica", driver: "Monica" },
    { from: "vehicles.hondaSpirit", name: "Spirit", owner: "Ross", driver: "Ross" },
  ],
  { monica: driver, ross: driver },
);

async function setOff(table, speed) {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  for (const name of ["Americar", "Spirit"]) await update(gm, name, { "system.drive.speed": speed });
  await token(player, "Spirit").click();
  return { gm, player, car: ride(await openFleet(player), "Americar") };
}

describe("Chandler's chase of Phoebe", () => {
  const table = useTable(13, road);

  test("plays through to the crash on one card, which undo takes back", async () => {
    const { gm, player, car } = await setOff(table, 15);
    await script(player, 6, 5, 4, 3, 2, 1);
    await pool(car, "Force off the road").click(quickly);
    // Her defense, her crash test, and then the car and she against DV 2.
    await answer(gm, [5, 5, 4, 3, 2, 2, 6, 5, 4, 3, 3, 2, ...dice(0, 10), ...dice(0, 3)]);
    await expect.poll(() => damage(player, "Spirit", "Ross", "Americar", "Monica")).toEqual([2, 2, 0, 0]);
    await expect.poll(() => textOf(card(player))).toMatch(/Catches Spirit.*Spirit crashes/);
    await expect.poll(() => speed(gm, "Spirit")).toBe(0);
    expect([(await stateOf(gm, "Monica")).edge, await cards(gm).count()]).toEqual([3, 1]);

    await button(card(gm), "Undo").click();
    await expect
      .poll(async () => [...(await damage(gm, "Spirit", "Ross")), await speed(gm, "Spirit")])
      .toEqual([0, 0, 15]);
  });
});

describe("on the road", () => {
  const table = useTable(14, road);

  test("a chase shows its gap round by round, and a push needs it Close", async () => {
    const { gm, player, car } = await setOff(table, 15);
    const gap = () => textOf(car.locator(".chase [aria-current]"));
    await script(player, ...dice(1, 6));
    await pool(car, "Chase").click();
    await fillIn(player, { Range: "Near" });
    await submit(player, "Roll");
    await answer(gm, dice(2, 6));
    await expect.poll(gap).toBe("Medium 1");
    await pool(car, "Force off the road").click();
    await expect.poll(() => textOf(dialog(player))).toContain("It takes a gap of Close, and Spirit is at Medium.");
    await dialog(player).locator("[data-action=close]").click();

    await script(player, ...dice(4, 6));
    await pool(car, "Chase").click(quickly);
    await expect.poll(() => cards(gm).count()).toBe(2);
    await answer(gm, dice(1, 6));
    await expect.poll(gap).toBe("Close 2");
    await button(car, "End the chase").click();
    await car.locator(".chase").waitFor({ state: "detached" });
  });

  test("a ram at 45 does DV 9 and takes 7 back, which raises Handling until it is repaired", async () => {
    const { gm, player, car } = await setOff(table, 45);
    await script(player, ...dice(3, 4));
    await pool(car, "Ram").click(quickly);
    await answer(gm, [...dice(2, 4), ...dice(0, 10), ...dice(4, 4)]);
    await expect.poll(() => damage(gm, "Spirit")).toEqual([9]);
    await answer(player, [...dice(0, 11), ...dice(4, 4)]);
    await expect.poll(() => damage(gm, "Americar", "Monica", "Ross")).toEqual([7, 0, 0]);
    expect(await textOf((await openSheet(gm, "Americar")).locator(".sr6-header"))).toContain("6/7");

    // 1% of 16,000 for each box.
    await script(player, ...dice(7, 8));
    await button(car, "Repair").click(quickly);
    await expect
      .poll(async () => [...(await damage(gm, "Americar")), await valueOf(gm, "Monica", "nuyen")])
      .toEqual([0, 3880]);
  });

  test("a speed beyond Acceleration or Top Speed is refused with the reason", async () => {
    const { player, car } = await setOff(table, 15);
    await button(car, "Change speed").click();
    for (const [wanted, reason] of [
      ["161", "from 0 to 160"],
      ["-2", "from 0 to 160"],
      ["25", "With Acceleration 9, Americar can reach 6 to 24 this round."],
    ]) {
      await fillIn(player, { Speed: wanted });
      await player.keyboard.press("Tab");
      await expect.poll(() => textOf(dialog(player))).toContain(reason);
    }
    await fillIn(player, { Speed: "24" });
    await player.keyboard.press("Enter");
    await expect.poll(() => poolsOf(car, "Handling test")).toEqual([5]);

    const sheet = await openSheet(player, "Americar");
    await sheet.getByLabel("Speed", { exact: true }).fill("161");
    await player.keyboard.press("Tab");
    await expect.poll(() => warnings(player)).toEqual([expect.stringContaining("from 0 to 160")]);
    expect(await sheet.getByLabel("Speed", { exact: true }).inputValue()).toBe("24");
    expect(await speed(player, "Americar")).toBe(24);
  });

  test("pools follow the driver at once and after a reload, and fall to the autopilot once she is deleted", async () => {
    const gm = await table.join("Gamemaster");
    const pools = async (sheet) => poolsOf(sheet, "Handling test");
    let sheet = await openSheet(gm, "Spirit");
    await update(gm, "Ross", { system: { "skills.piloting.rank": 6, "monitors.stun.damage": 3 } });
    await expect.poll(() => pools(sheet)).toEqual([8]);
    await reload(gm);
    sheet = await openSheet(gm, "Spirit");
    expect(await pools(sheet)).toEqual([8]);
    await gm.evaluate(async () => void (await game.actors.getName("Ross").delete()));
    // Pilot 1, less 1 for no autosoft.
    await expect.poll(() => pools(sheet)).toEqual([0]);
    expect(await textOf(ride(sheet, "Spirit").locator("header"))).toBe("Autopilot");
  });

  test("a moving car that is wrecked makes a crash test, on a card of its own", async () => {
    const { gm } = await setOff(table, 15);
    await update(gm, "Spirit", { "system.monitors.physical.damage": 13 });
    await answer(gm, [...dice(0, 6), ...dice(0, 10), ...dice(1, 3)]);
    await expect.poll(async () => [...(await damage(gm, "Ross")), await speed(gm, "Spirit")]).toEqual([1, 0]);
    expect(await cards(gm).count()).toBe(1);
  });

  test("a driver who spends no action on a moving car leaves it to its autopilot", async () => {
    const { gm, player, car } = await setOff(table, 15);
    await beginFight(gm, "Monica", "Ross", "Bollard");
    await player.waitForFunction(() => game.combat?.started);
    await button(car, "Change speed").click(quickly);
    await card(gm).waitFor();
    await showTab(gm, "combat");
    for (const name of ["Ross", "Bollard"]) {
      await tracker(gm, "Next Turn").click();
      await expect.poll(() => gm.evaluate(() => game.combat.combatant.name)).toBe(name);
    }
    const modes = () => Promise.all(["Americar", "Spirit"].map((name) => valueOf(player, name, "drive.mode")));
    await expect.poll(modes).toEqual(["manual", "autopilot"]);
  });
});
