import { describe, expect, test } from "vitest";
import { dice } from "../../support/fight.ts";
import { button, cards, openSheet, reload, script, textOf, token } from "../../support/gestures.ts";
import { drop, fillIn, itemRow, itemsOf, submit, turnTo, valueOf } from "../../support/life.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

const WORLD = worldOf({
  monica: { gear: ["weapons.remington900", "armor.armorVest", "gear.fakeSin"], system: { nuyen: 12_000 } },
  ross: { type: "npc", gear: ["armor.armorJacket", "accessories.silencer"] },
});

async function openGear(page, name = "Monica") {
  const sheet = await openSheet(page, name);
  await turnTo(sheet, "gear");
  return sheet;
}

async function buy(page, sheet, name, fields = {}, confirm = "Confirm") {
  await sheet.getByRole("button", { name: "Shop", exact: true }).click();
  await page.getByLabel("Search by name").fill(name);
  await page.getByRole("button", { name: `Buy ${name}`, exact: true }).click();
  await fillIn(page, fields);
  await submit(page, confirm);
  await page.locator("#sr6-browser [data-action=close]").click();
  await page.locator("#sr6-browser").waitFor({ state: "detached" });
}

const uuidOf = (page, actor, item) =>
  page.evaluate(([actor, item]) => game.actors.getName(actor).items.getName(item).uuid, [actor, item]);

/** The names of what has been fitted to one of Monica's items. */
const addOns = (page, name) =>
  page.evaluate(
    (name) =>
      game.actors
        .getName("Monica")
        .items.getName(name)
        .system.installedAddOns.flatMap(({ builtIn, system }) => (builtIn ? [] : [system.parent.name])),
    name,
  );

describe("belongings", () => {
  const table = useTable(13, WORLD);

  test("a grade counts once, however often the item is prepared", async () => {
    const player = await table.join("Player1");
    const sheet = await openGear(player);
    await buy(player, sheet, "Bone Lacing (Plastic)", { Grade: "Alphaware" });
    await expect.poll(() => valueOf(player, "Monica", "essence.total")).toBe(5.6);
    await reload(player);
    const figures = await player.evaluate(() => {
      const { essence, price, availability } = game.user.character.itemTypes.augmentation[0].system;
      return [essence, price, availability];
    });
    expect(figures).toEqual([0.4, 9600, 4]);
  });

  test("undo waits while what a card brought has been added to, passed on or spent", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sheet = await openGear(player);
    const mayUndo = async (index) => (await button(cards(player).nth(index), "Undo").count()) > 0;
    await buy(player, sheet, "Colt America L36");
    await drop(itemRow(sheet, "Colt America"), "accessories.laserSight");
    await expect.poll(() => textOf(cards(player).first())).toContain("Colt America L36 differs from what it brought");
    await button(sheet, "Take out Laser Sight").click();
    await expect.poll(() => mayUndo(0)).toBe(true);

    await buy(player, sheet, "Trauma Patch");
    await buy(player, sheet, "Trauma Patch");
    await expect.poll(async () => [await mayUndo(1), await mayUndo(2)]).toEqual([false, true]);
    await button(sheet, "More on Trauma Patch").click();
    await button(sheet, "Give").click();
    await fillIn(player, { Target: "Bollard" });
    await submit(player, "Confirm");
    await expect.poll(() => textOf(cards(player).nth(2))).toContain("sold, handed over or deleted");

    await sheet.getByRole("button", { name: "Transfer", exact: true }).click();
    await fillIn(player, { "Nuyen (¥)": "500", Target: "Bollard" });
    await submit(player, "Confirm");
    await expect.poll(() => valueOf(gm, "Bollard", "nuyen")).toBe(500);
    await gm.evaluate(async () => void (await game.actors.getName("Bollard").update({ system: { nuyen: 100 } })));
    await expect.poll(() => textOf(cards(player).nth(4))).toContain("Bollard has less than it brought");
    expect(await mayUndo(4)).toBe(false);
  });

  test("a sale that waits for the GM lapses once its item is gone", async () => {
    const gm = await table.join("Gamemaster");
    const player = await table.join("Player1");
    const sheet = await openGear(player);
    await button(sheet, "More on Armor Vest").click();
    await button(sheet, "Fence").click();
    await submit(player, "Ask the GM to allow it");
    const waiver = button(cards(gm).last(), "Waive and allow");
    await waiver.waitFor();
    await button(sheet, "Delete Armor Vest").click();
    await button(player.locator("dialog"), "Yes").click();
    await waiver.waitFor({ state: "detached" });
    expect(await textOf(cards(gm).last())).toContain("sold, handed over or deleted");
  });

  test("an NPC's gear can be given away outside edit mode", async () => {
    const gm = await table.join("Gamemaster");
    await token(gm, "Ross").dblclick();
    const sheet = gm.locator(".sr6-npc");
    await button(sheet, /^Gear$/).click();
    await button(sheet, "More on Armor Jacket").click();
    expect(await sheet.locator(".sr6-items").count()).toBe(2);
    await button(sheet, /^Give/).click();
    await fillIn(gm, { Target: "Monica" });
    await submit(gm, "Confirm");
    await expect.poll(() => itemsOf(gm, "Monica")).toContain("Armor Jacket");
  });

  test("a gun inside an implant counts its rounds, and is reloaded from its bearer's stock", async () => {
    const player = await table.join("Player1");
    const counts = await player.evaluate(async () => {
      const actor = game.user.character;
      const { act } = game.system.api;
      const gun = actor.items.getName("Remington 900").toObject();
      gun.system.ammo = { ...gun.system.ammo, value: 2, max: 5 };
      const [arm, rounds] = await actor.createEmbeddedDocuments("Item", [
        { name: "Arm", type: "augmentation", system: { addOns: { gun0000000000000: { item: gun } } } },
        { name: "Rounds", type: "ammo", system: { fits: [gun.system.category], type: "gel", quantity: 10 } },
      ]);
      const fitted = () => arm.system.installedAddOns[0].system;
      const state = () => [fitted().ammo.value, fitted().ammo.type, rounds.system.quantity];
      await act(actor, fitted().actionId, { range: "near" });
      const fired = state();
      const card = await act(actor, `${fitted().actionId}.reload`);
      const reloaded = state();
      await card.undo();
      return [fired, reloaded, state()];
    });
    expect(counts).toEqual([
      [1, "regular", 10],
      [5, "gel", 5],
      [1, "regular", 10],
    ]);
  });

  test("with no GM the receiver takes a gift, and with two GM tabs it comes and goes once", async () => {
    const [monica, bollard] = [await table.join("Player1"), await table.join("Player2")];
    const sheet = await openGear(monica);
    const give = async (name) => {
      await button(sheet, `More on ${name}`).click();
      await button(sheet, "Give").click();
      await fillIn(monica, { Target: "Bollard" });
      await submit(monica, "Confirm");
    };
    await give("Armor Vest");
    await expect.poll(() => itemsOf(monica, "Bollard")).toEqual(["Armor Vest"]);
    await bollard.close();

    const tabs = [await table.join("Gamemaster"), await table.join("Gamemaster")];
    await give("Remington 900");
    for (const tab of tabs) await expect.poll(() => itemsOf(tab, "Bollard")).toEqual(["Armor Vest", "Remington 900"]);
    await button(cards(monica).last(), "Undo").dblclick();
    await expect.poll(() => itemsOf(monica, "Bollard")).toEqual(["Armor Vest"]);
    await expect.poll(() => itemsOf(monica, "Monica")).toEqual(["Fake SIN", "Remington 900"]);
  });
});

describe.each(GENERATIONS)("belongings, as v%i", (generation) => {
  const table = useTable(generation, WORLD);

  test("two add-ons from one entry both stay, and a gun's own scope takes an enhancement", async () => {
    const player = await table.join("Player1");
    const sheet = await openGear(player);
    for (const count of [1, 2]) {
      await drop(sheet.locator(".sr6-funds"), "accessories.fireResistance");
      await expect.poll(() => itemsOf(player, "Monica")).toContain("Fire Resistance");
      await drop(itemRow(sheet, "Armor Vest"), await uuidOf(player, "Monica", "Fire Resistance"));
      await expect.poll(() => itemsOf(player, "Monica")).not.toContain("Fire Resistance");
      expect(await addOns(player, "Armor Vest")).toHaveLength(count);
    }

    await drop(itemRow(sheet, "Remington"), "accessories.lowLightVision");
    await expect.poll(() => textOf(sheet.locator(".fitted", { hasText: "Low-Light" }))).toContain("In Imaging Scope");
    expect(await valueOf(player, "Monica", "sight")).toBe("lowLight");
    await button(sheet, "Take out Low-Light Vision").dblclick();
    await expect.poll(() => valueOf(player, "Monica", "sight")).toBe("normal");
    expect(await itemsOf(player, "Monica")).toEqual(["Armor Vest", "Fake SIN", "Low-Light Vision", "Remington 900"]);
  });

  test("a waived purchase is scanned too, and undoing the scan leaves nothing of a licence that is gone", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sheet = await openGear(player);
    await buy(player, sheet, "Fake License");
    const shown = { Seller: "A shop, showing Fake License on Fake SIN" };
    await buy(player, sheet, "Bone Lacing (Aluminum)", shown, "Ask the GM to allow it");
    await script(gm, ...dice(3, 6));
    await button(cards(gm).last(), "Waive and allow").click();
    await expect.poll(() => textOf(cards(gm).last())).toContain("Fake License is exposed as a fake");
    await turnTo(sheet, "life");
    await button(sheet, "Take out Fake License").click();
    await expect.poll(() => addOns(gm, "Fake SIN")).toEqual([]);
    expect(await textOf(player.locator("body"))).not.toMatch(/exposed|burned/i);

    await button(cards(gm).last(), "Undo").click();
    await button(gm.locator("dialog"), "Yes").click();
    const sin = () => gm.evaluate(() => game.actors.getName("Monica").itemTypes.sin[0].system.toObject());
    await expect.poll(async () => (await sin()).tallies.marks.receipts.length).toBe(1);
    expect((await sin()).addOns).toEqual({});
  });

  test("the GM moves things from an NPC's sheet and from its token, and nothing is doubled", async () => {
    const gm = await table.join("Gamemaster");
    const sheet = await openGear(gm);
    const copy = await gm.evaluate(
      () => canvas.scene.tokens.getName("Ross").actor.items.getName("Silencer/Suppressor").uuid,
    );
    await itemRow(sheet, "Remington").locator(".name").click();
    await drop(gm.locator(".sr6-item .sr6-header"), copy);
    await expect.poll(() => addOns(gm, "Remington 900")).toEqual(["Silencer/Suppressor"]);
    await expect.poll(() => gm.evaluate((uuid) => !!foundry.utils.fromUuidSync(uuid), copy)).toBe(false);

    await drop(sheet.locator(".sr6-funds"), await uuidOf(gm, "Ross", "Armor Jacket"));
    await expect.poll(() => itemsOf(gm, "Monica")).toContain("Armor Jacket");
    await expect.poll(() => itemsOf(gm, "Ross")).toEqual(["Silencer/Suppressor"]);
  });

  test("Combat Paralysis halves the Initiative Score while it is there", async () => {
    const gm = await table.join("Gamemaster");
    await drop((await openGear(gm)).locator(".sr6-funds"), "qualities.combatParalysis");
    await expect.poll(() => itemsOf(gm, "Monica")).toContain("Combat Paralysis");
    await script(gm, 5);
    await gm.evaluate(async () => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const { id: tokenId, actorId } = canvas.scene.tokens.getName("Monica");
      const [one] = await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: canvas.scene.id }]);
      await combat.rollInitiative([one.id]);
    });
    const score = () => gm.evaluate(() => game.combats.contents[0].combatants.contents[0].initiative);
    expect(await score()).toBe(6);
    await expect.poll(() => textOf(gm.locator("#chat"))).toContain("Initiative, halved to 6");
    await gm.evaluate(
      async () => void (await game.actors.getName("Monica").items.getName("Combat Paralysis").delete()),
    );
    await expect.poll(score).toBe(11);
  });

  test("those who look for a hidden item are not told what it is", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player2")];
    const sheet = await openGear(gm);
    await button(sheet, "More on Remington 900").click();
    await button(sheet, "Conceal").click();
    await fillIn(gm, { Target: "Bollard" });
    await submit(gm, "Confirm");
    await script(gm, ...dice(0, 2));
    await button(cards(gm).last(), "Roll for Bollard").click();
    await expect.poll(() => textOf(cards(gm).last())).toContain("Bollard fails");
    await expect.poll(() => player.evaluate(() => game.messages.size)).toBe(2);
    expect(await textOf(player.locator("#chat"))).not.toContain("Remington");
  });
});
