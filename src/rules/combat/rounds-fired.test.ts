import { expect, test } from "vitest";
import { declareCard, keys, runner, weapon } from "../testing";

test.each([
  ["SA", 2, 4],
  ["BF", 3, 5],
  ["FA", 3, 5],
])("gel rounds in %s ask for Agility (%i) or Body (%i)", async (mode, ...thresholds) => {
  const asked = async (target) => {
    const gun = weapon({ loaded: "gel", ammo: 30, ratings: [12, 12], modes: [mode] });
    const card = await declareCard(runner(), gun, { targets: [target], unaware: true }).roll(1);
    return card.figure("harm.footing-target0").total;
  };
  expect([await asked(runner()), await asked(runner({ body: 9, agility: 1 }))]).toEqual(thresholds);
});

test("explosive rounds misfire on a critical glitch: the shooter resists the damage, and the gun is gone", async () => {
  const [shooter, target, gun] = [runner(), runner(), weapon({ loaded: "explosive", modes: ["SA"] })];
  gun.counts.quantity = 1;
  const card = await declareCard(shooter, gun, { targets: [target], unaware: true }).rolls("1 1", 1);
  expect([shooter.counts.physical, target.counts.physical, gun.counts.quantity]).toEqual([4, 0, 0]);
  expect(keys(card.report.consequences.flatMap(({ label }) => label ?? []))).toContain("Consequence.misfire");
  expect(declareCard(shooter, weapon({ quantity: 0 })).refusals).toEqual(["Refusal.destroyed"]);
  card.undo();
  expect([shooter.counts.physical, gun.counts.quantity]).toEqual([0, 1]);
});

test.each([
  ["explosive", "1 1 5"],
  ["regular", "1 1 3"],
])("%s rounds do not misfire on %s", async (loaded, faces) => {
  const card = await declareCard(runner({ agility: 4 }), weapon({ loaded })).roll(faces);
  expect([card.outcome.glitch === "none", card.due]).toEqual([false, []]);
});

test("they misfire on the second roll of a split pool too", async () => {
  const targets = [runner(), runner()];
  const shot = declareCard(runner({ firearms: 1 }), weapon({ loaded: "explosive" }), { targets, unaware: true });
  expect((await shot.rolls("3 3", "1 1")).due).toEqual(["resist-misfire"]);
});

test.each([
  ["blades", true],
  ["clubs", false],
  ["unarmedCombat", false],
])("Shank on a called shot with %s: %s", (specialization, isOffered) => {
  const arm = weapon({ kind: "melee", skill: "closeCombat", specialization, ratings: [8], ammo: 0, capacity: 0 });
  const offers = declareCard(runner(), arm, { targets: [runner()], calledShot: true })
    .answer()
    .offers();
  expect(offers.some(({ boost }) => boost === "shank")).toBe(isOffered);
});
