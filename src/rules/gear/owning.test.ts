import { describe, expect, test } from "vitest";
import { essenceAfter } from "../character/essence";
import { talentAllowsSkill } from "../character/test";
import { medicineActions } from "../combat/healing/medicine";
import { doseAction } from "../damage/affliction";
import { checkInstall, usualMounts, weaponHousings } from "../items/mods";
import { declareCard, fakeItem, fakeShopItem, keys, runner, stock, substance, weapon } from "../testing";
import { atGrade, implantClashes, surgeryAction } from "./implants";

const implants = (value) => ({ target: "implants", value });

describe("fitting", () => {
  const addOn = (given) => ({
    name: "Add-on",
    key: "",
    fitsIn: ["weapon"],
    mountsOn: [],
    capacityCost: 0,
    rating: null,
    ...given,
  });
  const host = (given) => ({
    ...{ name: "Host", housings: ["weapon"], mounts: usualMounts("firearm", "assaultRifle") },
    ...{ capacity: 0, rating: null, quantity: 1, fitted: [], ...given },
  });
  const fitted = (given) => ({ ...addOn(), mount: "", builtIn: false, ...given });

  test.each([
    ["holdout", [0, 0, 0]],
    ["taser", [1, 0, 0]],
    ["heavyPistol", [1, 1, 0]],
    ["submachineGun", [1, 1, 0]],
    ["shotgun", [1, 1, 1]],
  ])("the mounts of a %s", (category, mounts) => {
    expect(Object.values(usualMounts("firearm", category))).toEqual(mounts);
  });

  test("an accessory takes the first of its mounts that is free, and a built-in one takes none", () => {
    const laser = addOn({ mountsOn: ["top", "under"] });
    const on = (...taken) => checkInstall(host({ fitted: taken.map(fitted) }), laser);
    expect(on({ mount: "top", builtIn: true })).toEqual({ mount: "top", refusals: [] });
    expect(on({ mount: "top" })).toEqual({ mount: "under", refusals: [] });
    expect(keys(on({ mount: "top" }, { mount: "under" }).refusals)).toEqual(["Refusal.mount"]);
  });

  test("a weapon takes one of each accessory, whether the first was fitted or built in", () => {
    const second = (first, housings = ["weapon"]) =>
      keys(
        checkInstall(host({ housings, fitted: [fitted(first)] }), addOn({ key: "sling", fitsIn: housings })).refusals,
      );
    expect(second({ key: "sling" })).toEqual(["Refusal.fittedAlready"]);
    expect(second({ key: "sling", builtIn: true })).toEqual(["Refusal.fittedAlready"]);
    expect(second({ key: "bipod" })).toEqual([]);
    expect(second({ key: "sling" }, ["sin"])).toEqual([]);
  });

  test("a waiver for one accessory too many does not let in the next", () => {
    const scope = { key: "scope", mountsOn: ["top"] };
    const waived = host({ fitted: [fitted({ ...scope, mount: "top" }), fitted({ ...scope, mount: "top" })] });
    expect(keys(checkInstall(waived, addOn(scope)).refusals)).toEqual(["Refusal.fittedAlready", "Refusal.mount"]);
    expect(checkInstall(waived, addOn({ mountsOn: ["barrel"] })).refusals).toEqual([]);
  });

  test.each([
    ["heavyPistol", "clip", []],
    ["heavyPistol", "cylinder", ["Refusal.noFit"]],
    ["shotgun", "clip", ["Refusal.noFit"]],
  ])("a silencer on a %s with a %s", (category, feed, refusals) => {
    const gun = host({ housings: weaponHousings("firearm", category, feed) });
    expect(keys(checkInstall(gun, addOn({ fitsIn: ["silenceable"] })).refusals)).toEqual(refusals);
  });

  test.each([
    [3, []],
    [4, ["Refusal.capacity"]],
  ])("Capacity 8 with 5 used, and %d more", (capacityCost, refusals) => {
    const jacket = host({ capacity: 8, fitted: [fitted({ capacityCost: 5 })] });
    expect(keys(checkInstall(jacket, addOn({ capacityCost })).refusals)).toEqual(refusals);
  });

  test.each([
    [4, []],
    [5, ["Refusal.licenseRating"]],
  ])("a licence of rating %d on a SIN of 4", (rating, refusals) => {
    const sin = host({ housings: ["sin"], rating: 4 });
    expect(keys(checkInstall(sin, addOn({ fitsIn: ["sin"], rating })).refusals)).toEqual(refusals);
  });
});

describe("accessories", () => {
  function fire(modifiers, options = {}, given = {}) {
    const gun = weapon({ ratings: [10, 10, 8], ammo: 30, modes: ["SS", "SA", "BF", "FA"] });
    const shooter = runner({ firearms: 3, ...given, modifiers: modifiers.map((one) => ({ on: gun.id, ...one })) });
    const card = declareCard(shooter, gun, { targets: [runner({ armor: given.against })], ...options });
    return {
      card,
      rating: card.declaration.targets[0].ratings.attack.total,
      pool: card.due.length && card.answer().rating.total,
    };
  }
  const smartgun = [
    { target: "attackRating", value: 2, needs: "smartlink", group: "sight" },
    { target: "dice", value: 1, needs: "smartlink" },
  ];
  const laser = [1, 2].map((value) => ({ target: "attackRating", value, group: "sight" }));
  const smartlink = { target: "smartlink", value: 1 };
  const aid = (SA, BF, FA = 0) =>
    Object.entries({ SA, BF, FA }).map(([mode, value]) => ({ target: `recoil.${mode}`, value }));

  test("a smartgun and a laser sight give +2 and a die, and a narrow burst with a gas vent takes 2 off", () => {
    const all = [...smartgun, ...laser, smartlink, ...aid(2, 2)];
    const ranges = ["close", "near", "medium"];
    expect(ranges.map((range) => fire(all, { range }).rating)).toEqual([12, 12, 10]);
    expect(ranges.map((range) => fire(all, { range, mode: "BF" }).rating)).toEqual([10, 10, 8]);
    expect([fire(all).pool, fire(all, { range: "far" }).card.refusals]).toEqual([7, ["Refusal.range"]]);
  });

  test("a smartgun does nothing without a working smartlink", () => {
    expect(fire(smartgun)).toMatchObject({ rating: 10, pool: 6 });
    expect(fire([...smartgun, { ...smartlink, inactive: "Stowed" }])).toMatchObject({ rating: 10, pool: 6 });
  });

  test.each([
    ["SA", 10],
    ["BF", 10],
    ["FA", 7],
  ])("only the best recoil aid counts on %s: a shock pad, a gas vent and a gyro mount", (mode, rating) => {
    expect(fire([...aid(1, 1), ...aid(2, 2), ...aid(2, 4, 3)], { mode }).rating).toBe(rating);
  });

  test("through a scope, after aiming, the target gains no Edge from its armor", async () => {
    const gains = async (statuses) => {
      const { card } = fire([{ target: "scope", value: 1 }], {}, { statuses, against: 11 });
      return (await card.roll(1)).figure("edge.target0").total;
    };
    expect([await gains([]), await gains(["aiming"])]).toEqual([1, 0]);
  });
});

describe("armor", () => {
  test("a troll of Body 4 in a jacket, a vest and a helmet has Defense Rating 10", () => {
    const worn = [
      [4, "worn"],
      [3, "worn"],
      [1, "helmet"],
    ].map(([value, slot]) => ({ target: "defenseRating", value, group: `armor.${slot}` }));
    expect(runner({ metatype: "troll", body: 4, modifiers: worn }).character.defenseRating.total).toBe(10);
  });

  test("fire protection takes the Burning, and wears", async () => {
    const jacket = fakeItem();
    const victim = runner({ wards: [{ status: "burning", uuid: jacket.uuid, path: "", name: "Fire", used: 1 }] });
    await declareCard(runner(), weapon({ element: "fire", damage: 2 }), { targets: [victim] }).rolls(1, 0, 0);
    expect([victim.counts.physical, victim.statuses]).toEqual([3, []]);
    expect(jacket.marks).toEqual([{ type: "set", path: "ward.used", value: 2 }]);
  });
});

describe("implants", () => {
  test.each([
    ["used", 2.2, 50_000, 3],
    ["standard", 2, 100_000, 4],
    ["alphaware", 1.6, 120_000, 5],
    ["betaware", 1.4, 150_000, 6],
    ["deltaware", 1, 250_000, 7],
  ])("Essence 2, 100,000¥ and Availability 4 as %s", (grade, essence, price, availability) => {
    expect(atGrade({ essence: 2, price: 100_000, availability: 4 }, grade)).toEqual({ essence, price, availability });
  });

  test("Agility 5 with +3 and +3 is 9, and 8 after a penalty", () => {
    const agility = (...values) =>
      runner({ agility: 5, modifiers: values.map((value) => ({ target: "attribute.agility", value })) }).character
        .attributes.agility.value;
    expect([agility(3, 3), agility(3, 3, -1)]).toEqual([9, 8]);
  });

  test.each([
    [0, 6, 6],
    [0.1, 5, 6],
    [1, 5, 5],
    [1.1, 4, 5],
  ])("implants of %d Essence leave Magic 6 at %d, with a maximum of %d", (cost, value, maximum) => {
    for (const [talent, id] of [
      ["magician", "magic"],
      ["technomancer", "resonance"],
    ]) {
      expect(runner({ talent, [id]: 6, modifiers: [implants(cost)] }).character.attributes[id]).toMatchObject({
        value,
        maximum,
      });
    }
  });

  test("at Magic 0 a magician is mundane", () => {
    const mage = (cost) => runner({ talent: "magician", magic: 2, modifiers: [implants(cost)] }).character;
    expect([talentAllowsSkill(mage(1), "sorcery"), talentAllowsSkill(mage(1.1), "sorcery")]).toEqual([true, false]);
  });

  test("ten implants of 0.1 take exactly one point", () => {
    const { essence, attributes } = runner({
      talent: "adept",
      magic: 6,
      modifiers: Array(10).fill(implants(0.1)),
    }).character;
    expect([essence.total, attributes.magic.value]).toEqual([5, 5]);
  });

  test("removal leaves a hole, which a later implant fills first", () => {
    const patient = runner({ modifiers: [implants(2), implants(0.5)] });
    declareCard(patient, surgeryAction(fakeShopItem({ implant: { essence: 2, installed: true } }).goods));
    expect(patient.marks).toEqual([{ type: "set", path: "essenceLoss.implants", value: 2.5 }]);
    const { character } = runner({ modifiers: [implants(0.5)], essenceLoss: { implants: 2.5, other: 0 } });
    expect([character.essence.total, essenceAfter(character, 1.5), essenceAfter(character, 3)]).toEqual([
      3.5, 3.5, 2.5,
    ]);
  });

  test.each([
    [0, 1],
    [0.1, 1],
    [1, 3],
    [1.1, 4],
  ])("surgery for %d Essence deals %d boxes of each kind", (essence, boxes) => {
    const patient = runner();
    declareCard(patient, surgeryAction(fakeShopItem({ implant: { essence, installed: false } }).goods));
    expect(patient.counts).toMatchObject({ physical: boxes, stun: boxes });
  });

  test("a sensitive system pays double", () => {
    expect(runner({ modifiers: [implants(1.2), { target: "essenceCost", value: 100 }] }).character.essence.total).toBe(
      3.6,
    );
  });

  test("of two that do not combine, the larger counts, with a warning", () => {
    const replacement = { name: "Replacement", exclusive: ["strength", "agility"] };
    const toner = { name: "Toner", exclusive: ["agility"] };
    const modifiers = [
      { ...replacement, target: "attribute.agility", value: 1 },
      { ...replacement, target: "attribute.strength", value: 1 },
      { ...toner, target: "attribute.agility", value: 2 },
    ];
    const { agility, strength } = runner({ modifiers }).character.attributes;
    expect([agility.value, strength.value]).toEqual([5, 4]);
    expect(implantClashes([replacement, toner, { name: "Plating", exclusive: ["skin"] }])).toHaveLength(1);
  });

  test("a cyberlimb's Agility counts only on a roll that is made with it", () => {
    const modifiers = [2, 4].map((value) => ({ target: "limb.agility", value, on: "item.arm" }));
    const card = declareCard(runner({ firearms: 2, modifiers }), "skill.firearms");
    const [{ id }] = card.answer().ticks;
    expect([card.answer().rating.total, card.answer({ ticks: { [id]: true } }).rating.total]).toEqual([5, 8]);
  });

  test.each([
    [{ target: "woundModifier", value: 1 }, -2],
    [{ target: "doubleWounds", value: 1 }, -6],
    [{ target: "painless", value: 1 }, 0],
    [{ target: "ignoredBoxes", value: 2 }, -1],
    [{ target: "ignoredBoxes", value: 7 }, 0],
  ])("6 Physical and 3 Stun with %o", (modifier, total) => {
    expect(runner({ physical: 6, stun: 3, modifiers: [modifier] }).character.woundModifier.total + 0).toBe(total);
  });

  test.each([
    [0, 3],
    [3, 1],
  ])("platelet factories take a box off a wound of two or more: 4P with %d hits to resist", async (hits, boxes) => {
    const victim = runner({ modifiers: [{ target: "clotting", value: 1 }] });
    await declareCard(runner(), weapon(), { targets: [victim] }).rolls(1, 1, hits);
    expect(victim.counts.physical).toBe(boxes);
  });

  test("a toxin extractor takes its rating off the Power", async () => {
    const victim = runner({ modifiers: [{ target: "toxinPower", value: 3 }] });
    await declareCard(runner(), doseAction(stock(1), substance({ damage: "stun" })), { targets: [victim] }).roll(2);
    expect(victim.counts.stun).toBe(4);
  });
});

describe("qualities", () => {
  const having = (modifier, given = {}) => runner({ points: 7, influence: 2, modifiers: [modifier], ...given });

  test("one that forbids Edge does so on its tests only, before and after the roll", async () => {
    const uncouth = having({ target: "noSpending", value: 1, on: "attribute.charisma" });
    await expect(declareCard(uncouth, "skill.influence", { boost: "addEdge" }).roll(1)).rejects.toThrow(
      "Refusal.noEdge",
    );
    await expect((await declareCard(uncouth, "skill.influence").roll(1)).spend("buyHit")).rejects.toThrow(
      "Refusal.noEdge",
    );
    await (await declareCard(uncouth, "test.memory").roll(1)).spend("buyHit");
    expect(uncouth.counts.edge).toBe(4);
  });

  test("a discount comes off once for a roll, and never brings a cost below 1", async () => {
    const stubborn = having({ target: "boostDiscount", value: 1, on: "attribute.willpower" });
    const card = await declareCard(stubborn, "test.composure").roll(0);
    await (await card.spend("buyHit")).spend("buyHit");
    await (await declareCard(stubborn, "test.composure").roll(0)).spend("rerollDie", { faces: "5" });
    expect(stubborn.counts.edge).toBe(7 - 2 - 3 - 1);
  });

  test("bad luck counts 2s toward a glitch, in the odds too", async () => {
    const card = declareCard(having({ target: "unlucky", value: 1 }, { charisma: 1 }), "skill.influence");
    expect(card.answer().odds().glitch).toBeCloseTo(7 / 27);
    expect((await card.roll("1 2 5")).outcome.glitch).toBe("glitch");
  });

  test("some change the dice of whoever rolls against their bearer", () => {
    const bland = having({ target: "foeDice", value: -2, on: "test.memory" });
    expect(
      [declareCard(runner(), "test.memory", { targets: [bland] }), declareCard(bland, "test.memory")].map(
        (card) => card.answer().rating.total,
      ),
    ).toEqual([4, 6]);
  });

  test("some lower a threshold, but not below 0", () => {
    const jumper = having({ target: "threshold", value: -2, on: "skill.athletics" });
    expect(
      [3, 1].map((threshold) => declareCard(jumper, "skill.athletics", { threshold }).declaration.threshold),
    ).toEqual([1, 0]);
  });

  test("a long reach makes 5 m Close", () => {
    const refusals = (distance) =>
      declareCard(having({ target: "reach", value: 2 }), "attack.unarmed", { distance }).refusals;
    expect([refusals(5), refusals(6)]).toEqual([[], ["Refusal.range"]]);
  });
});

describe("medical gear", () => {
  test("a medkit rolls its rating, and uses a supply", async () => {
    const supplies = stock(2);
    const card = declareCard(runner({ physical: 2 }), medicineActions("medkit", stock(1), 5, { spare: supplies })[0]);
    expect([(await card.roll(0)).outcome.pool, supplies.counts.quantity]).toEqual([8, 1]);
  });

  test("with no refill a medkit uses the supplies that it came with, and then is refused", async () => {
    const kit = stock(1);
    const use = (used) => declareCard(runner({ physical: 2 }), medicineActions("medkit", kit, 5, { used })[0]);
    const { report } = await use(0).roll(0);
    expect(report.consequences[0]).toMatchObject({ uuid: kit.uuid, change: { path: "suppliesUsed", value: 1 } });
    expect(use(1).refusals).toEqual(["Refusal.noSupplies"]);
  });

  test("a stim patch of rating 3 heals 3 Stun for 30 minutes, and then costs 4", () => {
    const [patient, patch] = [runner({ stun: 5 }), stock(1)];
    declareCard(patient, medicineActions("stimPatch", patch, 3)[0]);
    expect([patient.counts.stun, patch.counts.quantity]).toEqual([2, 0]);
    expect(patient.conditions).toMatchObject([
      { seconds: 1800, sequel: { stage: "crash", substance: { crash: { stun: 4 } } } },
    ]);
  });

  test("an antidote patch ends Poisoned", () => {
    const patient = runner({ statuses: [{ status: "poisoned", level: 3 }] });
    declareCard(patient, medicineActions("antidotePatch", stock(1), 1)[0]);
    expect(patient.statuses).toEqual([]);
  });
});
