import { describe, expect, test } from "vitest";
import { actionsLeftFor, declareCard, keys, npc, runner, stock, weapon } from "../testing";
import { reloadAction } from "./ammunition";
import { holeIn } from "./tactics";

const predator = (given = {}) =>
  weapon({ ratings: [10, 10, 8], damage: 3, ammo: 15, modes: ["SA", "BF", "FA"], ...given });
const sword = () =>
  weapon({ kind: "melee", category: "blade", skill: "closeCombat", ratingAttributes: ["strength"], ratings: [6] });
const crowd = (count) => Array.from({ length: count }, () => runner());
const ratingOf = (card) => card.figure("attackRating.target0").total;
const damageOf = (card) => card.figure("harm.target0").total;

describe("firing", () => {
  test.each([
    ["SS", 10, 3, 1],
    ["SA", 8, 4, 2],
    ["BF", 6, 5, 4],
    ["FA", 4, 3, 10],
    [undefined, 8, 4, 2],
  ])("in mode %s is AR %i and DV %i, for %i rounds", async (mode, rating, damage, rounds) => {
    const gun = predator();
    const card = await declareCard(runner(), gun, { targets: crowd(1), mode }).rolls(1, 1);
    expect([ratingOf(card), damageOf(card), gun.counts.ammo]).toEqual([rating, damage, 15 - rounds]);
  });

  test("a narrow burst of APDS with 2 net hits is AR 8 and 6P", async () => {
    const card = await declareCard(runner(), predator({ loaded: "apds" }), {
      targets: crowd(1),
      mode: "BF",
      distance: 20,
    }).rolls(2, 0);
    expect([ratingOf(card), damageOf(card)]).toEqual([8, 6]);
  });

  test("a wide burst splits 11 dice into 5 and 5, at AR 8 and 4P, with no minor action", async () => {
    const [actor, gun] = [runner({ firearms: 8 }), predator()];
    const card = await declareCard(actor, gun, { targets: crowd(2), mode: "BF", distance: 20, inCombat: true }).rolls(
      1,
      2,
      1,
      3,
    );
    expect(card.report.rows.slice(0, 2).map(({ rating }) => rating.total)).toEqual([5, 5]);
    expect([ratingOf(card), damageOf(card), gun.counts.ammo, card.due]).toEqual([8, 4, 11, ["resist-target0"]]);
    expect(actionsLeftFor(actor)).toEqual({ major: 0, minor: 2 });
  });

  test("full auto is one roll, which each target defends alone", async () => {
    const card = await declareCard(runner({ firearms: 3 }), predator({ ratings: [11, 11] }), {
      targets: crowd(3),
      mode: "FA",
      radius: 2,
    }).rolls(2, 1, 3, 2);
    expect([ratingOf(card), card.outcome.targets.map(({ success }) => success)]).toEqual([3, [true, false, true]]);
  });

  test.each([
    ["Refusal.attackRating", { ratings: [11, 11] }, { mode: "FA", radius: 4 }],
    ["Refusal.empty", { ammo: 3 }, { mode: "BF" }],
    ["Refusal.empty", { ammo: 3 }, { mode: "SA", targets: crowd(2) }],
    ["Refusal.range", { loaded: "apds" }, { distance: 251 }],
  ])("meets %s with %o, and costs nothing", (refusal, stats, options) => {
    const card = declareCard(runner(), predator(stats), { targets: crowd(1), inCombat: true, ...options });
    expect([card.refusals, card.report.consequences]).toEqual([[refusal], []]);
  });

  test("is refused in a mode that the gun lacks, or at more than 100 targets", () => {
    expect(() => declareCard(runner(), weapon(), { mode: "FA" })).toThrow("Invalid.value");
    expect(() => declareCard(runner(), predator(), { mode: "FA", targets: crowd(101) })).toThrow("Invalid.tooMany");
  });

  test.each([
    ["regular", 10, { physical: 3, stun: 0 }, []],
    ["caseless", 10, { physical: 3, stun: 0 }, []],
    ["apds", 12, { physical: 2, stun: 0 }, []],
    ["explosive", 10, { physical: 4, stun: 0 }, []],
    ["flechette", 11, { physical: 2, stun: 0 }, []],
    ["gel", 10, { physical: 0, stun: 3 }, []],
    ["stickNShock", 11, { physical: 0, stun: 2 }, ["zapped"]],
  ])("%s rounds are AR %i, and do %o", async (loaded, rating, boxes, statuses) => {
    const target = runner({ body: 5 });
    const card = await declareCard(runner(), predator({ loaded }), { targets: [target], mode: "SS" }).rolls(1, 1, 0);
    expect([ratingOf(card), target.counts, target.statuses]).toMatchObject([rating, boxes, statuses]);
  });

  test.each([
    [{ body: 5 }, 1, ["prone"]],
    [{ body: 5 }, 2, []],
    [{ body: 10, agility: 1 }, 3, ["prone"]],
    [{ body: 10, agility: 1 }, 4, []],
  ])("gel leaves %o with %i hits %j", async (stats, hits, statuses) => {
    const target = runner(stats);
    await declareCard(runner(), weapon({ loaded: "gel" }), { targets: [target] }).rolls(1, 1, 2, hits);
    expect(target.statuses).toEqual(statuses);
  });
});

describe("reloading", () => {
  const gun = (ammo = 11) => weapon({ ammo, capacity: 15 });

  test.each([
    [3, 14, 0],
    [10, 15, 6],
  ])("11 of 15 with %i spare leaves %i and %i, and undo takes it back", (quantity, ...left) => {
    const [{ stats, counts }, spare] = [gun(), stock(quantity, { type: "regular" })];
    const card = declareCard(runner(), reloadAction(stats, [spare]));
    expect([counts.ammo, spare.counts.quantity]).toEqual(left);
    card.undo();
    expect([counts.ammo, spare.counts.quantity]).toEqual([11, quantity]);
  });

  test("with another type puts the old rounds back in stock", () => {
    const [{ stats, counts, item }, regular, gel] = [gun(), stock(2, { type: "regular" }), stock(8, { type: "gel" })];
    declareCard(runner(), reloadAction(stats, [regular, gel]), { payload: gel.id });
    expect([counts.ammo, regular.counts.quantity, gel.counts.quantity]).toEqual([8, 13, 0]);
    expect(item.marks).toEqual([{ type: "set", path: "ammo.type", value: "gel" }]);
  });

  test("fills the gun of someone whose rounds are not counted, for a major action", () => {
    const [actor, { stats, counts }] = [npc(), gun()];
    declareCard(actor, reloadAction(stats, null), { inCombat: true });
    expect([counts.ammo, actionsLeftFor(actor).major]).toEqual([15, 0]);
  });

  test("is refused with no rounds, or with no room", () => {
    expect(declareCard(runner(), reloadAction(gun().stats, [])).refusals).toEqual(["Refusal.noRounds"]);
    expect(() => declareCard(runner(), reloadAction(gun(15).stats, null))).toThrow("Refusal.loaded");
  });
});

describe("a tactic", () => {
  const cover = (level) => ({ statuses: [{ status: "cover", level }] });
  const spray = () => weapon({ kind: "spray", ratings: [8, 8] });

  // The pool is 11, the DV 4, and there are two minor actions.
  test.each([
    ["Call a Shot", weapon, {}, { calledShot: true }, [7, 11, 6, 1, 0]],
    ["Trip", sword, {}, { trip: true }, [11, 9, 2, 1, 0]],
    ["two weapons", weapon, {}, { twoWeapons: true }, [5, 11, 4, 1, 0]],
    ["from Cover II", weapon, cover(2), {}, [11, 11, 4, 1, 0]],
    ["from Cover IV", weapon, cover(4), {}, [9, 11, 4, 1, 0]],
    ["a wobbling spray", spray, {}, { spray: "wobbling" }, [11, 10, 3, 2, 0]],
    ["a sweeping spray", spray, {}, { spray: "sweeping" }, [11, 12, 1, 2, 0]],
    ["DV 5 through Structure 7", () => weapon({ damage: 5 }), {}, { barrier: 7 }, [11, 11, 1, 2, 0]],
    ["Shank", sword, {}, { calledShot: true, boost: "shank" }, [9, 9, 6, 1, 1]],
    ["Fire from Cover", weapon, cover(4), { boost: "fireFromCover" }, [9, 11, 4, 2, 2]],
    ["Vitals", weapon, {}, { boost: "vitals" }, [11, 11, 7, 2, 5]],
    ["Vitals with Call a Shot", weapon, {}, { boost: "vitals", calledShot: true }, [7, 11, 7, 1, 5]],
    ["Strength 7, by the book", sword, { strength: 7 }, {}, [11, 13, 4, 2, 0]],
    ["Strength 7 adding damage", sword, { strength: 7 }, { house: { strengthDamage: true } }, [11, 13, 5, 2, 0]],
    [
      "Strength 10 adding damage",
      sword,
      { strength: 10, metatype: "human" },
      { house: { strengthDamage: true } },
      [11, 16, 6, 2, 0],
    ],
    [
      "Strength, which adds nothing to a gun",
      weapon,
      { strength: 10 },
      { house: { strengthDamage: true } },
      [11, 11, 4, 2, 0],
    ],
    [
      "Strength 7 taming recoil",
      predator,
      { strength: 7 },
      { mode: "BF", house: { strengthRecoil: true } },
      [11, 7, 5, 2, 0],
    ],
    [
      "Strength 10 taming recoil",
      predator,
      { strength: 10 },
      { mode: "BF", house: { strengthRecoil: true } },
      [11, 8, 5, 2, 0],
    ],
  ])("%s gives its dice, AR and DV, for its minor actions and Edge", async (_, arm, stats, options, expected) => {
    const actor = runner({ firearms: 8, closeCombat: 8, points: 7, ...stats });
    const card = await declareCard(actor, arm(), { targets: crowd(1), inCombat: true, ...options }).rolls(1, 1);
    expect([
      card.outcome.pool,
      ratingOf(card),
      damageOf(card),
      actionsLeftFor(actor).minor,
      7 - actor.counts.edge,
    ]).toEqual(expected);
  });

  test.each([
    [undefined, 3, 7],
    ["anticipation", 7, 3],
  ])("with %s, 11 dice at three targets are %i each, and leave %i Edge", async (boost, dice, points) => {
    const [actor, gun] = [runner({ firearms: 8, points: 7 }), weapon()];
    const card = await declareCard(actor, gun, { targets: crowd(3), boost }).rolls(1, 1, 1);
    expect(card.report.rows.map(({ rating }) => rating.total)).toEqual([dice, dice, dice]);
    expect([actor.counts.edge, gun.counts.ammo]).toEqual([points, 3]);
  });

  test.each(["shank", "tumble", "knockoutBlow", "fireFromCover", "anticipation", "wrest", "tacticalRoll"])(
    "%s does not ride on a plain shot",
    (boost) => {
      expect(
        () => declareCard(runner({ points: 7 }), weapon(), { targets: crowd(1), boost }).answer().refusals,
      ).toThrow("Invalid.notBefore");
    },
  );

  test("an Edge action that shaped the attack cannot be left unpaid", async () => {
    const card = declareCard(runner({ points: 7 }), weapon(), { targets: crowd(1), boost: "vitals" });
    await expect(card.roll(1, { boost: undefined })).rejects.toThrow("Refusal.declared");
  });

  test.each([
    ["from cover", cover(1), {}, 3, []],
    ["with the off hand", {}, { offHand: true }, 3, ["Refusal.noEdge"]],
    ["with either hand", { modifiers: [{ target: "ambidextrous", value: 1 }] }, { offHand: true }, 4, []],
  ])("AR 11 against DR 3 %s gains and spends Edge as it should", async (_, stats, options, points, refusals) => {
    const actor = runner(stats);
    const card = await declareCard(actor, weapon(), { targets: crowd(1), ...options }).roll(1);
    expect([actor.counts.edge, keys(card.offers()[0].refusals)]).toEqual([points, refusals]);
  });

  test("the dice cap comes before the dice that Edge adds", () => {
    const pool = (options) =>
      declareCard(runner({ firearms: 9, points: 7 }), weapon(), { modifier: 12, ...options }).answer().rating.total;
    const house = { diceCap: true };
    expect([pool({}), pool({ house }), pool({ house, boost: "addEdge" })]).toEqual([24, 20, 23]);
  });

  test.each([
    [7, undefined, 20],
    [8, undefined, 20],
    [12, "addEdge", 23],
  ])("the dice cap counts the wild die: 12 dice and %i more, with %s, are %i", async (modifier, boost, dice) => {
    const options = { modifier, boost, wild: "add", house: { diceCap: true } };
    const [row] = (await declareCard(runner({ firearms: 9, points: 7 }), weapon(), options).roll(0)).report.rows;
    expect([row.dice.length, row.dice.filter(({ wild }) => wild).length]).toEqual([dice, 1]);
  });

  test.each([
    [3, 0],
    [4, 1],
    [5, 2],
    [8, 2],
    [10, 4],
  ])("DV %i makes a hole of %i cm in Structure 8", (damage, size) => {
    expect(holeIn(8, damage)).toBe(size);
  });
});

test.each([
  [3, 5, 6, 6, 8],
  [4, 5, 6, 6, 9],
  [5, 5, 6, 7, 10],
  [5, 7, 8, 9, 12],
])("%i grunts of pool %i and AR %i attack with %i dice and AR %i", (size, pool, rating, ...expected) => {
  const [actor, ...group] = Array.from({ length: size }, () => npc({ firearms: pool - 3 }));
  const card = declareCard(actor, weapon({ ratings: [rating] }), { targets: crowd(1), group });
  expect([card.answer().rating.total, ratingOf(card)]).toEqual(expected);
});

test("two weapons are one action: the second card spends none, and a third begins anew", async () => {
  const shooter = runner({ firearms: 5 });
  const left = [];
  for (let shot = 0; shot < 3; shot++) {
    await declareCard(shooter, weapon(), { twoWeapons: true, inCombat: true }).roll(0);
    left.push(actionsLeftFor(shooter));
  }
  expect(left).toEqual([
    { major: 0, minor: 1 },
    { major: 0, minor: 1 },
    { major: -1, minor: 0 },
  ]);
});

test.each([[["prone", "hitTheDirt"]], [["prone"]], [[]]])(
  "a Tactical Roll makes up for %j, and gives no more",
  (statuses) => {
    expect(
      declareCard(runner({ closeCombat: 3, statuses: [...statuses, "rolledIn"] }), "attack.unarmed").answer().rating
        .total,
    ).toBe(6);
  },
);
