import { describe, expect, test } from "vitest";
import { TRADE_ACTIONS } from "../../../src/rules/gear/trade-actions.ts";
import { actionsForRuleset, RULESETS } from "../../../src/rules/rulesets.ts";
import { NO_DELAY, runAll, sampled } from "../../support/every-action.ts";
import { select } from "../../support/fight.ts";
import {
  button,
  card,
  cards,
  closeWindows,
  dialog,
  openSheet,
  pool,
  reload,
  script,
  showTab,
  stateOf,
  textOf,
  token,
  update,
} from "../../support/gestures.ts";
import { fillIn, openScreen, submit, valueOf } from "../../support/life.ts";
import { MAGICIAN } from "../../support/magic.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const settings = { "shadowrun6e.readingChosen": true, "shadowrun6e.ruleset": "reserves" };
const monica = { skills: { athletics: 4, firearms: 3 } };
const verdicts = (page) => card(page).locator(".verdict").allInnerTexts();
const physical = (page, name) => valueOf(page, name, "reserves.physical.value");

describe("Reserves", () => {
  const table = useTable(13, worldOf({ monica, ross: { skills: { athletics: 5 } }, settings }));
  const join = async () => [await table.join("Gamemaster"), await table.join("Player1")];

  async function ask(gm, difficulty) {
    const screen = await openScreen(gm);
    await screen.getByLabel("Bollard").uncheck();
    await fillIn(gm, { Test: "Athletics", Difficulty: difficulty }, screen);
    await button(screen, /^Ask$/).click();
    await closeWindows(gm);
  }

  test("the roof jump: the GM asks, and the player sees the gap, backs out, risks, fails and takes stress", async () => {
    const [gm, player] = await join();
    await ask(gm, "3");
    await button(card(player), "Answer for Monica").click();
    await expect
      .poll(() => textOf(dialog(player).locator(".gap")))
      .toContain("100% Difficulty 3: Standard That is enough.");
    await submit(player, "Attempt");
    await expect.poll(() => verdicts(gm)).toEqual([expect.stringContaining("Monica succeeds")]);

    await ask(gm, "5");
    await expect.poll(() => textOf(card(player))).toContain("Difficulty 5");
    await button(card(player), "Answer for Monica").click();
    await expect
      .poll(() => textOf(dialog(player).locator(".ways")))
      .toMatch(/2 Physical points100%.*1 risk50%.*2 risks25%/);
    await fillIn(player, { "Take time": true, "Reserve points": "1" });
    await expect.poll(() => textOf(dialog(player).getByRole("alert"))).toContain("do not go together");
    await button(dialog(player), "Back out, for free").click();
    await dialog(player).waitFor({ state: "detached" });
    expect(await physical(gm, "Monica")).toBe(3);

    await button(card(player), "Answer for Monica").click();
    await button(dialog(player), "1 Physical point + 1 risk").click();
    await script(player, 3);
    await submit(player, "Attempt");
    await button(card(player), "Take 1 stress").click();
    await expect.poll(() => valueOf(gm, "Monica", "stress")).toBe(1);
    expect([await physical(gm, "Monica"), await verdicts(gm)]).toEqual([2, [expect.stringContaining("Monica fails")]]);
    await button(card(gm), "Undo").click();
    await expect
      .poll(async () => [await physical(player, "Monica"), await valueOf(player, "Monica", "stress")])
      .toEqual([3, 0]);
  });

  test("the chase: neither bid shows until both are in, and 7 against 7 lets the quarry go", async () => {
    const [gm, player] = await join();
    await token(player, "Ross").click();
    await pool(await openSheet(player, "Monica"), "Athletics").click();
    await dialog(player).getByText("More options").click();
    await dialog(player).locator("[name=opposedBy]").first().selectOption("athletics");
    await fillIn(player, { "Reserve points": "3" });
    await submit(player, "Attempt");
    await expect.poll(() => textOf(card(gm))).toContain("Monica has made a sealed bid.");
    expect([await textOf(card(gm)), await physical(gm, "Monica")]).toEqual([expect.not.stringMatching(/\d/), 3]);

    await button(card(gm), "Answer for Ross").click();
    expect(await textOf(dialog(gm))).not.toContain("7");
    await fillIn(gm, { "Reserve points": "2" });
    await submit(gm, "Attempt");
    await expect.poll(() => textOf(card(player).locator(".rating"))).toBe("Score 7 Score 7");
    expect(await textOf(card(player))).toContain("Equal bids: Ross has the better of it.");
    await expect.poll(async () => [await physical(gm, "Monica"), await physical(gm, "Ross")]).toEqual([0, 1]);
  });

  test("a permanent Essence spend asks first, and what is out of reach says so", async () => {
    const [, player] = await join();
    await pool(await openSheet(player, "Monica"), "Athletics").click();
    await fillIn(player, { Difficulty: "9" });
    await expect.poll(() => textOf(dialog(player).locator(".gap"))).toContain("out of reach");
    await button(dialog(player), "1 Essence for good").click();
    for (const [answer, essence] of [
      ["No", 6],
      ["Yes", 5],
    ]) {
      await button(dialog(player), /^Attempt$/).click();
      await player.getByRole("button", { name: answer, exact: true }).click();
      await expect.poll(() => valueOf(player, "Monica", "essence.total")).toBe(essence);
    }
    await expect.poll(() => cards(player).count()).toBe(1);
  });

  test("phases, recharges and protection; initiative has no dice; and the dice rules lose none of it", async () => {
    const [gm, player] = await join();
    const sheet = await openSheet(player, "Monica");
    await button(sheet.locator(".sr6-reserves"), "Use").click();
    await button(sheet, /^Set aside for protection/).click();
    await fillIn(player, { "Points set aside": "2" });
    await submit(player, "Confirm");
    await expect.poll(() => textOf(sheet.locator(".sr6-reserves"))).toContain("Against attacks: 2 set aside");
    await button(sheet, "Physical reserve 1").click();
    await expect.poll(() => physical(gm, "Monica")).toBe(0);

    const screen = await openScreen(gm);
    await script(gm, 5, 1, 1, 1, 1, 1);
    await button(screen, "Quick recharge").click();
    await submit(gm, "Confirm");
    await expect.poll(() => physical(player, "Monica")).toBe(1);

    const ruleset = (id) => gm.evaluate(async (id) => void (await game.settings.set("shadowrun6e", "ruleset", id)), id);
    await ruleset("dice");
    await expect.poll(() => textOf(pool(sheet, "Athletics"))).toBe("7");
    await reload(gm);
    expect([await physical(gm, "Monica"), (await stateOf(gm, "Monica")).edge]).toEqual([1, 3]);
    await expect.poll(() => textOf(card(gm))).toContain("Monica, Physical: 5 1 1 1 1 1");
    await ruleset("reserves");

    await button(await openScreen(gm), /^Legwork$/).click();
    await expect.poll(() => textOf(sheet.locator(".sr6-reserves h3"))).toContain("legwork: +2");
    await button(screen, /^Action$/).click();
    await expect.poll(() => physical(player, "Monica")).toBe(3);

    await script(gm);
    const initiative = await gm.evaluate(async () => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const { id: tokenId, actorId } = canvas.scene.tokens.getName("Monica");
      const [one] = await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: canvas.scene.id }]);
      await combat.rollInitiative([one.id]);
      return one.initiative;
    });
    expect([initiative, await textOf(sheet.locator(".sr6-vitals"))]).toEqual([
      9,
      expect.stringContaining("Initiative 6 + 3"),
    ]);
  });
});

describe("Reserves with others", () => {
  const skills = { athletics: 4, engineering: 4, influence: 2 };
  const world = worldOf({ settings, monica: { skills }, bollard: { skills: { athletics: 4, engineering: 3 } } });
  world.actors.push({ name: "Guard", type: "npc", attributes: 3, skills: { athletics: 4 } });
  world.scenes[0].tokens.push(
    ...["A", "B"].map((id, row) => ({ actor: "Guard", name: `Guard ${id}`, column: 8, row })),
  );
  const table = useTable(13, world);

  /** Begins an action of this player's character, against the tokens with these names. */
  const begin = (page, id, options, ...names) =>
    page.evaluate(
      async ([id, options, names]) => {
        const targets = names.map((name) => canvas.scene.tokens.getName(name));
        await game.system.api.act(game.user.character, id, { ...options, targets });
      },
      [id, options, names],
    );

  test("with no GM, a helper spends to catch up, and the team picks a lock in half the time", async () => {
    const [leader, helper] = [await table.join("Player1"), await table.join("Player2")];
    await pool(await openSheet(leader, "Monica"), "Engineering").click();
    await dialog(leader).getByText("More options").click();
    await dialog(leader).getByRole("checkbox", { name: "Bollard" }).check();
    await dialog(leader).locator("[name=interval]").selectOption("minute");
    await dialog(leader).locator("[name=duration]").fill("8");
    await fillIn(leader, { Difficulty: "4" });
    await submit(leader, "Attempt");
    await closeWindows(leader);

    await button(card(helper), "Answer for Bollard").click();
    await fillIn(helper, { "Reserve points": "1" });
    await submit(helper, "Attempt");
    await button(card(leader), "Answer for Monica").click();
    await expect.poll(() => textOf(dialog(leader).locator(".gap"))).toContain("4 minutes");
    await submit(leader, "Attempt");
    await expect.poll(() => verdicts(helper)).toEqual([expect.stringContaining("4 minutes")]);
    expect(await valueOf(leader, "Bollard", "reserves.technical.value")).toBe(2);
  });

  test("with no GM, a bid stays sealed over a reload, and both are paid once they are shown", async () => {
    const [first, second] = [await table.join("Player1"), await table.join("Player2")];
    await begin(first, "skill.athletics", { reserve: 2 }, "Bollard");
    await reload(second);
    await expect.poll(() => textOf(card(second))).toContain("Monica has made a sealed bid.");
    expect(await textOf(card(second))).not.toMatch(/\d/);
    await button(card(second), "Answer for Bollard").click();
    await fillIn(second, { "Reserve points": "1" });
    await submit(second, "Attempt");
    await expect.poll(() => textOf(card(first).locator(".rating"))).toBe("Score 6 Score 5");
    await expect.poll(async () => [await physical(second, "Monica"), await physical(first, "Bollard")]).toEqual([1, 2]);
  });

  test("an unlinked token bids from its own reserve, which an action phase refills unseen", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const guards = () =>
      gm.evaluate(() =>
        ["Guard A", "Guard B"].map((name) => canvas.scene.tokens.getName(name).actor.system.reserves.physical.value),
      );
    await begin(player, "skill.athletics", {}, "Guard A");
    await button(card(gm), "Answer for Guard A").click();
    await fillIn(gm, { "Reserve points": "2" });
    await submit(gm, "Attempt");
    await expect.poll(guards).toEqual([1, 3]);

    const screen = await openScreen(gm);
    await button(screen, /^Legwork$/).click();
    await button(screen, /^Legwork$/)
      .and(gm.locator("[aria-pressed=true]"))
      .waitFor();
    await button(screen, /^Action$/).click();
    await expect.poll(guards).toEqual([3, 3]);
    expect(await textOf(player.locator("#chat"))).not.toContain("Guard A +2");
  });

  test("a card ends under its own ruleset, and is not made again under the other", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await begin(
      player,
      "item." + (await player.evaluate(() => game.user.character.itemTypes.weapon[0].id)),
      {},
      "Ross",
    );
    await card(player).locator("[data-card=retarget]").waitFor();
    await begin(player, "skill.athletics", { threshold: 5 });
    await gm.evaluate(async () => void (await game.settings.set("shadowrun6e", "ruleset", "dice")));
    await reload(player);
    await button(card(player), "Close the gap").waitFor();
    expect(await player.locator("#chat :is([data-card=retarget], [data-card=retry])").count()).toBe(0);
    await button(card(player), "Close the gap").click();
    await fillIn(player, { "Reserve points": "2" });
    await submit(player, "Attempt");
    await expect.poll(() => physical(gm, "Monica")).toBe(1);
  });
});

describe("ten gangers", () => {
  const names = Array.from({ length: 10 }, (_, index) => `Ganger ${"ABCDEFGHIJ"[index]}`);
  const world = worldOf({ settings, ross: { attributes: { reaction: 5 } } });
  const gear = ["weapons.rugerSuperWarhawk"];
  world.actors.push({ name: "Ganger", type: "npc", skills: { firearms: 3 }, gear, system: { professionalRating: 2 } });
  world.scenes[0].tokens.push(...names.map((name, index) => ({ actor: "Ganger", name, column: 8 + index, row: 5 })));
  const table = useTable(14, world);

  test("act once at +2 against three runners, through to damage, with no dice", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await Promise.all([script(gm), script(player)]);
    await select(gm, ...names);
    await showTab(gm, "combat");
    await button(gm.locator("#combat"), "Group").click();
    await showTab(gm, "chat");
    await gm.evaluate(() => {
      for (const name of ["Monica", "Bollard", "Ross"])
        canvas.scene.tokens.getName(name).object.setTarget(true, { releaseOthers: false });
    });
    await token(gm, "Ganger A").dblclick();
    await pool(gm.locator(".sr6-character"), "Ruger Super Warhawk").click();
    await submit(gm, "Attempt");
    await closeWindows(gm);
    await expect.poll(() => textOf(card(player).locator(".rating"))).toBe("Score 5");
    expect(await verdicts(player)).toEqual(
      [/Hits Monica/, /Hits Bollard/, /Misses Ross/].map((one) => expect.stringMatching(one)),
    );

    // 4P and 1 net hit, less a third of Body 3.
    await button(card(player), "Answer for Monica").click();
    await expect.poll(async () => (await stateOf(gm, "Monica")).physical).toBe(4);
    await button(card(gm), "Undo").click();
    await expect.poll(async () => (await stateOf(player, "Monica")).physical).toBe(0);
  });
});

describe("every action in the system", () => {
  const contact = { name: "Fixer", type: "contact", system: { connection: 3, loyalty: 3 } };
  // Drain, or a grenade that scatters back, must not knock her out: that would end her spell, on a card of its own.
  const modifiers = { body: { target: "physicalMonitor", value: 30 }, mind: { target: "stunMonitor", value: 30 } };
  const sturdy = { name: "Sturdy", type: "quality", system: { modifiers } };
  const gear = [sturdy, contact, { name: "Gangs", type: "knowledge" }, { name: "Czech", type: "language" }];
  const table = useTable(14, worldOf({ settings, monica: { ...MAGICIAN, gear } }), NO_DELAY);

  test("runs to its end under Reserves, and is undone", { timeout: 400_000 }, async () => {
    const gm = await table.join("Gamemaster");
    const worn = { nuyen: 50_000, heat: 4, "monitors.stun.damage": 2, "reserves.physical.value": 1 };
    for (const name of ["Monica", "Ross"]) await update(gm, name, { system: worn });
    // One entry of each sort, from every pack, brings the actions of items.
    const { ids, ware } = await gm.evaluate(async () => {
      const packs = game.packs.filter(({ documentName }) => documentName === "Item");
      const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      // Only their number is wanted, so a repertoire of blanks will do.
      const usesOf = (system) => system.actions(new Proxy({}, { get: () => () => ({}) })).length;
      const sortOf = ({ type, system }) => [type, system.kind, system.category, usesOf(system)].join();
      const sorts = new Map(entries.map((entry) => [sortOf(entry), entry]));
      const actor = game.actors.getName("Monica");
      const usable = [...sorts.values()].filter(({ type, system }) => type === "ammo" || usesOf(system) > 0);
      await actor.createEmbeddedDocuments(
        "Item",
        usable.map((entry) => entry.toObject()),
      );
      for (const gun of actor.itemTypes.weapon.filter(({ system }) => system.ammo.value > 1))
        await gun.update({ "system.ammo.value": gun.system.ammo.value - 1 });
      const [implant] = await actor.createEmbeddedDocuments("Item", [
        { name: "Implant", type: "augmentation", system: { price: 100 } },
      ]);
      return { ids: game.system.api.actionsOf(actor).map(({ id }) => id), ware: implant.uuid };
    });
    // A spell to drop or dispel, a spirit and a sprite to command, a preparation to disjoin, a focus to switch off, and
    // a device to mend, a quality to buy off, and a specialization to deepen.
    await gm.evaluate(async () => {
      const actor = game.actors.getName("Monica");
      const { act } = game.system.api;
      const [glow] = await actor
        .createEmbeddedDocuments("Item", [
          {
            name: "Glow",
            type: "spell",
            system: { category: "illusion", duration: "sustained", drain: 0, alchemical: true },
          },
          { name: "Ring", type: "focus", system: { rating: 1, bonded: true, active: true } },
        ])
        .then((items) => items.filter(({ type }) => type === "spell"));
      await (await act(actor, `item.${glow.id}.prepare`)).resolve();
      await act(actor, "magic.summon", { force: 1 });
      await act(actor, glow);
      await Actor.create({ name: "Sprite", type: "sprite", system: { summoner: actor.uuid, services: 3 } });
      const broken = { name: "Lamp", type: "device", system: { matrix: { damage: 2, state: "stopped" } } };
      await actor.createEmbeddedDocuments("Item", [
        broken,
        { name: "Debt", type: "quality", system: { kind: "negative" } },
      ]);
      await actor.update({ "system.skills.stealth.specializations": ["palming"] });
    });
    const every = actionsForRuleset(RULESETS.reserves);
    const groups = { host: ["host"], vehicle: ["driving", "mishap"], rider: ["riding", "aboard"] };
    const [hosts, vehicles, riders] = Object.values(groups).map((own) =>
      every.filter(({ group }) => own.includes(group)).map((action) => sampled(action)),
    );
    const apart = Object.values(groups).flat();
    const common = every.filter(({ group }) => !apart.includes(group)).map((action) => sampled(action));
    await gm.evaluate(async () => {
      const system = { topSpeed: 100, speedInterval: 20, seats: 2, drive: { speed: 30 } };
      await Actor.create({ name: "Host", type: "host" });
      for (const type of ["martialArt", "technique"]) await Item.create({ name: type, type });
      for (const name of ["Car", "Van"]) await Actor.create({ name, type: "vehicle", system });
    });
    const actions = [
      ...common,
      ...Object.keys(TRADE_ACTIONS).map((id) => ({ id, options: { ware } })),
      ...ids
        .filter((id) => !every.some((action) => action.id === id))
        .map((id) => ({ id, options: id.endsWith(".pay") ? { amount: 10 } : {} })),
    ];
    expect(actions.length).toBeGreaterThan(120);
    for (const [actor, target, own] of [
      ["Monica", "Ross", actions],
      ["Host", "Ross", hosts],
      ["Car", "Van", vehicles],
      ["Monica", "Van", riders],
    ])
      expect(await runAll(gm, actor, target, own)).toEqual({ faults: [], rulesets: ["reserves"] });
  });
});
