import { describe, expect, inject, test } from "vitest";
import { readDemoSource } from "../../tools/demo/world.ts";
import { dice } from "../support/fight.ts";
import { button, cards, reload, script, stateOf, textOf, warnings } from "../support/gestures.ts";
import { hasEngine, START_UP, startUp } from "../support/start-up.ts";
import { useTable } from "../support/suite.ts";

const ENGINE = "**/chunks/engine-*.js";

describe("start-up", async () => {
  const table = useTable(14, await readDemoSource());

  test("keeps within its size and its requests, and can list what everyone does", async () => {
    const gm = await table.join("Gamemaster");
    const { kB, requests, elsewhere } = await startUp(gm, inject("systemDir"));
    expect(kB).toBeLessThanOrEqual(START_UP.kB);
    expect(requests).toBeLessThanOrEqual(START_UP.requests);
    expect(elsewhere).toBe(0);

    const actionsOf = (name) => gm.evaluate((name) => game.system.api.actionsOf(game.actors.getName(name)), name);
    const [mage, decker] = [await actionsOf("Vesper"), await actionsOf("Wren")];
    expect(mage.map(({ label }) => label)).toEqual(expect.arrayContaining(["Fireball", "Summon"]));
    expect(decker.map(({ id }) => id)).toContain("matrix.bruteForce");
    expect(decker.map(({ id }) => id)).not.toContain("magic.summon");

    await gm.evaluate(async () => {
      for (let card = 0; card < 3; card++) await game.system.api.act(null, "test.pool", { pool: 3 });
    });
    await gm.evaluate(async () => void (await game.actors.getName("Vesper").itemTypes.spell[0].sheet.render(true)));
    await button(gm.locator("body"), "Post to chat").click();
    await expect.poll(() => cards(gm).count()).toBe(4);
    const played = await startUp(gm, inject("systemDir"));
    expect(played.kB).toBeLessThanOrEqual(START_UP.kB);
    expect(played.requests).toBeLessThanOrEqual(START_UP.requests);
    expect(await cards(gm).count()).toBe(4);
  });
});

describe("a card that was left waiting", () => {
  const table = useTable(13);

  async function shoot() {
    const player = await table.join("Player1");
    await script(player, ...dice(3, 6));
    await player.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets: [ross] });
    });
    return player;
  }

  test("has its buttons with no engine, and the first click fetches it", async () => {
    const player = await shoot();
    const gm = await table.join("Gamemaster");
    await reload(player);
    const [resolve, edge] = [button(cards(gm), "Roll for Ross"), button(cards(player), /^Edge/)];
    await Promise.all([resolve.waitFor(), edge.waitFor()]);
    expect([await hasEngine(gm), await hasEngine(player)]).toEqual([false, false]);

    await edge.click();
    await cards(player).locator(".sr6-offer").first().waitFor();
    await script(gm, ...dice(4, 6));
    await resolve.click();
    await expect.poll(() => textOf(cards(player))).toContain("Misses Ross");
  });

  test.each([
    ["a stranger has replied", "Player2", [1]],
    ["two replies have crossed", "Player1", [1, 1]],
    ["a reply has gone", "Player1", [2]],
  ])("is folded, whatever it stores, once %s", async (_case, user, numbers) => {
    await shoot();
    const replier = await table.join(user);
    await replier.evaluate(async (numbers) => {
      const [{ id: root, system }] = game.messages;
      const report = { ...system.report, verdicts: [{ tone: "success", label: "Made up" }] };
      for (const number of numbers)
        await ChatMessage.create({ type: "reply", system: { root, number, steps: [], report } });
    }, numbers);
    const gm = await table.join("Gamemaster");
    await button(cards(gm), "Roll for Ross").waitFor();
    expect(await textOf(cards(gm))).not.toContain("Made up");
  });
});

describe("a client that has played nothing yet", () => {
  const table = useTable(13);

  test("gives a module the first card as it arrives, and then its steps", async () => {
    const [player, bystander] = [await table.join("Player1"), await table.join("Player2")];
    await bystander.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("createChatMessage", ({ exchange }) => heard.push(exchange));
      Hooks.on("shadowrun6e.step", (_message, { type }) => heard.push(type));
    });
    await script(player, ...dice(3, 6));
    const ross = await player.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets: [ross] });
      return ross.uuid;
    });
    await expect
      .poll(() => bystander.evaluate(() => heard))
      .toMatchObject([{ pool: 6, hits: 3, waitingFor: [ross], targets: [{ uuid: ross, name: "Ross" }] }, "roll"]);
  });

  test("ends each turn that passed while its engine was on the way", async () => {
    const gm = await table.join("Gamemaster");
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await gm.route(ENGINE, (route) => held.then(() => route.continue()), { times: 1 });
    await gm.evaluate(async () => {
      const combat = await Combat.create({ active: true });
      const combatants = ["Monica", "Ross"].map((name, index) => {
        const { id, actorId } = canvas.scene.tokens.getName(name);
        return { tokenId: id, actorId, sceneId: canvas.scene.id, initiative: 20 - index };
      });
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
      const effect = { name: "Hit the Dirt", statuses: ["hitTheDirt"] };
      await game.actors.getName("Monica").createEmbeddedDocuments("ActiveEffect", [effect]);
      await combat.nextTurn();
      await combat.nextTurn();
    });
    expect((await stateOf(gm, "Monica")).statuses).toEqual(["hitTheDirt"]);
    release();
    await expect.poll(async () => (await stateOf(gm, "Monica")).statuses).toEqual([]);
  });

  test.each([
    ["engine", /^Firearms 3 hits Monica Firearms Pool 6/],
    ["card", /^Firearms · 3 hits$/],
  ])("is told to reload if the %s script does not come, and still shows what it can", async (chunk, shown) => {
    const [player, bystander] = [await table.join("Player1"), await table.join("Player2")];
    await bystander.route(`**/chunks/${chunk}-*.js`, (route) => route.abort(), { times: 1 });
    await script(player, ...dice(3, 6));
    await player.evaluate(async () => void (await game.system.api.act(game.user.character, "skill.firearms")));
    await expect.poll(() => warnings(bystander)).toContainEqual(expect.stringContaining("Reload the page"));
    await expect.poll(() => textOf(bystander.locator("#chat .message-content"))).toMatch(shown);
    expect(table.takeErrors().join()).toContain("Failed to fetch");
    await reload(bystander);
    await expect.poll(() => textOf(cards(bystander))).toContain("3 hits");
  });
});
