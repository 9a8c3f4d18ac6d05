import { describe, expect, test } from "vitest";
import { beginFight, dice, fighter, nextRound } from "../../support/fight.ts";
import {
  button,
  card,
  cards,
  closeWindows,
  dialog,
  openSheet,
  pool,
  reload,
  script,
  stateOf,
  textOf,
  token,
  update,
  warnings,
} from "../../support/gestures.ts";
import { fillIn, openScreen, submit, turnTo, valueOf } from "../../support/life.ts";
import {
  accessOf,
  answer,
  choose,
  combatants,
  damageTo,
  deckerWorld,
  iconsIn,
  loaded,
  openMatrix,
} from "../../support/matrix.ts";
import { withHands } from "../../support/record.ts";
import { useTable } from "../../support/suite.ts";
import { loadDice } from "../../support/sweep.ts";

const chat = (page) => textOf(page.locator("#chat"));
const overwatch = (page) => valueOf(page, "Monica", "matrix.overwatch");
const quickly = { modifiers: ["Shift"] };

const SITE = {
  name: "Depot",
  type: "host",
  revealed: true,
  system: { rating: 4 },
  gear: [
    "gear.camera",
    "gear.maglock",
    {
      name: "Payroll",
      type: "file",
      system: { description: "<p>Ghost staff.</p>", matrix: { encryption: 2, bomb: 2 } },
    },
    { name: "Blackmail", type: "file", system: { matrix: { silent: true } } },
  ],
};

/** As User, with Overwatch 3. */
async function breakIn(player, gm, panel) {
  await choose(panel, "Depot");
  await script(player, ...dice(5, 12));
  await pool(panel, "Brute Force").click(quickly);
  await answer(gm, dice(3, 7));
  await expect.poll(() => accessOf(player)).toEqual(["Depot: user"]);
}

describe("Rachel's attack on Joey", () => {
  const table = useTable(13, deckerWorld());

  test("takes a shot's three clicks, and a second action ejects his clip; undo takes back each", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const panel = await openMatrix(player);
    await script(player, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1);
    await token(player, "Ross").click();
    await pool(panel, "Brute Force").click(quickly);
    await answer(gm, [6, 5, 4, 3]);
    const state = async () => [await accessOf(gm), await overwatch(gm), (await stateOf(gm, "Monica")).edge];
    await expect.poll(state).toEqual([["Ross: user"], 2, 4]);
    await expect.poll(() => textOf(card(player))).toContain("Ross is alerted");
    expect([await chat(gm), await chat(player), await textOf(panel)].map((text) => text.includes("Overwatch"))).toEqual(
      [true, false, false],
    );

    await choose(panel, "Colt America L36");
    await script(player, ...dice(3, 12));
    await pool(panel, "Control Device").click(quickly);
    await expect.poll(() => textOf(card(gm))).toContain("Control Device");
    await answer(gm, dice(1, 4));
    await expect.poll(async () => (await fighter(gm, "Ross")).loaded).toBe(0);
    await reload(gm);
    for (const place of [1, 0]) await button(cards(gm).nth(place), "Undo").click();
    await expect.poll(async () => [...(await state()), (await fighter(gm, "Ross")).loaded]).toEqual([[], 0, 3, 11]);
  });
});

describe("a hacked stun grenade", () => {
  const world = deckerWorld();
  world.actors
    .find(({ name }) => name === "Ross")
    .gear.push({ from: "explosives.stunGrenade", system: { quantity: 2 } });
  const table = useTable(14, world);
  const grenadeOn = (page) =>
    page.evaluate(() => {
      const { quantity, matrix } = game.actors.getName("Ross").items.getName("Stun Grenade").system;
      return [quantity, matrix.state];
    });

  test("goes off on its carrier and on those around, and holds the hack until it is undone", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const panel = await openMatrix(player);
    await script(player, ...dice(4, 12));
    await token(player, "Ross").click();
    await pool(panel, "Brute Force").click(quickly);
    await answer(gm, dice(1, 4));
    await choose(panel, "Stun Grenade");
    await script(player, ...dice(3, 12));
    await pool(panel, "Control Device").click(quickly);
    await expect.poll(() => textOf(card(gm))).toContain("Control Device");
    await answer(gm, dice(1, 4));
    await expect.poll(() => grenadeOn(player)).toEqual([2, "triggered"]);
    expect(await textOf(card(player))).not.toContain("Set off");

    await loadDice(gm, [2]);
    await button(card(gm), "Set off Stun Grenade").click(quickly);
    await expect.poll(() => grenadeOn(player)).toEqual([1, ""]);
    await expect.poll(() => textOf(card(player))).toMatch(/Ross.*Ground Zero.*Monica/);
    await expect.poll(() => button(cards(gm).nth(1), "Set off Stun Grenade").count()).toBe(0);
    await gm.evaluate(() =>
      game.messages
        .filter(({ exchange }) => exchange)
        .at(-1)
        .resolve(),
    );
    await expect.poll(async () => (await stateOf(player, "Ross")).statuses).toContain("dazed");
    await expect.poll(async () => (await stateOf(player, "Monica")).statuses).toContain("deafened");

    const undo = (page, place) =>
      page.evaluate(
        async (place) => void (await game.messages.filter(({ exchange }) => exchange)[place].undo()),
        place,
      );
    await expect(undo(player, 1)).rejects.toThrow("builds on this card");
    await undo(gm, 2);
    await expect.poll(() => grenadeOn(player)).toEqual([2, "triggered"]);
    await undo(player, 1);
    await expect.poll(() => grenadeOn(gm)).toEqual([2, ""]);
  });

  test("cannot be given away, and is set off from the sheet where there is no card", async () => {
    const gm = await withHands(await table.join("Gamemaster"));
    const refused = await gm.evaluate(async () => {
      const grenade = named("Ross").items.getName("Stun Grenade");
      await grenade.update({ "system.matrix.state": "triggered" });
      return refusal(act("Ross", "gear.give", { ware: grenade.uuid, quantity: 1, targets: ["Bollard"] }));
    });
    expect(refused).toContain("about to go off");
    const sheet = await openSheet(gm, "Ross");
    await turnTo(sheet, "gear");
    await sheet.locator(".tab.active .sr6-row", { hasText: "Stun Grenade" }).locator("[data-action=unfold]").click();
    await button(sheet.locator(".tab.active"), "Set off Stun Grenade").click(quickly);
    await expect.poll(() => textOf(card(gm))).toContain("Ross: Ground Zero");
    await expect.poll(() => grenadeOn(gm)).toEqual([1, ""]);
  });
});

describe("a host's secrets", () => {
  const VAULT = { name: "Vault", type: "host", revealed: true, system: { rating: 6, matrix: { silent: true } } };
  const table = useTable(14, deckerWorld({ gear: ["programs.babyMonitor", loaded("fork")], actors: [SITE, VAULT] }));
  const join = async () => [await table.join("Gamemaster"), await table.join("Player1")];

  test("a silent icon is on no panel, dialog or card until it is found", async () => {
    const [gm, player] = await join();
    const panel = await openMatrix(player);
    const look = async (hits) => {
      await script(player, ...dice(hits, 10));
      await pool(panel.locator(".sr6-unaimed"), "Matrix Perception").click();
      expect(await dialog(player).innerHTML()).not.toContain("Vault");
      await submit(player, "Roll");
      await expect.poll(() => textOf(card(player))).toContain(`${hits} hits`);
      expect(await textOf(card(player))).not.toMatch(/Waiting|defense/);
      await answer(gm, dice(3, 7));
    };
    await look(2);
    await expect.poll(() => textOf(card(gm))).toMatch(/Vault.*3 hits/);
    expect(await player.locator("body").innerHTML()).not.toContain("Vault");
    await look(3);
    await expect.poll(() => iconsIn(panel)).toContain("Vault");
  });

  test("are not on its sheet for an observer; a file is cracked, its bomb goes off, and a copy can be read", async () => {
    const [gm, player] = await join();
    await update(gm, "Depot", { "ownership.default": 2 });
    expect(await textOf(await openSheet(player, "Depot"))).not.toMatch(/Payroll|Patrol|Firewall/);
    await closeWindows(player);
    const panel = await openMatrix(player);
    await breakIn(player, gm, panel);
    await choose(panel, "Payroll");
    await script(player, ...dice(4, 12));
    await pool(panel, "Crack File").click(quickly);
    await expect.poll(() => textOf(card(gm))).toContain("Crack File");
    await answer(gm, dice(0, 4));
    await answer(player, dice(2, 4));
    await expect.poll(() => damageTo(gm, "Monica", "Renraku Kitsune")).toBe(2);
    await script(player, ...dice(4, 12));
    await pool(panel, "Edit File").click();
    await fillIn(player, { Edit: "Copy it" });
    await submit(player, "Roll");
    await expect.poll(() => textOf(card(gm))).toContain("Edit File");
    await answer(gm, dice(0, 12));
    await panel.locator("[data-item-id]", { hasText: "Payroll" }).locator("[data-action=openItem]").click();
    await expect.poll(() => textOf(player.locator(".sr6-item"))).toContain("Ghost staff.");
  });

  test("Baby Monitor shows Overwatch, and at 40 convergence bricks the deck", async () => {
    const [gm, player] = await join();
    const panel = await openMatrix(player);
    await breakIn(player, gm, panel);
    await button(panel, "Baby Monitor").click();
    await expect.poll(() => panel.locator(".overwatch").innerHTML()).toMatch(/Overwatch[^]*\b3\b/);
    await update(gm, "Monica", { "system.matrix.overwatch": 39 });
    await button(await openScreen(gm), "End a Matrix round").click();
    await expect.poll(() => chat(player)).toContain("The grid converges on Monica.");
    await expect
      .poll(async () => [await damageTo(gm, "Monica", "Renraku Kitsune"), await accessOf(gm)])
      .toEqual([10, []]);
    await expect.poll(() => textOf(panel)).toMatch(/There is no persona.*Bricked.*Repair/i);
  });

  test("a loop is refused, and deleting a host or a device clears the access held to it", async () => {
    const [gm, player] = await join();
    await fillIn(gm, { "Nested in": "Depot" }, await openSheet(gm, "Vault"));
    await expect.poll(() => valueOf(gm, "Vault", "matrix.master")).not.toBe("");
    await update(gm, "Depot", { "system.matrix.master": await gm.evaluate(() => game.actors.getName("Vault").uuid) });
    expect([await valueOf(gm, "Depot", "matrix.master"), (await warnings(gm)).length]).toEqual(["", 1]);

    await closeWindows(gm);
    const granting = await openMatrix(gm);
    for (const name of ["Depot", "Ross"]) {
      await choose(granting, name);
      await fillIn(gm, { "Grant access": "Admin" }, granting);
      await expect.poll(() => accessOf(player)).toContain(`${name}: admin`);
    }
    await gm.evaluate(async () => void (await game.actors.getName("Depot").delete()));
    await expect.poll(() => accessOf(player)).toEqual(["Ross: admin"]);
    await gm.evaluate(async () => void (await game.actors.getName("Ross").items.getName("Transys Avalon").delete()));
    await expect
      .poll(async () => [await accessOf(player), await valueOf(gm, "Vault", "matrix.master")])
      .toEqual([[], ""]);
  });

  test("an alerted host keeps out of a fight that has none of its intruders, and the GM's looks are whispered", async () => {
    const [gm, player] = await join();
    await update(gm, "Depot", { "system.matrix.alerted": true });
    await beginFight(gm, "Ross", "Bollard");
    await nextRound(gm);
    await gm.evaluate(
      async () => void (await game.system.api.act(game.actors.getName("Ross"), "matrix.matrixPerception")),
    );
    await expect.poll(() => chat(gm)).toContain("Matrix Perception");
    await expect.poll(() => chat(player)).toContain("hidden from you");
    expect([await combatants(gm), await chat(player)]).toEqual([
      ["Bollard", "Ross"],
      expect.not.stringContaining("Matrix Perception"),
    ]);
  });

  test("Edge from the Matrix that is spent elsewhere is not taken again by a reboot", async () => {
    const player = await table.join("Player1");
    await update(player, "Monica", { system: { "edge.value": 4, "matrix.edge": 1 } });
    await update(player, "Monica", { "system.edge.value": 3 });
    await player.evaluate(async () => void (await game.system.api.act(game.user.character, "matrix.rebootDevice")));
    expect((await stateOf(player, "Monica")).edge).toBe(3);
  });

  test("Fork strikes two icons that are picked on the panel", async () => {
    const [gm, player] = await join();
    const panel = await openMatrix(player);
    await choose(panel, "Depot");
    await button(panel, "Fork: also aim at Ross").click();
    await panel.locator(".aimed h3", { hasText: "Ross" }).waitFor();
    await script(player, ...dice(4, 12));
    await pool(panel, "Brute Force").click(quickly);
    await answer(gm, [...dice(1, 7), ...dice(2, 4)]);
    await expect
      .poll(async () => [(await accessOf(gm)).sort(), await overwatch(gm)])
      .toEqual([["Depot: user", "Ross: user"], 1 + 1 + 2]);
  });
});
