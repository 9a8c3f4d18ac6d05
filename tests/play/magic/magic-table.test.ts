import { describe, expect, test } from "vitest";
import { beginFight, dice, fighter, target } from "../../support/fight.ts";
import { button, cards, dialog, openSheet, pool, script, stateOf, textOf, update } from "../../support/gestures.ts";
import { fillIn, submit, valueOf } from "../../support/life.ts";
import { advance, mageWorld, openMagic, spirits } from "../../support/magic.ts";
import { useTable } from "../../support/suite.ts";

const GEAR = [
  ...["spells.invisibility", "spells.manaball", "rituals.ward"],
  { from: "spells.fireball", system: { alchemical: true } },
  { from: "foci.powerFocus", system: { rating: 2, bonded: true, active: false } },
];

/** Has the actor of a token take an action, or use the item of that name. Targets are tokens too. */
function act(page, name, what, { targets = [], ...options } = {}) {
  return page.evaluate(
    async ([name, what, targets, options]) => {
      const { tokens } = canvas.scene;
      const { actor } = tokens.getName(name);
      const [item, suffix = ""] = what.split("/");
      const id = actor.items.getName(item) ? `item.${actor.items.getName(item).id}${suffix}` : what;
      const aimed = targets.length > 0 && { targets: targets.map((target) => tokens.getName(target)) };
      return (await game.system.api.act(actor, id, { ...options, ...aimed })).id;
    },
    [name, what, targets, options],
  );
}

/** Calls a method of a card, once this browser has it. */
async function on(page, id, method, ...more) {
  await page.waitForFunction((id) => game.messages.has(id), id);
  await page.evaluate(
    async ([id, method, more]) => void (await game.messages.get(id)[method](...more)),
    [id, method, more],
  );
}

/** Gives the actor of a token a compendium entry, named as `pack.key`, and tells its id. */
function give(page, name, from, system = {}) {
  return page.evaluate(
    async ([name, from, system]) => {
      const [pack, key] = from.split(".");
      const entry = (await game.packs.get(`shadowrun6e.${pack}`).getDocuments()).find((one) => one.system.key === key);
      const source = foundry.utils.mergeObject(entry.toObject(), { system });
      return (await canvas.scene.tokens.getName(name).actor.createEmbeddedDocuments("Item", [source]))[0].id;
    },
    [name, from, system],
  );
}

const itemsOn = (page, name, type) =>
  page.evaluate(
    ([name, type]) => canvas.scene.tokens.getName(name).actor.itemTypes[type].map((item) => item.toObject().system),
    [name, type],
  );
const statuses = async (page, name) => (await fighter(page, name)).statuses;
const AIR = "Spirit of Air (Monica)";

describe("magic at the table", () => {
  const table = useTable(14, mageWorld(GEAR));
  const join = async () => [await table.join("Gamemaster"), await table.join("Player1")];

  test("a Fireball burns a hidden guard without a word to the player, and a Manaball passes him by", async () => {
    const [gm, player] = await join();
    await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Guard A").update({ hidden: true })));
    await player.waitForFunction(() => canvas.scene.tokens.getName("Guard A").hidden);
    await script(player, ...dice(4, 10), ...dice(4, 10));
    await script(gm, ...dice(0, 99));
    await act(player, "Monica", "Manaball", { targets: ["Ross"] });
    await button(cards(gm).last(), "Roll for all 2").waitFor();
    await act(player, "Monica", "Fireball", { targets: ["Ross"] });
    await expect.poll(() => cards(player).count()).toBe(2);
    expect(await textOf(cards(player).last())).not.toMatch(/hidden|unseen|Guard A/i);
    await button(cards(gm).last(), "Roll for all 3").click();
    await expect.poll(async () => (await fighter(gm, "Guard A")).physical).toBe(7);
    await expect.poll(() => textOf(cards(player).last())).toContain("Guard B");
    expect(await textOf(cards(player).last())).not.toMatch(/hidden|unseen|Guard A/i);
  });

  test("a macro answers for a caster who stands in their own Fireball", async () => {
    const [, player] = await join();
    await script(player, ...dice(4, 10), ...dice(0, 99));
    const id = await act(player, "Monica", "Fireball", { targets: ["Monica"] });
    await player.evaluate((id) => game.messages.get(id).answer(game.actors.getName("Monica")), id);
    await expect.poll(() => textOf(cards(player).last())).toMatch(/Monica Reaction \+ Willpower Pool 6 0 hits/);
  });

  test("undoing a casting ends the spell, even once it has been weakened", async () => {
    const [gm, player] = await join();
    await script(player, ...dice(4, 10), ...dice(3, 8), ...dice(2, 6));
    const cast = await act(player, "Monica", "Invisibility", { targets: ["Guard A"] });
    await expect.poll(() => statuses(player, "Guard A")).toEqual(["Invisible 4"]);
    await act(player, "Monica", "magic.dispel", { targets: ["Guard A"] });
    await expect.poll(() => statuses(player, "Guard A")).toEqual(["Invisible 3"]);
    await expect(on(player, cast, "undo")).rejects.toThrow("builds on this card: Dispel");
    await on(gm, cast, "undo", { waive: true });
    await expect.poll(async () => [await statuses(gm, "Guard A"), await statuses(gm, "Monica")]).toEqual([[], []]);
  });

  test("a spell that was dropped before a GM came to apply it leaves nothing on its subject", async () => {
    const player = await table.join("Player1");
    await script(player, ...dice(4, 10));
    await act(player, "Monica", "Invisibility", { targets: ["Ross"] });
    await act(player, "Monica", "magic.drop");
    const gm = await table.join("Gamemaster");
    await cards(gm).first().waitFor();
    await expect.poll(() => cards(gm).first().locator(".pending").count()).toBe(0);
    await expect.poll(() => statuses(gm, "Ross")).toEqual([]);
  });

  test("drain that knocks the caster out ends the spell that caused it", async () => {
    const [gm, player] = await join();
    await update(player, "Monica", { "system.monitors.stun.damage": 8 });
    await script(player, ...dice(4, 8), ...dice(0, 6));
    await on(player, await act(player, "Monica", "Invisibility", { targets: ["Guard A"] }), "resolve");
    await expect
      .poll(async () => [await statuses(gm, "Guard A"), await statuses(gm, "Monica")])
      .toEqual([[], ["Unconscious"]]);
  });

  test("late Edge raises a preparation's Potency, and the drams that are gathered", async () => {
    const player = await table.join("Player1");
    await update(player, "Monica", { "system.edge.value": 6 });
    await script(player, ...dice(5, 10), ...dice(2, 7), ...dice(6, 6), ...dice(3, 10));
    const prepared = await act(player, "Monica", "Fireball/.prepare");
    await on(player, prepared, "resolve");
    await player.locator("#chat .sr6-card [data-fold=lead-0]").click();
    await player.locator("#chat .sr6-card [data-boost=buyHit]").click();
    await expect.poll(() => itemsOn(player, "Monica", "preparation")).toMatchObject([{ potency: 4 }]);
    await on(player, await act(player, "Monica", "magic.gather"), "spendEdge", "buyHit");
    await expect.poll(() => itemsOn(player, "Monica", "gear")).toMatchObject([{ quantity: 2 }]);
  });

  test("a preparation that unlinked tokens share with their actor spoils once", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      const brew = { name: "Brew", type: "preparation", system: { potency: 1, made: game.time.worldTime } };
      await game.actors.getName("Guard").createEmbeddedDocuments("Item", [brew]);
    });
    await expect.poll(() => itemsOn(gm, "Guard A", "preparation")).toHaveLength(1);
    await advance(gm, 2);
    await expect.poll(() => itemsOn(gm, "Guard A", "preparation")).toEqual([]);
    await advance(gm, 1);
  });

  test("a focus that is handed over must be bonded anew", async () => {
    const [gm, player] = await join();
    const ware = await player.evaluate(() => game.user.character.itemTypes.focus[0].uuid);
    await act(player, "Monica", "gear.give", { ware, targets: ["Bollard"] });
    await expect.poll(() => itemsOn(gm, "Bollard", "focus")).toMatchObject([{ bonded: false, rating: 2 }]);
  });

  test("a qi focus holds one power", async () => {
    const gm = await table.join("Gamemaster");
    await update(gm, "Bollard", { system: { talent: "adept", attributes: { magic: { base: 4 } } } });
    const paidBy = await give(gm, "Bollard", "foci.qiFocus", { rating: 4, bonded: true, active: true, equipped: true });
    await give(gm, "Bollard", "adeptPowers.improvedReflexes", { rating: 1, paidBy });
    await give(gm, "Bollard", "adeptPowers.mysticArmor", { rating: 1, paidBy });
    const paths = ["attributes.reaction.value", "defenseRating.total", "awakening.powerPoints.used.total"];
    expect(await Promise.all(paths.map((path) => valueOf(gm, "Bollard", path)))).toEqual([4, 3, 0]);
  });

  test("with the GM in two tabs, a spirit joins the fight once; banished, it is out of a Fireball's way", async () => {
    const [gm, player] = await join();
    await table.join("Gamemaster");
    await beginFight(gm, "Monica", "Ross");
    const fighters = () => gm.evaluate(() => game.combat.combatants.size);
    await script(player, ...dice(3, 10), ...dice(1, 6), ...dice(2, 10), ...dice(0, 6), ...dice(0, 10));
    const summoning = await act(player, "Monica", "magic.summon", { spirit: "air", force: 3 });
    await expect.poll(fighters).toBe(3);

    await pool(await openMagic(player), "Banish").click();
    await fillIn(player, { Target: AIR });
    await dialog(player).locator("[name=modifier]").waitFor();
    await submit(player, "Roll");
    await button(cards(player).last(), /^Roll for/).click();
    await expect.poll(() => spirits(player)).toMatchObject([{ services: 0, tokens: ["hidden"] }]);
    await act(player, "Monica", "Fireball", { targets: ["Monica"] });
    await expect.poll(() => cards(player).count()).toBe(3);
    expect(await textOf(cards(player).last())).not.toContain(AIR);
    await expect(on(player, summoning, "undo")).rejects.toThrow("builds on this card: Banish");
    await on(gm, summoning, "undo", { waive: true });
    await expect.poll(async () => [await spirits(gm), await fighters()]).toEqual([[], 2]);
  });

  test("an unlinked token summons a spirit of its own, which strikes at a magician who stays away too long", async () => {
    const [gm, player] = await join();
    const system = { talent: "magician", attributes: { magic: { base: 3 } }, skills: { conjuring: { rank: 3 } } };
    await update(gm, "Guard", { system });
    await script(gm, ...dice(2, 6), ...dice(0, 8), ...dice(3, 8), ...dice(0, 99));
    await act(gm, "Guard A", "magic.summon", { spirit: "fire", force: 4, astral: true });
    await act(player, "Monica", "magic.project");
    await expect.poll(() => statuses(gm, "Monica")).toHaveLength(1);
    await on(gm, await act(gm, "Spirit of Fire (Guard A)", "magic.strike", { targets: ["Monica"] }), "resolve");
    await expect.poll(async () => (await stateOf(player, "Monica")).stun).toBe(5);

    await advance(gm, 12);
    await expect
      .poll(async () => [await valueOf(player, "Monica", "essence.total"), await spirits(gm)])
      .toEqual([4, []]);
    await advance(gm, 4);
    await expect.poll(async () => (await stateOf(player, "Monica")).statuses).toContain("dead");
  });

  test("a helper who is ticked in the dialog shares a ritual's drain", async () => {
    const [gm, player] = await join();
    const system = { talent: "magician", attributes: { magic: { base: 3 } }, skills: { sorcery: { rank: 3 } } };
    await update(gm, "Bollard", { system });
    await give(player, "Monica", "gear.reagents", { quantity: 7 });
    await act(player, "Monica", "magic.lodge");
    await pool(await openMagic(player), "Ward").click();
    await dialog(player).getByText("More options").click();
    await dialog(player).getByRole("checkbox", { name: "Bollard" }).check();
    await submit(player, "Roll");
    // The dialog closes before its card is posted.
    await cards(player).filter({ hasText: "Ward" }).waitFor();
    await script(gm, ...dice(1, 6), ...dice(2, 11), ...dice(0, 12));
    await on(gm, await player.evaluate(() => game.messages.contents.at(-1).id), "resolve");
    await expect
      .poll(async () => [(await stateOf(gm, "Monica")).stun, (await stateOf(gm, "Bollard")).physical])
      .toEqual([4, 4]);
  });
});

describe.each(["dice", "reserves"])("a critter's powers under %s", (ruleset) => {
  const table = useTable(13, mageWorld(GEAR, { "shadowrun6e.ruleset": ruleset }));

  test("Binding is escaped, Regeneration heals, and a barrier switches off a focus", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.2));
    const use = async (name, what, options) => on(gm, await act(gm, name, what, options), "resolve");
    await update(gm, "Guard", { system: { kind: "critter", attributes: { magic: { base: 6 } } } });
    await give(gm, "Guard A", "critterPowers.binding");
    await give(gm, "Guard A", "critterPowers.regeneration");
    await use("Guard A", "Binding", { targets: ["Bollard"] });
    expect(await statuses(gm, "Bollard")).toEqual(["Immobilized"]);
    await use("Bollard", "magic.escape", { targets: ["Guard A"] });
    expect(await statuses(gm, "Bollard")).toEqual(["Immobilized"]);
    await update(gm, "Bollard", { "system.attributes": { strength: { base: 9 }, body: { base: 9 } } });
    await use("Bollard", "magic.escape", { targets: ["Guard A"] });
    expect(await statuses(gm, "Bollard")).toEqual([]);

    await gm.evaluate(async () => {
      await canvas.scene.tokens.getName("Guard A").actor.update({ "system.monitors.physical.damage": 3 });
    });
    await use("Guard A", "magic.regenerate");
    expect((await fighter(gm, "Guard A")).physical).toBe(0);

    await use("Monica", "Power Focus/.switch");
    await button(await openMagic(gm), /^Carry magic into a barrier$/).click();
    await fillIn(gm, { "Mana barrier's rating": "6" });
    await dialog(gm).locator("[data-home]").click();
    await expect.poll(() => itemsOn(gm, "Monica", "focus")).toMatchObject([{ active: false }]);
  });
});

describe("what magic costs, and how long it holds", () => {
  const table = useTable(14, mageWorld([...GEAR, "spells.increaseReflexes", "metamagics.spellShaping"]));
  const last = (page) => textOf(cards(page).last());

  test("the dialog warns that hits add drain, the card tells the sum, and shaping spares who is ticked", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const magic = await openMagic(player);
    await script(player, ...dice(4, 10), ...dice(0, 99));
    await pool(magic, "Increase Reflexes").click();
    expect(await textOf(dialog(player))).toContain("Drain 5, +1 for each hit past the first");
    await submit(player, "Roll");
    await expect.poll(() => last(player)).toContain("Drain 8");
    expect(await last(player)).not.toContain("Drain 5");

    await update(gm, "Monica", { "system.initiation": 1 });
    await target(player, "Ross");
    await pool(magic, "Manaball").click();
    await dialog(player).getByText("More options").click();
    await dialog(player).getByRole("checkbox", { name: "Spare Guard A" }).check();
    await submit(player, "Roll");
    await button(cards(gm).last(), "Roll for all 2").waitFor();
    expect(await last(gm)).toMatch(/DV net hits, Physical.*Pool 7/);
    expect(await last(gm)).not.toContain("Guard A");
  });

  test("a Manaball passes over one whom the caster's token cannot see", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await gm.evaluate(async () => {
      const { tokens } = canvas.scene;
      const [monica, ross] = ["Monica", "Ross"].map((name) => tokens.getName(name));
      const { distance } = canvas.scene.grid.measurePath([monica.object.center, ross.object.center]);
      await tokens.getName("Guard B").update({ x: ross.x, y: ross.y - canvas.scene.grid.size });
      await tokens.getName("Guard A").update({ x: ross.x, y: ross.y + canvas.scene.grid.size });
      for (const token of tokens) await token.update({ sight: { enabled: token === monica, range: distance } });
      await canvas.scene.update({ tokenVision: true });
    });
    const id = await act(player, "Monica", "Manaball", { targets: ["Ross"] });
    await gm.waitForFunction((id) => game.messages.has(id), id);
    await expect.poll(() => last(gm)).toContain("Guard B");
    expect(await last(gm)).not.toContain("Guard A");
  });

  test("each use of Attribute Boost drains when it ends, and Regeneration leaves a spell's wounds", async () => {
    const gm = await table.join("Gamemaster");
    await update(gm, "Bollard", { system: { talent: "adept", attributes: { magic: { base: 4 } } } });
    await give(gm, "Bollard", "adeptPowers.attributeBoost", { rating: 2, choice: "body" });
    const monitor = await valueOf(gm, "Bollard", "monitors.physical.max");
    await script(gm, ...dice(4, 6), ...dice(1, 6));
    await act(gm, "Bollard", "Attribute Boost");
    await act(gm, "Bollard", "Attribute Boost");
    await expect.poll(() => last(gm)).toContain("Drain 2 when it ends");
    expect(await valueOf(gm, "Bollard", "monitors.physical.max")).toBe(monitor);
    await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.6));
    await advance(gm, 1);
    await expect.poll(() => cards(gm).count()).toBe(3);
    await on(gm, await gm.evaluate(() => game.messages.contents.at(-1).id), "resolve");
    await expect.poll(() => valueOf(gm, "Bollard", "monitors.stun.drain")).toBe(4);

    await give(gm, "Bollard", "critterPowers.regeneration");
    await update(gm, "Bollard", { "system.monitors.physical.damage": 1 });
    await script(gm, ...dice(1, 10), ...dice(0, 99));
    await on(gm, await act(gm, "Monica", "Manaball", { targets: ["Bollard"], amp: 2, aimedOnly: true }), "resolve");
    await on(gm, await act(gm, "Bollard", "magic.regenerate"), "resolve");
    await expect.poll(() => valueOf(gm, "Bollard", "monitors.physical.damage")).toBe(3);
  });

  test("a Force 10 spirit has no warnings, and leaves after the fight that was its last service", async () => {
    const gm = await table.join("Gamemaster");
    const EARTH = "Spirit of Earth (Monica)";
    await beginFight(gm, "Monica", "Ross");
    await script(gm, ...dice(1, 10), ...dice(0, 20));
    await act(gm, "Monica", "magic.summon", { spirit: "earth", force: 10 });
    await expect.poll(() => spirits(gm)).toMatchObject([{ services: 1, tokens: ["shown"] }]);
    const sheet = await openSheet(gm, EARTH);
    expect.soft(await sheet.innerHTML()).not.toMatch(/maximum of 9/i);
    await act(gm, "Monica", "magic.command", { targets: [EARTH] });
    await advance(gm, 1);
    await expect.poll(() => spirits(gm)).toMatchObject([{ services: 0, tokens: ["shown"] }]);
    await gm.evaluate(async () => void (await game.combat.delete()));
    await expect.poll(() => spirits(gm)).toMatchObject([{ tokens: ["hidden"] }]);
    expect(await last(gm)).toContain(`${EARTH} leaves`);
  });

  test("an aura burns a fist; Engulf ends when its user passes out, and Binding when its user is deleted", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.2));
    const use = async (name, what, options) => on(gm, await act(gm, name, what, options), "resolve");
    const held = async (name) => (await statuses(gm, name)).filter((one) => /Immobilized|Engulfed/.test(one));
    const system = {
      kind: "critter",
      attributes: { magic: { base: 6 }, body: { base: 4 } },
      skills: { closeCombat: { rank: 9 } },
    };
    await update(gm, "Guard", { system });
    await give(gm, "Guard A", "critterPowers.energyAura", { choice: "fire" });
    await update(gm, "Ross", {
      "system.attributes": { body: { base: 3 }, agility: { base: 3 } },
      "system.skills.closeCombat.rank": 4,
    });
    await use("Ross", "attack.unarmed", { targets: ["Guard A"], range: "close" });
    expect(await statuses(gm, "Ross")).toEqual(["Burning 3"]);
    await give(gm, "Guard B", "critterPowers.engulf");
    await give(gm, "Guard A", "critterPowers.binding");
    await use("Guard B", "Engulf", { targets: ["Bollard"], range: "close" });
    await use("Guard A", "Binding", { targets: ["Monica"] });
    expect([await held("Bollard"), await held("Monica")]).toEqual([["Engulfed 8", "Immobilized"], ["Immobilized"]]);
    await gm.evaluate(async () => {
      await canvas.scene.tokens.getName("Guard B").actor.update({ "system.monitors.physical.damage": 10 });
      await canvas.scene.tokens.getName("Guard A").delete();
    });
    await expect.poll(async () => [await held("Bollard"), await held("Monica")]).toEqual([[], []]);
  });
});
