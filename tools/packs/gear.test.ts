import { describe, expect, test } from "vitest";
import { attackRating } from "../../src/rules/combat/weapon.ts";
import { doseAction } from "../../src/rules/damage/affliction.ts";
import { buyAction } from "../../src/rules/gear/buying.ts";
import { livingCost } from "../../src/rules/gear/lifestyle.ts";
import {
  declareCard,
  fakeShopItem,
  grenade,
  keys,
  npc,
  pointAt,
  runner,
  scene,
  stock,
  substance,
  weapon,
} from "../../src/rules/testing/index.ts";
import { copyActor, copyItem } from "./entries.ts";
import { owner, packs, startOf } from "./testing.ts";

describe("gear that keeps toxins out", () => {
  const toxin = (key) => substance({ damage: "stun", vectors: copyItem(`toxins.${key}`, packs).system.vectors });
  const isReached = (victim, key) =>
    declareCard(runner(), doseAction(stock(1), toxin(key)), { targets: [victim] }).due.length > 0;

  test.each([
    ["gear.gasMask", {}, [false, true, true]],
    ["gear.divingGear", {}, [false, true, true]],
    ["gear.hazmatSuit", {}, [false, false, true]],
    ["augmentations.internalAirTank", { active: true }, [false, true, true]],
    ["augmentations.internalAirTank", {}, [true, true, true]],
    ["accessories.chemicalSeal", {}, [true, true, true]],
  ])("%s %j against an inhaled, a contact and an injected one", (reference, changes, reached) => {
    const victim = owner([[reference, changes]]);
    expect(["nauseaGas", "pepperPunch", "narcoject"].map((key) => isReached(victim, key))).toEqual(reached);
  });

  test("a chemical seal holds for an hour once it is closed, which is a minor action by wireless", () => {
    const sealed = owner(["accessories.chemicalSeal"]);
    const cost = (wireless) => startOf("accessories.chemicalSeal", { wireless }).cost;
    declareCard(sealed, startOf("accessories.chemicalSeal"));
    expect([cost(true), cost(false), isReached(sealed, "pepperPunch")]).toEqual(["minor", "major", false]);
    expect(sealed.conditions).toMatchObject([{ status: "running", seconds: 3600 }]);
  });

  test("a gas grenade passes over a mask, in a fight too, and the card says so", async () => {
    const [masked, bare] = [owner(["gear.gasMask"], { position: pointAt(10) }), runner({ position: pointAt(10) })];
    const gas = grenade({ bands: [], toxin: { ...toxin("nauseaGas"), vectors: ["inhalation", "injection"] } });
    const map = scene(pointAt(10), [masked, bare]);
    const card = await declareCard(runner({ position: pointAt(0) }), gas, { map, inCombat: true }).roll(2);
    expect([masked.statuses, bare.statuses]).toEqual([[], ["exposed"]]);
    expect(keys(card.report.notes)).toEqual(["Note.sealed"]);
  });

  test("a dart's needle goes through a suit, and a squirt does not", async () => {
    const toxins = [stock(9, { substance: substance({ vectors: ["contact", "injection"] }) })];
    const hit = (damage) =>
      declareCard(runner(), weapon({ damage, toxins }), { targets: [owner(["gear.hazmatSuit"])], unaware: true });
    expect((await hit(1).rolls(2, 0)).due).toEqual(["resist-dose-target0"]);
    expect((await hit(null).roll(2)).due).toEqual([]);
  });
});

test("an imaging scope adds 2 from Medium on, to its own gun, and not again with magnifying eyes", () => {
  const [rifle, other] = [1, 2].map(() => weapon({ ratings: [4, 11, 9, 7] }).stats);
  const scope = ["accessories.imagingScope", { tag: rifle.id }];
  const ratings = (gun, ...entries) =>
    ["near", "medium", "far", "extreme"].map((range) => attackRating(owner(entries).character, gun, range)?.total);
  expect(ratings(rifle, scope)).toEqual([11, 11, 9, undefined]);
  expect(ratings(rifle, scope, "augmentations.visionMagnificationImplant")).toEqual([11, 11, 9, undefined]);
  expect(ratings(other, scope)).toEqual([11, 9, 7, undefined]);
});

test.each([
  ["2 2 2 3", "glitch"],
  ["1 1 2 3", "glitch"],
  ["1 1 1 3", "critical"],
  ["2 2 2 5", "glitch"],
  ["2 2 3 3", "none"],
])("with Bad Luck, %s is %s", async (faces, glitch) => {
  const card = await declareCard(owner(["qualities.badLuck"], { logic: 1 }), "test.memory").roll(faces);
  expect(card.outcome.glitch).toBe(glitch);
});

test("Bad Luck raises the odds of a glitch, and not those of a critical one", () => {
  const [unlucky, usual] = [owner(["qualities.badLuck"]), runner()].map((one) =>
    declareCard(one, "test.memory").answer().odds(),
  );
  expect(unlucky.glitch).toBeGreaterThan(usual.glitch);
  expect(unlucky.criticalGlitch).toBeCloseTo(usual.criticalGlitch, 10);
});

test("Water Born adds to swimming, and nothing against toxins", () => {
  const swimmer = owner([["qualities.waterBorn", { rating: 2 }]]);
  expect([swimmer.character.movement.swim, declareCard(swimmer, "test.toxinResistance").answer().rating.total]).toEqual(
    [2, 6],
  );
});

test("Clean Living costs 500 nuyen more a month", () => {
  expect(livingCost({ price: 2000, taxed: false }, owner(["qualities.cleanLiving"]).character)).toBe(2500);
});

test.each([
  ["troll", {}, 1100],
  ["troll", { isArmor: true }, 1100],
  ["troll", { isLifestyle: true }, 1000],
  ["dwarf", {}, 1000],
  ["dwarf", { isArmor: true }, 1100],
  ["ork", { isArmor: true }, 1000],
])("a %s pays for %j, listed at 1,000, %i", (metatype, kind, price) => {
  const buyer = runner({ metatype, nuyen: 5000 });
  const card = declareCard(buyer, buyAction(fakeShopItem({ price: 1000, ...kind }), buyer.assets));
  expect(5000 - buyer.counts.nuyen).toBe(price);
  expect(keys(card.declaration.details).includes("Detail.surcharge")).toBe(price > 1000);
});

test.each([
  ["spirits.air", 5, 10 + 2 * 5],
  ["spirits.beasts", 5, 10 + 2 * 3],
  ["critters.basilisk", 5, 10 + 2],
  ["critters.barghest", 10, 15 + 2],
])("%s moves %i m, and sprints %i with 2 hits", async (reference, walk, metres) => {
  const { move } = copyActor(reference, packs).system;
  const made = (statuses) => npc({ kind: "critter", athletics: 3, statuses, stats: () => ({ move }) });
  const card = await declareCard(made([]), "combat.sprint").roll(2);
  expect([made([]).character.movement.walk, card.report.verdicts[0].label.data.metres]).toEqual([walk, metres]);
  expect(made(["fatigued"]).character.movement).toMatchObject({ walk: 5, sprint: 10 });
});

test("no actor's movement is only words", () => {
  const wordy = packs
    .flatMap(({ actors }) => actors)
    .filter(({ system }) => system.biography?.includes("<h3>Move</h3>"));
  expect(wordy.map(({ name }) => name)).toEqual([]);
});
