import { expect, test } from "vitest";
import { act, GM, runner } from "../testing";

const attempt = (stats, action, options) => act(runner(stats), action, { ruleset: "reserves", ...options });

test.each([
  [3, true, 0],
  [4, false, 0],
  [1, true, 2],
])("skill 4 against difficulty %i: success %s with %i net hits, and no dice", async (threshold, success, netHits) => {
  const { outcome, report } = await attempt({ athletics: 4 }, "skill.athletics", { threshold }).roll("");
  expect(outcome).toMatchObject({ success, netHits });
  expect(report.consequences).toEqual([]);
});

test.each([
  ["skill.con", {}, {}, 0],
  ["skill.con", { con: { rank: 4, specializations: ["acting"] } }, { specialization: "acting" }, 5],
  ["skill.con", { con: { rank: 5, expertise: "acting" } }, { specialization: "acting" }, 7],
  ["skill.con", { con: 4, modifiers: [{ target: "dice", value: 2 }] }, {}, 4],
  ["skill.con", { con: 4, modifiers: [{ target: "dice", value: 2 }] }, { modifier: 1 }, 5],
  ["skill.con", { con: 4 }, { modifier: -5 }, 3],
  ["skill.con", { con: 4, stun: 6 }, {}, 2],
  ["test.memory", { logic: 4 }, {}, 4],
])("%s for %j with %o scores %i", (action, stats, options, score) => {
  expect(attempt(stats, action, options).answer().rating.total).toBe(score);
});

test("an attempt counts once, and the GM can edit its score", async () => {
  const card = await attempt({ con: 4 }, "skill.con", { threshold: 4 }).roll();
  expect(card.exchange.take(card.steps[0], GM)).toBe(false);
  expect((await card.edit("score", 5)).outcome.success).toBe(true);
});

test("there is no Edge, and nothing but a plain test", async () => {
  await expect(attempt({}, "skill.con", { boost: "addEdge" }).roll()).rejects.toThrow("Refusal.reservesEdge");
  await expect(attempt({}, "skill.con").spend("buyHit")).rejects.toThrow("Refusal.reservesEdge");
  expect(() => attempt({}, "skill.con", { against: 3 })).toThrow("Refusal.reservesPlain");
});
