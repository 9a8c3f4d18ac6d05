import { expect, test } from "vitest";
import { runner } from "../testing";
import { ATTRIBUTES } from "./attributes";
import { trainingIssue } from "./skills";

const on = (target, ...values) => values.map((value) => ({ target, value }));

test("Ross, a human with 3 in everything", () => {
  expect(runner({ armor: 3 }).character).toMatchObject({
    defenseRating: { total: 6 },
    monitors: { physical: { max: 10, value: 10 }, stun: { max: 10, value: 10 } },
    overflow: { max: 6 },
    initiative: { base: { total: 6 }, dice: { total: 1 } },
    actions: { major: 1, minor: 2 },
    movement: { walk: 10, sprint: 15 },
    essence: { total: 6 },
    collapse: null,
  });
});

test("a troll in a jacket", () => {
  expect(runner({ metatype: "troll", body: 9, armor: 4 }).character).toMatchObject({
    monitors: { physical: { max: 15 }, stun: { max: 10 } },
    overflow: { max: 18 },
    defenseRating: { total: 14 },
  });
});

test.each([
  ["human", "6 6 6 6 6 6 6 6 7", 10],
  ["dwarf", "7 6 5 8 7 6 6 6 6", 10],
  ["elf", "6 7 6 6 6 6 6 8 6", 10],
  ["ork", "8 6 6 8 6 6 6 5 6", 11],
  ["troll", "9 5 6 9 6 6 6 5 6", 12],
])("the maximums of a %s are %s, and Body 3 gives %i boxes", (metatype, maximums, boxes) => {
  const { attributes, monitors } = runner({ metatype }).character;
  const found = ATTRIBUTES.slice(0, 9).map((id) => attributes[id].maximum);
  expect([found.join(" "), monitors.physical.max]).toEqual([maximums, boxes]);
});

test.each([
  [[2], 6],
  [[3, 3], 8],
  [[3, 3, -1], 7],
  [[-9], 0],
])("4, augmented by %j, is %i", (values, value) => {
  const modifiers = [...on("attribute.body", ...values), ...on("skill.con", ...values)];
  const { attributes, skills, defenseRating } = runner({ body: 4, con: 4, modifiers }).character;
  expect([attributes.body.base, attributes.body.value, skills.con.value]).toEqual([4, value, value]);
  expect(defenseRating.total).toBe(value);
});

test.each([
  [on("initiativeDice", 1, 2), 3],
  [[...on("initiativeDice", 2), { target: "initiativeDice", value: 1, group: "drug" }], 4],
  [on("initiativeDice", 9), 5],
])("initiative dice with %j are %i", (modifiers, dice) => {
  const { initiative, actions } = runner({ modifiers }).character;
  expect([initiative.dice.total, actions.minor]).toEqual([dice, dice + 1]);
});

test.each([
  [{ physical: 2, stun: 2 }, 0],
  [{ physical: 5, stun: 3 }, -2],
  [{ physical: 15 }, -3],
  [{ physical: 6, modifiers: on("woundModifier", 1) }, -1],
  [{ modifiers: on("woundModifier", 1) }, 0],
])("the wound modifier with %j is %i", (stats, total) => {
  expect(runner(stats).character.woundModifier.total).toBe(total);
});

test("a monitor that shrinks spills its excess", () => {
  const { monitors, collapse } = runner({ stun: 9, modifiers: on("stunMonitor", -3) }).character;
  expect([monitors.stun.value, monitors.physical.value, collapse]).toEqual([0, 8, "unconscious"]);
});

test("Essence keeps its decimals exact", () => {
  expect(runner({ modifiers: on("essence", -0.1, -0.2, -3.3) }).character.essence.total).toBe(2.4);
});

test.each([
  ["con", 10, [], "", "SR6.Fault.aboveMaximum"],
  ["con", 0, ["acting"], "", "SR6.Fault.specializationRank"],
  ["con", 4, [], "acting", "SR6.Fault.expertiseRank"],
  ["con", 5, ["acting", "disguise"], "", "SR6.Fault.oneSpecialization"],
  ["con", 5, ["disguise"], "acting", undefined],
  ["exoticWeapons", 1, ["whips", "launchers"], "", undefined],
  ["exoticWeapons", 6, [], "whips", "SR6.Fault.exoticExpertise"],
])("%s %i with %j and the expertise %j has the fault %s", (skill, rank, specializations, expertise, fault) => {
  expect(trainingIssue(skill, { rank, specializations, expertise }, 9)?.key).toBe(fault);
});
