import { describe, expect, test } from "vitest";
import { recallAction } from "../actions/test-actions";
import { declareCard, keys, rolled, runner } from "../testing";

const poolOf = (...declared) => declareCard(...declared).answer().rating.total;
const pools = (card) => card.report.rows.map(({ rating }) => rating.total);

describe("a simple test", () => {
  test.each([
    ["6 5 5 4 2 1", 2, { hits: 3, success: true, netHits: 1, glitch: "none" }],
    ["6 5 4", 2, { success: true, netHits: 0 }],
    ["6 4 4", 2, { success: false, netHits: 0 }],
    ["1 1 1 5 3 2", undefined, { hits: 1, success: null, glitch: "none" }],
    ["1 1 1 5 6", 2, { success: true, glitch: "glitch" }],
    ["1 1 4", undefined, { hits: 0, success: false, glitch: "critical" }],
    ["2 3 4", 0, { success: true }],
    ["1 1 4", 0, { success: false }],
  ])("%s against %s", async (faces, threshold, outcome) => {
    expect((await rolled(faces, { threshold })).outcome).toMatchObject(outcome);
  });

  test("a pool below 0 rolls nothing, and cannot glitch", async () => {
    const card = await declareCard(runner(), "test.memory", { modifier: -9 }).roll();
    expect(card.outcome).toMatchObject({ pool: 0, hits: 0, glitch: "none" });
  });

  test.each([
    [3, 0],
    [11, 2],
    [12, 3],
  ])("%i dice buy %i hits, with no wild die", async (pool, hits) => {
    const card = await declareCard(runner(), "test.pool", { pool, method: "buy", wild: "add" }).roll();
    expect(card.outcome).toMatchObject({ pool, hits, glitch: "none" });
  });

  test.each([
    ["6 5 2 5", 5, 5],
    ["6 5 5 2 1", 1, 1],
    ["6 5 5 2 3", 1, 3],
    ["6 5 5 2 4", 1, 3],
  ])("%s, the last die wild, is %i hits by the summary and %i by the book", async (faces, summary, book) => {
    for (const [wildDieCancels, hits] of Object.entries({ summary, book })) {
      expect((await rolled(faces, { wild: "replace", readings: { wildDieCancels } })).outcome.hits).toBe(hits);
    }
  });

  test("an added wild die is one more, and counts for a glitch", async () => {
    expect((await rolled("1 6 1", { pool: 2, wild: "add" })).outcome).toMatchObject({ pool: 3, glitch: "glitch" });
  });

  test("each hit on a lift adds 1 to Strength", async () => {
    const { report } = await declareCard(runner({ strength: 4 }), "test.liftCarry").roll(2);
    expect(report.notes[0].data).toEqual({ usual: 160, lifted: 360 });
  });
});

describe("pools", () => {
  test("defaulting costs a die", () => expect(poolOf(runner({ agility: 4 }), "skill.firearms")).toBe(3));

  test.each([
    ["rifles", 13],
    ["shotguns", 12],
    ["heavyPistols", 10],
  ])("an expert with rifles who specializes in shotguns fires %s with %i dice", (specialization, dice) => {
    const firearms = { rank: 5, expertise: "rifles", specializations: ["shotguns", "rifles"] };
    expect(poolOf(runner({ agility: 5, firearms }), "skill.firearms", { specialization })).toBe(dice);
  });

  test("a typed specialization counts, and the attribute can be swapped", () => {
    const face = runner({ charisma: 5, logic: 2, influence: { rank: 4, specializations: ["Haggling"] } });
    expect(poolOf(face, "skill.influence", { specialization: "haggling" })).toBe(11);
    expect(poolOf(face, "skill.influence", { attribute: "logic" })).toBe(6);
  });

  test("an exotic specialization opens its weapon and adds nothing", () => {
    const owner = runner({ exoticWeapons: { rank: 4, specializations: ["whips"] } });
    expect(poolOf(owner, "skill.exoticWeapons", { specialization: "whips" })).toBe(7);
    expect(declareCard(owner, "skill.exoticWeapons", { specialization: "launchers" }).refusals).toEqual([
      "Refusal.exotic",
    ]);
  });

  test.each([
    ["exoticWeapons", { agility: 4 }, "summary", ["Refusal.untrained"]],
    ["sorcery", { talent: "adept", sorcery: 3 }, "summary", ["Refusal.talent"]],
    ["sorcery", { talent: "mysticAdept", sorcery: 3 }, "summary", []],
    ["sorcery", { talent: "aspected", aspect: "conjuring", sorcery: 3 }, "summary", ["Refusal.talent"]],
    ["tasking", { tasking: 3 }, "summary", ["Refusal.talent"]],
    ["astral", {}, "summary", ["Refusal.talent"]],
    ["astral", { talent: "magician" }, "summary", []],
    ["astral", { talent: "magician" }, "book", ["Refusal.untrained"]],
    ["athletics", { stun: 10 }, "summary", ["Refusal.helpless"]],
  ])("%s for %o by the %s meets %j", (skill, stats, astralUntrained, refusals) => {
    expect(declareCard(runner(stats), `skill.${skill}`, { readings: { astralUntrained } }).refusals).toEqual(refusals);
  });

  test.each([
    ["composure", 2 + 16],
    ["judgeIntentions", 2 + 8],
    ["memory", 4 + 8],
    ["liftCarry", 1 + 2],
    ["defense", 32 + 8],
    ["surprise", 32 + 8],
    ["damageResistance", 1],
    ["toxinResistance", 1 + 2],
  ])("%s rolls its own attributes", (id, dice) => {
    const stats = { body: 1, willpower: 2, logic: 4, intuition: 8, charisma: 16, reaction: 32 };
    expect(poolOf(runner(stats), `test.${id}`)).toBe(dice);
  });

  test("wounds and general modifiers spare resistance", () => {
    const hurt = runner({ physical: 5, stun: 3, modifiers: [{ target: "dice", value: -1 }] });
    const dice = ["defense", "damageResistance", "toxinResistance"].map((id) => poolOf(hurt, `test.${id}`));
    expect(dice).toEqual([3, 3, 6]);
  });

  test("a third attempt loses 4 dice, but not in combat", () => {
    const climber = runner({ athletics: 6 });
    expect(poolOf(climber, "skill.athletics", { retries: 2 })).toBe(5);
    expect(poolOf(climber, "skill.athletics", { retries: 2, inCombat: true })).toBe(9);
  });

  test("a language is Memory with its level, and a native one needs no test", () => {
    const dice = ["basic", "specialist", "expert"].map((level) =>
      poolOf(runner(), recallAction("id", "Or'zet", level)),
    );
    expect(dice).toEqual([6, 8, 9]);
    expect(recallAction("id", "English", "native")).toBeNull();
  });
});

describe("an opposed test", () => {
  test.each([
    [2, 2, true, 0],
    [3, 1, true, 2],
    [1, 2, false, 0],
    [0, 0, true, 0],
    ["1 1 4", 0, false, 0],
    [0, "1 1 4", true, 0],
  ])("%s against %s: success %s with %i net hits", async (own, theirs, success, netHits) => {
    const card = await declareCard(runner(), "test.pool", { pool: 3, against: 3 }).roll(own);
    expect((await card.roll(theirs)).outcome).toMatchObject({ success, netHits });
  });

  test("each target opposes for itself, with what was named", async () => {
    const targets = [runner({ perception: 4 }), runner()];
    const card = await declareCard(runner({ stealth: 2 }), "skill.stealth", {
      targets,
      opposedBy: ["perception"],
    }).roll(2);
    expect(card.outcome.success).toBeNull();
    await card.rolls(3, 1);
    expect(pools(card)).toEqual([5, 7, 2]);
    expect(card.outcome.targets.map(({ success }) => success)).toEqual([false, true]);
  });
});

describe("an extended test", () => {
  const extended = (pool, threshold, more) =>
    declareCard(runner({ points: 7 }), "test.pool", { pool, threshold, interval: "hour", ...more });

  test("dwindles until the hits add up", async () => {
    const card = await extended(6, 8).rolls(2, 3, 1, 2);
    expect(pools(card)).toEqual([6, 5, 4, 3]);
    expect(card.outcome).toMatchObject({ success: true, hits: 8 });
    expect(card.report.verdicts[0].label.data.time).toEqual({ key: "SR6.Time.hour", data: { count: 4 } });
    expect(card.exchange.prompts()).toEqual([]);
  });

  test("fails when the dice run out", async () => {
    const card = await extended(3, 5, { interval: "minute" }).rolls(1, 1, 1);
    expect(card.outcome).toMatchObject({ success: false, hits: 3 });
    expect(card.report.verdicts[0].label.data.time).toEqual({ key: "SR6.Time.minute", data: { count: 3 } });
  });

  test("goes on after a glitch, and ends on a critical one", async () => {
    const card = await extended(4, 5).roll("1 1 1 5");
    expect(card.outcome).toMatchObject({ success: null, glitch: "glitch" });
    expect((await card.roll("1 1 2")).outcome.success).toBe(false);
    expect(card.exchange.prompts()).toEqual([]);
  });

  test("allows an expenditure on each roll, but only on the latest", async () => {
    const card = await extended(4, 9, { boost: "addEdge" }).rolls(1, 1);
    expect(pools(card)).toEqual([7, 3]);
    await expect(card.spend("buyHit", { roll: "lead-0" })).rejects.toThrow("Refusal.earlierRoll");
    expect((await card.spend("buyHit")).outcome.hits).toBe(3);
  });

  test("keeps its modifier on a roll that is made by buying a boost", async () => {
    const card = await extended(4, 9, { modifier: 2 }).roll(1);
    expect(pools(await card.spend("addEdge", { faces: 1 }))).toEqual([6, 8]);
  });

  test("dwindles from a pool that the GM has changed", async () => {
    const card = await extended(3, 9).roll(1);
    await card.edit("pool.lead-0", 5, "3 3");
    expect(pools(await card.rolls(1, 1))).toEqual([5, 4, 3]);
  });

  test("does not last longer for Sudden Insight", async () => {
    const options = { threshold: 5, interval: "hour", boost: "suddenInsight" };
    const card = await declareCard(runner({ agility: 2 }), "skill.athletics", options).roll(1);
    expect(card.outcome).toMatchObject({ pool: 2, success: false });
  });
});

describe("teamwork", () => {
  const team = (options) => {
    const helpers = [runner({ engineering: 2, points: 7 }), runner({ engineering: 1 })];
    return declareCard(runner({ logic: 4, engineering: 3 }), "skill.engineering", { helpers, ...options });
  };

  test.each([
    [2, 3, 10],
    [1, 1, 9],
    ["1 1 1 1 5", 0, 8],
  ])("helpers who roll %s and %s give the leader %i dice", async (first, second, dice) => {
    const card = team();
    expect(card.exchange.prompts().map(({ party }) => party)).toEqual(["helper0", "helper1"]);
    expect(pools(await card.rolls(first, second, 0))).toEqual([5, 4, dice]);
  });

  test("with no skill, the cap is the leader's higher attribute", async () => {
    const card = await declareCard(runner({ logic: 2, intuition: 4 }), "test.memory", { helpers: [runner()] }).roll(6);
    expect(card.answer().rating.total).toBe(10);
  });

  test("lasts through an extended test", async () => {
    const card = await team({ threshold: 7, interval: "day" }).rolls(2, 3, 3, 2, 2);
    expect(pools(card)).toEqual([5, 4, 10, 9, 8]);
    expect(card.outcome).toMatchObject({ success: true, hits: 7, attempts: 3 });
  });

  test("only the leader spends Edge", async () => {
    const card = team();
    expect(keys(card.answer({ boost: "addEdge" }).refusals)).toEqual(["Refusal.helperEdge"]);
    await card.roll(1);
    await expect(card.spend("buyHit", { party: "helper0" })).rejects.toThrow("Refusal.helperEdge");
  });
});
