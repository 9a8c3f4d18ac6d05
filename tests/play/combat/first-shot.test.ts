import { describe, expect, test } from "vitest";
import { ONE_RESISTED, playFirstShot, TWO_HITS } from "../../support/first-shot.ts";
import {
  button,
  cards,
  closeWindows,
  dragFromPack,
  openSheet,
  pool,
  reload,
  script,
  stateOf,
  textOf,
  token,
} from "../../support/gestures.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

async function expectEverywhere(pages, name, state) {
  for (const page of pages) await expect.poll(() => stateOf(page, name)).toMatchObject(state);
}

async function fire(player) {
  await token(player, "Ross").click();
  await script(player, ...TWO_HITS);
  await pool(await openSheet(player, "Monica"), "Ruger Super Warhawk").click({ modifiers: ["Shift"] });
  await cards(player).waitFor();
}

const replies = (page) => page.evaluate(() => game.messages.filter(({ type }) => type === "reply").length);

describe.each(GENERATIONS)("the first shot, as v%i", (generation) => {
  const table = useTable(generation, worldOf({ monica: { gear: [] }, ross: { gear: [] } }));

  test("from the compendium to undo", async () => {
    const gm = await table.join("Gamemaster");
    const player = await table.join("Player1");
    const both = [gm, player];

    await dragFromPack(gm, "weapons", "Ruger Super Warhawk", await openSheet(gm, "Monica"));
    await closeWindows(gm);
    const ross = await openSheet(gm, "Ross");
    await dragFromPack(gm, "armor", "Armor Vest", ross);
    await expect.poll(() => textOf(ross.locator(".defenseRating dd"))).toBe("6");
    await reload(...both);

    await playFirstShot({
      ...{ gm, player, shooter: "Monica", victim: "Ross", reload: (page) => reload(page) },
      async aim(open) {
        await token(player, "Ross").click();
        await open();
      },
    });
    for (const page of both) expect(await page.locator("#chat .chat-message").count()).toBe(1);
  });
});

describe.each(GENERATIONS)("a shot counts once, as v%i", (generation) => {
  const table = useTable(generation);

  test("with double clicks", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await fire(player);
    await script(gm, ...TWO_HITS, ...ONE_RESISTED);
    await button(cards(gm), "Roll for Ross").dblclick({ delay: 80 });
    await expectEverywhere([gm, player], "Ross", { physical: 3 });

    await script(player, 5);
    await button(cards(player), "Edge 4").click();
    await button(cards(player), "Reroll a 2").dblclick({ delay: 80 });
    await expectEverywhere([gm, player], "Ross", { physical: 4 });
    await expectEverywhere([gm, player], "Monica", { edge: 3 });
    expect(await replies(gm)).toBe(2);
  });

  test("with the GM in two tabs", async () => {
    const tabs = [await table.join("Gamemaster"), await table.join("Gamemaster")];
    const player = await table.join("Player1");
    const all = [...tabs, player];
    await fire(player);
    for (const tab of tabs) {
      await script(tab, ...TWO_HITS, ...ONE_RESISTED);
      await cards(tab).waitFor();
    }
    await Promise.all(tabs.map((tab) => tab.evaluate(() => game.messages.contents[0].resolve())));
    await expectEverywhere(all, "Ross", { physical: 3 });

    await script(player, 5);
    await player.evaluate(() => game.messages.contents[0].spendEdge("rerollDie"));
    await expectEverywhere(all, "Ross", { physical: 4, statuses: ["prone"] });
    expect(await player.evaluate(() => game.actors.getName("Ross").effects.size)).toBe(1);
    await button(cards(player), "Undo").click();
    await expectEverywhere(all, "Ross", { physical: 0, statuses: [] });
  });

  test("and a second player can do none of it", async () => {
    const [gm, player, other] = [
      await table.join("Gamemaster"),
      await table.join("Player1"),
      await table.join("Player2"),
    ];
    await fire(player);
    await cards(other).waitFor();
    const labels = await cards(other).getByRole("button").allTextContents();
    expect(labels.map((label) => label.trim())).toEqual(["Numbers"]);

    const refusals = await other.evaluate(() => {
      const [card] = game.messages.contents;
      const calls = [
        card.resolve(),
        card.spendEdge("rerollDie"),
        card.undo(),
        game.system.api.act(game.actors.getName("Monica"), "skill.con"),
      ];
      return Promise.all(calls.map((call) => call.catch((error) => error.message)));
    });
    expect(refusals).toEqual(["You cannot act for Ross.", ...Array(3).fill("You cannot act for Monica.")]);

    // Messages written by hand are ignored: an undo, and the whole card again in another's name.
    await other.evaluate(async () => {
      const [card] = game.messages.contents;
      await ChatMessage.create({
        type: "reply",
        system: { root: card.id, number: 1, steps: [{ type: "undo", party: "actor" }, {}] },
      });
      await ChatMessage.create({ type: "exchange", system: card.system.toObject() });
    });
    await script(gm, ...TWO_HITS, ...ONE_RESISTED);
    await button(cards(gm).first(), "Roll for Ross").click();
    await expectEverywhere([gm, player, other], "Ross", { physical: 3 });
    await expectEverywhere([gm, player, other], "Monica", { edge: 4 });
  });

  test("and waits for a GM who is away", async () => {
    let gm = await table.join("Gamemaster");
    const player = await table.join("Player1");
    await fire(player);
    await script(gm, ...TWO_HITS, ...ONE_RESISTED);
    await button(cards(gm), "Roll for Ross").click();
    await expectEverywhere([player], "Ross", { physical: 3 });
    await gm.close();

    await script(player, 5);
    await player.evaluate(() => game.messages.contents[0].spendEdge("rerollDie"));
    await expect.poll(() => textOf(cards(player))).toContain("Not yet applied to Ross.");
    gm = await table.join("Gamemaster");
    await expectEverywhere([gm, player], "Ross", { physical: 4 });
    await expect.poll(() => textOf(cards(player))).not.toContain("Not yet applied");
  });
});
