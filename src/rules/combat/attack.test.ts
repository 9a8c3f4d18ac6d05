import { describe, expect, test } from "vitest";
import { declareCard, runner, weapon } from "../testing";

const melee = { kind: "melee", skill: "closeCombat", ratingAttributes: ["strength"] };
const ratingOf = (card) => card.declaration.targets[0].ratings.attack.total;
const state = ({ counts, character, statuses }) => [counts.physical, character.woundModifier.total, statuses];

describe("Monica shoots Ross", () => {
  async function shot() {
    const [monica, ross, gun] = [runner({ firearms: 3 }), runner({ armor: 3 }), weapon()];
    const card = await declareCard(monica, gun, { targets: [ross], distance: 10 }).rolls(
      "6 5 4 3 2 2",
      "5 5 4 3 2 1",
      "5 3 1",
    );
    return { monica, ross, gun, card };
  }

  test("and a tie lands for 3 boxes", async () => {
    const { monica, ross, gun, card } = await shot();
    expect([ratingOf(card), card.figure("defenseRating.target0").total]).toEqual([11, 6]);
    expect([monica.counts.edge, gun.counts.ammo]).toEqual([4, 5]);
    expect(state(ross)).toEqual([3, -1, []]);
  });

  test("late Edge makes it 4 and knocks him down, and undo takes it all back", async () => {
    const { monica, ross, gun, card } = await shot();
    await card.spend("rerollDie", { faces: "5" });
    expect([monica.counts.edge, ...state(ross)]).toEqual([3, 4, -1, ["prone"]]);
    card.undo();
    expect([monica.counts.edge, gun.counts.ammo, ...state(ross)]).toEqual([3, 6, 0, 0, []]);
  });

  test("a box that he has healed on the card stays healed after her late Edge", async () => {
    const { ross, card } = await shot();
    await card.spend("healPhysical", { party: "target0", waive: true });
    await card.spend("rerollDie", { faces: "5" });
    expect(ross.counts.physical).toBe(3);
  });

  test("his own late Edge makes it a miss, and no damage stays", async () => {
    const { ross, card } = await shot();
    await card.spend("rerollDie", { party: "target0", faces: "6" });
    expect([card.outcome.success, ross.counts.physical, ross.counts.edge]).toEqual([false, 0, 2]);
  });
});

describe("an attack", () => {
  test("misses with no hits against none", async () => {
    const card = await declareCard(runner(), weapon(), { targets: [runner()] }).rolls(0, 0);
    expect([card.outcome.success, card.exchange.prompts()]).toEqual([false, []]);
  });

  test.each([
    [{ distance: 3 }, 10],
    [{ distance: 60 }, 8],
    [{ range: "medium" }, 8],
  ])("Chandler's Predator at %o has AR %i, and the same pool", (options, rating) => {
    const card = declareCard(runner({ firearms: 3 }), weapon({ ratings: [10, 10, 8] }), {
      targets: [runner()],
      ...options,
    });
    expect([ratingOf(card), card.answer().rating.total]).toEqual([rating, 6]);
  });

  test.each([
    ["Refusal.range", { ratings: [10, 10, 8] }, 251, 2],
    ["Refusal.attackRating", {}, 2, -8],
    ["Refusal.maxRange", { maxRange: 20 }, 21, 0],
    ["Refusal.empty", { ammo: 0 }, 10, 0],
    ["Refusal.range", { ...melee, ratings: [6] }, 4, 0],
  ])("meets %s with %o at %i m", (refusal, stats, distance, value) => {
    const card = declareCard(runner({ modifiers: [{ target: "attackRating", value }] }), weapon(stats), { distance });
    expect([card.refusals, card.exchange.prompts(), card.report.consequences]).toEqual([[refusal], [], []]);
  });

  test.each([
    ["stabbed", 2, 6 + 4, 3 + 2],
    ["thrown", 10, 2, 3 + 5],
  ])("a knife is %s at %i m with AR %i and %i dice", (_, distance, rating, dice) => {
    const actor = runner({ strength: 4, closeCombat: 2, athletics: 5 });
    const card = declareCard(actor, weapon({ ...melee, ratings: [6, 2] }), { targets: [runner()], distance });
    expect([ratingOf(card), card.answer().rating.total]).toEqual([rating, dice]);
  });

  test.each([
    ["human", { stun: 3, physical: 0 }],
    ["troll", { stun: 0, physical: 3 }],
  ])("a %s's punch is DV 2, with Reaction + Strength as AR", async (metatype, boxes) => {
    const target = runner();
    const card = await declareCard(runner({ metatype, strength: 5 }), "attack.unarmed", { targets: [target] }).rolls(
      1,
      0,
      0,
    );
    expect(ratingOf(card)).toBe(8);
    expect(target.counts).toMatchObject(boxes);
  });

  test("is not opposed by the unconscious, who still resist", async () => {
    const card = await declareCard(runner(), weapon(), { targets: [runner({ stun: 10, armor: 5 })] }).rolls(1, "", 0);
    expect(card.report.rows.map(({ rating }) => rating.total)).toEqual([2, 0, 3]);
  });
});

describe("damage", () => {
  async function dealt(target, damage, track, resisted = 0) {
    return declareCard(runner(), weapon({ damage, track }), { targets: [target] }).rolls(1, 1, resisted);
  }

  test("spills from Stun to Physical, and undo takes back both", async () => {
    const target = runner({ stun: 8 });
    const card = await dealt(target, 5, "stun");
    expect(target.counts).toMatchObject({ stun: 10, physical: 3 });
    expect(target.character).toMatchObject({ woundModifier: { total: -4 }, collapse: "unconscious" });
    card.undo();
    expect(target.counts).toMatchObject({ stun: 8, physical: 0 });
  });

  test.each([
    [9, null, 6],
    [10, "unconscious", 6],
    [15, "unconscious", 1],
    [16, "dead", 0],
  ])("%iP leaves Body 3 %s, with %i overflow to spare", async (damage, collapse, value) => {
    const target = runner();
    await dealt(target, damage, "physical");
    expect(target.character).toMatchObject({ collapse, overflow: { value }, woundModifier: { total: -3 } });
  });

  test("that is wholly resisted heals nothing", async () => {
    const target = runner({ physical: 2 });
    await dealt(target, 1, "physical", 3);
    expect(target.counts.physical).toBe(2);
  });
});

describe("someone prone", () => {
  const prone = () => runner({ statuses: ["prone"], firearms: 3, closeCombat: 3, athletics: 3 });

  test.each([
    [3, 4],
    [50, 4],
    [51, 8],
  ])("defends at %i m with %i dice", async (distance, dice) => {
    const card = await declareCard(runner(), weapon(), { targets: [prone()], distance }).roll(1);
    expect(card.answer().rating.total).toBe(dice);
  });

  test.each([
    ["a gun", {}, 6, 10],
    ["a bow", { kind: "projectile", category: "bow", skill: "athletics" }, 2, 8],
    ["a sword", melee, 2, 11],
  ])("attacks with %s", (_, stats, dice, rating) => {
    const card = declareCard(prone(), weapon(stats), { targets: [runner()], distance: 1 });
    expect([card.answer().rating.total, ratingOf(card)]).toEqual([dice, rating]);
  });

  test("moves 2 m, and cannot sprint", () => {
    expect(prone().character.movement).toMatchObject({ walk: 2, sprint: 0 });
  });
});
