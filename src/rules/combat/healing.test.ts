import { expect, test } from "vitest";
import { act, keys, runner } from "../testing";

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
  const card = await act(medic(), `heal.${treatment}`, { targets: [patient], track }).roll(hits);
  expect([card.figure("threshold").total, boxesOf(patient)]).toEqual([2, left]);
  expect(patient.marks).toEqual([{ type: "set", path: `treated.${treatment}`, value: true }]);
});

test("an untouched Essence gives a free hit", async () => {
  const patient = runner({ physical: 5 });
  await act(medic(), "heal.medkit", { targets: [patient] }).roll(2);
  expect(boxesOf(patient)).toEqual([2, 0]);
});

test.each([
  ["firstAid", { noKit: true }, 5, ["Refusal.noEdge"]],
  ["medkit", { level: 6 }, 9, []],
  ["medkit", { level: 2 }, 7, []],
])("%s with %o rolls %i dice", async (treatment, options, dice, refusals) => {
  const card = await act(medic(), `heal.${treatment}`, { targets: [runner({ stun: 3 })], ...options }).roll(1);
  expect([card.outcome.pool, keys(card.offers()[0].refusals)]).toEqual([dice, refusals]);
});

test.each([
  ["firstAid", {}, ["Refusal.unharmed"]],
  ["firstAid", { stun: 1, treated: { firstAid: true } }, ["Refusal.treated"]],
  ["medkit", { stun: 1, treated: { firstAid: true } }, []],
  ["traumaPatch", { physical: 10 }, ["Refusal.unharmed"]],
])("%s on %o meets %j", (treatment, stats, refusals) => {
  expect(act(medic(), `heal.${treatment}`, { targets: [runner(stats)] }).refusals).toEqual(refusals);
});

test.each([
  ["stun", { physical: 6, stun: 6 }, false, 7, [6, 4]],
  ["physical", { physical: 6, stun: 6 }, false, 8, [4, 6]],
  ["physical", { physical: 6 }, true, 10, [4, 0]],
  ["physical", { physical: 11 }, false, 5, [9, 0]],
])("rest for %s on %o, with care %s, rolls %i dice", async (track, boxes, care, dice, left) => {
  const patient = runner({ body: 4, ...boxes });
  const card = await act(patient, `heal.${track}Rest`, { care }).roll(2);
  expect([card.outcome.pool, boxesOf(patient)]).toEqual([dice, left]);
});

test.each([
  [2, 12],
  [6, 10],
])("a trauma patch on a %i takes 15 boxes to %i", (face, left) => {
  const patient = runner({ physical: 15 });
  act(medic(), "heal.traumaPatch", { targets: [patient], drawn: [face] });
  expect(patient.counts.physical).toBe(left);
});

test.each([
  ["firstAid", ["Note.firstAid"]],
  ["medkit", ["Note.medkit"]],
  ["stunRest", []],
])("%s reminds the table of %j", async (id, notes) => {
  const card = await act(runner({ biotech: 3, stun: 2 }), `heal.${id}`).roll(1);
  expect(keys(card.report.notes)).toEqual(notes);
});
