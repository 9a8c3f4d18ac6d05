import { describe, expect, test } from "vitest";
import { actionsLeftFor, declareCard, keys, npc, runner, weapon } from "../testing";

const sword = (given = {}) =>
  weapon({ kind: "melee", skill: "closeCombat", ratingAttributes: ["strength"], ratings: [3], ...given });
const fighter = (given = {}) => runner({ closeCombat: 4, firearms: 4, athletics: 2, points: 7, ...given });
const labels = (card) => keys(card.report.consequences.flatMap(({ label }) => label ?? []));

describe("a reaction", () => {
  test.each([
    ["dodge", weapon, 8, { major: 1, minor: 1 }, []],
    ["block", sword, 10, { major: 1, minor: 1 }, []],
    ["hitTheDirt", weapon, 8, { major: 1, minor: 1 }, ["prone", "hitTheDirt"]],
    ["hitTheDirt", sword, 8, { major: 1, minor: 1 }, ["prone", "hitTheDirt"]],
    ["fullDefense", weapon, 11, { major: 0, minor: 2 }, ["fullDefense"]],
  ])("%s adds its dice, and costs its action", async (reaction, arm, dice, left, statuses) => {
    const target = fighter({ willpower: 5 });
    const card = await declareCard(fighter(), arm(), { targets: [target], inCombat: true }).roll(1);
    await card.roll(2, { reaction });
    expect([card.outcome.targets[0].pool, actionsLeftFor(target), target.statuses]).toEqual([dice, left, statuses]);
  });

  test.each([
    [[], ["dodge", "hitTheDirt", "fullDefense"]],
    [["prone", "fullDefense"], ["dodge"]],
    [["immobilized"], ["fullDefense"]],
    [["surprised"], []],
    [["stilled"], []],
    [["petrified"], []],
    [["unconscious"], []],
  ])("to a shot, for someone %j, is one of %j", (statuses, offered) => {
    const [{ opposition }] = declareCard(fighter(), weapon(), { targets: [runner({ statuses })] }).declaration.targets;
    expect(opposition.reactions.map(({ id }) => id)).toEqual(offered);
  });

  test("Full Defense also counts against the next attack", async () => {
    const targets = [runner({ willpower: 5 })];
    await (await declareCard(fighter(), weapon(), { targets }).roll(1)).roll(2, { reaction: "fullDefense" });
    expect((await declareCard(fighter(), weapon(), { targets }).roll(1)).answer().rating.total).toBe(11);
  });

  test("is denied, with the whole defense, to the unaware", async () => {
    const card = await declareCard(fighter(), weapon(), { targets: [runner()], unaware: true }).roll(2);
    expect([card.due, card.figure("harm.target0").total]).toEqual([["resist-target0"], 6]);
  });

  test("Tactical Roll lifts the penalties for hitting the dirt", async () => {
    const target = fighter();
    await (
      await declareCard(fighter(), weapon(), { targets: [target] }).roll(1)
    ).roll(2, { reaction: "hitTheDirt", boost: "tacticalRoll" });
    const defense = (await declareCard(fighter(), weapon(), { targets: [target] }).roll(1)).answer();
    expect([target.counts.edge, declareCard(target, sword()).answer().rating.total, defense.rating.total]).toEqual([
      6, 7, 6,
    ]);
  });

  test.each([
    [2, undefined, undefined],
    [3, undefined, "Consequence.weaponDropped"],
    [4, undefined, "Consequence.weaponTaken"],
    [2, "disarm", undefined],
    [3, "disarm", "Consequence.weaponDropped"],
  ])("Wrest with %i hits against Strength 3 and %s gives %s", async (hits, boost, label) => {
    const [blade, target] = [sword(), fighter()];
    const card = await declareCard(fighter(), blade, { targets: [target], boost }).roll(1);
    await (await card.roll(2, { reaction: "block", boost: "wrest" })).roll(hits);
    expect([labels(card).find((key) => key.includes("weapon")), target.counts.edge]).toEqual([label, 5]);
    expect(blade.item.marks).toEqual(label ? [{ type: "set", path: "equipped", value: false }] : []);
  });
});

describe("a blow", () => {
  test.each([
    ["electricity", { status: "zapped", rounds: 2 }, 3],
    ["cold", { status: "chilled", rounds: 3 }, 2],
    ["fire", { status: "burning", level: 2 }, 3],
    ["chemical", { status: "corrosive", level: 2 }, 2],
  ])("of %s leaves %o, and armor 3 at %i, unless it is wholly resisted", async (element, condition, armor) => {
    const [hurt, unhurt] = [runner({ armor: 3 }), runner({ armor: 3, body: 4 })];
    await declareCard(fighter(), weapon({ element }), { targets: [hurt] }).rolls(1, 1, 2);
    await declareCard(fighter(), weapon({ element }), { targets: [unhurt] }).rolls(1, 1, 4);
    expect([hurt.conditions, hurt.worn.item.marks[0]?.value ?? 3]).toMatchObject([[condition], armor]);
    expect([unhurt.conditions, unhurt.worn.item.marks]).toEqual([[], []]);
  });

  test("of cold spares armor as high as its DV", async () => {
    const target = runner({ armor: 4 });
    await declareCard(fighter(), weapon({ element: "cold" }), { targets: [target] }).rolls(1, 1, 2);
    expect(target.worn.item.marks).toEqual([]);
  });

  test.each([
    [true, { physical: 3, stun: 2 }],
    [false, { physical: 5, stun: 0 }],
  ])("of 5P on DR 16, with Armor softens %s, is %o", async (armorSoftens, boxes) => {
    const target = runner({ armor: 13 });
    await declareCard(fighter(), weapon({ damage: 5 }), { targets: [target], house: { armorSoftens } }).rolls(1, 1, 0);
    expect(target.counts).toMatchObject(boxes);
  });

  test.each([
    [1, ["prone"]],
    [2, []],
  ])("that trips for DV 2 leaves someone with %i hits %j", async (hits, statuses) => {
    const target = fighter();
    await declareCard(fighter(), sword(), { targets: [target], trip: true }).rolls(1, 1, 0, hits);
    expect(target.statuses).toEqual(statuses);
  });

  test.each([
    [4, ["prone"]],
    [3, []],
  ])("with Tumble and DV %i leaves Body 3 %j, whatever is resisted", async (damage, statuses) => {
    const target = runner();
    await declareCard(fighter(), sword({ damage }), { targets: [target], boost: "tumble" }).rolls(1, 1, 3);
    expect(target.statuses).toEqual(statuses);
  });

  test.each([
    ["3P does no more", runner, 3, "physical", { physical: 3, stun: 0 }],
    ["4P fills Stun", runner, 4, "physical", { physical: 4, stun: 10 }],
    ["4S fills Stun", runner, 4, "stun", { physical: 0, stun: 10 }],
    ["5S on 8 Stun does not spill", () => runner({ stun: 8 }), 5, "stun", { physical: 0, stun: 10 }],
    ["4P just fills a grunt's monitor", npc, 4, "physical", { physical: 10, stun: 0 }],
  ])("with Knockout Blow, which takes Edge from 5 to 3: %s", async (_, make, damage, track, boxes) => {
    const [actor, target] = [fighter({ points: 5 }), make()];
    const before = { ...target.counts };
    const card = await declareCard(actor, sword({ damage, track }), { targets: [target], boost: "knockoutBlow" }).rolls(
      1,
      1,
      0,
    );
    expect([actor.counts.edge, target.counts]).toMatchObject([3, boxes]);
    card.undo();
    expect(target.counts).toEqual(before);
  });

  test("that disarms does no damage", async () => {
    const actor = fighter();
    const card = await declareCard(actor, weapon(), { targets: [runner()], boost: "disarm" }).rolls(3, 0);
    expect([card.due, card.report.injuries, keys(card.report.notes), actor.counts.edge]).toEqual([
      [],
      [],
      ["Note.disarmed"],
      2,
    ]);
  });
});

describe("a grunt of Professional Rating 2", () => {
  test.each([
    [0, 2, []],
    [0, 3, ["resist-nerve-target0"]],
    [3, 1, ["resist-nerve-target0"]],
    [3, 0, []],
    [3, 7, []],
  ])("on %i boxes who takes %i more has %j to roll", async (physical, damage, due) => {
    const card = await declareCard(fighter(), weapon({ damage, track: "stun" }), {
      targets: [npc({ willpower: 2, physical })],
    }).rolls(1, 1, 0);
    expect(card.due).toEqual(due);
  });

  test.each([
    [1, "Note.breaks"],
    [2, "Note.holds"],
  ])("with %i hits on Composure gives %s", async (hits, note) => {
    const grunt = npc({ willpower: 2 });
    const card = await declareCard(fighter(), weapon({ damage: 3 }), { targets: [grunt] }).rolls(1, 1, 0, hits);
    expect(grunt.character).toMatchObject({ monitors: { physical: { max: 10 } }, woundModifier: { total: -1 } });
    expect(keys(card.report.notes)).toEqual([note]);
  });
});

describe("the evening's fight", () => {
  test("the samurai fires semi-auto at a guard, who falls and tests Composure", async () => {
    const [samurai, guard] = [
      runner({ firearms: 6 }),
      npc({ professionalRating: 3, body: 4, printed: { defenseRating: 8 } }),
    ];
    const gun = weapon({ ratings: [10, 10, 8], damage: 3, ammo: 15, modes: ["SA", "BF"] });
    const card = await declareCard(samurai, gun, { targets: [guard], distance: 12, inCombat: true }).rolls(5, 2, 2);
    expect(["attackRating", "defenseRating", "harm"].map((field) => card.figure(`${field}.target0`).total)).toEqual([
      8, 8, 7,
    ]);
    expect([gun.counts.ammo, samurai.counts.edge, guard.counts.edge, guard.counts.physical]).toEqual([13, 3, 3, 5]);
    expect([guard.statuses, guard.character.woundModifier.total, card.due]).toEqual([
      ["prone"],
      -2,
      ["resist-nerve-target0"],
    ]);
  });

  test("the group returns fire; he dodges and spends Edge, but gains no third point", async () => {
    const [samurai, guard, ...group] = [
      runner({ athletics: 4, armor: 13 }),
      ...Array.from({ length: 5 }, () => npc({ firearms: 4 })),
    ];
    declareCard(samurai, "edge.gain", { inCombat: true });
    declareCard(samurai, "edge.gain", { inCombat: true });
    const card = await declareCard(guard, weapon({ ratings: [8] }), { targets: [samurai], group, inCombat: true }).roll(
      3,
    );
    expect([card.outcome.pool, samurai.counts.edge]).toEqual([9, 5]);
    await (await card.roll(3, { reaction: "dodge" })).spend("rerollDie", { party: "target0", faces: "6" });
    expect([card.outcome.success, samurai.counts.edge, actionsLeftFor(samurai).minor]).toEqual([false, 4, 1]);
  });
});

describe("a grapple", () => {
  const held = () => fighter({ statuses: ["grappled"], strength: 5 });

  test.each([
    [2, ["grappled"]],
    [3, []],
  ])("of 2 hits on Strength and net hits, against %i, leaves the target %j and unhurt", async (hits, statuses) => {
    const target = runner();
    const card = await declareCard(fighter(), "combat.grapple", { targets: [target] }).rolls(3, 1, 2, hits);
    expect(card.report.rows.slice(2).map(({ rating }) => rating.total)).toEqual([5, 3]);
    expect([target.statuses, target.counts.stun]).toEqual([statuses, 0]);
  });

  test.each([
    ["restrain", [2, 1], 5, ["grappled"], 0],
    ["restrain", [1, 2], 5, [], 0],
    ["crush", [2, 1, 0], 4, ["grappled"], 3],
    ["crush", [1, 2], 4, ["grappled"], 0],
    ["tackle", [2, 1, 2], 8, ["grappled", "prone"], 2],
    ["tackle", [1, 2], 8, ["grappled"], 0],
  ])("%s with hits %j is against %i dice, and leaves %j and %i Stun", async (option, hits, dice, statuses, stun) => {
    const target = held();
    const card = await declareCard(fighter(), `combat.${option}`, { targets: [target] }).rolls(...hits);
    expect([card.outcome.pool, card.outcome.targets[0].pool, target.statuses, target.counts.stun]).toEqual([
      7,
      dice,
      statuses,
      stun,
    ]);
  });

  test.each([
    [3, []],
    [1, ["grappled"]],
  ])("Break Free with %i hits against 2 leaves %j", async (hits, statuses) => {
    const actor = held();
    await declareCard(actor, "combat.breakFree", { targets: [fighter()] }).rolls(hits, 2);
    expect(actor.statuses).toEqual(statuses);
  });

  test.each(["restrain", "crush", "tackle", "breakFree"])("%s needs a hold, and one target", (option) => {
    expect(declareCard(fighter(), `combat.${option}`, { targets: [fighter()] }).refusals).toEqual(["Refusal.notHeld"]);
    expect(() => declareCard(fighter(), `combat.${option}`)).toThrow("Invalid.oneTarget");
  });

  test.each([
    ["attack.unarmed", "Refusal.helpless"],
    ["combat.grapple", "Refusal.helpless"],
    ["combat.move", "Refusal.cannotMove"],
    ["combat.sprint", "Refusal.cannotMove"],
  ])("keeps its target from %s", (action, refusal) => {
    expect(declareCard(held(), action).refusals).toEqual([refusal]);
  });

  test("gives attackers Edge and 4 dice of defense, and a miss threatens the holder", async () => {
    const actor = fighter({ points: 3 });
    const card = await declareCard(actor, sword(), { targets: [held()] }).rolls(1, 2);
    expect([actor.counts.edge, card.outcome.targets[0].pool, keys(card.report.notes)]).toEqual([4, 2, ["Note.holder"]]);
  });
});
