// A secret block is for the owners of its document, so no way of copying may hand it to a new one.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { dice } from "../../support/fight.ts";
import { cards, openSheet, script, textOf } from "../../support/gestures.ts";
import { drop, itemRow, turnTo } from "../../support/life.ts";
import { DECK } from "../../support/matrix.ts";
import { caughtUp, MARK, SECRET_BLOCK, watched } from "../../support/secrets.ts";
import { useTable, worldOf } from "../../support/suite.ts";
import { loadDice } from "../../support/sweep.ts";

const thing = (name: string, type: string, system = {}) => ({
  name,
  type,
  system: { description: SECRET_BLOCK, ...system },
});

const WORLD = worldOf({
  monica: {
    attributes: { magic: 4, logic: 6 },
    skills: { sorcery: 3, conjuring: 4, cracking: 6, electronics: 6 },
    gear: [...DECK, "weapons.aresPredatorVi"],
    system: { talent: "magician", nuyen: 90_000, karma: 40 },
  },
  ross: { gear: [thing("Locket", "gear"), thing("Diary", "file"), thing("Omen", "quality"), "devices.metaLink"] },
});

/** Makes an item or an actor of the world, which players may look at and so buy, learn or summon. Gives its UUID. */
const offer = (gm: Page, kind: "Item" | "Actor", source: object) =>
  gm.evaluate(
    async ([kind, source]) => (await CONFIG[kind].documentClass.create({ ...source, ownership: { default: 2 } })).uuid,
    [kind, source],
  );

const uuidOn = (page: Page, owner: string, name: string) =>
  page.evaluate(([owner, name]) => game.actors.getName(owner).items.getName(name).uuid, [owner, name]);

/** Takes an action for Monica, or for `actor`, to its end. */
async function act(page: Page, gm: Page, id: string, { actor = "Monica", target = "", ...options }) {
  await caughtUp(page);
  const card = await page.evaluate(
    async ([actor, id, target, options]) =>
      (
        await game.system.api.act(game.actors.getName(actor), id, {
          ...options,
          ...(target && { targets: [game.actors.getName(target)] }),
        })
      ).id,
    [actor, id, target, options],
  );
  await caughtUp(gm);
  await gm.evaluate((card) => game.messages.get(card).resolve(), card);
}

/** Waits until what the player owns holds this many copies of the block's plain text. None may hold its secret. */
async function expectCopies(player: Page, count: number) {
  const owned = () =>
    player.evaluate(() => {
      const sources = [...game.actors, ...game.items].filter(({ isOwner }) => isOwner).map((one) => one.toObject());
      return JSON.stringify(sources, (key, value) => (key === "tallies" ? undefined : value));
    });
  await expect.poll(async () => (await owned()).split("Plain to see").length - 1).toBe(count);
  expect(await owned()).not.toContain(MARK);
}

describe("a secret block", () => {
  const table = useTable(13, WORLD);
  const join = async () => [await table.join("Gamemaster"), await watched(await table.join("Player1"))];

  test("stays behind when its item is given, dropped from a sheet or the directory, or fitted", async () => {
    const [gm, player] = await join();
    const sheet = await openSheet(gm, "Monica");
    await drop(sheet.locator(".sr6-favourites"), await uuidOn(gm, "Ross", "Locket"));
    await expectCopies(player, 1);
    await drop(sheet.locator(".sr6-favourites"), await uuidOn(gm, "Ross", "Omen"));
    await expectCopies(player, 2);
    const coin = await offer(gm, "Item", thing("Coin", "quality"));
    await caughtUp(player);
    await drop((await openSheet(player, "Monica")).locator(".sr6-favourites"), coin);
    await expectCopies(player, 3);

    const sight = await gm.evaluate(async (description) => {
      const entry = (await game.packs.get("shadowrun6e.accessories").getDocuments()).find(
        ({ name }) => name === "Laser Sight",
      );
      return (await Item.create(foundry.utils.mergeObject(entry.toObject(), { system: { description } }))).uuid;
    }, SECRET_BLOCK);
    await turnTo(sheet, "gear");
    await drop(itemRow(sheet, "Ares Predator VI"), sight);
    await expectCopies(player, 4);
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.description, sight)).toContain(MARK);
  });

  test("stays behind when its item is bought, learned, hacked out of a commlink or posted to chat", async () => {
    const [gm, player] = await join();
    await Promise.all([loadDice(gm, [3]), loadDice(player, [5])]);
    await act(player, gm, "gear.buy", { ware: await offer(gm, "Item", thing("Map", "gear", { price: 10 })) });
    await expectCopies(player, 1);
    await offer(gm, "Item", thing("Hex", "spell"));
    await act(player, gm, "advance.spell", { formula: "Hex" });
    await expectCopies(player, 2);

    const icon = (await uuidOn(gm, "Ross", "Diary")).split(".").at(-1);
    await act(player, gm, "matrix.bruteForce", { target: "Ross" });
    await act(player, gm, "matrix.editFile", { target: "Ross", icon, way: "copy" });
    await expectCopies(player, 3);

    const sheet = await openSheet(gm, "Ross");
    await turnTo(sheet, "gear");
    await itemRow(sheet, "Locket").locator("[data-action=unfold]").click();
    await sheet.locator("[data-action=postItem]:visible").click();
    await expect.poll(() => textOf(cards(player).last())).toMatch(/Locket.*Plain to see/);
  });

  test("stays behind when its spirit is summoned, its vehicle bought, or its item picked in the builder", async () => {
    const [gm, player] = await join();
    const system = { biography: SECRET_BLOCK };
    await offer(gm, "Actor", {
      name: "Shade",
      type: "spirit",
      system: { ...system, summonable: true },
      items: [thing("Gloom", "critterPower")],
    });
    await script(player, ...dice(4, 8), ...dice(0, 2));
    await loadDice(gm, [5]);
    await act(player, gm, "magic.summon", { spirit: "Shade", force: 1 });
    await expectCopies(player, 2);

    const ware = await offer(gm, "Actor", {
      name: "Hearse",
      type: "vehicle",
      system: { ...system, price: 100 },
      items: [thing("Coffin", "gear")],
    });
    await act(player, gm, "gear.buy", { ware });
    await expectCopies(player, 4);

    const charm = await offer(gm, "Item", thing("Charm", "gear"));
    await gm.evaluate(
      async () => void (await Actor.create({ name: "New", type: "character", ownership: { default: 3 } })),
    );
    await caughtUp(player);
    await player.evaluate(() => game.system.api.openBuilder(game.actors.getName("New")));
    await player.locator(".sr6-builder [data-action=startFrom]").first().click();
    await player.locator(".sr6-builder [aria-current=step]").waitFor();
    await drop(player.locator(".sr6-builder .window-content"), charm);
    await expectCopies(player, 5);
  });
});
