// The rest of the game, with no code of its own.

import { describe, expect, test } from "vitest";
import { barePool, skillTest, traitTest } from "../character/test";
import { effectiveNetHits } from "../exchange/report";
import { grenade, pointAt, runner, scene, weapon } from "../testing";
import { passiveOppositionOf } from "./difficulty";
import { actUnderReserves, held } from "./testing";

describe("the difficulty against a target", () => {
  const target = (given) =>
    runner({
      ...{ reaction: 4, body: 5, charisma: 2, intuition: 6, logic: 1 },
      ...{ athletics: 3, sorcery: 4, electronics: 7, influence: 2, perception: 5, talent: "magician", magic: 3 },
      ...given,
    }).character;
  const device = { ...barePool(8), rating: { label: "Device Rating", value: 2 } };

  test.each([
    ["a shot", { ...skillTest("firearms"), tags: ["attack"] }, traitTest(["reaction", "intuition"]), 4 + 1],
    ["a spell on the mind", skillTest("sorcery"), traitTest(["willpower", "logic"]), 2 + 2],
    ["a spell on the body", skillTest("sorcery"), traitTest(["body", "willpower"]), 5 + 2],
    ["a hack", skillTest("cracking"), device, 2 + 3],
    ["a lie", skillTest("con"), traitTest(["intuition", "willpower"]), 6 + 1],
    ["a threat", skillTest("influence"), traitTest(["charisma", "willpower"]), 2 + 1],
    ["sneaking", skillTest("stealth"), skillTest("perception"), 6 + 2],
    ["anything else", skillTest("engineering"), traitTest(["body", "charisma"]), 4],
  ])("of %s, in legwork, is its resistance and half its protecting skill", (_, own, opposition, difficulty) => {
    expect(passiveOppositionOf(own, opposition, target(), "legwork").difficulty.total).toBe(difficulty);
  });

  test.each([
    [0, 4],
    [2, 6],
    [5, 7],
  ])("in an action phase, with %i set aside and Athletics 3, is %i", async (combat, difficulty) => {
    const targets = [runner({ reaction: 4, athletics: 3, protection: { combat } })];
    const card = await actUnderReserves(runner({ firearms: 6 }), weapon(), { targets }).roll();
    expect(card.figure("difficulty.target0").total).toBe(difficulty);
  });
});

test("a shot does its damage and net hits, less a third of Body and armor; undo takes it all back", async () => {
  const [shooter, gun, target] = [runner({ firearms: 5 }), weapon(), runner({ body: 4, armor: 4 })];
  const card = await actUnderReserves(shooter, gun, { targets: [target] }).roll("", { reserve: 1 });
  await card.roll();
  const state = () => [target.counts.physical, gun.counts.ammo, held(shooter, "combat"), shooter.counts.edge];
  expect([card.outcome.netHits, card.due, state()]).toEqual([2, [], [4 + 2 - 2, 5, 2, 3]]);
  card.undo();
  expect(state()).toEqual([0, 6, 3, 3]);
});

test("a grenade's blast is soaked in the same way", async () => {
  const victim = runner({ position: pointAt(0), body: 6, armor: 3 });
  const thrower = runner({ athletics: 12, position: pointAt(0, 2) });
  const card = await actUnderReserves(thrower, grenade(), { map: scene(pointAt(0), [victim]) }).roll();
  await card.roll();
  expect(victim.counts.physical).toBe(16 - 3);
});

test.each([
  [3, 1],
  [6, 3],
  [2, 0],
])("a medkit with Biotech %i, against a threshold of 2, heals %i", async (biotech, boxes) => {
  const patient = runner({ stun: 5, essenceLoss: { implants: 3.6 } });
  await actUnderReserves(runner({ biotech }), "heal.medkit", { targets: [patient] }).roll();
  expect(patient.counts.stun).toBe(5 - boxes);
});

test.each([
  [4, true],
  [3, false],
])("a lie with Con %i, to Intuition 3, has success %s", async (con, success) => {
  const card = await actUnderReserves(runner({ con }), "social.deceive", { targets: [runner()] }).roll();
  expect([card.outcome.success, card.due]).toEqual([success, []]);
});

test.each([
  [2, 1],
  [1, 1],
  [0, 0],
])(
  "Conjuring 4 and %i points, against Force 4's eight dice, give %i service and 2 drain",
  async (reserve, services) => {
    const summoner = runner({ talent: "magician", magic: 5, conjuring: 4 });
    const { outcome } = await actUnderReserves(summoner, "skill.conjuring", { against: 8 }).roll("", { reserve });
    expect([outcome.pool, effectiveNetHits(outcome), outcome.targets[0].hits]).toEqual([4 + reserve, services, 2]);
  },
);

test("an unopposed action's hits are its score", async () => {
  const sneak = runner({ stealth: 5 });
  await actUnderReserves(sneak, "social.hide").roll();
  expect(sneak.conditions).toMatchObject([{ status: "hidden", level: 5 }]);
});
