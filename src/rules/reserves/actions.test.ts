import { describe, expect, test } from "vitest";
import { RESERVES } from "../character/reserves";
import { SKILLS } from "../character/skills";
import { skillTest, traitTest } from "../character/test";
import { runner } from "../testing";
import { recordOf } from "../util/lists";
import { reserveFor } from "./score";
import { actUnderReserves, held } from "./testing";

describe("the reserves", () => {
  const attributes = { body: 3, agility: 4, reaction: 6, willpower: 1, logic: 2, intuition: 5, charisma: 1 };
  const ratings = (given) =>
    Object.values(runner({ ...attributes, ...given }).character.reserves).map(({ max }) => max);

  test.each([
    [{}, [4, 3, 5, 0, 4, 4, 3]],
    [{ talent: "magician", magic: 5 }, [4, 3, 5, 4, 4, 4, 3]],
    [{ talent: "technomancer", resonance: 3 }, [4, 3, 5, 0, 3, 4, 3]],
  ])("of %o are half of two attributes, rounded up", (given, expected) => {
    expect(ratings(given)).toEqual(expected);
  });

  test("each serve their skills, and Mental the tests that have none", () => {
    const skillsOf = (reserve) => SKILLS.filter((skill) => reserveFor(skillTest(skill)) === reserve).sort();
    expect(recordOf(RESERVES, skillsOf)).toEqual({
      physical: ["athletics", "outdoors", "stealth"],
      mental: ["perception"],
      combat: ["closeCombat", "exoticWeapons", "firearms"],
      magic: ["astral", "conjuring", "enchanting", "sorcery"],
      matrix: ["cracking", "electronics", "tasking"],
      technical: ["biotech", "engineering", "piloting"],
      social: ["con", "influence"],
    });
    expect(reserveFor(traitTest(["body", "strength"]))).toBe("mental");
  });
});

const weary = (given = {}) =>
  runner({ agility: 4, athletics: 2, reserves: { physical: 1, social: 0 }, stress: 4, essenceSpent: 2, ...given });
const state = (one) => [held(one, "physical"), held(one, "social"), one.counts.stress, one.counts.essenceSpent];

test.each([
  ["slowRecharge", [4, 3, 0, 0]],
  ["actionPhase", [4, 3, 4, 0]],
])("%s leaves reserves, stress and spent Essence at %j, and can be undone", (action, after) => {
  const who = weary();
  const card = actUnderReserves(runner(), `table.${action}`, { targets: [who] });
  expect(state(who)).toEqual(after);
  card.undo();
  expect(state(who)).toEqual([1, 0, 4, 2]);
});

describe("a quick recharge", () => {
  test.each([
    [[5, 6, 4, 4, 3, 2, 1, 1], 3],
    [[6, 6, 6, 6, 6, 6, 6, 6], 4],
  ])("of Physical 4 rolls 8 dice, and %j takes 1 to %i", (drawn, points) => {
    const who = weary();
    const { declaration } = actUnderReserves(who, "reserves.quickRecharge", { way: "physical", drawn });
    expect([declaration.draws, state(who)]).toEqual([8, [points, 0, 4, 0]]);
  });

  test("gives spent Essence back though every reserve is full", () => {
    const who = runner({ essenceSpent: 1 });
    actUnderReserves(who, "reserves.quickRecharge");
    expect(who.counts.essenceSpent).toBe(0);
  });

  test("rolls for every reserve that is short, and is refused when none is", () => {
    expect(actUnderReserves(runner(), "table.quickRecharge", { targets: [weary(), runner()] }).declaration.draws).toBe(
      8 + 6,
    );
    expect(() => actUnderReserves(runner(), "reserves.quickRecharge")).toThrow("Limit.full");
  });
});

describe("protection", () => {
  const protect = (who, points, more) => actUnderReserves(who, "reserves.protect", { way: "combat", points, ...more });
  const aside = (who) => [who.character.protection.combat, held(who, "physical")];

  test("comes out of the reserve, can be taken back, and is not recharged beside it", () => {
    const who = runner({ athletics: 2 });
    protect(who, 2);
    expect(aside(who)).toEqual([2, 1]);
    expect(() => actUnderReserves(who, "reserves.quickRecharge")).toThrow("Limit.full");
    protect(who, 1);
    expect(aside(who)).toEqual([1, 2]);
    actUnderReserves(who, "reserves.slowRecharge");
    expect(aside(who)).toEqual([0, 3]);
  });

  test.each([
    [3, {}, {}, "Limit.protection"],
    [2, { reserves: { physical: 1 } }, {}, "Limit.empty"],
    [1, {}, { phase: "legwork" }, "Limit.protectInLegwork"],
  ])("of %i with Athletics 2, for %o and %o, meets %s", (points, stats, more, refusal) => {
    const who = runner({ athletics: 2, ...stats });
    expect([protect(who, points, more).refusals, who.character.protection.combat]).toEqual([[refusal], 0]);
  });
});

test("a point of Essence refills one reserve", () => {
  const who = weary();
  actUnderReserves(who, "reserves.refill", { way: "physical" });
  expect(state(who)).toEqual([4, 0, 4, 3]);
  expect(actUnderReserves(weary({ essenceSpent: 6 }), "reserves.refill", { way: "social" }).refusals).toEqual([
    "Limit.essence",
  ]);
});

test("a point for good lifts wounds until the scene ends", () => {
  const who = runner({ athletics: 4, physical: 6 });
  const score = () => actUnderReserves(who, "skill.athletics").answer().rating.total;
  actUnderReserves(who, "reserves.stayUp");
  expect([score(), who.character.essence.total]).toEqual([4, 5]);
  expect(() => actUnderReserves(who, "reserves.stayUp")).toThrow("Limit.upAlready");
  actUnderReserves(runner(), "table.endScene", { targets: [who] });
  expect([score(), who.character.essence.total]).toEqual([2, 5]);
});
