import fc from "fast-check";
import { expect, test } from "vitest";
import { declareCard, rolled, runner } from "../testing";
import { hitDistributionOf } from "./odds";

const RUNS = { seed: 6, numRuns: 40 };
const FACES = [1, 2, 3, 4, 5, 6];
const between = (min, max) => fc.integer({ min, max });
const reading = fc.constantFrom("summary", "book");
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const chance = (cases, pick) => total(cases.map((one) => one.chance * Number(pick(one))));

const throws = (count) => (count === 0 ? [[]] : throws(count - 1).flatMap((rest) => FACES.map((f) => [...rest, f])));

/** The rules for reading dice, written apart from the code under test. The wild die is the last. */
function read(faces, { wild, cancels = "book", twos }, extra = []) {
  const wildFace = wild ? faces.at(-1) : undefined;
  const cancelled = wildFace === 1 || (cancels === "summary" && wildFace < 5);
  const plain = [...(wild ? faces.slice(0, -1) : faces), ...extra];
  const hits = plain.filter((face) => face === 6 || (face === 5 && !cancelled)).length + (wildFace >= 5 ? 3 : 0);
  const glitch = faces.filter((face) => face === 1 || (twos && face === 2)).length > faces.length / 2;
  return { hits, glitch, critical: glitch && hits === 0 };
}

const every = (count, how = {}) => throws(count).map((faces) => ({ ...read(faces, how), chance: 6 ** -count }));

function expectSpread(odds, cases, digits = 10) {
  expect(total(odds.hits)).toBeCloseTo(1, 10);
  for (const [count, share] of odds.hits.entries()) {
    expect(share).toBeCloseTo(
      chance(cases, ({ hits }) => hits === count),
      digits,
    );
  }
  const expected = [chance(cases, ({ glitch }) => glitch), chance(cases, ({ critical }) => critical)];
  expect([odds.glitch, odds.criticalGlitch]).toEqual(expected.map((value) => expect.closeTo(value, digits)));
}

test("the odds of a simple or opposed test are those of every way that the dice can fall", () => {
  const tests = fc.record({
    pool: between(1, 4),
    wild: fc.constantFrom(undefined, "add", "replace"),
    cancels: reading,
    threshold: between(0, 4),
    against: fc.constantFrom(undefined, 0, 1, 2),
  });
  const property = fc.property(tests, ({ cancels, ...options }) => {
    const { pool, wild, threshold, against = 0 } = options;
    const odds = declareCard(runner(), "test.pool", { ...options, readings: { wildDieCancels: cancels } })
      .answer()
      .odds();
    const own = every(pool + (wild === "add" ? 1 : 0), { wild, cancels });
    const theirs = every(against);
    const wins = ({ hits, critical }) =>
      !critical && hits >= threshold && chance(theirs, (their) => hits >= their.hits);
    expectSpread(odds, own);
    expect(odds.success).toBeCloseTo(chance(own, wins), 10);
  });
  fc.assert(property, RUNS);
});

test.each([0, 1, 2, 3, 4])("2s glitch on %i dice", (fresh) => {
  expectSpread(hitDistributionOf({ fresh, twosGlitch: true, wildFailsUpTo: 1 }), every(fresh, { twos: true }));
});

test.each([
  [1, undefined, "book"],
  [3, undefined, "book"],
  [2, "replace", "book"],
  [2, "replace", "summary"],
])("exploding 6s on %i dice, wild %s by the %s, followed 9 dice deep", (edge, wild, cancels) => {
  const follow = (faces, extra, owed) => {
    if (owed === 0 || extra.length === 9) {
      // A 4 stands for all four faces that miss.
      const ways = 4 ** extra.filter((face) => face === 4).length;
      return [{ ...read(faces, { wild, cancels }, extra), chance: ways * 6 ** -(edge + extra.length) }];
    }
    return [4, 5, 6].flatMap((face) => follow(faces, [...extra, face], face === 6 ? owed : owed - 1));
  };
  const cases = throws(edge).flatMap((faces) => follow(faces, [], faces.filter((face) => face === 6).length));
  const options = { pool: 0, boost: "addEdge", wild, readings: { wildDieCancels: cancels } };
  expectSpread(declareCard(runner({ edge }), "test.pool", options).answer().odds(), cases, 6);
});

test("the odds of the largest pool sum to 1", () => {
  const { hits } = hitDistributionOf({ fresh: 200, freshWild: true, explode: true, wildFailsUpTo: 1 });
  expect(total(hits)).toBeCloseTo(1, 10);
});

test("the odds of an extended test follow its dwindling pool", () => {
  const property = fc.property(between(1, 3), between(1, 6), fc.boolean(), (pool, threshold, isWild) => {
    const wild = isWild ? "replace" : undefined;
    const gathers = (dice, needed) =>
      dice > 0 &&
      chance(
        every(dice, { wild }),
        ({ hits, critical }) => !critical && (hits >= needed || gathers(dice - 1, needed - hits)),
      );
    const card = declareCard(runner(), "test.pool", { pool, threshold, wild, interval: "hour" });
    expect(card.answer().odds().success).toBeCloseTo(gathers(pool, threshold), 10);
  });
  fc.assert(property, { ...RUNS, numRuns: 20 });
});

test.each([
  [4, 1],
  [5, 0],
])("buying hits from 7 dice down gathers %i with a chance of %i", (threshold, success) => {
  const card = declareCard(runner(), "test.pool", { pool: 7, threshold, interval: "hour", method: "buy" });
  expect(card.answer().odds().success).toBe(success);
});

test("each offer after a roll shows what buying it would do, over every way that the dice can fall", async () => {
  const dice = fc.array(between(1, 6), { minLength: 1, maxLength: 3 }).map((faces) => faces.join(" "));
  const property = fc.asyncProperty(dice, dice, fc.boolean(), reading, async (own, theirs, isWild, wildDieCancels) => {
    const options = { against: theirs.split(" ").length, wild: isWild ? "replace" : undefined };
    const play = async () => (await rolled(own, { ...options, readings: { wildDieCancels } })).roll(theirs);
    for (const { spend, odds } of (await play()).offers()) {
      const { boost, on } = spend;
      const count = { rerollDie: 1, rerollFailures: own.match(/[1-4]/g)?.length }[boost] ?? 0;
      const cases = [];
      for (const faces of throws(count)) {
        const { report } = await (await play()).spend(boost, { ...spend, faces: faces.join(" "), waive: true });
        const { hits, glitch } = report.rows.find(({ id }) => id === on);
        const result = { hits: hits.total, glitch: glitch !== "none", critical: glitch === "critical" };
        cases.push({ ...result, won: report.outcome.success, chance: 6 ** -count });
      }
      expectSpread(odds, cases);
      expect(odds.success).toBeCloseTo(
        chance(cases, ({ won }) => won),
        10,
      );
    }
  });
  await fc.assert(property, { ...RUNS, numRuns: 20 });
});

test("a defender's offer of 2s glitch shows that it would make the roll against them a critical glitch", async () => {
  const card = await rolled("2 2 3", { targets: [runner({ points: 7 })] });
  const offer = card
    .answer()
    .offers()
    .find(({ boost }) => boost === "twosGlitch");
  expect([offer.odds.success, offer.label.data]).toEqual([1, { before: 0, after: 100 }]);
});

test("the chance to beat a target is hidden from one who may not know its pool", () => {
  const card = declareCard(runner(), "test.memory", { targets: [runner()] });
  card.present.mayKnow = () => false;
  expect(card.answer().odds()).toMatchObject({ success: null, meanHits: expect.closeTo(2) });
});
