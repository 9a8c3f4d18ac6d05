// Where Foundry's published API leaves its behaviour open, the result is the same either way. The other tests play the usual way.

import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { dice } from "../../support/fight.ts";
import { button, card, cards, reload, script, stateOf, textOf, update } from "../../support/gestures.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";
import { actAs, fixDice, move, nextTurns, now, scoreOf, setUpFight } from "../../support/turns.ts";

describe.each([
  ["before", []],
  ["after", ["timeLast"]],
] as const)("with the time sent %s the combat's update", (_order, variants) => {
  const table = useTable(14, worldOf(), { variants: [...variants] });

  test("a fire that the clock puts out with the round still burns at its end", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await setUpFight(gm, { Monica: 10 });
    await gm.evaluate(async () => {
      const effect = await game.actors.getName("Monica").toggleStatusEffect("burning");
      await effect.setFlag("shadowrun6e", "condition", { status: "burning", level: 2, until: game.time.worldTime + 3 });
    });
    // Its icon shows whatever Foundry's default is.
    expect(await gm.evaluate(() => CONFIG.statusEffects.find(({ id }) => id === "burning").showIcon)).toBe(2);
    await move(player, "nextTurn");
    await expect.poll(async () => (await stateOf(gm, "Monica")).statuses).toEqual([]);
    await expect.poll(() => textOf(cards(gm))).toMatch(/End of round 1.*Monica: Burning/);
  });
});

describe("where a player may write less", () => {
  const table = useTable(13, worldOf(), { variants: ["noCombatantFlags", "noTokenSight"] });
  const order = (page: Page) => page.evaluate(() => game.combat.turns.map(({ name }) => name));
  const rollOwn = (page: Page) =>
    page.evaluate(async () => void (await game.combat.rollInitiative(game.combat.combatants.getName("Monica").id)));

  test("they roll their own initiative, and get no second turn by a new one", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await setUpFight(gm, { Monica: null, Ross: 9, Bollard: 8 }, { begin: false });
    await fixDice(player, 5);
    await rollOwn(player);
    // Reaction 3 + Intuition 3, and one die.
    expect(await scoreOf(player, "Monica")).toBe(11);
    const rolled = () => gm.evaluate(() => game.combat.combatants.getName("Monica").flags.shadowrun6e.initiative);
    await expect.poll(rolled).toMatchObject({ base: 6, dice: [5] });

    await move(gm, "startCombat");
    expect(await nextTurns(gm, 1)).toEqual(["1 Ross"]);
    await fixDice(player, 1);
    await rollOwn(player);
    await expect.poll(rolled).toMatchObject({ base: 6, dice: [1] });
    await expect
      .poll(async () => [await now(gm), ...(await order(gm))])
      .toEqual(["1 Ross", "Monica", "Ross", "Bollard"]);
    expect(await nextTurns(gm, 2)).toEqual(["1 Bollard", "2 Ross"]);
  });

  test("their token's sight follows their eyes", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const mode = () => gm.evaluate(() => canvas.scene.tokens.getName("Monica").sight.visionMode);
    await update(player, "Monica", { "system.metatype": "troll" });
    await expect.poll(mode).toBe("darkvision");
    await update(player, "Monica", { "system.metatype": "human" });
    await expect.poll(mode).toBe("basic");
  });
});

describe("where a message can name any author", () => {
  const table = useTable(14, worldOf(), { variants: ["anyAuthor"] });

  test("a step counts as that of the user who sent it", async () => {
    const [gm, player, other] = [
      await table.join("Gamemaster"),
      await table.join("Player1"),
      await table.join("Player2"),
    ];
    await fixDice(player, 5);
    await actAs(player, "Monica", "skill.athletics");
    const undo = await player.evaluate(async () => {
      await game.messages.contents[0].undo();
      return game.messages.contents.at(-1).toObject();
    });
    await actAs(player, "Monica", "skill.athletics");
    const isUndone = () =>
      gm.evaluate(() => game.messages.contents.findLast(({ exchange }) => exchange).exchange.undone);
    const post = (page: Page, author: string) =>
      page.evaluate(
        async ([{ type, system }, name]) => {
          const root = game.messages.contents.findLast(({ exchange }) => exchange).id;
          await ChatMessage.create({ type, system: { ...system, root }, author: game.users.getName(name).id });
        },
        [undo, author],
      );

    await post(other, "Player1");
    await post(other, "Gamemaster");
    expect(await isUndone()).toBe(false);
    await reload(gm);
    expect(await isUndone()).toBe(false);
    await post(player, "Player1");
    expect(await isUndone()).toBe(true);
  });
});

describe.each(GENERATIONS)("on v%i", (generation) => {
  const world = worldOf({ monica: { gear: ["weapons.rugerSuperWarhawk"] } });
  const table = useTable(generation, world);

  test("an add-on is prepared though Foundry does not, and one inside it goes with no deletion within", async () => {
    const player = await table.join("Player1");
    const price = await player.evaluate(async () => {
      const { implementation: cls } = Item;
      const { fromSource } = cls;
      cls.fromSource = (...given) => {
        cls.prototype.prepareData = () => {};
        const item = fromSource.apply(cls, given);
        delete cls.prototype.prepareData;
        return item;
      };
      const fitted = (name, system) => ({ mount: "", builtIn: false, item: { name, type: "accessory", system } });
      const lens = fitted("Lens", { rating: 2, maxRating: 6, price: 125, perRating: ["price"] });
      const gun = game.user.character.itemTypes.weapon[0];
      await gun.update({ "system.addOns": { scope: fitted("Scope", { addOns: { lens000000000000: lens } }), lens } });
      const { system } = gun.system.installedAddOns.find(({ id }) => id === "lens");
      cls.fromSource = fromSource;

      // A deletion inside an add-on's own data is ignored.
      Hooks.on("preUpdateItem", (_item, { system }) => {
        const inner = system?.addOns?.scope?.item?.system?.addOns ?? {};
        for (const key of Object.keys(inner)) Reflect.deleteProperty(inner, key);
      });
      await gun.sheet.render({ force: true });
      return system.price;
    });
    expect(price).toBe(250);
    await player.locator('[data-action="unfit"][data-add-on^="scope."]').dispatchEvent("click");
    const inScope = () =>
      player.evaluate(() => game.user.character.itemTypes.weapon[0]._source.system.addOns.scope.item.system.addOns);
    await expect.poll(inScope).toEqual({});
  });
});

describe("the chat", () => {
  const world = worldOf({ ross: { gear: ["weapons.rugerSuperWarhawk"] } });
  const table = useTable(14, world);

  test("plays a card in a log that cannot scroll or notify, and reads a command with markup", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await player.evaluate(() => {
      const log = ui.chat;
      const absent = ["isAtBottom", "scrollBottom", "notify"];
      const bound = (value) => (typeof value === "function" ? value.bind(log) : value);
      ui.chat = new Proxy({}, { get: (_none, key) => (absent.includes(key) ? undefined : bound(log[key])) });
    });
    await fixDice(gm, 3);
    await actAs(gm, "Ross", "Ruger Super Warhawk", { targets: ["Monica"] });
    await script(player, ...dice(3, 6));
    await button(card(player), /Monica/)
      .first()
      .click({ modifiers: ["Shift"] });
    await expect.poll(() => textOf(card(player))).toMatch(/miss/i);

    await fixDice(player, 5);
    await player.evaluate(async () => void (await ui.chat.processMessage("<p>/sr6&nbsp;<b>4</b>&nbsp;2</p>")));
    const last = () => player.evaluate(() => game.messages.contents.at(-1).exchange);
    await expect.poll(last).toMatchObject({ pool: 4, hits: 4, success: true });
  });

  test("sends a hidden foe's card to its target, though Foundry would send it to GMs alone", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      await canvas.scene.tokens.getName("Ross").update({ hidden: true });
      const { _preCreate } = ChatMessage.prototype;
      ChatMessage.prototype._preCreate = function (...given) {
        this.updateSource({ whisper: [game.user.id] });
        return _preCreate.apply(this, given);
      };
    });
    await fixDice(gm, 3);
    await actAs(gm, "Ross", "Ruger Super Warhawk", { targets: ["Monica"] });
    const readers = await gm.evaluate(() => game.messages.contents[0].whisper.map((id) => game.users.get(id).name));
    expect(readers).toEqual(["Gamemaster", "Player1"]);
  });
});
