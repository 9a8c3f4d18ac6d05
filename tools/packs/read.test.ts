import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { manifest } from "../manifest.ts";
import { scratch } from "../testing.ts";
import { keyOf } from "./entries.ts";
import pinnedIds from "./pinned-ids.json" with { type: "json" };
import { readPacks } from "./read.ts";

describe("the compendiums", async () => {
  const packs = await readPacks();
  const entries = new Map(
    packs.flatMap(({ name, items }) => items.map((item) => [`${name}.${item.system.key}`, item])),
  );
  const system = (reference: string) => entries.get(reference)?.system;

  // Worlds and macros link to these. Add a line for a new entry, and never change or remove one.
  test("keep every key and id", () => {
    const ids = packs.flatMap(({ name, items, actors }) =>
      [...items, ...actors].map((entry) => [`${name}.${keyOf(entry)}`, entry._id]),
    );
    expect(Object.fromEntries(ids)).toEqual(pinnedIds);
  });

  test("hold all of their entries", () => {
    expect(Object.fromEntries(packs.map(({ name, items, actors }) => [name, items.length + actors.length]))).toEqual({
      weapons: 94,
      armor: 17,
      ammunition: 43,
      explosives: 21,
      toxins: 20,
      grunts: 21,
    });
  });

  test("a gun arrives whole, loaded and equipped", () => {
    expect(system("weapons.rugerSuperWarhawk")).toEqual({
      key: "rugerSuperWarhawk",
      source: { book: "core", page: 254 },
      reminder: "",
      description: "",
      rating: null,
      ratingTable: [],
      modifiers: {},
      equipped: true,
      quantity: 1,
      price: 400,
      availability: 3,
      legality: "licensed",
      wireless: true,
      kind: "firearm",
      category: "heavyPistol",
      skill: "firearms",
      specialization: "heavyPistols",
      damage: { value: 4, type: "physical", element: "" },
      attackRatings: { close: 8, near: 11, medium: 8, far: null, extreme: null },
      ratingAttribute: "",
      maxRange: null,
      modes: ["SA"],
      ammo: { value: 6, max: 6, feed: "cylinder" },
      payload: "",
    });
  });

  test.each([
    ["weapons.knife", { ratingAttribute: "strength", maxRange: 20, ammo: { value: 0, max: 0, feed: "" } }],
    ["weapons.monofilamentWhip", { ratingAttribute: "reaction", skill: "exoticWeapons", legality: "illegal" }],
    ["weapons.stunBaton", { damage: { value: 5, type: "stun", element: "electricity" } }],
    ["weapons.armtechMgl6", { damage: { value: null }, attackRatings: { close: null, near: 8 }, payload: "grenade" }],
    ["weapons.onotariInterceptor", { payload: "rocket" }],
    ["weapons.parashieldDartPistol", { payload: "toxin" }],
    ["armor.armorVest", { slot: "worn", defenseRating: 3, capacity: 6, price: 750 }],
    ["armor.riotShield", { slot: "shield", defenseRating: 2 }],
    ["armor.tresChicCloak", { source: { book: "seattle", page: 335 } }],
    [
      "ammunition.heavyPistolRegular",
      { fits: ["heavyPistol", "submachineGun"], type: "regular", quantity: 10, price: 1 },
    ],
    ["ammunition.lightPistolGel", { type: "gel", price: 0.75 }],
    ["ammunition.rifleApds", { type: "apds", price: 6, availability: 2, legality: "licensed" }],
    ["ammunition.bolts", { fits: ["crossbow"], quantity: 10, price: 5 }],
    [
      "explosives.fragmentationRocket",
      { damage: { groundZero: 16, close: 12, near: 8, type: "physical" }, radius: 30 },
    ],
    ["explosives.gasGrenade", { kind: "grenade", cloud: "gas", radius: 5, damage: { groundZero: 0 } }],
    ["explosives.smokeMissile", { kind: "rocket", cloud: "smoke", radius: 10, rating: 1, price: 1700 }],
    ["explosives.flashPak", { statuses: { groundZero: [{ id: "blinded", level: 3 }], near: [{ level: 1 }] } }],
    ["toxins.narcoject", { drug: false, vectors: ["injection"], speed: 0, power: 15, damage: "stun" }],
    ["toxins.gammaScopolamine", { damage: "", duration: { seconds: 1800, count: 6, lessBody: true, dice: 0 } }],
    [
      "toxins.nauseaGas",
      {
        speed: 9,
        statuses: [
          { id: "dazed", level: 0 },
          { id: "nauseated", level: 0 },
        ],
      },
    ],
    ["toxins.jazz", { drug: true, duration: { seconds: 600, count: 0, lessBody: false, dice: 1 } }],
    ["toxins.kamikaze", { crash: { stun: 6, length: 2, statuses: [{ id: "fatigued", level: 2 }] } }],
  ])("%s", (reference, expected) => {
    expect(system(reference)).toMatchObject(expected);
  });

  test("the bow's table follows its formulas, rounded up, and its own figures are those at rating 4", () => {
    const byRating = (formula: (rating: number) => number) =>
      Array.from({ length: 14 }, (_, index) => Math.ceil(formula(index + 1)));
    expect(system("weapons.bow")).toMatchObject({
      rating: 4,
      damage: { value: 2 },
      attackRatings: { close: 2, near: 4, medium: 1 },
      price: 140,
      availability: 2,
      ratingTable: [
        { path: "damage.value", values: byRating((rating) => rating / 2) },
        { path: "attackRatings.close", values: byRating((rating) => rating / 2) },
        { path: "attackRatings.near", values: byRating((rating) => rating) },
        { path: "attackRatings.medium", values: byRating((rating) => rating / 4) },
        { path: "price", values: byRating((rating) => 100 + rating * 10) },
        { path: "availability", values: byRating((rating) => rating / 3) },
      ],
    });
  });

  test("ammunition fits only categories that weapons have", () => {
    const systems = [...entries.values()].map((item) => item.system);
    const categories = systems.flatMap((data) => ("category" in data ? data.category : []));
    expect(categories).toEqual(expect.arrayContaining(systems.flatMap((data) => ("fits" in data ? data.fits : []))));
  });

  test("an explosive package of rating 10 does 10, 5 and 2 out to 10 m", () => {
    const table = system("explosives.explosivePackage")?.ratingTable ?? [];
    expect(Object.fromEntries(table.map(({ path, values }) => [path, values[9]]))).toEqual({
      "damage.groundZero": 10,
      "damage.close": 5,
      "damage.near": 2,
      radius: 10,
      price: 2500,
      availability: 4,
    });
  });

  test("deepweed helps while it acts, and costs a die in the crash", () => {
    expect(Object.values(system("toxins.deepweed")?.modifiers ?? {})).toMatchObject([
      { target: "attribute.willpower", value: 1, crash: false },
      { target: "astralPerception", value: 1, crash: false },
      { target: "dice", value: -1, on: "", crash: true },
    ]);
  });

  test("the chameleon suit gives Edge on Stealth, and 2 Defense Rating while wireless", () => {
    expect(Object.values(system("armor.chameleonSuit")?.modifiers ?? {})).toMatchObject([
      { target: "edge", value: 1, on: "skill.stealth", wireless: false },
      { target: "defenseRating", value: 2, wireless: true },
    ]);
  });
});

describe("a faulty source", () => {
  const vest = { name: "Vest", id: "vest000000000000", key: "vest", art: "kevlar-vest", source: {} };
  const coat = { ...vest, name: "Coat", id: "coat000000000000", key: "coat" };

  test.each([
    [{ id: "short" }, "Coat: id: An id is 16 letters and digits"],
    [{ id: vest.id }, 'The id "vest000000000000" is used twice'],
    [{ id: "folder0000000000" }, 'The id "folder0000000000" is used twice'],
    [{ key: "Long Coat" }, "Coat: key: A key is a name in camel case"],
    [{ key: "vest" }, 'The armor key "vest" is used twice'],
    [{ art: undefined }, "Coat: art:"],
    [{ art: "no-such-picture" }, 'no picture called "no-such-picture"'],
    [{ defenceRating: 3 }, "packs/armor/test.yml: Coat: defenceRating:"],
    [{ price: "cheap" }, "Coat: price:"],
  ])("%o is refused", async (fault, message) => {
    const root = scratch({
      ...Object.fromEntries(manifest.packs.map(({ path }) => [`${path}/`, ""])),
      "packs/armor/test.yml": stringify({
        folder: { name: "Test", id: "folder0000000000" },
        shared: { type: "armor" },
        items: [vest, { ...coat, ...fault }],
      }),
    });
    await expect(readPacks(root)).rejects.toThrow(message);
  });
});
