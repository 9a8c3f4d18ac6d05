import { expect, test } from "vitest";
import { imported } from "../../../../tests/support/import-report.ts";
import { ATTRIBUTE_TESTS } from "../../../rules/character/test";
import { attackRating, UNARMED, weaponDamageOf } from "../../../rules/combat/weapon";
import { RANGES } from "../../../rules/core/range";
import { actor, effect, idOf, item } from "../../testing/eden";

const GUN = { type: "WEAPON_FIREARMS", skill: "firearms", dmg: 4, attackRating: [5, 9, 7, 3, 0], ammocap: 20 };
const EVERY_RANGE = (value: string) => Object.fromEntries(RANGES.map((_, at) => [`system.attackRating.${at}`, value]));

const onHost = (name: string, changes, more = {}) => effect(name, changes, { transfer: false, ...more });
const mod = (name: string, effects, system = {}, host = "Carbine") =>
  item(name, "mod", { embeddedInUuid: `Actor.${idOf("Wren")}.Item.${idOf(host)}`, ...system }, { effects });

async function armed(mods, gun = {}) {
  const items = [item("Carbine", "gear", { ...GUN, ...gun }), ...mods];
  const all = await imported(actor("Wren", "Player", { attributes: { bod: { base: 3 } } }, { items }));
  const { _id, system } = all.item("Carbine");
  const weapon = { ...UNARMED, ...system, id: `item.${_id}`, ammo: { type: "regular" }, ratingAttributes: [] };
  const total = (target: string) => all.character.modifiers.total(target, { tags: [weapon.id] });
  const ratings = (ticks = {}) => RANGES.map((range) => attackRating(all.character, weapon, range, { ticks })?.total);
  return { ...all, system, weapon, total, ratings };
}

test("a mod's effect changes one range, the damage and the magazine", async () => {
  const changes = { "system.attackRating.1": "2", "system.attackRating.4": "1", "system.dmg": "1" };
  const grip = mod("Grip", [onHost("Grip", { ...changes, "system.ammocap": "5", "system.attackRating.2": "" })]);
  const { character, weapon, system, ratings, total, report } = await armed([grip], { ammocount: 24 });
  expect(ratings()).toEqual([5, 11, 7, 3, undefined]);
  expect([weaponDamageOf(character, weapon, "near").value.total, total("rounds"), system.ammo.value]).toEqual([
    5, 5, 24,
  ]);
  expect(report).not.toContain("do nothing");
});

test("an override or a multiple counts from the weapon's figure, and what no modifier can do is reported", async () => {
  const changes = [
    ...[
      ["ammocap", 1, "2"],
      ["modes.BF_ar_mod", 5, "-1"],
      ["attackRating.0", 5, "8"],
      ["wild", 5, "true"],
    ],
    ["attackRating.3", 5, "0"],
  ].map(([key, mode, value]) => ({ key: `system.${key}`, mode, value }));
  const { ratings, total, report } = await armed([mod("Kit", [onHost("Kit", {}, { changes })])]);
  expect([ratings()[0], ...["rounds", "recoil.BF", "wildDie"].map(total)]).toEqual([8, 20, 3, 1]);
  expect(report).toMatch(/do nothing here: system\.attackRating\.3\.$/m);
});

test("an effect that is off becomes a tick box", async () => {
  const { character, weapon, ratings } = await armed([
    mod("Rest", [onHost("Prone", EVERY_RANGE("2"), { disabled: true })]),
  ]);
  const [{ id }] = character.modifiers.ticks({ tags: [weapon.id] });
  expect([ratings()[1], ratings({ [id]: true })[1]]).toEqual([9, 11]);
});

test("so does one that lasts some rounds, which is ticked if it was on", async () => {
  const timed = (name: string, changes, disabled: boolean) =>
    mod(name, [onHost("Lit", changes, { disabled, duration: { rounds: 20 } })]);
  const { character, weapon, ratings, report } = await armed([
    timed("Dot", { "system.attackRating.1": "1" }, true),
    timed("Beam", { "system.attackRating.2": "2" }, false),
  ]);
  const [dot, beam] = character.modifiers.ticks({ tags: [weapon.id] });
  expect([ratings(), ratings({ [dot.id]: true, [beam.id]: false })].map((all) => all.slice(1, 3))).toEqual([
    [9, 9],
    [10, 7],
  ]);
  expect(report).not.toContain("do nothing");

  const sight = await armed([timed("Laser Sight", EVERY_RANGE("1"), true)]);
  expect(sight.ratings()).toEqual((await armed([mod("Laser Sight", [])])).ratings());
  expect(sight.report).not.toContain("do nothing");
});

test("a mod that a compendium has counts once, at the file's figure", async () => {
  const sight = mod("Laser Sight", [onHost("On", EVERY_RANGE("3"))], { genesisID: "laser_sight" });
  expect((await armed([sight])).ratings()[1]).toBe(12);
});

test("so does one that the compendium's weapon has built in", async () => {
  const smartgun = mod("Smartgun System, Internal", [onHost("On", EVERY_RANGE("2"))]);
  expect((await armed([smartgun], { genesisID: "ares_predator_vi" })).ratings()[1]).toBe(11);
});

test("armor's mods and a quality's bonus to a test work, and an effect on the owner stays with its mod", async () => {
  const effects = [onHost("Hood", { "system.defense": "1" }), effect("Alert", { "system.attributes.int.mod": "1" })];
  const {
    character,
    pool,
    item: named,
  } = await armed([
    item("Poncho", "gear", { type: "ARMOR", defense: 2, usedForPool: true }),
    mod("Hood", effects, {}, "Poncho"),
    item("Calm", "quality", {}, { effects: [effect("Calm", { "system.derived.composure.mod": "2" })] }),
  ]);
  expect([character.defenseRating.total, pool(ATTRIBUTE_TESTS.composure)]).toEqual([6, 4]);
  const [hood] = Object.values(named("Poncho").system.addOns);
  expect([named("Poncho").effects ?? [], hood.item.effects.map(({ name }) => name)]).toEqual([[], ["Alert"]]);
});
