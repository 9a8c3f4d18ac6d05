// What the actors keep of a card: its locks, the ledger, and copies.

import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { beginFight, dice, fighter } from "../support/fight.ts";
import { button, card, cards, dialog, openSheet, script, stateOf, textOf, update } from "../support/gestures.ts";
import { drop, fillIn, itemsOf, openScreen, submit, turnTo, valueOf } from "../support/life.ts";
import { advance, MAGICIAN, mageWorld, spirits } from "../support/magic.ts";
import { clearChat, withHands } from "../support/record.ts";
import { GENERATIONS, useTable, worldOf } from "../support/suite.ts";
import { garageWorld } from "../support/vehicles.ts";

async function openLedger(page: Page, name: string) {
  const sheet = await openSheet(page, name);
  await turnTo(sheet, "gear");
  await button(sheet, "Ledger").click();
  return sheet.locator(".tab.active .ledger");
}

async function undoLine(page: Page, ledger, note: string) {
  await button(ledger, `Undo ${note}`).click();
  await button(page.locator("dialog"), "Yes").click();
}

describe.each(GENERATIONS)("the ledger, as v%i", (generation) => {
  const table = useTable(generation, worldOf({ monica: { system: { nuyen: 100_000, karma: 100 } } }));
  const join = async (user: string) => withHands(await table.join(user));

  test("keeps every line, through a cleared chat, a duplicate and a compendium", async () => {
    const gm = await join("Gamemaster");
    await gm.evaluate(async () => {
      for (let number = 1; number <= 110; number++)
        await act("Monica", "money.pay", { amount: 1, note: `Tip ${number}` });
    });
    await clearChat(gm);
    await gm.evaluate(async () => {
      await named("Monica").clone({ name: "Twin" }, { save: true });
      const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
        name: "kept",
        label: "Kept",
        type: "Actor",
      });
      const { id } = await Actor.create(named("Monica").toCompendium(pack), { pack: pack.collection });
      await game.actors.importFromCompendium(pack, id, { name: "Returned" });
    });
    for (const name of ["Twin", "Returned", "Monica"]) {
      const ledger = await openLedger(gm, name);
      await button(ledger, "Show older lines (10)").click();
      await expect.poll(() => ledger.locator(".name").count()).toBe(110);
      expect(await textOf(ledger.locator("li").last())).toMatch(/Tip 1 −1¥$/);
      // Only the original's last 50 can still be undone.
      expect(await button(ledger, /^Undo/).count()).toBe(name === "Monica" ? 50 : 0);
    }
  });

  test("undoes a payment after any number of other actions, and has a line for a typed number", async () => {
    const [gm, player] = [await join("Gamemaster"), await join("Player1")];
    await player.evaluate(async () => void (await act("Monica", "money.pay", { amount: 500, note: "Bribe" })));
    await beginFight(gm, "Monica", "Ross");
    await player.waitForFunction(() => game.combat?.started);
    await player.evaluate(async () => {
      for (let count = 0; count < 51; count++) await act("Monica", "combat.move");
    });
    await update(gm, "Monica", { "system.nuyen": 99_000 });
    await clearChat(gm);
    const ledger = await openLedger(player, "Monica");
    await expect.poll(() => textOf(ledger)).toMatch(/Set directly −500¥.*Bribe −500¥/);
    await undoLine(player, ledger, "Bribe");
    await expect.poll(() => valueOf(gm, "Monica", "nuyen")).toBe(99_500);
    await expect.poll(() => textOf(ledger)).not.toContain("Bribe");
  });

  test("gives no refund for what has been given away, nor for what the GM has charged", async () => {
    const [gm, player] = [await join("Gamemaster"), await join("Player1")];
    const paid = await player.evaluate(async () => {
      const grenade = await entry("explosives.fragmentationGrenade");
      await act("Monica", "gear.buy", { ware: grenade.uuid, quantity: 10 });
      await act("Monica", "gear.give", {
        ware: named("Monica").items.getName(grenade.name).uuid,
        targets: ["Bollard"],
      });
      return named("Monica").system.nuyen;
    });
    await expect.poll(() => itemsOf(gm, "Bollard")).toEqual(["Fragmentation Grenade"]);
    await gm.evaluate(
      async () =>
        void (await game.system.api.act(null, "table.award", { karma: 3, note: "Run", targets: [named("Monica")] })),
    );
    await clearChat(gm);
    const ledger = await openLedger(player, "Monica");
    await expect.poll(() => textOf(ledger)).toContain("Run +3 Karma");
    expect(await button(ledger, "Undo Run").count()).toBe(0);
    await undoLine(player, ledger, "10");
    await player.locator(".notification.warning", { hasText: "A later change to Monica builds on this" }).waitFor();
    expect(await valueOf(gm, "Monica", "nuyen")).toBe(paid);
  });

  test("undoes a transfer with no card and no GM, and the absent receiver pays it back on joining", async () => {
    const [gm, player] = [await join("Gamemaster"), await join("Player1")];
    await player.evaluate(async () => void (await act("Monica", "money.give", { amount: 700, targets: ["Bollard"] })));
    await expect.poll(() => valueOf(player, "Bollard", "nuyen")).toBe(700);
    await clearChat(gm);
    await gm.close();
    await undoLine(player, await openLedger(player, "Monica"), "To Bollard");
    await expect.poll(() => valueOf(player, "Monica", "nuyen")).toBe(100_000);
    await join("Player2");
    await expect.poll(() => valueOf(player, "Bollard", "nuyen")).toBe(0);
  });
});

describe("buying", () => {
  const table = useTable(14, worldOf({ monica: { gear: [], system: { nuyen: 1_000_000 } } }));

  test("more than a stack holds begins a second one", async () => {
    const player = await withHands(await table.join("Player1"));
    const stacks = await player.evaluate(async () => {
      const [rounds] = await game.packs.get("shadowrun6e.ammunition").getDocuments();
      for (const quantity of [9000, 9000]) await act("Monica", "gear.buy", { ware: rounds.uuid, quantity });
      return { uuid: rounds.uuid, held: named("Monica").items.map(({ system }) => system.quantity) };
    });
    expect(stacks.held).toEqual([9000, 9000]);

    await player.evaluate(
      async () => void (await named("Monica").items.contents[1].update({ "system.quantity": 9999 })),
    );
    await drop((await openSheet(player, "Monica")).locator(".sr6-favourites"), stacks.uuid);
    await expect.poll(() => itemsOf(player, "Monica")).toHaveLength(3);
  });

  test("at a discount is a request to the GM, and has its line even when it is free", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await withHands(await table.join("Player1"))];
    const refused = await player.evaluate(async () => {
      const options = { ware: (await entry("weapons.katana")).uuid, markup: -100 };
      const reason = await refusal(act("Monica", "gear.buy", options));
      await act("Monica", "gear.buy", { ...options, waive: true });
      return reason;
    });
    expect([refused, await itemsOf(player, "Monica")]).toEqual(["A discount is for the GM to allow.", []]);
    await button(card(gm), "Waive and allow").click();
    await expect.poll(() => itemsOf(player, "Monica")).toEqual(["Katana"]);
    expect(await textOf(await openLedger(player, "Monica"))).toContain("Katana +0¥");
  });
});

describe("a card that something later builds on", () => {
  const ROUNDS = { name: "Rounds", type: "ammo", system: { fits: ["heavyPistol"], quantity: 20 } };
  const table = useTable(
    13,
    worldOf({
      monica: {
        ...MAGICIAN,
        attributes: { magic: 6, edge: 4 },
        skills: { firearms: 3 },
        gear: ["weapons.aresPredatorVi", ROUNDS],
        system: { talent: "magician", karma: 100, nuyen: 100_000 },
      },
      ross: { attributes: { body: 1 }, gear: [] },
    }),
  );
  const join = async () => [
    await withHands(await table.join("Gamemaster")),
    await withHands(await table.join("Player1")),
  ];
  /** A hit with no net hits on Ross: 3 boxes, which is more than his Body, and a point of Edge. */
  async function hit(gm: Page) {
    await script(gm, ...dice(1, 6), ...dice(1, 6), ...dice(0, 1));
    return gm.evaluate(async () => {
      const shot = await act("Monica", "Ares Predator VI", { targets: ["Ross"] });
      await shot.resolve();
      return shot.id;
    });
  }
  const undo = (page: Page, id: string, options = {}) =>
    page.evaluate(([id, options]) => refusal(game.messages.get(id).undo(options)), [id, options]);

  test("is refused to a player by name, and the GM is asked and may waive it", async () => {
    const [gm, player] = await join();
    await script(player, ...dice(0, 20));
    const burst = await player.evaluate(async () => {
      const { id } = await act("Monica", "Ares Predator VI", { mode: "BF", range: "near" });
      await act("Monica", `item.${named("Monica").itemTypes.weapon[0].id}.reload`);
      return id;
    });
    const rounds = () =>
      player.evaluate(() => [
        named("Monica").itemTypes.weapon[0].system.ammo.value,
        named("Monica").items.getName("Rounds").system.quantity,
      ]);
    expect(await rounds()).toEqual([15, 16]);
    expect(await undo(player, burst, { waive: true })).toContain("builds on this card: Reload Ares Predator VI");
    await expect.poll(() => button(cards(player).first(), "Undo").count()).toBe(0);

    await button(cards(gm).first(), "Undo").click();
    await button(gm.locator("dialog", { hasText: "Reload Ares Predator VI" }), "No").click();
    await button(cards(player).last(), "Undo").click();
    await expect.poll(rounds).toEqual([11, 20]);
    await button(cards(player).first(), "Undo").click();
    await expect.poll(rounds).toEqual([15, 20]);
  });

  test("stays once the end of the fight has trimmed the Edge that it gave", async () => {
    const [gm] = await join();
    await beginFight(gm, "Monica", "Ross");
    const shot = await hit(gm);
    expect((await stateOf(gm, "Monica")).edge).toBe(5);
    await gm.evaluate(async () => void (await game.combat.delete()));
    await expect.poll(async () => (await stateOf(gm, "Monica")).edge).toBe(4);
    expect(await undo(gm, shot)).toContain("the Edge of Monica has since been trimmed");
    expect((await stateOf(gm, "Monica")).edge).toBe(4);
  });

  test("stays while a second hit rests on its Prone, and goes after that one", async () => {
    const [gm] = await join();
    const first = await hit(gm);
    await script(gm, ...dice(1, 20));
    const second = await gm.evaluate(async () => {
      const shot = await act("Monica", "Ares Predator VI", { targets: ["Ross"], unaware: true });
      await shot.resolve();
      return shot.id;
    });
    expect(await textOf(card(gm))).toContain("Prone");
    expect(await undo(gm, first)).toContain("A later change to Ross builds on this card");
    expect((await stateOf(gm, "Ross")).statuses).toEqual(["prone"]);
    expect([await undo(gm, second), await undo(gm, first)]).toEqual(["not refused", "not refused"]);
    expect(await stateOf(gm, "Ross")).toMatchObject({ physical: 0, statuses: [] });
  });

  test("takes no Edge once the round is over, or time has moved on, but a roll made since does", async () => {
    const [gm, player] = await join();
    const reroll = (id: string) => player.evaluate((id) => refusal(game.messages.get(id).spendEdge("rerollDie")), id);
    await script(player, ...dice(0, 40));
    const test = await player.evaluate(async () => (await act("Monica", "skill.firearms")).id);
    await advance(gm, 30 * 24);
    await player.waitForFunction(() => game.time.worldTime > 0);
    expect(await reroll(test)).toBe("It is too late: time has moved on since this roll.");

    await beginFight(gm, "Monica", "Ross");
    await player.waitForFunction(() => game.combat?.started);
    const own = await player.evaluate(async () => (await act("Monica", "skill.firearms")).id);
    await script(gm, ...dice(1, 20));
    const theirs = await gm.evaluate(
      async () => (await act("Ross", "skill.athletics", { targets: ["Monica"], opposedBy: ["agility"] })).id,
    );
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    await player.waitForFunction(() => game.combat.round === 2);
    expect(await reroll(own)).toBe("It is too late: the round of this roll is over.");
    const answered = await player.evaluate(async (id) => {
      await game.messages.get(id).resolve();
      return refusal(game.messages.get(id).spendEdge("rerollDie", { actor: named("Monica") }));
    }, theirs);
    expect(answered).toBe("not refused");
    await gm.evaluate(async (id) => void (await game.messages.get(id).spendEdge("rerollDie", { waive: true })), own);
    await expect.poll(() => textOf(cards(player).nth(1))).toContain("the round of this roll is over");
  });

  test("stays while a raise of Magic rests on the Essence that it took, or the implant has been cut out", async () => {
    const [, player] = await join();
    const seen = await player.evaluate(async () => {
      const buy = async (key) =>
        act("Monica", "gear.buy", { ware: (await entry(`augmentations.${key}`)).uuid, into: "installed" });
      const magic = () => named("Monica").system.attributes.magic.value;
      const jack = await buy("datajack");
      const lowered = magic();
      const raise = await act("Monica", "advance.attribute", { trait: "magic" });
      const raised = magic();
      const first = await refusal(jack.undo());
      await raise.undo();
      await jack.undo();
      const arm = await buy("cyberarmObvious");
      await act("Monica", "gear.surgery", { ware: named("Monica").itemTypes.augmentation[0].uuid });
      return { lowered, raised, first, second: await refusal(arm.undo()) };
    });
    expect(seen).toEqual({
      lowered: 5,
      raised: 6,
      first: expect.stringContaining("builds on this card: Raise"),
      second: expect.stringContaining("builds on this card: Remove Cyberarm"),
    });
  });

  test("keeps the rounds that a reload takes out, though there was no stock of them", async () => {
    const [, player] = await join();
    const stocks = await player.evaluate(async () => {
      await named("Monica").items.getName("Rounds").update({ "system.type": "gel" });
      const stocks = () => named("Monica").itemTypes.ammo.map(({ name, system }) => `${system.quantity} ${name}`);
      const reload = await act("Monica", `item.${named("Monica").itemTypes.weapon[0].id}.reload`);
      const after = stocks();
      await reload.undo();
      return [after, stocks()];
    });
    expect(stocks).toEqual([["5 Rounds", "15 Regular"], ["20 Rounds"]]);
  });

  test("counts an implant gun's rounds shot by shot", async () => {
    const [, player] = await join();
    await script(player, ...dice(0, 30));
    const left = await player.evaluate(async () => {
      const gun = named("Monica").itemTypes.weapon[0].toObject();
      const [arm] = await named("Monica").createEmbeddedDocuments("Item", [
        { name: "Arm", type: "augmentation", system: { addOns: { gun0000000000000: { item: gun } } } },
      ]);
      const fitted = () => arm.system.installedAddOns[0].system;
      const shots = [];
      for (let count = 0; count < 3; count++) shots.push(await act("Monica", fitted().actionId, { range: "near" }));
      await shots[0].undo();
      return fitted().ammo.value;
    });
    expect(left).toBe(13);
  });

  test("is as it was after Retarget is cancelled, even with its gun empty", async () => {
    const [gm] = await join();
    await gm.evaluate(async () => void (await named("Monica").itemTypes.weapon[0].update({ "system.ammo.value": 1 })));
    await hit(gm);
    await button(card(gm), "Retarget").click();
    await dialog(gm).waitFor();
    await gm.keyboard.press("Escape");
    await dialog(gm).waitFor({ state: "detached" });
    expect([(await stateOf(gm, "Ross")).physical, await cards(gm).count()]).toEqual([3, 1]);

    await button(card(gm), "Retarget").click();
    await fillIn(gm, { Target: "Bollard" });
    await submit(gm, "Roll");
    await expect.poll(() => textOf(card(gm))).toContain("Waiting for Bollard");
    await expect
      .poll(async () => [(await stateOf(gm, "Ross")).physical, (await fighter(gm, "Monica")).loaded])
      .toEqual([0, 0]);
  });
});

describe("magic that something later builds on", () => {
  const table = useTable(14, mageWorld(["spells.invisibility", "spells.fireball"]));
  const join = async () => [
    await withHands(await table.join("Gamemaster")),
    await withHands(await table.join("Player1")),
  ];
  const reroll = (page: Page, id: string) =>
    page.evaluate((id) => refusal(game.messages.get(id).spendEdge("rerollDie")), id);
  /** Two services. The next die that is rolled is a hit. */
  async function summon(player: Page) {
    await script(player, ...dice(3, 10), ...dice(1, 6), ...dice(6, 6), 5);
    const id = await player.evaluate(async () => {
      const summoning = await act("Monica", "magic.summon", { spirit: "air", force: 3 });
      await summoning.resolve();
      return summoning.id;
    });
    await expect.poll(() => spirits(player)).toMatchObject([{ services: 2, tokens: ["shown"] }]);
    return id;
  }

  test("a spirit that has only moved gets a service more where it stands, and one that has changed is kept", async () => {
    const [gm, player] = await join();
    const id = await summon(player);
    const place = () => gm.evaluate(() => canvas.scene.tokens.find(({ actor }) => actor.system.summoner).x);
    await gm.evaluate(
      async () => void (await canvas.scene.tokens.find(({ actor }) => actor.system.summoner).update({ x: 900 })),
    );
    expect(await reroll(player, id)).toBe("not refused");
    await expect.poll(() => spirits(player)).toMatchObject([{ services: 3 }]);
    expect(await place()).toBe(900);

    await update(player, "Spirit of Air (Monica)", { name: "Breeze" });
    expect(await reroll(player, id)).toBe("Breeze has changed since this card, and that would be lost.");
    expect(await spirits(gm)).toMatchObject([{ name: "Breeze", services: 3 }]);
  });

  test("Edge does not revive a spell that was dropped, by card or by hand", async () => {
    const [, player] = await join();
    await script(player, ...dice(3, 10), ...dice(8, 8), ...dice(3, 10), ...dice(8, 8));
    const reasons = await player.evaluate(async () => {
      const cast = () => act("Monica", "Invisibility", { targets: ["Monica"] });
      const first = await cast();
      await act("Monica", "magic.drop");
      const second = await cast();
      await named("Monica")
        .effects.find(({ statuses }) => statuses.has("sustaining"))
        .delete();
      return [await refusal(first.spendEdge("rerollDie")), await refusal(second.spendEdge("rerollDie"))];
    });
    expect(reasons).toEqual([
      expect.stringContaining("builds on this card: Drop"),
      expect.stringContaining("has ended since"),
    ]);
    await expect.poll(async () => (await stateOf(player, "Monica")).statuses).toEqual([]);
  });

  test("Dismiss cannot be undone once the spirit has been deleted, and a copy of the spirit stays", async () => {
    const [gm, player] = await join();
    await summon(player);
    await gm.evaluate(
      async () =>
        void (await named("Spirit of Air (Monica)").clone(
          { name: "Old Friend", "system.biography": "<p>Owes a favour.</p>" },
          { save: true },
        )),
    );
    const id = await player.evaluate(
      async () => (await act("Monica", "magic.dismiss", { targets: ["Spirit of Air (Monica)"] })).id,
    );
    await expect.poll(() => spirits(gm)).toMatchObject([{ tokens: ["hidden"] }]);
    await advance(gm, 24);
    await expect.poll(() => spirits(player)).toEqual([]);
    expect(await player.evaluate((id) => refusal(game.messages.get(id).undo()), id)).toMatch(
      /no longer in the world|Only the GM/,
    );
    expect(await valueOf(gm, "Old Friend", "biography")).toBe("<p>Owes a favour.</p>");
  });

  test("a copy of a caster sustains nothing, and neither does a pasted token", async () => {
    const [gm] = await join();
    await update(gm, "Guard", {
      system: { talent: "magician", attributes: { magic: { base: 5 } }, skills: { sorcery: { rank: 5 } } },
    });
    await gm.evaluate(async () => {
      CONFIG.Dice.randomUniform = () => 0.1;
      await act("Monica", "Invisibility", { targets: ["Ross"] });
      await named("Monica").clone({ name: "Twin" }, { save: true });
      await named("Guard A").createEmbeddedDocuments("Item", [
        named("Monica").items.getName("Invisibility").toObject(),
      ]);
      await act("Guard A", "Invisibility", { targets: ["Bollard"] });
      await canvas.scene.createEmbeddedDocuments("Token", [
        { ...canvas.scene.tokens.getName("Guard A").toObject(), name: "Pasted", x: 900 },
      ]);
    });
    await expect.poll(async () => (await fighter(gm, "Pasted")).statuses).toEqual([]);
    await expect.poll(async () => (await stateOf(gm, "Twin")).statuses).toEqual([]);
    for (const name of ["Monica", "Ross", "Bollard", "Guard A"])
      expect((await fighter(gm, name)).statuses, name).toHaveLength(1);
  });

  test("one charge of Fire Resistance stops one of two fireballs that are open at once", async () => {
    const [gm] = await join();
    const seen = await gm.evaluate(async () => {
      const coat = { name: "Coat", type: "armor", system: { ward: { status: "burning", uses: 1 } } };
      await named("Ross").createEmbeddedDocuments("Item", [coat]);
      await named("Ross").update({ "system.attributes.willpower.base": 20, "system.attributes.body.base": 20 });
      const roll = (face) => (CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 6);
      const casts = [];
      for (let count = 0; count < 2; count++) {
        let rolled = 0;
        // One hit to cast, and all hits against drain.
        CONFIG.Dice.randomUniform = () => (rolled++ % 10 === 0 || rolled > 10 ? 0.1 : 0.6);
        casts.push(await act("Monica", "Fireball", { targets: ["Ross"] }));
      }
      roll(3);
      const burning = [];
      for (const cast of casts) {
        await cast.resolve();
        burning.push(named("Ross").statuses.has("burning"));
      }
      return [burning, named("Ross").items.getName("Coat").system.ward.used];
    });
    expect(seen).toEqual([[false, true], 1]);
  });
});

describe.each(GENERATIONS)("a rigger's copy, as v%i", (generation) => {
  const table = useTable(
    generation,
    garageWorld([{ name: "Car", type: "vehicle", owner: "Monica", driver: "Monica" }]),
  );

  test("gets vehicles of its own, as a duplicate and through a compendium, and leaves the original's alone", async () => {
    const gm = await withHands(await table.join("Gamemaster"));
    await gm.evaluate(async () => {
      await named("Monica").clone({ name: "Twin" }, { save: true });
      const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
        name: "kept",
        label: "Kept",
        type: "Actor",
      });
      for (const [name, data] of Object.entries({
        Exported: named("Monica").toCompendium(pack),
        Scripted: named("Monica").toObject(),
      })) {
        const { id } = await Actor.create(data, { pack: pack.collection });
        await game.actors.importFromCompendium(pack, id, { name });
      }
    });
    const cars = () =>
      gm.evaluate(() =>
        game.actors
          .filter(({ type }) => type === "vehicle")
          .map(({ uuid, system: { owner, drive } }) =>
            [fromUuidSync(owner).name, drive.controller === owner, fromUuidSync(owner).system.riding === uuid].join(),
          )
          .sort(),
      );
    await expect
      .poll(cars)
      .toEqual(["Exported,false,false", "Monica,true,true", "Scripted,false,false", "Twin,false,false"]);
    expect(await valueOf(gm, "Twin", "riding")).toBe("");
  });

  test("a wreck's card stays undone", async () => {
    const gm = await table.join("Gamemaster");
    await gm.clock.install();
    await script(gm, ...dice(0, 60));
    await update(gm, "Car", { "system.drive.speed": 20, "system.monitors.physical.damage": 30 });
    await button(card(gm), "Undo").click();
    await expect.poll(() => textOf(card(gm))).toContain("Undone");
    await expect.poll(() => valueOf(gm, "Car", "drive.speed")).toBe(20);
    // The vehicles are looked over half a second after a change, and whatever that posts comes before this roll.
    await gm.clock.fastForward(2000);
    await gm.evaluate(async () => void (await game.system.api.act(null, "test.pool", { pool: 1 })));
    expect(await gm.evaluate(() => game.messages.filter(({ type }) => type === "exchange").length)).toBe(2);
    // Its clock stays ahead, and would put the next test's messages out of order.
    await gm.context().close();
  });
});

describe("the GM screen", () => {
  const table = useTable(14, worldOf(), { delay: 40 });

  test("counts each of three quick clicks on the clock", async () => {
    const gm = await table.join("Gamemaster");
    await button(await openScreen(gm), "10 minutes").click({ clickCount: 3 });
    await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBe(1800);
  });

  test("gives nobody a faction when Roll Heat is cancelled", async () => {
    const gm = await table.join("Gamemaster");
    const screen = await openScreen(gm);
    await screen.locator("[name=faction]").fill("Yakuza");
    await button(screen, "Roll Heat").click();
    await expect.poll(() => textOf(dialog(gm))).toContain("Yakuza");
    await gm.keyboard.press("Escape");
    await dialog(gm).waitFor({ state: "detached" });
    expect(await itemsOf(gm, "Bollard")).toEqual([]);
  });
});
