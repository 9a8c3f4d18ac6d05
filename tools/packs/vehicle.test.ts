import { describe, expect, test } from "vitest";
import { manifest } from "../manifest.ts";
import { copyActor, copyItem } from "./entries.ts";
import type { ItemSystem } from "./item-schemas.ts";
import { expandItem } from "./item.ts";
import type { PackActor } from "./pack.ts";
import { readPacks } from "./read.ts";
import { expandVehicle } from "./vehicle.ts";

const packs = await readPacks();
const system = (reference: string): ItemSystem => copyItem(reference, packs).system;
const vehicle = (key: string): PackActor => copyActor(`vehicles.${key}`, packs);

const FIGURES = [
  ...["handling", "handlingOffRoad", "acceleration", "speedInterval", "topSpeed"],
  ...["body", "armor", "pilot", "sensor", "seats", "availability", "price"],
];

describe("vehicles", () => {
  const all = packs.find(({ name }) => name === "vehicles")?.actors ?? [];

  test.each([
    ["fordAmericar", "vehicle", "car", "ground", [4, 5, 9, 20, 160, 11, 4, 1, 2, 4, 2, 16000]],
    ["hondaSpirit", "vehicle", "car", "ground", [4, 5, 15, 20, 150, 10, 3, 1, 1, 4, 2, 13000]],
    ["gmcBulldogStepVan", "vehicle", "van", "ground", [5, 7, 10, 10, 140, 16, 12, 2, 3, 10, 2, 35000]],
    ["yntDelfin", "vehicle", "submarine", "water", [5, null, 18, 10, 70, 6, 12, 3, 3, 3, 3, 110000]],
    ["cessnaC750", "vehicle", "fixedWing", "air", [5, null, 20, 25, 250, 8, 2, 2, 1, 4, 2, 150000]],
    ["gmNissanDoberman", "drone", "medium", "ground", [3, 5, 10, 15, 100, 4, 6, 2, 3, 0, 2, 6500]],
    ["mctNissanRotoDrone", "drone", "medium", "air", [3, null, 20, 30, 160, 5, 6, 3, 2, 0, 2, 5000]],
  ])("%s is a %s", (key, kind, category, medium, figures) => {
    const own = vehicle(key).system;
    expect(own).toMatchObject({ key, kind, category, medium, legality: "legal", source: { book: "core" } });
    expect(FIGURES.map((field) => own[field])).toEqual(figures);
  });

  test("each stores all that the browser reads, and has a linked token with one bar", () => {
    const stored = [...FIGURES, "key", "kind", "category", "medium", "legality", "source"];
    expect(all).toHaveLength(53);
    for (const { type, system: own, prototypeToken } of all) {
      expect(type).toBe("vehicle");
      expect(Object.keys(own)).toEqual(expect.arrayContaining(stored));
      expect(prototypeToken).toMatchObject({ actorLink: true, bar2: { attribute: null } });
    }
  });

  test("a source names its book", () => {
    expect(vehicle("fordAmericar").system.source).toEqual({ book: "core", page: 296 });
    expect(vehicle("mapmasterDrone").system.source).toEqual({ book: "seattle", page: 336 });
  });

  test("the turret stands still", () => {
    const still = { topSpeed: 0, acceleration: 0, speedInterval: 0, seats: 0 };
    expect(vehicle("fixedTurret").system).toMatchObject({ ...still, kind: "turret", body: 6, source: { page: null } });
  });

  const melee = (value: number, close: number): object => ({
    ...{ kind: "melee", ratingAttribute: "" },
    ...{ damage: { value, type: "physical" }, attackRatings: { close } },
  });

  test.each([
    ["fordAmericar", []],
    ["gmNissanDoberman", [{ key: "standardWeaponMount", quantity: 1 }]],
    ["nissanSamurai", [{ key: "standardWeaponMount", quantity: 2 }, melee(3, 6)]],
    ["nissanOni", [{ key: "standardWeaponMount", quantity: 2 }, melee(3, 6)]],
    ["mctHornet", [{ ...melee(1, 4), payload: "toxin" }]],
    ["fixedTurret", [{ key: "heavyWeaponMount", quantity: 1 }]],
  ])("what %s comes with", (key, items) => {
    expect(vehicle(key).items.map((item) => item.system)).toMatchObject(items);
  });

  test("players can read the pack, as they buy from it", () => {
    expect(manifest.packs.find(({ name }) => name === "vehicles")?.ownership.PLAYER).toBe("OBSERVER");
  });

  const cart = {
    ...{ type: "vehicle", name: "Cart", id: "cart000000000000", key: "cart", art: "jeep", source: {} },
    ...{ kind: "vehicle", medium: "ground", ...Object.fromEntries(FIGURES.map((field) => [field, 1])) },
  };

  test.each([
    [{ category: "fixed_wing" }, "Cart: category"],
    [{ body: undefined }, "Cart: body"],
    [{ gear: ["gear.mount"] }, 'No compendium has the entry "gear.mount"'],
  ])("refuses %j", (fault, message) => {
    expect(() => expandVehicle({ ...cart, ...fault }, "folder0000000000", "Cart", packs)).toThrow(message);
  });
});

test.each([
  ["riggerInterface", "riggerInterface", 1000],
  ["standardWeaponMount", "standardMount", 2500],
  ["heavyWeaponMount", "heavyMount", 5000],
  ["manualOperation", "manualOperation", 500],
])("the modification %s gives one %s", (key, target, price) => {
  expect(system(`gear.${key}`)).toMatchObject({ category: "vehicle", price });
  expect(Object.values(system(`gear.${key}`).modifiers)).toMatchObject([{ target, value: 1 }]);
});

test.each(["clearsight", "electronicWarfare", "evasion", "maneuvering", "stealth", "targeting"])(
  "the %s autosoft runs, and is priced by rating",
  (autosoft) => {
    expect(system(`programs.${autosoft}Autosoft`)).toMatchObject({
      ...{ kind: "autosoft", autosoft, active: true, chooses: autosoft === "targeting" ? "text" : "" },
      ...{ rating: 1, minRating: 1, maxRating: 9, price: 500, availability: 1, perRating: ["price", "availability"] },
    });
  },
);

test("an autosoft must say which it is", () => {
  const entry = { type: "program", name: "Soft", id: "soft000000000000", key: "soft", art: "cpu", source: {} };
  expect(() => expandItem({ ...entry, kind: "autosoft" }, null, "Soft")).toThrow("Soft: autosoft");
});

test("a console runs six programs", () => {
  const programs = packs.find(({ name }) => name === "programs")?.items ?? [];
  const names = programs.filter(({ system: own }) => "forConsoles" in own && own.forConsoles).map(({ name }) => name);
  expect(names.toSorted()).toEqual(["Armor", "Encryption", "Signal Scrubber", "Stealth", "Toolbox", "Virtual Machine"]);
});

test("a control rig stands at its rating, and touches no roll by itself", () => {
  expect(Object.values(system("augmentations.controlRig").modifiers)).toMatchObject([
    { target: "controlRig", value: 1, perRating: true, on: "", situation: "" },
  ]);
});
