// Opposed, extended and group actions.

import { describe, expect, test } from "vitest";
import { keys, npc, runner, weapon } from "../testing";
import { actUnderReserves, broken, held } from "./testing";

describe("the chase", () => {
  const chase = (options = {}) => {
    const [pursuer, quarry] = [runner({ athletics: 4 }), runner({ athletics: 5 })];
    return { pursuer, quarry, card: actUnderReserves(pursuer, "skill.athletics", { targets: [quarry], ...options }) };
  };

  test("4 + 3 against 5 + 2 lets the quarry get away, and shows nothing until both have bid", async () => {
    const { pursuer, quarry, card } = chase();
    await card.roll("", { reserve: 3 });
    const { rows, figures, consequences, notes, outcome } = card.report;
    expect([rows, figures, consequences, outcome.pool, keys(notes)]).toEqual([[], [], [], 0, ["Reserves.committed"]]);
    await card.roll("", { reserve: 2 });
    expect(card.report.rows.map(({ rating }) => rating.total)).toEqual([7, 7]);
    expect([card.outcome.success, held(pursuer, "physical"), held(quarry, "physical")]).toEqual([false, 0, 1]);
    card.undo();
    expect([held(pursuer, "physical"), held(quarry, "physical")]).toEqual([3, 3]);
  });

  test("the quarry may bid first, and the higher score wins", async () => {
    const { card } = chase();
    await card.roll("", { prompt: "bid-target0", reserve: 1 });
    expect(card.report.rows).toEqual([]);
    expect((await card.roll("", { reserve: 3 })).outcome).toMatchObject({ success: true, netHits: 0 });
  });

  test.each([
    ["stands", "", false, "Reserves.tie"],
    ["actor", "", true, "Verdict.beats"],
    ["chance", "4", true, "Verdict.beats"],
    ["chance", "3", false, "Verdict.losesTo"],
  ])("a tie that is left to %s, with a die of %j, gives success %s", async (tie, die, success, verdict) => {
    const { card } = chase({ tie });
    await (await card.roll(die, { reserve: 1 })).roll();
    expect([card.outcome.success, keys(card.report.verdicts.map(({ label }) => label))]).toEqual([success, [verdict]]);
  });

  test("a bid holds no more than the reserve, and no risk", () => {
    const { card } = chase();
    expect(broken(card, { reserve: 4 })).toEqual(["empty"]);
    expect(() => card.answer({ risk: 1 })).toThrow("Limit.bid");
  });
});

describe("a lock of difficulty 3", () => {
  const lock = (engineering, options) =>
    actUnderReserves(runner({ engineering }), "skill.engineering", { threshold: 3, interval: "minute", ...options });
  const timeOf = ({ report }) => report.verdicts[0].label.data.time;

  test.each([
    [6, { duration: 8 }, "minute", 1],
    [4, { duration: 8 }, "minute", 4],
    [6, { duration: 8, shortest: 2 }, "minute", 2],
    [5, { duration: 1 }, "second", 15],
    [2, { duration: 5, time: true }, "minute", 500],
    [2, { duration: 5, time: true, doubling: true }, "minute", 20],
    [3, { duration: 5, time: true }, "minute", 50],
  ])("with score %i and %o takes, by the %s, %i", async (score, options, unit, count) => {
    const card = await lock(score, options).roll();
    expect([card.outcome.success, timeOf(card)]).toEqual([true, { key: `SR6.Time.${unit}`, data: { count } }]);
  });

  test("timed in words takes a fraction of them", async () => {
    const card = await lock(5, { interval: undefined, deadline: "before the guards come" }).roll();
    expect(timeOf(card).data).toEqual({ parts: 4, deadline: "before the guards come" });
  });

  test("takes a bare pool of 10, which scores 5, a quarter of the time", async () => {
    const card = actUnderReserves(runner(), "test.pool", { pool: 10, threshold: 3, interval: "minute", duration: 8 });
    expect(timeOf(await card.roll()).data.count).toBe(2);
  });

  test("made certain by Essence takes the time that the dialog told", async () => {
    const card = lock(0, { duration: 8, certain: true });
    const told = card.answer().gap().label.data.time;
    expect([told.data.count, timeOf(await card.roll()).data.count]).toEqual([4, 4]);
  });

  test("gives no time to a score that is enough, and more than 2 points only if the GM allows", async () => {
    expect(broken(lock(4), { time: true })).toEqual(["needlessTime"]);
    expect(broken(lock(1), { time: true })).toEqual(["longTime"]);
    expect(timeOf(await lock(1).roll("", { time: true, waive: true })).data.count).toBe(1000);
  });
});

test("neither a shot nor a contest can be timed", () => {
  const timed = { targets: [runner()], deadline: "before he turns" };
  const shot = actUnderReserves(runner({ firearms: 2 }), weapon(), { ...timed, inCombat: true, time: true });
  expect(() => shot.answer()).toThrow("Limit.notHere");
  expect(() => actUnderReserves(runner(), "skill.athletics", timed).answer()).toThrow("Limit.bid");
});

describe("teamwork", () => {
  const team = (influence, own, ...others) => {
    const helpers = others.map((engineering) => runner({ engineering }));
    const card = actUnderReserves(runner({ engineering: own, influence }), "skill.engineering", {
      helpers,
      threshold: 5,
    });
    return { card, helpers };
  };

  test.each([
    [3, [4, 4, 4], 6],
    [1, [4, 4, 4], 5],
    [0, [4, 4, 4], 4],
    [3, [4, 4, 3], 5],
    [3, [2, 5, 5], 6],
  ])("under Influence %i, skills of %j score %i", async (influence, skills, score) => {
    const { card } = team(influence, ...skills);
    expect((await card.rolls("", "", "")).outcome.pool).toBe(score);
  });

  test("a helper can spend to catch up, and the bonus is outside the limit of 3", async () => {
    const { card, helpers } = team(3, 4, 2);
    await card.roll("", { reserve: 2 });
    await card.roll("6", { reserve: 2, risk: 1 });
    expect([card.outcome.pool, held(helpers[0], "technical")]).toEqual([8, 1]);
  });

  test.each([
    [3, 4, 6],
    [-3, 3, 3],
  ])(
    "a modifier of %i dice holds for all, so skill 4 with a helper of %i scores %i",
    async (modifier, skill, score) => {
      const helpers = [runner({ engineering: skill })];
      const card = actUnderReserves(runner({ engineering: 4, influence: 3 }), "skill.engineering", {
        helpers,
        modifier,
      });
      expect((await card.rolls("", "")).outcome.pool).toBe(score);
    },
  );

  test("the GM can override the cap and the bonus", async () => {
    const card = await team(1, 4, 4, 4).card.rolls("", "", "");
    expect((await card.edit("teamCap", 2)).outcome.pool).toBe(6);
    expect((await card.edit("teamwork", 4)).outcome.pool).toBe(8);
  });
});

describe("ten gangers of Professional Rating 2", () => {
  const gang = (...others) => {
    const ganger = () => npc({ firearms: 3, professionalRating: 2 });
    const targets = [3, 4, 5].map((reaction) => runner({ reaction }));
    return actUnderReserves(ganger(), weapon(), {
      targets,
      group: [...Array.from({ length: 9 }, ganger), ...others],
    }).roll();
  };

  test("act once, at +2, against all three runners", async () => {
    const { outcome, report } = await gang();
    expect([report.rows.length, outcome.pool]).toEqual([1, 5]);
    expect(outcome.targets.map(({ success }) => success)).toEqual([true, true, false]);
  });

  test("are capped by a lieutenant's Influence instead", async () => {
    expect((await gang(npc({ kind: "lieutenant", firearms: 3, influence: 4 }))).outcome.pool).toBe(7);
  });
});
