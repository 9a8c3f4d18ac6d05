import { describe, expect, test } from "vitest";
import { actionsLeftFor, declareCard, keys, npc, runner, weapon } from "../testing";
import { actionsAfterSpending, initiativeBoughtIn } from "./action-economy";

describe("actions", () => {
  test.each([
    [4, { major: 2 }, [0, 0]],
    [3, { major: 2 }, [-1, 3]],
    [2, { minor: 3 }, [0, 0]],
    [2, { major: 1, minor: 3 }, [0, -1]],
  ])("1 major and %i minors, less %o, leave %j", (minor, spent, left) => {
    expect(Object.values(actionsAfterSpending({ major: 1, minor }, spent))).toEqual(left);
  });

  test("warn when they run out, never block, and refill with the round", async () => {
    const actor = runner();
    const shoot = () => declareCard(actor, weapon(), { inCombat: true }).roll(1);
    expect(keys((await shoot()).declaration.details.slice(1))).not.toContain("Detail.noActions");
    const second = await shoot();
    expect([keys(second.declaration.details).at(-1), second.refusals]).toEqual(["Detail.noActions", []]);
    expect([actionsLeftFor(actor).major, actionsLeftFor(actor, 2)]).toEqual([-1, { major: 1, minor: 2 }]);
  });

  test("past five minors are lost when the turn starts, unless they were spent before it", async () => {
    const target = runner({ modifiers: [{ target: "initiativeDice", value: 4 }] });
    expect([actionsLeftFor(target, 1, false).minor, actionsLeftFor(target).minor]).toEqual([6, 5]);
    await (
      await declareCard(runner(), weapon(), { targets: [target], inCombat: true }).roll(0)
    ).roll(1, { reaction: "dodge" });
    expect(actionsLeftFor(target).minor).toBe(5);
  });
});

describe("Edge in a fight", () => {
  const outgun = (actor, options) =>
    declareCard(actor, weapon(), { targets: [runner()], inCombat: true, ...options }).roll(1);

  test.each([
    [[1, 1, 1], {}, 2],
    [[1, 1, 1, 2], {}, 3],
    [[1, 1, 1, 1], { edgeGained: 3 }, 3],
    [[1, 1], { edgeGained: 0 }, 0],
  ])("earned in rounds %j, with %o, comes to %i", async (rounds, house, points) => {
    const actor = runner({ points: 0 });
    for (const round of rounds) await outgun(actor, { round, house });
    expect(actor.counts.edge).toBe(points);
  });

  test("counts gifts toward the limit, but not what was undone", async () => {
    const actor = runner({ points: 0 });
    const gift = declareCard(runner({ points: 7 }), "edge.giveEdge", { targets: [actor], times: 2, inCombat: true });
    await outgun(actor);
    expect([actor.counts.edge, declareCard(actor, "edge.gain", { inCombat: true }).refusals]).toEqual([
      2,
      ["Refusal.full"],
    ]);
    gift.undo();
    await outgun(actor);
    expect(actor.counts.edge).toBe(1);
  });

  test("is shared by a team, with one limit", async () => {
    const purse = npc();
    for (const grunt of [npc({ purse }), npc({ purse }), purse]) await outgun(grunt);
    expect(purse.counts.edge).toBe(4);
  });

  test.each([
    [9, 3, 9],
    [2, 4, 4],
  ])("with %i to be held and an attribute of %i stops at %i", (edgeHeld, edge, most) => {
    expect(runner({ edge, house: { edgeHeld } }).character.edge.max).toBe(most);
  });

  test("buys 3 Initiative for this fight, and none outside one", () => {
    const actor = runner();
    declareCard(actor, "edge.initiative", { inCombat: true });
    expect(["fight", "other"].map((fight) => initiativeBoughtIn(actor.filed.rounds, fight))).toEqual([3, 0]);
    expect([actor.counts.edge, declareCard(actor, "edge.initiative").refusals]).toEqual([2, ["Refusal.noFight"]]);
  });
});
