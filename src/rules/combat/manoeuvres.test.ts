import { expect, test } from "vitest";
import { act, actionsOf, runner, weapon } from "../testing";

test("aim builds up to Willpower, and goes with the next shot", async () => {
  const actor = runner({ firearms: 3, willpower: 2 });
  for (const round of [1, 2, 3]) act(actor, "combat.takeAim", { inCombat: true, round });
  const card = await act(actor, weapon()).roll(1);
  expect([card.outcome.pool, actor.statuses]).toEqual([8, []]);
});

test.each([
  ["takeCover", [{ status: "cover", level: 4 }], { level: 1 }, [{ status: "cover", level: 1 }], { major: 1, minor: 1 }],
  ["dropProne", [], {}, [{ status: "prone" }], { major: 1, minor: 1 }],
  ["standUp", ["prone", "hitTheDirt"], {}, [], { major: 1, minor: 1 }],
  ["fullDefense", [], {}, [{ status: "fullDefense", level: 3, rounds: 1 }], { major: 0, minor: 2 }],
  ["move", [], {}, [], { major: 1, minor: 1 }],
])("%s changes the statuses, and costs its action", (id, statuses, options, conditions, left) => {
  const actor = runner({ statuses });
  act(actor, `combat.${id}`, { inCombat: true, ...options });
  expect([actor.conditions, actionsOf(actor)]).toMatchObject([conditions, left]);
});

test("a sprint is 15 m, and 1 for each hit", async () => {
  const card = await act(runner(), "combat.sprint").roll(2);
  expect(card.report.verdicts[0].label.data).toEqual({ metres: 17 });
});

test.each([
  [1, ["burning"]],
  [2, []],
])("beating out flames with %i hits leaves %j", async (hits, statuses) => {
  const actor = runner({ statuses: ["burning"] });
  await act(actor, "combat.extinguish").roll(hits);
  expect(actor.statuses).toEqual(statuses);
});

test.each([
  ["standUp", [], "Refusal.notProne"],
  ["extinguish", [], "Refusal.notBurning"],
  ["move", ["immobilized"], "Refusal.cannotMove"],
  ["sprint", ["zapped"], "Refusal.cannotMove"],
])("%s by someone %j meets %s", (id, statuses, refusal) => {
  expect(act(runner({ statuses }), `combat.${id}`).refusals).toEqual([refusal]);
});
