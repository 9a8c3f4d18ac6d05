import { expect, test } from "vitest";
import { Refusal } from "../core/text";
import { declareCard, keys, runner, weapon } from "../testing";

const axe = () =>
  weapon({ kind: "melee", category: "blade", skill: "closeCombat", ratings: [9], damage: 5, capacity: 0 });

test.each([
  [12, 0, "Attack.noHole", undefined],
  [12, 1, "Attack.hole", 5],
  [12, 6, "Attack.hole", 5],
  [12, 7, "Attack.hole", 10],
  [7, 7, "Attack.hole", 10],
])("an axe of 5P against Structure %i, with %i hits on Strength, gives %s %s", async (barrier, hits, key, size) => {
  const card = await declareCard(runner({ strength: 7 }), axe(), { barrier, chop: true }).roll(hits);
  const [{ label }] = card.report.verdicts;
  expect([card.outcome.pool, keys([label]), label.data?.size]).toEqual([7, [key], size]);
});

test.each([
  ["no barrier", {}],
  ["a target", { barrier: 7, targets: [runner()] }],
])("chopping with %s is refused", (_, options) => {
  expect(() => declareCard(runner(), axe(), { chop: true, ...options })).toThrow(Refusal);
});
