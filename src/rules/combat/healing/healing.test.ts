import { expect, test } from "vitest";
import { declareCard, keys, npc, runner, weapon } from "../../testing";

const medic = () => runner({ biotech: 4 });
const chromed = (boxes) => runner({ ...boxes, modifiers: [{ target: "essence", value: -3.6 }] });
const boxesOf = ({ counts }) => [counts.physical, counts.stun];

test.each([
  ["firstAid", "stun", 6, [6, 6], [6, 2]],
  ["firstAid", "physical", 6, [6, 6], [4, 6]],
  ["firstAid", "physical", 5, [6, 6], [5, 5]],
  ["firstAid", "stun", 6, [11, 6], [10, 4]],
  ["firstAid", "stun", 1, [6, 6], [6, 6]],
  ["medkit", "physical", 6, [6, 6], [2, 6]],
  ["medkit", "physical", 6, [1, 6], [0, 3]],
])("%s for %s with %i hits, at Essence 2.4, takes %j to %j", async (treatment, track, hits, [physical, stun], left) => {
  const patient = chromed({ physical, stun });
  const card = await declareCard(medic(), `heal.${treatment}`, { targets: [patient], track }).roll(hits);
  expect([card.figure("threshold").total, boxesOf(patient)]).toEqual([2, left]);
  expect(patient.marks).toEqual([{ type: "set", path: `treated.${treatment}`, value: true }]);
});

test("an untouched Essence gives a free hit", async () => {
  const patient = runner({ physical: 5 });
  await declareCard(medic(), "heal.medkit", { targets: [patient] }).roll(2);
  expect(boxesOf(patient)).toEqual([2, 0]);
});

test.each([
  ["firstAid", { noKit: true }, 5, ["Refusal.noEdge"]],
  ["medkit", { level: 6 }, 9, []],
  ["medkit", { level: 2 }, 7, []],
])("%s with %o rolls %i dice", async (treatment, options, dice, refusals) => {
  const card = await declareCard(medic(), `heal.${treatment}`, { targets: [runner({ stun: 3 })], ...options }).roll(1);
  expect([card.outcome.pool, keys(card.offers()[0].refusals)]).toEqual([dice, refusals]);
});

test.each([
  ["firstAid", {}, ["Refusal.unharmed"]],
  ["firstAid", { stun: 1, treated: { firstAid: true } }, ["Refusal.treated"]],
  ["medkit", { stun: 1, treated: { firstAid: true } }, []],
  ["traumaPatch", { physical: 10 }, ["Refusal.unharmed"]],
])("%s on %o meets %j", (treatment, stats, refusals) => {
  expect(declareCard(medic(), `heal.${treatment}`, { targets: [runner(stats)] }).refusals).toEqual(refusals);
});

test.each([
  ["stun", { physical: 6, stun: 6 }, false, 7, [6, 4]],
  ["physical", { physical: 6, stun: 6 }, false, 8, [4, 6]],
  ["physical", { physical: 6 }, true, 10, [4, 0]],
  ["physical", { physical: 11 }, false, 5, [9, 0]],
])("rest for %s on %o, with care %s, rolls %i dice", async (track, boxes, care, dice, left) => {
  const patient = runner({ body: 4, ...boxes });
  const card = await declareCard(patient, `heal.${track}Rest`, { care }).roll(2);
  expect([card.outcome.pool, boxesOf(patient)]).toEqual([dice, left]);
});

test.each([
  [2, 12],
  [6, 10],
])("a trauma patch on a %i takes 15 boxes to %i", (face, left) => {
  const patient = runner({ physical: 15 });
  declareCard(medic(), "heal.traumaPatch", { targets: [patient], drawn: [face] });
  expect(patient.counts.physical).toBe(left);
});

test.each([
  ["firstAid", ["Note.firstAid"]],
  ["medkit", ["Note.medkit"]],
  ["stunRest", []],
])("%s reminds the table of %j", async (id, notes) => {
  const card = await declareCard(runner({ biotech: 3, stun: 2 }), `heal.${id}`).roll(1);
  expect(keys(card.report.notes)).toEqual(notes);
});

test.each([10, 16])(
  "a grunt's only monitor stops at full, so that from %i stored, healing 4 leaves 6",
  async (physical) => {
    const grunt = npc({ physical });
    await declareCard(medic(), "heal.medkit", { targets: [grunt] }).roll(3);
    expect([grunt.counts.physical, grunt.character.collapse]).toEqual([6, null]);
  },
);

test("a grunt at 6 of 10 who takes 10 has 10, and 6 again on undo", async () => {
  const grunt = npc({ physical: 6 });
  const card = await declareCard(runner({ firearms: 3 }), weapon({ damage: 10 }), { targets: [grunt] }).rolls(1, 1, 0);
  expect(grunt.counts.physical).toBe(10);
  card.undo();
  expect(grunt.counts.physical).toBe(6);
});

test.each([
  [2, -3],
  [3, -2],
])("with a wound step of %i, a grunt's 6 boxes are %i", (gruntWoundStep, wounds) => {
  expect(npc({ physical: 6, house: { gruntWoundStep } }).character.woundModifier.total).toBe(wounds);
});

test("each roll of a rest has the wounds of its own hour, and they count only while there is overflow", async () => {
  const sleeper = runner({ physical: 11, stun: 3 });
  const card = declareCard(runner(), "table.rest", { targets: [sleeper], way: "day", quantity: 3 });
  const rolls = [];
  for (const hits of [2, 1, 0, 1, 3]) {
    rolls.push([card.due, card.answer().rating.total]);
    await card.roll(hits);
  }
  const due = (id) => [`resist-${id}-target0`];
  expect(rolls).toEqual([
    [due("stun-0"), 6 - 3 - 1],
    [due("stun-1"), 6 - 3],
    [due("physical-0"), 6 - 3],
    [due("physical-1"), 6 - 3],
    [due("physical-2"), 6],
  ]);
  expect(boxesOf(sleeper)).toEqual([7, 0]);
});

test.each([
  [true, 1],
  [false, 2],
])("with Essence rounding up: %s, first aid on Essence 3.5 has threshold %i", (essenceRoundsUp, threshold) => {
  const patient = runner({ physical: 3, modifiers: [{ target: "implants", value: 2.5 }], house: { essenceRoundsUp } });
  expect(declareCard(runner({ biotech: 3 }), "heal.firstAid", { targets: [patient] }).declaration.threshold).toBe(
    threshold,
  );
});
