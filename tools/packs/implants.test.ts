import { describe, expect, test } from "vitest";
import { attackRating, UNARMED } from "../../src/rules/combat/weapon.ts";
import { afflictAction } from "../../src/rules/damage/affliction.ts";
import { implantClashes } from "../../src/rules/gear/implants.ts";
import { actionsLeftFor, declareCard, runner, weapon } from "../../src/rules/testing/index.ts";
import { allTicked, modifiersOf, owner, startOf } from "./testing.ts";

const implant = (key, rating, more) => [`augmentations.${key}`, { rating, ...more }];

test("Hydraulic Jacks add their rating in dice to a jump, once for the pair", () => {
  const jacks = ["left", "right"].map((id) => ["augmentations.hydraulicJacks", { id, rating: 3 }]);
  const jumper = owner(jacks, { athletics: 2 });
  const ticks = Object.fromEntries(
    declareCard(jumper, "skill.athletics")
      .answer()
      .ticks.map(({ id }) => [id, true]),
  );
  const jump = declareCard(jumper, "skill.athletics", { threshold: 4, ticks });
  expect([jump.answer().rating.total, jump.declaration.threshold]).toEqual([8, 4]);
});

describe("implants that do not combine", () => {
  const [wired, enhancers] = [implant("wiredReflexes", 2), implant("reactionEnhancers", 2)];

  test.each([
    ["both wireless", [wired, enhancers], 7],
    ["one switched off", [wired, implant("reactionEnhancers", 2, { wireless: false })], 5],
    ["a second of the same", [wired, implant("wiredReflexes", 1, { id: "second" })], 5],
    ["a synaptic booster", [wired, implant("synapticBooster", 1)], 5],
    ["a larger booster beside the pair", [wired, enhancers, implant("synapticBooster", 3)], 7],
    ["past the cap", [implant("wiredReflexes", 3), implant("reactionEnhancers", 3)], 7],
  ])("wired reflexes and reaction enhancers: %s", (_name, entries, reaction) => {
    expect(owner(entries).character.attributes.reaction.value).toBe(reaction);
  });

  test("a pair that combines is no clash", () => {
    const one = (combines) => ({ name: "Implant", exclusive: ["reflexes"], combines });
    const pairs = [
      ["wired", "enhancers"],
      ["wired", undefined],
      ["wired", "wired"],
    ];
    expect(pairs.map((pair) => implantClashes(pair.map(one)).length)).toEqual([0, 1, 1]);
  });
});

test("a pain editor keeps its owner conscious on a full Stun monitor, but not on a full Physical one", () => {
  const collapse = (active, damage) => owner([implant("painEditor", null, { active })], damage).character.collapse;
  expect([collapse(true, { stun: 12 }), collapse(false, { stun: 10 }), collapse(true, { physical: 10 })]).toEqual([
    null,
    "unconscious",
    "unconscious",
  ]);
});

test("an adrenaline pump runs for rating × 1D6 rounds, then does half as much Stun and needs an hour", async () => {
  const pump = implant("adrenalinePump", 3);
  const body = [{ target: "attribute.body", value: 2 }];
  const user = owner([pump], { stun: 12, modifiers: body });
  const fit = owner([pump], { stun: 6, modifiers: body });
  expect(owner([implant("adrenalinePump", 3, { active: true })], { stun: 12 }).character.collapse).toBe(null);
  expect(user.character.collapse).toBe("unconscious");

  declareCard(fit, startOf(...pump), { drawn: [3], inCombat: true });
  expect(fit.character).toMatchObject({ attributes: { strength: { value: 6 } }, woundModifier: { total: 0 } });
  expect(actionsLeftFor(fit)).toEqual({ major: 1, minor: 1 });
  expect(declareCard(fit, startOf(...pump)).refusals).toEqual(["Refusal.notReady"]);
  const [{ rounds, sequel }] = fit.conditions;
  expect(rounds).toBe(9);

  const after = owner([pump], { modifiers: body });
  const card = declareCard(runner(), afflictAction("Time", new Map([[after.uuid, [sequel]]])), { targets: [after] });
  expect(card.answer().rating.total).toBe(3);
  await card.roll(1);
  expect(after.counts.stun).toBe(4);
  expect(after.conditions).toMatchObject([{ status: "recharging", seconds: 3600 }]);
  expect(declareCard(after, startOf(...pump)).refusals).toEqual(["Refusal.notReady"]);
});

test.each([
  ["adeptPowers.painResistance", 1, 3, 3, 0],
  ["adeptPowers.painResistance", 1, 4, 4, -2],
  ["adeptPowers.painResistance", 2, 7, 5, -2],
  ["mentors.rat", null, 3, 3, 0],
  ["augmentations.damageCompensator", 1, 3, 3, -1],
  ["augmentations.damageCompensator", 1, 5, 3, -1],
  ["augmentations.damageCompensator", 2, 6, 3, -1],
])("%s at %s, with %i Physical and %i Stun boxes, leaves %i", (reference, rating, physical, stun, wounds) => {
  expect(owner([[reference, { rating }]], { physical, stun }).character.woundModifier.total).toBe(wounds);
});

test("an adept's improvement stops at 1.5 times the rating, rounded up", () => {
  const ability = (key, rating, id = key) => [`adeptPowers.${key}`, { rating, choice: "stealth", id }];
  const rank = (stealth, ...entries) => owner(entries, { stealth }).character.skills.stealth.value;
  expect([0, 1, 3, 6, 9].map((own) => rank(own, ability("improvedAbility", 4)))).toEqual([0, 2, 5, 9, 13]);
  expect(rank(2, ability("improvedCombatAbility", 1), ability("improvedAbility", 1))).toBe(3);
  const strong = ["adeptPowers.improvedPhysicalAttribute", { rating: 4, choice: "strength" }];
  const strength = (...more) => owner([strong, ...more], { strength: 2 }).character.attributes.strength.value;
  expect([strength(), strength(implant("muscleAugmentation", 2))]).toEqual([3, 5]);
});

describe("cyberlimbs", () => {
  test.each(["cyberforearmObvious", "cyberforearmSynthetic", "cyberLowerLegObvious", "cyberLowerLegSynthetic"])(
    "%s has Agility and Strength 2, and half a box",
    (key) => {
      const limbs = (...ids) => owner(ids.map((id) => implant(key, null, { id })));
      expect([limbs("left"), limbs("left", "right")].map((one) => one.character.monitors.physical.max)).toEqual([
        10, 11,
      ]);
      const one = limbs("left");
      expect(one.character.modifiers.working("dice").map(({ value }) => value)).toEqual([-1, -1]);
    },
  );

  test("a blow with one has its Strength in the Attack Rating", () => {
    const increase = { target: "limb.strength", value: 5, on: "item.arm" };
    const fighter = runner({ modifiers: [...modifiersOf("augmentations.cyberarmObvious", { id: "arm" }), increase] });
    const [tick, another] = declareCard(fighter, "attack.unarmed").answer().ticks;
    const ticks = { [tick.id]: true };
    const rating = (arm, choices) => attackRating(fighter.character, arm, "close", choices).total;
    const [sword, whip] = ["strength", "reaction"].map(
      (id) => weapon({ kind: "melee", ratings: [10], ratingAttributes: [id] }).stats,
    );
    expect(another).toBeUndefined();
    expect([rating(UNARMED), ...[UNARMED, sword, whip].map((arm) => rating(arm, { ticks }))]).toEqual([6, 10, 17, 13]);
    const damage = (given) => declareCard(fighter, "attack.unarmed", { house: { strengthDamage: true }, ...given });
    expect([damage({}), damage({ ticks })].map((card) => card.declaration.facts.damage.value.total)).toEqual([2, 3]);
  });
});

describe("Augmentation Overdrive", () => {
  const samurai = (more = []) => owner([implant("muscleReplacement", 2), ...more], { athletics: 1 });
  const overdriven = (one, given) =>
    declareCard(one, "skill.athletics", { ticks: allTicked(one, "overdrive"), inCombat: true, ...given });

  test("is offered, unticked, for cyberware that raises an attribute of the roll", () => {
    const offered = (one, action, given) => declareCard(one, action, given).answer().ticks;
    expect(offered(samurai(), "skill.athletics")).toMatchObject([{ checked: false }]);
    expect(offered(samurai(), "test.memory")).toEqual([]);
    expect(offered(samurai(), "skill.athletics", { ruleset: "reserves" })).toEqual([]);
    expect(offered(samurai([implant("muscleToner", 3)]), "skill.athletics")).toEqual([]);
  });

  test("adds two dice, one of them wild, for a minor action", async () => {
    const one = samurai();
    const card = await overdriven(one).roll("3 3 3 3 3 3 3 5");
    expect(card.outcome).toMatchObject({ pool: 8, hits: 3 });
    expect([actionsLeftFor(one), one.statuses]).toEqual([{ major: 0, minor: 1 }, []]);
    await expect(overdriven(one, { method: "buy" }).roll()).rejects.toThrow("overdrive");
  });

  test("a glitch shuts the implant down for its rating in rounds, and a critical one empties the attribute", async () => {
    const [one, other] = [samurai(), samurai()];
    const card = await overdriven(one).roll("1 1 1 1 1 6 3 3");
    await overdriven(other).roll("1 1 1 1 1 3 3 3");
    const figures = ({ character: { attributes } }) => [attributes.agility.value, attributes.strength.value];
    expect([figures(one), figures(other)]).toEqual([
      [3, 3],
      [0, 3],
    ]);
    expect(one.conditions).toMatchObject([{ status: "shutDown", rounds: 2 }]);
    card.undo();
    expect(figures(one)).toEqual([5, 5]);
  });
});
