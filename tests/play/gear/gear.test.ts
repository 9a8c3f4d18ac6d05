import { describe, expect, test } from "vitest";
import { dice } from "../../support/fight.ts";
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
  update,
  warnings,
} from "../../support/gestures.ts";
import { drop, fillIn, itemRow, itemsOf, submit, turnTo, valueOf } from "../../support/life.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

const WORLD = worldOf({
  monica: {
    skills: { firearms: 3, influence: 4, electronics: 3 },
    gear: ["weapons.coltAmericaL36", "armor.armorVest", { name: "Hen", type: "contact", system: { connection: 3 } }],
    system: { nuyen: 12_000 },
  },
});
const CARRIED = ["Armor Vest", "Colt America L36", "Hen"];

async function shop(page, sheet, name, verb = "Buy") {
  if (!(await page.locator("#sr6-browser").isVisible()))
    await sheet.getByRole("button", { name: "Shop", exact: true }).click();
  await page.getByLabel("Search by name").fill(name);
  await page.getByRole("button", { name: `${verb} ${name}`, exact: true }).click();
}

const leaveShop = (page) => page.locator("#sr6-browser [data-action=close]").click();
const nuyen = (page, name = "Monica") => valueOf(page, name, "nuyen");
const ratings = (sheet, name) =>
  sheet.locator(".attacks .sr6-row", { hasText: name }).locator(".ratings span").allTextContents();
const yes = (page) => page.locator("dialog").getByRole("button", { name: "Yes" }).click();

async function openGear(page, name = "Monica") {
  const sheet = await openSheet(page, name);
  await turnTo(sheet, "gear");
  return sheet;
}

async function edit(page, sheet, fields) {
  for (const [label, value] of Object.entries(fields)) {
    // The sheet is drawn again once the value is stored, and a warning shows if it is refused.
    await sheet.evaluate((element) => {
      globalThis.answered = new Promise((resolve) => {
        const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
        Hooks.once("renderSR6ItemSheet", () => resolve(watcher.disconnect()));
        watcher.observe(element.ownerDocument.querySelector("#notifications"), { childList: true });
      });
    });
    await fillIn(page, { [label]: value }, sheet);
    await page.keyboard.press("Tab");
    await page.evaluate(() => globalThis.answered);
  }
}

describe("gear", () => {
  const table = useTable(14, WORLD);

  test("a player buys papers with no GM there, and the ledger undoes a purchase even once the chat is cleared", async () => {
    const player = await table.join("Player1");
    const sheet = await openGear(player);
    await shop(player, sheet, "Fake SIN");
    await fillIn(player, { Rating: "4" });
    await submit(player, "Confirm");
    await shop(player, sheet, "Fake License");
    await fillIn(player, { Rating: "5" });
    await expect.poll(() => textOf(dialog(player))).toContain("cannot be rated above Fake SIN, which is 4");
    await fillIn(player, { Rating: "4" });
    await submit(player, "Confirm");
    await shop(player, sheet, "Fake License");
    await fillIn(player, { Rating: "4" });
    await submit(player, "Confirm");
    await expect.poll(() => nuyen(player)).toBe(12_000 - 11_600);
    const licenses = () =>
      player.evaluate(() => game.user.character.itemTypes.sin[0].system.sin.licenses.map(({ rating }) => rating));
    await expect.poll(licenses).toEqual([4, 4]);

    await leaveShop(player);
    await player.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    await button(sheet, "Ledger").click();
    await button(sheet, "Undo Fake License").first().click();
    await yes(player);
    await expect.poll(licenses).toEqual([4]);
    expect(await nuyen(player)).toBe(1200);
  });

  test("what cannot be afforded waits for the GM, a search ends in a purchase, and a contact fences", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sheet = await openGear(player);
    await shop(player, sheet, "Wired Reflexes");
    await fillIn(player, { Grade: "Used", "Where it goes": "In, with no surgery (at creation)" });
    await expect.poll(() => textOf(dialog(player))).toContain("That costs 20,000¥, and Monica has 12,000¥.");
    await submit(player, "Ask the GM to allow it");
    await button(cards(gm).last(), "Waive and allow").waitFor();
    expect([await nuyen(gm), await itemsOf(gm, "Monica")]).toEqual([12_000, CARRIED]);
    await button(cards(gm).last(), "Waive and allow").click();
    await expect.poll(() => valueOf(player, "Monica", "essence.total")).toBe(4.9);
    expect([await nuyen(player), await valueOf(player, "Monica", "initiative.dice.total")]).toEqual([0, 2]);
    await button(cards(gm).last(), "Undo").click();
    await expect.poll(() => itemsOf(player, "Monica")).toEqual(CARRIED);

    await shop(player, sheet, "Ares Predator VI", "Find");
    await script(player, ...dice(2, 6));
    await submit(player, "Roll");
    await leaveShop(player);
    await button(cards(player).last(), "Buy Ares Predator VI").click();
    await submit(player, "Confirm");
    await expect.poll(() => nuyen(player)).toBe(11_250);
    const purchase = cards(player).nth(2);

    await button(sheet, "More on Ares Predator VI").click();
    await script(player, ...dice(2, 7));
    await button(sheet, "Fence").click({ modifiers: ["Shift"] });
    await expect.poll(() => itemsOf(player, "Monica")).toEqual(CARRIED);
    expect(await nuyen(player)).toBe(11_250 + 90);
    await expect.poll(() => textOf(purchase)).toContain("builds on this card: Fence Ares Predator VI");
    await button(cards(player).last(), "Undo").click();
    await button(purchase, "Undo").click();
    await expect.poll(() => nuyen(player)).toBe(12_000);
    await expect.poll(() => itemsOf(player, "Monica")).toEqual(CARRIED);
  });

  test("a gun in the sidebar is fitted with a home-made accessory, and dragged to an actor", async () => {
    const gm = await table.join("Gamemaster");
    const uuid = await gm.evaluate(async () => {
      const gun = await Item.create({ name: "Zip Gun", type: "weapon", system: { attackRatings: { close: 10 } } });
      const modifiers = { aaaaaaaaaaaaaaaa: { target: "attackRating", value: 2, on: "self" } };
      const grip = await Item.create({ name: "Grip", type: "accessory", system: { fitsIn: ["firearm"], modifiers } });
      await gun.sheet.render({ force: true });
      return grip.uuid;
    });
    await drop(gm.locator(".sr6-item .sr6-header"), uuid);
    await expect.poll(() => textOf(gm.locator(".sr6-add-on"))).toContain("Grip");
    await closeWindows(gm);
    const sheet = await openSheet(gm, "Bollard");
    await showTab(gm, "items");
    await gm.locator("#items").getByRole("button", { name: "Zip Gun" }).dragTo(sheet.locator(".sr6-favourites"));
    await expect.poll(() => ratings(sheet, "Zip Gun")).toEqual(["12", "–", "–", "–", "–"]);
  });
});

describe.each(GENERATIONS)("gear, as v%i", (generation) => {
  const table = useTable(generation, WORLD);

  test("accessories work in their mounts, and stay fitted when the gun is handed over, copied or exported", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sheet = await openGear(player);
    const gun = () => itemRow(sheet, "Colt America");
    await drop(gun(), "accessories.laserSight");
    await expect.poll(() => ratings(sheet, "Colt America")).toEqual(["10", "10", "8", "–", "–"]);
    await button(sheet, "Wireless: Colt America").click();
    await expect.poll(() => ratings(sheet, "Colt America")).toEqual(["9", "9", "7", "–", "–"]);
    await drop(gun(), "accessories.imagingScope");
    await expect.poll(() => warnings(player)).toEqual(["Colt America L36 has no room for that: Top mount."]);

    await button(sheet, "Take out Laser Sight").click();
    await expect.poll(() => ratings(sheet, "Colt America")).toEqual(["8", "8", "6", "–", "–"]);
    await itemRow(sheet, "Laser Sight").scrollIntoViewIfNeeded();
    await button(sheet, "More on Laser Sight").click();
    await button(sheet, "Fit to Colt America").click();
    await expect.poll(() => itemsOf(player, "Monica")).toEqual(CARRIED);

    await button(sheet, "More on Colt America").click();
    await button(sheet, "Give").click();
    await fillIn(player, { Target: "Bollard" });
    await submit(player, "Confirm");
    await sheet.getByRole("button", { name: "Transfer", exact: true }).click();
    await fillIn(player, { "Nuyen (¥)": "500", Target: "Bollard" });
    await submit(player, "Confirm");
    await expect.poll(() => nuyen(gm, "Bollard")).toBe(500);
    expect([await itemsOf(gm, "Monica"), await nuyen(gm)]).toEqual([["Armor Vest", "Hen"], 11_500]);
    const fitted = await gm.evaluate(async () => {
      const bollard = game.actors.getName("Bollard");
      const { _id, ...exported } = JSON.parse(JSON.stringify(bollard.toObject()));
      const copy = await Actor.create(exported);
      return [bollard, copy].map(({ itemTypes }) =>
        itemTypes.weapon[0].system.installedAddOns.map(({ mount, system }) => [mount, system.parent.name]),
      );
    });
    expect(fitted).toEqual([[["top", "Laser Sight"]], [["top", "Laser Sight"]]]);
  });

  test("Capacity and Essence hold a player back and ask the GM, and eyes change the token's sight", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sight = () =>
      gm.evaluate(() =>
        [canvas.scene.tokens.getName("Monica"), game.actors.getName("Monica").prototypeToken].map(
          (one) => one.sight.visionMode,
        ),
      );
    const sheet = await openGear(player);
    await drop(sheet.locator(".sr6-funds"), "augmentations.cybereyes");
    await drop(itemRow(sheet, "Cybereyes"), "augmentations.lowLightVisionImplant");
    await expect.poll(() => warnings(player)).toEqual(["Cybereyes has a Capacity of 1, and that needs 2."]);
    await itemRow(sheet, "Cybereyes").locator(".name").click();
    const eyes = player.locator(".sr6-item");
    await edit(player, eyes, { Rating: "2" });
    await drop(eyes.locator(".sr6-header"), "augmentations.lowLightVisionImplant");
    await expect.poll(sight).toEqual(["shadowrun6eLowLight", "shadowrun6eLowLight"]);
    expect(await valueOf(player, "Monica", "essence.total")).toBe(5.8);
    await edit(player, eyes, { Rating: "1" });
    await expect.poll(() => eyes.locator('[name="system.rating"]').inputValue()).toBe("2");
    await eyes.locator("[data-action=close]").click();

    await button(itemRow(sheet, "Cybereyes"), "Installed").click();
    await submit(player, "Confirm");
    await expect.poll(sight).toEqual(["basic", "basic"]);
    await expect.poll(() => valueOf(player, "Monica", "essence.hole")).toBe(0.2);
    await update(gm, "Monica", { system: { metatype: "troll", essenceLoss: { other: 5 } } });
    await expect.poll(sight).toEqual(["darkvision", "darkvision"]);
    await expect.poll(() => valueOf(player, "Monica", "essence.total")).toBe(0.8);

    await drop(sheet.locator(".sr6-funds"), "augmentations.wiredReflexes");
    await expect
      .poll(() => warnings(player))
      .toContain("Wired Reflexes costs 1 Essence. Monica has 0.8, and must keep some.");
    await drop((await openGear(gm)).locator(".sr6-funds"), "augmentations.wiredReflexes");
    await yes(gm);
    await expect.poll(() => itemsOf(player, "Monica")).toContain("Wired Reflexes");
  });

  test("a home-made quality gets a roll, a table and a page on its sheet, and is posted", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await update(gm, "Monica", {
      system: { talent: "adept", attributes: { magic: { base: 5 }, willpower: { base: 4 } } },
    });
    const sheet = await openSheet(player, "Monica");
    await turnTo(sheet, "traits");
    await button(sheet, "Add to Qualities").click();
    const item = player.locator(".sr6-item");
    await edit(player, item, {
      Rating: "2",
      Book: "Street Lore",
      Page: "12",
      Reminder: "<i>Stare</i> [[1d6]]",
      "Add a table for": "Karma",
    });
    await edit(player, item, { "Karma at rating 1; 2; 3…": "4, 9" });
    expect(await warnings(player)).toEqual([expect.stringContaining('not "4, 9"')]);
    await edit(player, item, { "Karma at rating 1; 2; 3…": "4; 9" });
    await turnTo(item, "modifiers");
    await edit(player, item, {
      Rolls: "Magic",
      Plus: "Willpower",
      "Opposed by": "Logic",
      "Opposed by, plus": "Intuition",
    });
    await button(item.locator(".about"), "Quality").click();
    await fillIn(player, { Target: "Ross" });
    await script(player, ...dice(3, 9));
    await submit(player, "Roll");
    await script(gm, ...dice(1, 6));
    await button(cards(gm).last(), "Roll for Ross").click();
    await expect.poll(() => textOf(cards(player).last())).toContain("Beats Ross, 2 net hits");

    await button(item, "Post to chat").click();
    await expect
      .poll(() => textOf(cards(gm).last()))
      .toBe("Quality Rating 2Positive, 9 Karma <i>Stare</i> [[1d6]] Street Lore, p. 12");
    await reload(player);
    const again = await openSheet(player, "Monica");
    await turnTo(again, "traits");
    expect(await textOf(pool(again, "Quality"))).toBe("9");
  });
});
