import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GM, keys, ownerOf, runner } from "../testing";
import { difficultyLabel } from "./difficulty";
import { actUnderReserves, broken, held, offered } from "./testing";

/** Skill 4, and a Physical reserve of 4. */
const jumper = (given = {}) => runner({ athletics: 4, body: 3, agility: 4, ...given });
const jump = (threshold, who = jumper(), options = {}) =>
  actUnderReserves(who, "skill.athletics", { threshold, ...options });

describe("the score", () => {
  test.each([
    ["skill.con", {}, {}, 0],
    ["skill.con", { con: { rank: 4, specializations: ["acting"] } }, { specialization: "acting" }, 5],
    ["skill.con", { con: { rank: 5, expertise: "acting" } }, { specialization: "acting" }, 7],
    ["skill.con", { con: 4, modifiers: [{ target: "dice", value: 2 }] }, {}, 4],
    ["skill.con", { con: 4, modifiers: [{ target: "dice", value: 2 }] }, { modifier: 1 }, 5],
    ["skill.con", { con: 4 }, { modifier: -5 }, 3],
    ["test.memory", { logic: 4 }, {}, 4],
  ])("of %s for %j with %o is %i", (action, stats, options, score) => {
    expect(actUnderReserves(runner(stats), action, options).answer().rating.total).toBe(score);
  });

  test.each([
    [{ stun: 6 }, 2],
    [{ stress: 2 }, 4],
    [{ stress: 3 }, 3],
    [{ stress: 6, physical: 3 }, 1],
  ])("with %o, skill 4 scores %i", (stats, score) => {
    expect(jump(3, jumper(stats)).answer().rating.total).toBe(score);
  });

  test("can be edited by the GM, and counts once", async () => {
    const card = await jump(4).roll();
    expect(card.exchange.take(card.steps[0], GM)).toBe(false);
    expect((await card.edit("score", 5)).outcome.success).toBe(true);
  });
});

test("each difficulty has its name", () => {
  const names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 12].map((value) => difficultyLabel(value).data.name);
  expect(keys(names).join(" ").replaceAll("Difficulty.", "")).toBe(
    "trivial simple easy standard hard arduous extreme heroic legendary legendary",
  );
});

describe("the worked examples", () => {
  test("the roof jump succeeds, with nothing spent", async () => {
    const { outcome, report } = await jump(3).roll();
    expect([outcome.success, outcome.netHits, report.consequences]).toEqual([true, 0, []]);
  });

  test("a tie fails", async () => {
    expect((await jump(4).roll()).outcome.success).toBe(false);
  });

  test("the wide gap needs 2 more, and lists the ways with their chances", () => {
    const { label, chance, ways } = jump(5).answer().gap();
    expect([label, chance]).toMatchObject([{ key: "SR6.Reserves.short", data: { count: 2 } }, 0]);
    expect(ways.map(({ choices, chance }) => [choices, chance])).toEqual(
      expect.arrayContaining([
        [{ reserve: 2, risk: 0 }, 1],
        [{ reserve: 1, risk: 1 }, 0.5],
        [{ risk: 2 }, 0.25],
        [{ reserve: 1, risk: 0, concession: "" }, 1],
      ]),
    );
  });

  test.each([
    [{ reserve: 2 }, "", true, 2],
    [{ reserve: 1, risk: 1 }, "4", true, 3],
    [{ reserve: 1, risk: 1 }, "3", false, 3],
    [{ risk: 2 }, "6 4", true, 4],
    [{ risk: 2 }, "6 3", false, 4],
    [{ reserve: 1, concession: "I drop the bag" }, "", true, 3],
    [{ reserve: 1 }, "", false, 3],
    [{ time: true }, "", true, 4],
  ])("the wide gap with %o and dice of %j: success %s, and %i left", async (choices, faces, success, left) => {
    const who = jumper();
    const card = await jump(5, who).roll(faces, choices);
    expect([card.outcome.success, held(who, "physical")]).toEqual([success, left]);
    card.undo();
    expect(held(who, "physical")).toBe(4);
  });

  test("taking time scores 6, and reserve points on top are refused with nothing spent", async () => {
    const who = jumper();
    expect(jump(5, who).answer({ time: true }).rating.total).toBe(6);
    await expect(jump(5, who).roll("", { time: true, reserve: 1 })).rejects.toThrow("Limit.timeAndReserve");
    expect(held(who, "physical")).toBe(4);
  });

  test("skill 2 cannot reach 6, but for 1 Essence more", async () => {
    const who = jumper({ athletics: 2 });
    const all = { reserve: 2, risk: 1, concession: "Only just" };
    expect(jump(6, who).answer().gap().label.key).toBe("SR6.Reserves.outOfReach");
    expect(jump(6, who).answer(all).gap().chance).toBe(0);
    const card = await jump(6, who).roll("5", { ...all, essence: 1 });
    expect([card.outcome.success, who.counts.essenceSpent]).toEqual([true, 1]);
  });
});

describe("the limits", () => {
  test.each([
    [{ reserve: 3 }, {}, ["reserve"]],
    [{ reserve: 2, risk: 1 }, {}, []],
    [{ reserve: 2, risk: 2 }, {}, ["points"]],
    [{ time: true, risk: 1 }, {}, []],
    [{ time: true, risk: 2 }, {}, ["points"]],
    [{ risk: 4 }, {}, ["points"]],
    [{ reserve: 2 }, { reserves: { physical: 1 } }, ["empty"]],
  ])("%o for %o breaks %j", (choices, stats, limits) => {
    expect(broken(jump(5, jumper(stats)), choices)).toEqual(limits);
  });

  test("a reserve that holds more than its rating is spent from the rating", async () => {
    const who = jumper({ reserves: { physical: 6 } });
    await jump(4, who).roll("", { reserve: 1 });
    expect(held(who, "physical")).toBe(3);
  });

  test("a fight leaves no time to take", () => {
    expect(broken(jump(5, jumper(), { inCombat: true }), { time: true })).toEqual(["noTime"]);
  });

  test("every way that is listed is allowed, and succeeds if its dice hold", async () => {
    const some = (max) => fc.integer({ min: 0, max });
    await fc.assert(
      fc.asyncProperty(some(6), some(10), some(4), async (athletics, difficulty, physical) => {
        const fresh = () => jump(difficulty, jumper({ athletics, reserves: { physical } }));
        for (const { choices } of fresh().answer().gap().ways) {
          const worded = choices.concession === undefined ? choices : { ...choices, concession: "A price" };
          expect((await fresh().roll(3, worded)).outcome.success).toBe(true);
        }
      }),
      { seed: 5, numRuns: 40 },
    );
  });

  test("there is no Edge", async () => {
    expect(() => jump(3, jumper(), { boost: "addEdge" })).toThrow("Invalid.otherRuleset");
    await expect((await jump(3).roll()).spend("buyHit")).rejects.toThrow("Refusal.reservesEdge");
  });
});

describe("after a failed risk", () => {
  test.each([
    ["consequence", 0],
    ["stress", 1],
  ])("taking the %s gives %i stress, and the reserve stays spent", async (decision, stress) => {
    const who = jumper();
    const card = await jump(5, who).roll("2", { reserve: 1, risk: 1 });
    expect(offered(card)).toEqual(["consequence:lead", "stress:lead"]);
    await card.roll("", { prompt: `${decision}:lead` });
    expect([card.outcome.success, who.counts.stress, held(who, "physical"), offered(card)]).toEqual([
      false,
      stress,
      3,
      [],
    ]);
    card.undo();
    expect(who.counts.stress).toBe(0);
  });

  test("nobody else decides", async () => {
    const card = await jump(5).roll("1 1", { risk: 2 });
    const step = { type: "decision", party: "actor", prompt: "lead", decision: "stress" };
    expect(card.exchange.take(step, ownerOf(runner()))).toBe(false);
  });
});

describe("with nothing committed", () => {
  test("an attempt that falls short can still close the gap, once", async () => {
    const who = jumper();
    const card = await jump(5, who).roll();
    await expect(card.roll("", { prompt: "closeGap:lead" })).rejects.toThrow("Limit.nothingMore");
    await card.roll("", { prompt: "closeGap:lead", reserve: 2 });
    expect([card.outcome.success, held(who, "physical"), offered(card)]).toEqual([true, 2, []]);
  });

  test("a difficulty that the GM gives later opens the same choice", async () => {
    const card = await jump(undefined).roll();
    expect([card.outcome.success, offered(card)]).toEqual([null, []]);
    await card.edit("given", 5);
    expect([card.outcome.success, offered(card)]).toEqual([false, ["closeGap:lead"]]);
  });

  test.each([
    [0, "failure"],
    [1, "success"],
  ])("asked for something trivial, skill %i is a %s", async (athletics, verdict) => {
    const asked = { targets: [jumper({ athletics })], test: "skill.athletics", threshold: 0 };
    const { report } = await actUnderReserves(runner(), "table.request", asked).roll();
    expect(report.verdicts.map(({ tone }) => tone)).toEqual([verdict]);
  });

  test("someone who is asked for a test can back out for free, while another spends", async () => {
    const targets = [jumper(), jumper()];
    const card = actUnderReserves(runner(), "table.request", { targets, test: "skill.athletics", threshold: 5 });
    await card.roll("", { prompt: "backOut:resist-target0" });
    await card.roll("", { reserve: 2 });
    expect([card.due, targets.map((one) => held(one, "physical"))]).toEqual([[], [4, 2]]);
    expect(keys(card.report.verdicts.map(({ label }) => label))).toEqual(["Verdict.asked.success"]);
  });
});

describe("in legwork", () => {
  const phase = "legwork";

  test("every action gets +2, and spends nothing", async () => {
    const card = await jump(5, jumper(), { phase }).roll();
    expect([card.outcome.success, card.report.consequences]).toEqual([true, []]);
  });

  test.each([
    [{ reserve: 1 }, ["legwork"]],
    [{ time: true }, ["legwork"]],
    [{ risk: 1 }, []],
    [{ risk: 2 }, ["points"]],
  ])("%o breaks %j", (choices, limits) => {
    expect(broken(jump(7, jumper(), { phase }), choices)).toEqual(limits);
  });
});

describe("Essence", () => {
  test.each([
    [{ reserve: 4, unlimited: true, risk: 1 }, {}, 9],
    [{ painless: true }, { stun: 6 }, 4],
    [{ essence: 1, reserve: 2, risk: 1 }, {}, 8],
  ])("%o for %o scores %i, for 1 Essence until a recharge", async (choices, stats, score) => {
    const who = jumper(stats);
    const card = await jump(3, who).roll(1, choices);
    expect([card.outcome.pool, who.counts.essenceSpent, who.character.essence.total]).toEqual([score, 1, 6]);
  });

  test("can be spent as far as it is whole, less what is spent already", () => {
    const card = jump(9, jumper({ essenceLoss: { implants: 2.1 }, essenceSpent: 1 }));
    expect([broken(card, { essence: 2 }), broken(card, { essence: 2, painless: true })]).toEqual([[], ["essence"]]);
  });

  test("spent for good, it succeeds at what is out of reach, asks first, and costs Magic", async () => {
    const who = jumper({ talent: "adept", magic: 5 });
    const card = jump(12, who);
    expect(card.answer({ certain: true }).warning.key).toBe("SR6.Reserves.sacrificeWarning");
    await card.roll("", { certain: true });
    const { essence, attributes } = who.character;
    expect([card.outcome.success, essence.total, attributes.magic.value]).toEqual([true, 5, 4]);
    card.undo();
    expect(who.character.essence.total).toBe(6);
  });

  test.each([
    [12, { essenceLoss: { implants: 5 } }, ["lastEssence"]],
    [12, { essenceLoss: { implants: 4.9 } }, []],
    [3, {}, ["needlessSacrifice"]],
  ])("for good against %i, for %o, breaks %j", (difficulty, stats, limits) => {
    expect(broken(jump(difficulty, jumper(stats)), { certain: true })).toEqual(limits);
  });
});
