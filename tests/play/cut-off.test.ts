import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { quiet, tapWire } from "../support/faults/wire.ts";
import { dice } from "../support/fight.ts";
import { button, cards, reload, script, textOf } from "../support/gestures.ts";
import { itemsOf, valueOf } from "../support/life.ts";
import { damageTo, deckerWorld } from "../support/matrix.ts";
import { GENERATIONS, useTable, worldOf } from "../support/suite.ts";

describe("a commit that is cut off", () => {
  const table = useTable(
    14,
    worldOf({
      monica: { gear: [], system: { nuyen: 100, karma: 20 } },
      bollard: { skills: { firearms: 3 }, gear: ["weapons.aresPredatorVi"] },
    }),
  );
  const FLASHLIGHT = { ware: "Compendium.shadowrun6e.gear.Item.de5u06ceA9WXyPM9" };

  /** Acts on a line that carries only this many writes. The card is the first, and what it costs the second. */
  async function actUntil(page: Page, sends: number, action: string, options: object) {
    await tapWire(page);
    await page.evaluate(
      async ([sends, action, options]) => {
        await fromUuid(options.ware);
        wire.sends = sends;
        const { character } = game.user;
        globalThis.acting = game.system.api
          .act(character, character.items.getName(action) ?? action, options)
          .then(() => undefined);
        await Promise.race([acting, wire.cut]);
      },
      [sends, action, options],
    );
  }

  const goOn = (page: Page) => page.evaluate(() => (wire.mend(), acting));

  test("leaves nothing for free when its card is undone", async () => {
    const player = await table.join("Player1");
    for (const [action, options] of Object.entries({ "gear.buy": FLASHLIGHT, "advance.skill": { trait: "con" } })) {
      await actUntil(player, 3, action, options);
      await expect
        .poll(
          async () => (await itemsOf(player, "Monica")).length + (await valueOf(player, "Monica", "skills.con.rank")),
        )
        .toBe(1);
      await reload(player);
      await player.evaluate(() => game.messages.contents.at(-1).undo());
      const values = ["nuyen", "karma", "skills.con.rank"].map((path) => valueOf(player, "Monica", path));
      expect([await itemsOf(player, "Monica"), ...(await Promise.all(values))]).toEqual([[], 100, 20, 0]);
    }
  });

  test("goes on without an error when the GM has applied it meanwhile", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await actUntil(player, 2, "gear.buy", FLASHLIGHT);
    await button(cards(gm), "Apply").click();
    await expect.poll(() => textOf(cards(player))).not.toContain("Not yet applied");
    await expect.poll(() => itemsOf(player, "Monica")).toEqual(["Flashlight"]);
    await goOn(player);
    expect([await itemsOf(player, "Monica"), await valueOf(player, "Monica", "nuyen")]).toEqual([["Flashlight"], 75]);
  });

  test("goes on without an error when its actor has been deleted meanwhile", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await actUntil(player, 1, "gear.buy", FLASHLIGHT);
    await gm.evaluate(async () => void (await game.actors.getName("Monica").delete()));
    await expect(goOn(player)).resolves.toBeUndefined();
  });

  test("goes on without an error when the gun is deleted before its firing mode is stored", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player2")];
    await actUntil(player, 2, "Ares Predator VI", { mode: "BF", distance: 10 });
    const gun = () => gm.evaluate(() => game.actors.getName("Bollard").itemTypes.weapon[0].system.ammo.value);
    await expect.poll(gun).toBe(11);
    await gm.evaluate(async () => void (await game.actors.getName("Bollard").itemTypes.weapon[0].delete()));
    expect(await player.evaluate(() => wire.sends)).toBeLessThan(0);
    await expect(goOn(player)).resolves.toBeUndefined();
  });
});

describe("a player's gift under a self roll, with no GM there", () => {
  const table = useTable(14, worldOf({ monica: { system: { nuyen: 100 } } }));

  test("is shown to the GM who comes later, to apply", async () => {
    const player = await table.join("Player1");
    await player.evaluate(async () => {
      const how = { amount: 60, targets: [game.actors.getName("Ross")], visibility: "self" };
      await game.system.api.act(game.user.character, "money.give", how);
    });
    await button(cards(await table.join("Gamemaster")), "Apply").click();
    await expect.poll(() => valueOf(player, "Ross", "nuyen")).toBe(60);
  });
});

describe("a card whose reply is deleted", () => {
  const table = useTable(13, deckerWorld());

  test("waits to take back what only that reply did to a device", async () => {
    const gm = await table.join("Gamemaster");
    await script(gm, ...dice(6, 12), ...dice(0, 20));
    await gm.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await (await game.system.api.act(monica, "matrix.dataSpike", { targets: [ross] })).resolve();
    });
    expect(await damageTo(gm, "Ross", "Transys Avalon")).toBeGreaterThan(0);
    await gm.evaluate(async () => void (await game.messages.find(({ type }) => type === "reply").delete()));
    await button(cards(gm), "Apply").click();
    await expect.poll(() => damageTo(gm, "Ross", "Transys Avalon")).toBe(0);
  });
});

describe.each(GENERATIONS)("a hidden roll as v%i", (generation) => {
  const table = useTable(generation);

  /** Gives the page `seen`: each piece of markup and each attribute that comes into it, if only for a moment. */
  const watch = (page: Page) =>
    page.evaluate(() => {
      globalThis.seen = [];
      const read = ({ target, addedNodes, attributeName: name, type }) =>
        type === "childList"
          ? [...addedNodes].map((node) => node.outerHTML ?? node.textContent)
          : [name ? `${name}=${target.getAttribute(name)}` : target.textContent];
      const options = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver((records) =>
        seen.push(...records.filter(({ target }) => target.nodeName !== "TIME").flatMap(read)),
      ).observe(document, options);
    });

  /** Without the message's id and age. */
  const takeSeen = (page: Page) =>
    page.evaluate(() =>
      [
        ...new Set(
          [...seen.splice(0), document.body.outerHTML].map((markup) =>
            markup.replace(/message-id="\w+"|<time.*?<\/time>/g, ""),
          ),
        ),
      ].sort(),
    );

  test("leaves a bystander's page, and a blind roller's, the same whatever the dice show", async () => {
    const pages = [await table.join("Gamemaster"), await table.join("Player1"), await table.join("Player2")];
    const [gm, roller, bystander] = pages;
    for (const page of pages) await Promise.all([tapWire(page), watch(page)]);

    async function roll(visibility: string, face: number, verdict: string, unaware: Page[]) {
      await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
      await quiet(pages);
      await Promise.all(unaware.map(takeSeen));
      await script(roller, ...Array(6).fill(face));
      await roller.evaluate(async (visibility) => {
        const how = { visibility, targets: [game.actors.getName("Ross")], opposedBy: ["willpower"] };
        await game.system.api.act(game.user.character, "skill.firearms", how);
      }, visibility);
      await script(gm, 5, 3, 3);
      await button(cards(gm), "Roll for Ross").click();
      await expect.poll(() => textOf(cards(gm))).toMatch(new RegExp(`${verdict}.*Ross Willpower`));
      await quiet(pages);
      for (const page of unaware) await expect.poll(() => textOf(cards(page))).toBe("This roll is hidden from you.");
      return Promise.all(unaware.map(takeSeen));
    }

    for (const [visibility, unaware] of Object.entries({ gm: [bystander], blind: [roller, bystander] }))
      expect(await roll(visibility, 1, "Critical glitch", unaware)).toEqual(
        await roll(visibility, 6, "6 hits", unaware),
      );
  });
});
