// The compendiums' spells and powers, cast by the rules.
import { describe, expect, test } from "vitest";
import { traitTest } from "../../src/rules/character/test.ts";
import { modifiersFromItem } from "../../src/rules/core/item-modifiers.ts";
import { afflictAction } from "../../src/rules/damage/affliction.ts";
import { powerAttackAction } from "../../src/rules/magic/power-attacks.ts";
import { adeptBoostAction, critterPowerAction } from "../../src/rules/magic/powers.ts";
import { castSpellAction } from "../../src/rules/magic/spells/casting.ts";
import { BLANK_SPELL } from "../../src/rules/magic/spells/spell.ts";
import { boxes, drainOf, magician, noteData } from "../../src/rules/magic/testing.ts";
import { declareCard, keys, npc, pointAt, runner, scene, weapon } from "../../src/rules/testing/index.ts";
import { copyItem } from "./entries.ts";
import { readPacks } from "./read.ts";

const packs = await readPacks();
const CHOICES = {
  attribute: ["agility", "body"],
  physical: ["body", "agility", "reaction"],
  element: ["fire", "cold"],
};

/** An entry as its item's data model tells the rules of it. */
function entry(reference) {
  const { name, _id: id, system } = copyItem(reference, packs);
  return {
    ...{ ...BLANK_SPELL, ...system, id, name },
    resistedBy: Object.values(system.resistedBy ?? {}).filter(Boolean),
    damage: system.damage?.type ? { ...system.damage, track: system.damage.type } : null,
    chooses: CHOICES[system.chooses] && { values: CHOICES[system.chooses], names: "" },
    modifiers: Object.values(system.modifiers).map((one) => ({ ...one, perHit: one.perRating })),
  };
}

const cast = (who, key, options) => declareCard(who, castSpellAction(entry(`spells.${key}`)), options);
const poolOf = (who, action) => declareCard(who, action).answer().rating.total;
const critter = (magic, given) => npc({ kind: "critter", twoMonitors: true, magic, ...given });

function use(who, key, options) {
  const power = entry(`critterPowers.${key}`);
  const traits = Object.values(power.test).filter(Boolean);
  if (!power.attack.kind)
    return declareCard(who, critterPowerAction(power, traits.length ? traitTest(traits) : null, "major"), options);
  const attack = {
    ...power,
    ...power.attack,
    test: undefined,
    toxin: undefined,
    holds: power.duration === "sustained",
  };
  return declareCard(who, powerAttackAction(attack, who.character.attributes.magic.value), options);
}

describe("drain that grows with hits", () => {
  const sorcerer = (target, value) => magician({ modifiers: [{ target, value }] });

  test.each([
    ["concentration", 1, "increaseReflexes", 4, 8],
    ["concentration", 1, "increaseReflexes", 2, 10],
    ["sustains.health", 4, "increaseReflexes", 3, 8],
    ["sustains.health", 7, "increaseReflexes", 3, 10],
    ["sustains.health", 5, "increaseAttribute", 4, 8],
    ["sustains.illusion", 4, "invisibility", 5, 10],
  ])("%s %i, with %s at %i hits, leaves %i dice of 10", async (target, value, spell, hits, dice) => {
    const mage = sorcerer(target, value);
    await cast(mage, spell, { targets: [runner()] }).roll(hits);
    expect(poolOf(mage, "skill.sorcery")).toBe(dice);
  });

  test("Increase Reflexes with 4 hits is dispelled against 16 dice", async () => {
    const mage = magician();
    await cast(mage, "increaseReflexes").roll(4);
    expect((await declareCard(magician(), "magic.dispel", { targets: [mage] }).roll(0)).answer().rating.total).toBe(16);
  });
});

describe("an adept's boost", () => {
  const adept = (given) => runner({ talent: "adept", magic: 4, ...given });
  const boost = (key, isRolled) => adeptBoostAction(entry(`adeptPowers.${key}`), { level: 2, isRolled }, "minor");
  const derived = ({ character: { monitors, defenseRating, initiative } }) => [
    monitors.physical.max,
    defenseRating.total,
    initiative.base.total,
  ];

  test("of Body and of Reaction adds to pools, and to no monitor, rating or initiative", async () => {
    const one = adept();
    for (const choice of ["body", "reaction"])
      await declareCard(one, boost("attributeBoost", true), { choice }).roll(4);
    expect([derived(one), poolOf(one, "test.damageResistance"), poolOf(one, "test.defense")]).toEqual([
      [10, 3, 6],
      7,
      10,
    ]);
  });

  test("stops at +4 with other augmentations", async () => {
    const one = adept({ modifiers: [{ target: "attribute.body", value: 3 }] });
    await declareCard(one, boost("attributeBoost", true)).roll(3);
    expect([one.character.attributes.body.value, poolOf(one, "test.damageResistance")]).toEqual([6, 7]);
  });

  test.each([
    ["attributeBoost", true, 3],
    ["adrenalineBoost", false, 4],
  ])("%s drains its level when it ends, against Body + Willpower", async (key, isRolled, rounds) => {
    const one = adept({ body: 5 });
    const card = declareCard(one, boost(key, isRolled));
    if (isRolled) await card.roll(3);
    expect([card.due, one.conditions]).toMatchObject([[], [{ rounds }]]);
    const later = adept({ body: 5 });
    const end = declareCard(runner(), afflictAction("", new Map([[later.uuid, [one.conditions[0].sequel]]])), {
      targets: [later],
    });
    expect(end.answer().rating.total).toBe(8);
    await end.roll(1);
    expect([boxes(later), later.counts.stunDrain]).toEqual([[0, 1], 1]);
  });

  test("that fails drains at once", async () => {
    expect(drainOf(await declareCard(adept(), boost("attributeBoost", true)).roll(0))).toBe(2);
  });
});

describe("a spell", () => {
  test.each([
    [runner(), 3, -2, []],
    [runner({ physical: 2 }), 1, -1, []],
    [npc({ professionalRating: 6 }), 4, -2, []],
    [runner({ physical: 7 }), 3, -4, ["Refusal.helpless"]],
  ])("Agony counts on each monitor, and a full one stops all actions, case %#", async (target, net, wounds, stops) => {
    await cast(magician(), "agony", { targets: [target] }).rolls(net, 0);
    const { woundModifier, collapse } = target.character;
    expect([woundModifier.total, collapse, declareCard(target, weapon()).refusals]).toEqual([wounds, null, stops]);
  });

  test("Confusion takes its net hits off defense too, but not off damage resistance", async () => {
    const target = runner();
    await cast(magician(), "confusion", { targets: [target] }).rolls(3, 1);
    expect([poolOf(target, "test.defense"), poolOf(target, "test.damageResistance")]).toEqual([4, 3]);
  });

  test("Decrease Attribute stops at 1", async () => {
    const target = runner();
    await cast(magician(), "decreaseAttribute", { targets: [target], choice: "agility" }).rolls(4, 0);
    expect(target.character.attributes.agility.value).toBe(1);
  });

  test("Increase Attribute holds for two attributes at once", async () => {
    const mage = magician();
    for (const choice of ["agility", "body"]) await cast(mage, "increaseAttribute", { choice }).rolls(2, 4);
    expect(["agility", "body"].map((id) => mage.character.attributes[id].value)).toEqual([5, 5]);
  });

  test.each(["Metal", "Plastic", "Stone", "Wood"])("Shape %s moulds 1 m³ a net hit", async (stuff) => {
    expect(noteData(await cast(magician(), `shape${stuff}`).rolls(4, 1), "Measure.cubicMetres")).toEqual({ value: 3 });
  });

  test.each([
    ["manabolt", [], 7],
    ["powerbolt", [], 3],
    ["manabolt", ["projecting"], 7],
  ])("Mystic Armor 4 against %s, with %j, makes a Defense Rating of %i", async (spell, statuses, rating) => {
    const target = magician({ statuses });
    await cast(target, "mysticArmor").roll(4);
    const card = cast(magician({ statuses }), spell, { targets: [target] });
    expect(card.figure("defenseRating.target0").total).toBe(rating);
  });

  test.each([
    ["fire", []],
    ["cold", ["burning"]],
  ])("Elemental Armor against %s leaves %j from flames, each time", async (choice, left) => {
    const target = runner({ body: 6 });
    await cast(magician(), "elementalArmor", { targets: [target], choice }).roll(2);
    await cast(magician(), "flamestrike", { targets: [target] }).rolls(1, 0, 2);
    await declareCard(runner(), weapon({ element: "fire" }), { targets: [target] }).rolls(1, 0, 2);
    expect([target.counts.physical, target.statuses]).toEqual([5, ["enspelled", ...left]]);
  });

  test.each([
    ["agony", 3],
    ["confusion", 3],
    ["chaos", 4],
    ["controlActions", 4],
  ])("%s has one target, until Increase area gives it 2 m a step", async (spell, drain) => {
    const people = [0, 2, 4].map((x) => runner({ position: pointAt(x) }));
    const caught = async (widen) => {
      const card = await cast(magician(), spell, { targets: [people[0]], map: scene(undefined, people), widen }).roll(
        1,
      );
      const count = card.due.length;
      await card.rolls(...Array(count).fill(0));
      return [count, drainOf(card) - drain];
    };
    expect([await caught(0), await caught(1), await caught(2)]).toEqual([
      [1, 0],
      [2, 1],
      [3, 2],
    ]);
  });

  test.each([
    [{}, "manaball", ["plain"]],
    [{}, "fireball", ["plain", "invisible", "invisibleImproved", "hidden", "walled"]],
    [{ statuses: ["perceiving"] }, "manaball", ["plain", "invisible", "invisibleImproved"]],
    [{ statuses: [{ status: "blinded", level: 3 }] }, "manaball", []],
  ])("by %j, %s catches %j", (stats, spell, caught) => {
    const people = ["plain", "invisible", "invisibleImproved", "hidden", "walled"].map((name) =>
      runner({ name, position: pointAt(1), statuses: [name] }),
    );
    people[4].asParty = () => ({ obscured: true });
    const card = cast(magician(stats), spell, { map: scene(pointAt(0), people) });
    expect(card.declaration.targets.map(({ name }) => name)).toEqual(caught);
  });

  test("Spell Shaping spares one person for each die, up to Magic with the metres", () => {
    const mage = magician({ magic: 2, initiation: 1, modifiers: [{ target: "spellShaping", value: 1 }] });
    const people = ["Friend", "Foe"].map((name) => runner({ name, position: pointAt(1) }));
    const options = { map: scene(pointAt(0), people), spared: [people[0].uuid] };
    const card = cast(mage, "fireball", options);
    expect([card.declaration.targets.map(({ name }) => name), card.answer().rating.total]).toEqual([["Foe"], 6]);
    expect(cast(mage, "fireball", { ...options, shaping: 2 }).refusals).toEqual(["Cannot.shaping"]);
  });

  test.each(["combatSense", "mindProbe", "mindlink"])("%s has one subject", (spell) => {
    expect(cast(magician(), spell, { targets: [runner(), runner()] }).refusals).toEqual(["Cannot.oneSubject"]);
  });
});

describe("a critter's power", () => {
  const crowd = (...bodies) => bodies.map((body) => runner({ body }));

  test.each([
    ["concealment", [3, 3, 3, 3, 3, 3], ["Cannot.subjects"]],
    ["concealment", [3, 3, 3, 5], []],
    ["concealment", [3, 3, 3, 6], ["Cannot.subjects"]],
    ["guard", [9, 9, 9, 9], []],
    ["guard", [3, 3, 3, 3, 3], ["Cannot.subjects"]],
    ["animalControl", Array(15).fill(1), []],
    ["animalControl", Array(16).fill(1), ["Cannot.subjects"]],
    ...["accident", "binding", "confusion", "fear", "influence", "movement"].map((key) => [
      key,
      [3, 3],
      ["Cannot.oneSubject"],
    ]),
  ])("%s at Magic 4, on Bodies of %j, meets %j", (key, bodies, refusals) => {
    expect(use(critter(4), key, { targets: crowd(...bodies) }).refusals).toEqual(refusals);
  });

  test("Concealment counts those whom it hides already, and each of them once", () => {
    const [spirit, team] = [critter(4), crowd(8, 3, 3, 3)];
    use(spirit, "concealment", { targets: team.slice(0, 2) });
    const refusals = [team.slice(2), team.slice(1, 3)].map(
      (targets) => use(spirit, "concealment", { targets }).refusals,
    );
    expect(refusals).toEqual([["Cannot.subjects"], []]);
  });

  test.each([
    ["binding", [3, 0], ["immobilized"]],
    ["engulf", [1, 0, 3], ["immobilized", "engulfed"]],
  ])("%s holds while its user sustains it, and no longer than an escape", async (key, rolls, held) => {
    const [spirit, victim] = [critter(4, { closeCombat: 4 }), runner({ body: 6 })];
    await use(spirit, key, { targets: [victim] }).rolls(...rolls);
    expect(victim.conditions).toMatchObject(held.map((status) => ({ status, sustainer: spirit.uuid })));
    const dropped = declareCard(spirit, "magic.drop");
    expect(victim.statuses).toEqual([]);
    dropped.undo();
    await declareCard(victim, "magic.escape", { targets: [spirit] }).rolls(2, 0);
    expect([victim.statuses, spirit.statuses]).toEqual([[], []]);
  });

  describe("Energy Aura", () => {
    const own = { ...copyItem("critterPowers.energyAura", packs).system, choice: "fire" };
    const modifiers = modifiersFromItem(own, { id: "aura", name: "Aura", tag: "", strength: 5, whyInactive() {} });
    const strike = (attacker, action) => declareCard(attacker, action, { targets: [critter(5, { modifiers })] });

    test.each(["attack.unarmed", "combat.grapple"])("burns whoever lands %s, for Magic in Physical", async (action) => {
      const attacker = runner({ closeCombat: 3 });
      const card = await strike(attacker, action).rolls(2, 0);
      await card.roll(2, { prompt: "resist-aura-target0" });
      expect([boxes(attacker), attacker.conditions]).toMatchObject([[3, 0], [{ status: "burning", level: 3 }]]);
    });

    test("spares one who misses, or who uses a blade", async () => {
      const missed = await strike(runner(), "attack.unarmed").rolls(0, 2);
      const cut = await strike(runner(), weapon({ kind: "melee", category: "blade", ratings: [8] })).rolls(2, 0);
      expect([missed.due, cut.due]).toEqual([[], ["resist-target0"]]);
    });
  });

  test("Regeneration heals a bullet's boxes, and leaves those of a spell to other healing", async () => {
    const beast = critter(4, { body: 6, modifiers: entry("critterPowers.regeneration").modifiers });
    await cast(magician(), "manabolt", { targets: [beast] }).rolls(3, 0);
    await declareCard(runner(), weapon(), { targets: [beast] }).rolls(1, 0, 1);
    await declareCard(beast, "magic.regenerate").roll(5);
    expect([boxes(beast), declareCard(beast, "magic.regenerate").refusals]).toEqual([[3, 0], ["Cannot.magicalWounds"]]);
    await cast(magician(), "heal", { targets: [beast] }).roll(3);
    await declareCard(runner(), weapon(), { targets: [beast] }).rolls(1, 0, 1);
    await declareCard(beast, "magic.regenerate").roll(0);
    expect(boxes(beast)).toEqual([0, 0]);
  });
});

test.each([
  [[], "project", ["Refusal.helpless"]],
  [["projecting"], "project", ["Refusal.helpless"]],
  [["projecting"], "manifest", ["Refusal.helpless"]],
  [[], "perceive", []],
])("someone Hazed, with %j, who would %s meets %j", (statuses, action, refusals) => {
  expect(declareCard(magician({ statuses: ["hazed", ...statuses] }), `magic.${action}`).refusals).toEqual(refusals);
});

test("a direct spell's damage is told as its net hits", () => {
  const told = (amp) => cast(magician(), "manabolt", { amp }).declaration.details.slice(1, 2);
  expect([keys(told(0)), keys(told(2)), told(2)[0].data.value]).toEqual([["Magic.direct"], ["Magic.directPlus"], 2]);
});
