import { describe, expect, test } from "vitest";
import { actionsLeftFor, declareCard, runner, stock, substance, weapon } from "../testing";
import { afflictAction, doseAction } from "./affliction";

const suffer = (target, affliction, options = {}) =>
  declareCard(runner(), afflictAction("Round's end", new Map([[target.uuid, [affliction]]])), {
    targets: [target],
    ...options,
  });
const ongoing = (target) =>
  suffer(target, { type: "ongoing", condition: target.conditions[0] }, { house: { armorSoftens: true } });
const dazed = [{ id: "dazed", level: 0 }];

describe("at the end of a round", () => {
  test("Ross, on 3 boxes and burnt for 2, resists Burning 2 and is on 6", async () => {
    const ross = runner({ physical: 3 });
    await declareCard(runner(), weapon({ damage: 2, element: "fire" }), { targets: [ross] }).rolls(1, 1, 0);
    await ongoing(ross).roll("6 2 2");
    expect([ross.counts.physical, ross.character.woundModifier.total, ross.conditions]).toMatchObject([
      6,
      -2,
      [{ status: "burning", level: 2 }],
    ]);
  });

  test.each([
    [
      { status: "corrosive", level: 5 },
      { physical: 5, stun: 0 },
    ],
    [
      { status: "poisoned", level: 3 },
      { physical: 3, stun: 0 },
    ],
    [
      { status: "poisoned", level: 3, track: "stun" },
      { physical: 0, stun: 3 },
    ],
  ])("%o does %o through any armor", async (condition, boxes) => {
    const target = runner({ statuses: [condition], armor: 13 });
    await ongoing(target).roll(0);
    expect(target.counts).toMatchObject(boxes);
  });
});

test.each([
  [2, 1, 1],
  [1, 0, 0],
])("nausea met with %i hits leaves %i major and %i minor actions", async (hits, ...left) => {
  const target = runner();
  await suffer(target, { type: "nausea" }, { inCombat: true }).roll(hits);
  expect(Object.values(actionsLeftFor(target)).map((count) => Math.max(0, count))).toEqual(left);
});

test.each([
  [2, [{ status: "surprised", rounds: 1 }]],
  [3, []],
])("surprise met with %i hits leaves %j", async (hits, conditions) => {
  const target = runner();
  await suffer(target, { type: "surprise" }).roll(hits);
  expect(target.conditions).toMatchObject(conditions);
});

describe("a toxin", () => {
  const toxin = (given = {}) => substance({ power: 4, damage: "stun", statuses: dazed, ...given });

  test.each([
    [3, 1, 1, 3, [1800]],
    [3, 3, 1, 5, [1800]],
    [3, 1, 4, 0, []],
    [8, 1, 1, 3, [600]],
  ])(
    "on Body %i, in %i doses and with %i hits, does %i Stun and lasts %j seconds",
    async (body, level, hits, stun, seconds) => {
      const [target, vials] = [runner({ body, physical: 3 }), stock(3)];
      const card = await declareCard(runner(), doseAction(vials, toxin()), { targets: [target], level }).roll(hits);
      expect([card.report.rows[0].rating.total, vials.counts.quantity]).toEqual([body + 3, 3 - level]);
      expect([target.counts.stun, target.conditions.map((one) => one.seconds)]).toEqual([stun, seconds]);
    },
  );

  test.each([
    [0, { rounds: 1 }],
    [3, { rounds: 2 }],
    [9, { rounds: 4 }],
    [600, { seconds: 600 }],
  ])("with a Speed of %i seconds waits %o, and is then resisted", async (speed, wait) => {
    const target = runner();
    const card = declareCard(runner(), doseAction(stock(1), toxin({ speed })), { targets: [target], inCombat: true });
    expect([card.due, target.conditions]).toMatchObject([[], [{ status: "exposed", ...wait }]]);
    await suffer(target, target.conditions[0].sequel, { inCombat: true }).roll(1);
    expect([target.counts.stun, target.statuses.at(-1)]).toEqual([3, "dazed"]);
  });

  test.each([
    [0, ["resist-dose-target0"]],
    [1, []],
  ])("on a dart of DV 1 that is resisted with %i hits leaves %j to roll", async (hits, due) => {
    const darts = stock(2, { substance: toxin() });
    const card = await declareCard(runner(), weapon({ damage: 1, toxins: [darts] }), { targets: [runner()] }).rolls(
      1,
      1,
      hits,
    );
    expect([card.due, darts.counts.quantity]).toEqual([due, 1]);
  });

  test("from a weapon with no damage of its own has its duration rolled", async () => {
    const [target, darts] = [
      runner(),
      stock(2, { substance: toxin({ duration: { count: 0, lessBody: false, dice: 1 } }) }),
    ];
    await declareCard(runner(), weapon({ damage: null, toxins: [darts] }), { targets: [target], drawn: [4] }).rolls(
      1,
      1,
      0,
    );
    expect(target.conditions).toMatchObject([{ status: "dazed", seconds: 2400 }]);
  });
});

describe("a drug", () => {
  const kamikaze = substance({
    drug: true,
    power: 4,
    duration: { count: 0, lessBody: false, dice: 1 },
    modifiers: [
      { target: "attribute.strength", value: 2 },
      { target: "initiativeDice", value: 2 },
    ],
    crash: {
      stun: 6,
      length: 2,
      statuses: [{ id: "fatigued", level: 2 }],
      modifiers: [{ target: "attribute.reaction", value: -1 }],
    },
  });

  test("acts unresisted, and its crash is not resisted either", () => {
    const user = runner();
    declareCard(user, doseAction(stock(1), kamikaze), { drawn: [3], inCombat: true });
    expect(user.character).toMatchObject({ attributes: { strength: { value: 5 } }, actions: { minor: 4 } });
    expect(user.conditions).toMatchObject([{ status: "dosed", seconds: 1800 }]);
    const card = suffer(user, user.conditions[0].sequel);
    expect([card.due, user.counts.stun, user.character.attributes.reaction.value]).toEqual([[], 6, 2]);
    expect(user.conditions.slice(1)).toMatchObject([
      { status: "crashing", seconds: 3600 },
      { status: "fatigued", level: 2, seconds: 3600 },
    ]);
  });

  test.each([
    ["crash", 600, 6, { crashing: 3000, fatigued: 3000 }],
    ["crash", 3600, 6, {}],
    ["onset", 600, 0, { dosed: 1200 }],
    ["onset", 2400, 6, { crashing: 3000, fatigued: 3000 }],
    ["onset", 9000, 6, {}],
  ])("whose %s was %i seconds ago has done %i Stun, and leaves %j", (stage, late, stun, left) => {
    const user = runner();
    suffer(user, { type: "dose", substance: kamikaze, power: 4, willing: true, roll: 3, stage, late });
    const seconds = Object.fromEntries(user.conditions.map(({ status, seconds }) => [status, seconds]));
    expect([user.counts.stun, seconds]).toEqual([stun, left]);
  });

  test.each([
    [3, ["dosed"]],
    [4, []],
  ])("that is forced on someone with %i hits leaves them %j", async (hits, statuses) => {
    const target = runner();
    await declareCard(runner(), doseAction(stock(1), kamikaze), { targets: [target], forced: true }).roll(hits);
    expect(target.statuses).toEqual(statuses);
  });

  test("is refused when there is none", () => {
    expect(declareCard(runner(), doseAction(stock(0), kamikaze)).refusals).toEqual(["Refusal.stock"]);
  });
});
