import { describe, expect, test } from "vitest";
import { declareCard, fakeParticipant, keys, rolled, runner, weapon } from "../testing";

const faces = (card, row = 0) => card.report.rows[row].dice.map(({ face }) => face).join(" ");
const gives = (target, count = 1) => Array(count).fill({ target, value: 1 });

describe("gaining Edge", () => {
  test.each([
    [11, 6, 4, 3],
    [13, 4, 4, 3],
    [5, 6, 3, 3],
    [9, 6, 3, 3],
    [4, 8, 3, 4],
    [6, 10, 3, 4],
  ])("AR %i against DR %i leaves %i and %i points", async (rating, defense, ...points) => {
    const [attacker, defender] = [runner(), runner({ armor: defense - 3 })];
    await declareCard(attacker, weapon({ ratings: [rating] }), { targets: [defender] }).roll(1);
    expect([attacker.counts.edge, defender.counts.edge]).toEqual(points);
  });

  test("the attacker compares with the best defense, and each target for itself", async () => {
    const [attacker, ...targets] = [runner(), runner(), runner({ armor: 9 })];
    await declareCard(attacker, weapon({ ratings: [8] }), { targets }).rolls(1, 1);
    expect([attacker, ...targets].map(({ counts }) => counts.edge)).toEqual([3, 3, 4]);
  });

  test.each([
    ["at most 2 on a test", { points: 3, modifiers: gives("edge", 2) }, 5],
    ["at most 7 held", { points: 6, modifiers: gives("edge") }, 7],
    ["none while dazed", { statuses: ["dazed"] }, 3],
    ["none while surprised", { statuses: ["surprised"] }, 3],
  ])("%s", async (_, stats, points) => {
    const actor = runner(stats);
    await declareCard(actor, "test.memory", { advantage: "actor" }).roll(1);
    expect(actor.counts.edge).toBe(points);
  });

  test("an award can pay for a boost on the same roll", async () => {
    const actor = runner();
    await declareCard(actor, "test.memory", { advantage: "actor", boost: "addEdge" }).roll(1);
    expect(actor.counts.edge).toBe(0);
  });

  test.each([
    ["edge.trim", 6, 3],
    ["edge.refresh", 6, 3],
    ["edge.refresh", 1, 3],
  ])("%s takes %i points to %i", (action, points, left) => {
    const actor = runner({ points });
    declareCard(actor, action);
    expect(actor.counts.edge).toBe(left);
  });

  test("the end of a fight refills nothing", () => {
    expect(() => declareCard(runner({ points: 1 }), "edge.trim")).toThrow("Refusal.unchanged");
  });
});

describe("fleeting Edge", () => {
  test("is never banked, and is spent first", async () => {
    const dwarf = runner({ metatype: "dwarf" });
    const card = await declareCard(dwarf, "test.toxinResistance").roll("4 4 4 4 4 4");
    expect(dwarf.counts.edge).toBe(3);
    await card.spend("raiseDie");
    expect(dwarf.counts.edge).toBe(2);
    await card.spend("raiseDie");
    expect(dwarf.counts.edge).toBe(0);
  });

  test.each([
    ["is there to spend", { points: 3, modifiers: gives("testEdge") }, undefined, []],
    ["can be declined", { points: 3, modifiers: gives("testEdge") }, { modifier0: false }, ["Refusal.edge"]],
    ["counts toward the 2", { points: 1, modifiers: gives("testEdge", 3) }, undefined, ["Refusal.edge"]],
  ])("%s", (_, stats, ticks, refusals) => {
    expect(keys(declareCard(runner(stats), "test.memory", { boost: "addEdge", ticks }).answer().refusals)).toEqual(
      refusals,
    );
  });

  test("does not lift anyone above 7", async () => {
    const card = await declareCard(runner({ points: 6, modifiers: gives("testEdge", 2) }), "test.memory").roll(1);
    expect(card.figure("edge.actor").total).toBe(1);
  });
});

describe("a boost after the roll", () => {
  test.each([
    ["rerollDie", "6 2 3", { die: 1, faces: "5" }, "6 5 3", { hits: 2 }, 1],
    ["rerollDie", "6 2 3", { die: 0, faces: "2" }, "2 2 3", { hits: 0 }, 1],
    ["raiseDie", "4 3 2", {}, "5 3 2", { hits: 1 }, 2],
    ["raiseDie", "5 3 2", { die: 0 }, "6 3 2", { hits: 1 }, 2],
    ["raiseDie", "1 1 4", { die: 0 }, "2 1 4", { hits: 0, glitch: "none" }, 2],
    ["buyHit", "1 1 4", {}, "1 1 4", { hits: 1, glitch: "glitch" }, 3],
    ["rerollFailures", "6 4 3 2 1", { faces: "5 5 2 1" }, "6 5 5 2 1", { hits: 3 }, 4],
  ])("%s on %s with %o leaves %s", async (boost, before, spend, after, outcome, cost) => {
    const actor = runner({ points: 7 });
    const card = await (await rolled(before, { actor })).spend(boost, spend);
    expect(faces(card)).toBe(after);
    expect(card.outcome).toMatchObject(outcome);
    expect(actor.counts.edge).toBe(7 - cost);
  });

  test.each([
    ["rerollFailures", "1 1 1 5 6", {}, {}, "Refusal.glitched"],
    ["rerollFailures", "1 1 4", {}, {}, "Refusal.glitched"],
    ["rerollFailures", "5 6", {}, {}, "Invalid.noDie"],
    ["raiseDie", "6 2", {}, { die: 0 }, "Invalid.die"],
    ["rerollDie", "6 2", {}, { die: 2 }, "Invalid.die"],
    ["buyHit", "6 2", { points: 2 }, {}, "Refusal.edge"],
    ["buyHit", "6 2", { statuses: ["dazed"] }, {}, "Refusal.noEdge"],
    ["addEdge", "6 2", {}, {}, "Invalid.tooLate"],
    ["luck", "6 2", {}, {}, "Invalid.boost"],
  ])("%s on %s for %o with %o meets %s, and costs nothing", async (boost, dice, stats, spend, refusal) => {
    const card = await rolled(dice, { actor: runner({ points: 7, ...stats }) });
    await expect(card.spend(boost, spend)).rejects.toThrow(refusal);
    expect(card.report.consequences).toEqual([]);
  });

  test("needs dice that have been rolled", async () => {
    const card = declareCard(runner(), "test.memory", { method: "buy" });
    await expect(card.spend("buyHit")).rejects.toThrow("Invalid.tooEarly");
    await expect((await card.roll()).spend("buyHit")).rejects.toThrow("Refusal.unrolled");
  });

  test("leaves the wild die wild", async () => {
    const card = await rolled("5 1", { wild: "replace" });
    expect((await card.spend("rerollDie", { faces: "6" })).outcome.hits).toBe(4);
  });

  test("rerolls an opponent's die, once there is one", async () => {
    const card = await rolled("5 2", { against: 2 });
    await expect(card.spend("rerollDie", { on: "opposition", faces: "5" })).rejects.toThrow("Invalid.noDie");
    await card.roll("6 5");
    await card.spend("rerollDie", { on: "opposition", faces: "2" });
    expect([faces(card, 0), faces(card, 1), card.outcome.success]).toEqual(["5 2", "2 5", true]);
  });
});

describe("a boost before the roll", () => {
  test("Add Edge explodes, and the extra dice have no part in a glitch", async () => {
    const actor = runner({ edge: 2, points: 4 });
    const card = await declareCard(actor, "test.pool", { pool: 3, boost: "addEdge" }).roll("6 6 1 1 3, 6 1, 1");
    expect(card.outcome).toMatchObject({ pool: 5, hits: 3, glitch: "none" });
    expect(actor.counts.edge).toBe(0);
  });

  test("Add Edge gives dice to an empty pool, and a wild 6 adds an ordinary die", async () => {
    const options = { modifier: -9, boost: "addEdge", wild: "replace" };
    const card = await declareCard(runner({ edge: 2, points: 4 }), "test.memory", options).roll("2 6, 5");
    expect(card.outcome).toMatchObject({ pool: 2, hits: 4 });
  });

  test.each([
    [undefined, "none", 7],
    ["twosGlitch", "glitch", 2],
  ])("with %s, the opponent's 1 2 2 2 5 6 is %s", async (boost, glitch, points) => {
    const actor = runner({ points: 7 });
    const card = await (await rolled("2 2 5", { actor, against: 6, boost })).roll("1 2 2 2 5 6");
    expect(card.outcome).toMatchObject({ glitch: "none", targets: [{ hits: 2, glitch }] });
    expect(actor.counts.edge).toBe(points);
  });

  test("Sudden Insight lifts the penalty for defaulting", async () => {
    const actor = runner({ agility: 4 });
    const card = await declareCard(actor, "skill.firearms", { boost: "suddenInsight" }).roll(1);
    expect([card.outcome.pool, actor.counts.edge]).toEqual([4, 2]);
  });

  test("negating takes a foe's points, and leaves the expenditure free", async () => {
    const [actor, foe] = [runner({ points: 7 }), runner()];
    const card = await declareCard(actor, "test.memory", { targets: [foe], boost: "negateEdge", times: 2 }).roll(1);
    await card.spend("buyHit");
    expect([actor.counts.edge, foe.counts.edge]).toEqual([0, 1]);
  });

  test.each([
    [{ boost: "suddenInsight" }, "Invalid.notBefore"],
    [{ boost: "twosGlitch" }, "Invalid.notBefore"],
    [{ boost: "negateEdge" }, "Invalid.notBefore"],
    [{ boost: "buyHit" }, "Invalid.notBefore"],
    [{ boost: "addEdge", times: 2 }, "Invalid.once"],
    [{ boost: "addEdge", method: "buy" }, "Refusal.unrolled"],
  ])("%o on a simple, trained test meets %s", async (options, refusal) => {
    await expect(declareCard(runner({ points: 7, con: 2 }), "skill.con", options).roll(1)).rejects.toThrow(refusal);
  });
});

describe("one expenditure a roll", () => {
  test("repeats a boost that allows it, and no other", async () => {
    const card = await rolled("2 2 2");
    await card.spend("rerollDie", { faces: "5" });
    await card.spend("rerollDie", { faces: "5" });
    expect(card.outcome.hits).toBe(2);
    await expect(card.spend("buyHit")).rejects.toThrow("Refusal.oneExpenditure");
  });

  test("counts a boost bought before the roll", async () => {
    const card = await declareCard(runner({ points: 7 }), "test.memory", { boost: "addEdge" }).roll(1);
    await expect(card.spend("buyHit")).rejects.toThrow("Refusal.oneExpenditure");
  });

  test("gives defense and resistance one each, and does not count healing", async () => {
    const target = runner({ points: 7, stun: 1 });
    const card = await declareCard(runner({ firearms: 3 }), weapon(), { targets: [target] }).rolls(3, 0, "4 2 2");
    await card.spend("rerollDie", { party: "target0", faces: "5" });
    await card.spend("raiseDie", { party: "target0" });
    await card.spend("healStun", { party: "target0" });
    expect(target.counts).toMatchObject({ physical: 5, stun: 0, edge: 1 });
  });

  test("when waived, leaves the first boost its effect", async () => {
    const card = await (await rolled("2 2 5", { against: 3, boost: "twosGlitch" })).roll("2 2 5");
    await card.spend("raiseDie", { waive: true });
    expect(card.outcome.targets[0].glitch).toBe("glitch");
  });
});

describe("a boost away from the dice", () => {
  test.each([
    ["healStun", { times: 2 }, { stun: 0, physical: 2, edge: 1 }],
    ["healPhysical", {}, { stun: 2, physical: 1, edge: 3 }],
    ["specialEffect", {}, { stun: 2, physical: 2, edge: 2 }],
  ])("%s with %o", (boost, options, counts) => {
    const actor = runner({ points: 7, stun: 2, physical: 2 });
    declareCard(actor, `edge.${boost}`, options);
    expect(actor.counts).toMatchObject(counts);
  });

  test.each([
    ["giveEdge", 2, 3, [3, 5], []],
    ["giveEdge", 3, 3, [7, 3], ["Refusal.full"]],
    ["giveEdge", 1, 7, [7, 7], ["Refusal.full"]],
    ["negateEdge", 2, 3, [3, 1], []],
    ["negateEdge", 4, 5, [7, 5], ["Refusal.edge"]],
    ["healStun", 1, 3, [7, 3], ["Refusal.unhurt"]],
  ])("%s %i times, beside someone with %i points, leaves %j", (boost, times, points, left, refusals) => {
    const [actor, other] = [runner({ points: 7 }), runner({ points })];
    expect(declareCard(actor, `edge.${boost}`, { targets: [other], times }).refusals).toEqual(refusals);
    expect([actor.counts.edge, other.counts.edge]).toEqual(left);
  });

  test("a gift needs someone else, and counts toward their 2 on a test", async () => {
    const [actor, ally] = [runner({ points: 7 }), runner({ points: 0 })];
    expect(() => declareCard(actor, "edge.giveEdge", { targets: [actor] })).toThrow("Invalid.recipient");
    const card = await rolled("5", { actor });
    const give = () => card.spend("giveEdge", { to: fakeParticipant("ally", ally) });
    await give();
    await give();
    await expect(give()).rejects.toThrow("Refusal.full");
    expect(ally.counts.edge).toBe(2);
  });
});

describe("burning Edge", () => {
  test.each([
    ["summary", { hits: 4, netHits: 1 }],
    ["book", { hits: 7, netHits: 4 }],
  ])("Smackdown by the %s, even while dazed", async (smackdown, outcome) => {
    const actor = runner({ edge: 4, points: 5, statuses: ["dazed"] });
    const card = await declareCard(actor, "test.memory", {
      threshold: 3,
      method: "smackdown",
      readings: { smackdown },
    }).roll();
    expect(card.outcome).toMatchObject({ success: true, ...outcome });
    expect(actor.counts).toMatchObject({ edgeAttribute: 3, edge: 0 });
    card.undo();
    expect(actor.counts).toMatchObject({ edgeAttribute: 4, edge: 5 });
  });

  test.each([
    ["summary", { success: false, netHits: 0 }, 1 / 243],
    ["book", { success: true, netHits: 4 }, 0],
  ])("Smackdown by the %s against 5 hits on 5 dice", async (smackdown, outcome, chance) => {
    const card = await declareCard(runner(), "test.memory", {
      against: 5,
      method: "smackdown",
      readings: { smackdown },
    }).roll();
    expect(card.answer().odds().success).toBeCloseTo(chance, 10);
    expect((await card.roll(5)).outcome).toMatchObject(outcome);
  });

  test("needs a rank to burn, and a test that can be tried", async () => {
    await expect(declareCard(runner({ edge: 0 }), "test.memory", { method: "smackdown" }).roll()).rejects.toThrow(
      "burn",
    );
    expect(declareCard(runner(), "skill.biotech", { method: "smackdown" }).refusals).toEqual(["Refusal.untrained"]);
  });

  test("Not Dead Yet leaves the dying one box short of death", () => {
    const actor = runner({ physical: 20, edge: 1 });
    declareCard(actor, "edge.notDeadYet");
    expect(actor.counts).toMatchObject({ physical: 15, edge: 0, edgeAttribute: 0 });
    expect(actor.character.collapse).toBe("unconscious");
    expect(declareCard(runner(), "edge.notDeadYet").refusals).toEqual(["Refusal.notDying"]);
  });
});
