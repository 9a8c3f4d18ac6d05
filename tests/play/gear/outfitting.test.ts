import { describe, expect, test } from "vitest";
import { button, card, openSheet } from "../../support/gestures.ts";
import { drop, itemRow, submit, turnTo } from "../../support/life.ts";
import { useTable } from "../../support/suite.ts";
import { garageWorld, RIGGER } from "../../support/vehicles.ts";

const stowed = (from) => ({ from, system: { equipped: false } });

describe("outfitting", () => {
  const gear = [
    ...["gear.standardWeaponMount", "weapons.ak97", "programs.targetingAutosoft", "armor.armorVest"].map(stowed),
    ...["weapons.aresPredatorVi", "weapons.coltAmericaL36"].map((from) => ({ from, quantity: 3 })),
  ];
  const drones = ["Roto", "Rex"].map((name) => ({ from: "vehicles.mctNissanRotoDrone", name, owner: "Monica" }));
  const table = useTable(14, garageWorld(drones, { monica: { ...RIGGER, gear, system: { nuyen: 50_000 } } }));

  const working = (page, name) =>
    page.evaluate((name) => {
      const { mounting, autosofts } = game.actors.getName(name).system.vehicle;
      return [...mounting.weapons.map(({ mount }) => mount), ...autosofts.running.map(({ kind }) => kind)];
    }, name);

  test("a drone uses what it is handed, what is dropped on it, and what is bought from its sheet", async () => {
    const player = await table.join("Player1");
    await player.evaluate(async () => {
      const [monica, roto] = ["Monica", "Roto"].map((name) => game.actors.getName(name));
      for (const { uuid: ware } of monica.items.filter(({ system }) => !system.equipped))
        await game.system.api.act(monica, "gear.give", { ware, targets: [roto], dialog: false });
    });
    expect(await working(player, "Roto")).toEqual(["standard", "targeting"]);
    expect(await player.evaluate(() => game.actors.getName("Roto").itemTypes.armor[0].system.equipped)).toBe(false);

    const sheet = await openSheet(player, "Rex");
    await drop(sheet.locator(".sr6-crew"), "programs.evasionAutosoft");
    await expect.poll(() => working(player, "Rex")).toEqual(["evasion"]);
    await sheet.locator("[data-action=browse][data-type=program]").click();
    await player.getByLabel("Search by name").fill("Clearsight");
    await button(player.locator("#sr6-browser"), /^Buy Clearsight/).click();
    await submit(player, "Confirm");
    await expect.poll(async () => (await working(player, "Rex")).sort()).toEqual(["clearsight", "evasion"]);
  });

  test("one gun of a stack takes an accessory, whether that is bought or dropped", async () => {
    const player = await table.join("Player1");
    const stacks = (key) =>
      player.evaluate(
        (key) =>
          game.user.character.items
            .filter(({ system }) => system.key === key)
            .map(
              ({ system }) =>
                `${system.quantity} with ${system.installedAddOns.filter(({ builtIn }) => !builtIn).length}`,
            )
            .sort(),
        key,
      );
    await player.evaluate(async () => {
      const monica = game.user.character;
      const { uuid: ware } = (await game.packs.get("shadowrun6e.accessories").getDocuments()).find(
        ({ system }) => system.key === "silencer",
      );
      const { id: into } = monica.items.find(({ system }) => system.key === "aresPredatorVi");
      await game.system.api.act(monica, "gear.buy", { ware, into, dialog: false });
    });
    expect(await stacks("aresPredatorVi")).toEqual(["1 with 1", "2 with 0"]);
    await button(card(player), "Undo").click();
    await expect.poll(() => stacks("aresPredatorVi")).toEqual(["3 with 0"]);

    const sheet = await openSheet(player, "Monica");
    await turnTo(sheet, "gear");
    await drop(itemRow(sheet, "Colt America"), "accessories.silencer");
    await expect.poll(() => stacks("coltAmericaL36")).toEqual(["1 with 1", "2 with 0"]);
  });

  test("the shop sells the world's items that a player has permission for, as they come", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sheet = await openSheet(player, "Monica");
    await turnTo(sheet, "gear");
    await button(sheet, /^Shop$/).click();
    await player.getByLabel("Search by name").fill("Zorblat");
    await gm.evaluate(async () => {
      const system = { price: 70, description: '<section class="secret"><p>It is bugged.</p></section>' };
      await Item.create({ name: "Zorblat Prototype", type: "gear", system });
      await Item.create({ name: "Zorblat Lamp", type: "gear", system, ownership: { default: 1 } });
    });
    await button(player.locator("#sr6-browser"), "Buy Zorblat Lamp").click();
    expect(await player.locator("#sr6-browser tbody tr").count()).toBe(1);
    await submit(player, "Confirm");
    const bought = () =>
      player.evaluate(() => {
        const { items, system } = game.user.character;
        return [system.nuyen, items.getName("Zorblat Lamp")?.system.description];
      });
    await expect.poll(bought).toEqual([49_930, ""]);
  });
});
