import { describe, expect, test } from "vitest";
import { beginFight, dice, target } from "../../support/fight.ts";
import {
  button,
  card,
  cards,
  dragFromPack,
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
import { drop, itemsOf, submit, turnTo, valueOf } from "../../support/life.ts";
import { answer, choose, combatants, DECK, openMatrix } from "../../support/matrix.ts";
import { useTable } from "../../support/suite.ts";
import { autosoft, garageWorld, openFleet, ride, RIGGER } from "../../support/vehicles.ts";

const quickly = { modifiers: ["Shift"] };

const doberman = (name) => ({
  from: "vehicles.gmNissanDoberman",
  name,
  owner: "Monica",
  gear: ["weapons.ak97", autosoft("targeting", 4)],
});
const roto = {
  from: "vehicles.mctNissanRotoDrone",
  name: "Roto",
  owner: "Monica",
  gear: ["gear.standardWeaponMount", "weapons.ak97"],
};

async function jumpIn(page, fleet, name) {
  await button(fleet, "Cold-sim VR").click();
  await fleet.locator("[aria-pressed=true]", { hasText: "Cold-sim VR" }).waitFor();
  await button(ride(fleet, name), "Jump in").click(quickly);
  await expect.poll(() => textOf(ride(fleet, name).locator("header"))).toContain(`${name} Jumped in: Monica`);
}

describe("a rigger", () => {
  const world = garageWorld([doberman("Rex"), doberman("Fang"), doberman("Spot"), roto], {
    monica: { ...RIGGER, system: { nuyen: 20_000 } },
    bollard: { ...RIGGER, system: { matrix: { mode: "coldSim" } } },
    ross: { skills: { firearms: 3, cracking: 5 }, gear: ["weapons.rugerSuperWarhawk", ...DECK] },
  });
  const table = useTable(14, world, { variants: ["changedValuesOnly"] });

  test("gets a vehicle of her own by dragging it or buying it, and undo takes it back", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await player.setViewportSize({ width: 2300, height: 900 });
    const sheet = await openSheet(player, "Monica");
    await player.evaluate(() => void game.user.character.sheet.setPosition({ left: 0 }));
    await dragFromPack(player, "vehicles", "Honda Spirit", sheet);
    const owned = (name) => player.evaluate((name) => game.actors.getName(name)?.isOwner, name);
    await expect.poll(() => owned("Honda Spirit")).toBe(true);

    await turnTo(sheet, "gear");
    await button(sheet, /^Shop$/).click();
    await player.getByLabel("Search by name").fill("Americar");
    await button(player.locator("#sr6-browser"), "Buy Ford Americar").click();
    await submit(player, "Confirm");
    await expect.poll(() => owned("Ford Americar")).toBe(true);
    expect(await valueOf(gm, "Monica", "nuyen")).toBe(4000);
    await expect.poll(() => sheet.locator(".sr6-ride").count()).toBe(6);

    await update(gm, "Honda Spirit", { "system.monitors.physical.damage": 3 });
    await reload(gm);
    await expect.poll(() => textOf(cards(gm).first())).toContain("Honda Spirit has changed since this card");
    await reload(player);
    await expect.poll(() => textOf(cards(player).first())).toContain("Honda Spirit has changed since this card");
    expect(await button(cards(player).first(), "Undo").count()).toBe(0);
    await button(card(gm), "Undo").click();
    await expect
      .poll(async () => [await owned("Ford Americar"), await valueOf(gm, "Monica", "nuyen")])
      .toEqual([undefined, 20_000]);
  });

  test("commands all her drones at once, and the like ones attack as a group", async () => {
    const player = await table.join("Player1");
    await token(player, "Ross").click();
    const fleet = await openFleet(player);
    await button(fleet, "Command all drones").click(quickly);
    await expect.poll(() => textOf(ride(fleet, "Rex").locator("header"))).toContain("Autopilot: Attack");
    await expect.poll(() => valueOf(player, "Spot", "drive.order")).toBe("attack");
    // A die for every two more members.
    await script(player, ...dice(3, 8));
    await pool(ride(fleet, "Rex"), "AK-97").click(quickly);
    await expect.poll(() => player.evaluate(() => game.messages.contents.at(-1).exchange.pool)).toBe(8);
  });

  test("keeps a second rigger out, and suffers dumpshock when her drone is shot down", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await jumpIn(player, await openFleet(player), "Roto");
    const network = await gm.evaluate(() => game.actors.getName("Monica").uuid);
    await update(gm, "Bollard", { "system.matrix.links": [{ network, access: "user" }] });
    const refusal = await gm.evaluate(() =>
      game.system.api
        .act(game.actors.getName("Bollard"), "matrix.jumpIntoRiggedDevice", { targets: [game.actors.getName("Roto")] })
        .catch(({ message }) => message),
    );
    expect(refusal).toContain("Monica controls Roto: Jumped in.");

    await update(gm, "Roto", { "system.monitors.physical.damage": 10 });
    await target(gm, "Roto");
    await script(gm, ...dice(3, 6));
    await pool(await openSheet(gm, "Ross"), "Ruger Super Warhawk").click(quickly);
    // She defends with Piloting 5, Intuition 4 and the rig's 2; the drone resists with Body 5.
    await answer(player, [...dice(1, 11), ...dice(0, 5)]);
    await expect.poll(() => textOf(card(player))).toContain("Out of action");
    await answer(player, dice(1, 3));
    await expect.poll(async () => (await stateOf(gm, "Monica")).stun).toBe(2);
    expect(await valueOf(gm, "Monica", "matrix.jumpedInto")).toBe("");
  });

  test("cannot mount a weapon that is too big", async () => {
    const player = await table.join("Player1");
    const sheet = await openSheet(player, "Rex");
    await drop(sheet.locator(".sr6-ride"), "weapons.ingramValiant");
    await expect.poll(() => warnings(player)).toEqual([expect.stringContaining("needs a free heavy mount")]);
    expect(await itemsOf(player, "Rex")).not.toContain("Ingram Valiant");
  });

  test("gets back a drone that a hacker had taken, once he has lost access", async () => {
    const gm = await table.join("Gamemaster");
    const [network, controller] = await gm.evaluate(() =>
      ["Monica", "Ross"].map((name) => game.actors.getName(name).uuid),
    );
    await update(gm, "Ross", { "system.matrix": { silent: true, links: [{ network, access: "user" }] } });
    await update(gm, "Rex", { "system.drive": { controller, mode: "remote" } });
    const player = await table.join("Player1");
    const state = ride(await openFleet(player), "Rex").locator("header");
    expect(await textOf(state)).toMatch(/Remote: (?!Ross)/);
    await update(gm, "Ross", { "system.matrix.links": [] });
    await expect.poll(() => textOf(state)).toContain("Autopilot");
  });

  test("sends a drone into each fight with the same command", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await update(gm, "Rex", { "system.drive.order": "attack" });
    await beginFight(gm, "Monica");
    await button(ride(await openFleet(player), "Rex"), /^Command$/).click(quickly);
    await expect.poll(() => combatants(player)).toEqual(["Monica", "Rex"]);
  });

  test("has drones that a decker can spike", async () => {
    const gm = await table.join("Gamemaster");
    const panel = await openMatrix(gm, "Ross");
    await choose(panel, "Monica");
    await choose(panel, "Rex");
    await script(gm, ...dice(4, 8));
    await pool(panel, "Data Spike").click(quickly);
    // The console defends with Data Processing 4 and Firewall 5, and resists with 5: half of Attack 7, and 2 net hits.
    await answer(gm, [...dice(2, 9), ...dice(0, 5)]);
    await expect.poll(() => valueOf(gm, "Rex", "matrix.damage")).toBe(6);
  });
});
