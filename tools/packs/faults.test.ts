import { expect, test } from "vitest";
import { stringify } from "yaml";
import { manifest } from "../manifest.ts";
import { scratch } from "../testing.ts";
import { PINS_FILE } from "./links.ts";
import { readPacks } from "./read.ts";

const vest = { name: "Vest", id: "vest000000000000", key: "vest", art: "kevlar-vest", source: {} };
const coat = { ...vest, name: "Coat", id: "coat000000000000", key: "coat" };
const PINS = { "armor.vest": vest.id, "armor.coat": coat.id };

function readWith(changes: object, pins: object = PINS) {
  return readPacks(
    scratch({
      ...Object.fromEntries(manifest.packs.map(({ path }) => [`${path}/`, ""])),
      [PINS_FILE]: JSON.stringify(pins),
      "packs/armor/test.yml": stringify({
        folder: { name: "Test", id: "folder0000000000" },
        shared: { type: "armor" },
        items: [vest, { ...coat, ...changes }],
      }),
    }),
  );
}

const link = (id: string) => `<p>@UUID[Compendium.shadowrun6e.armor.Item.${id}]{Vest}</p>`;
const die = { target: "dice", value: 1 };
const tabled = (row: object) => ({ rating: 1, maxRating: 2, price: 5, ratingTable: [row] });

test("a sound source is read, with its links, built-ins and table", async () => {
  const changes = {
    description: link(vest.id),
    comesWith: ["armor.vest"],
    ...tabled({ path: "price", values: [5, 9] }),
  };
  await expect(readWith(changes)).resolves.toHaveLength(manifest.packs.length);
});

test("a listed modifier keeps its id when its value or its place changes", async () => {
  const idsOf = async (modifiers: object[]) =>
    (await readWith({ modifiers })).flatMap(({ items }) =>
      items.flatMap(({ system }) => Object.keys(system.modifiers)),
    );
  const [id] = await idsOf([die]);
  const [, later] = await idsOf([
    { ...die, on: "attack" },
    { ...die, value: 2 },
  ]);
  expect(id).toMatch(/^[A-Za-z0-9]{16}$/);
  expect(later).toBe(id);
});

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
  [{ fitsIn: ["pocket"] }, "Coat: fitsIn.0:"],
  [{ roll: { first: "luck" } }, "Coat: roll.first:"],

  [{ id: "coat000000000001" }, 'armor.coat is pinned to the id "coat000000000000"'],
  [{ key: "longCoat" }, "armor.coat is pinned, and must not be removed"],

  [{ comesWith: ["armor.hat"] }, 'Coat: comesWith: No compendium has the entry "armor.hat"'],
  [{ comesWith: ["armor.coat"] }, "armor.coat has built-ins of its own"],
  [{ comesWith: ["armor.vest", "armor.vest"] }, 'built-in "armor.vest" is used twice'],
  [{ type: "quality", kind: "positive", karma: 1, comesWith: ["armor.vest"] }, "A quality holds no add-ons"],
  [{ description: link("hat0000000000000") }, 'armor.coat links to "Compendium.shadowrun6e.armor.Item.hat0'],
  [{ description: `@UUID[Item.${vest.id}]` }, "which is no entry of ours"],

  [{ modifiers: [{ ...die, target: "attribute.luck" }] }, 'modifiers.0.target: There is no target "attribute.luck"'],
  [{ modifiers: { modifier00000000: { ...die, target: "die" } } }, 'There is no target "die"'],
  [{ modifiers: [{ ...die, on: "skill.cooking" }] }, 'modifiers.0.on: No roll has the tag "skill.cooking"'],
  [{ modifiers: [{ target: "overflow", value: 1, on: "attack" }] }, "overflow is no part of a roll"],
  [{ modifiers: [{ ...die, on: "matrix.hack" }] }, 'No roll has the tag "matrix.hack"'],
  [{ modifiers: [die, die] }, "The same modifier is listed twice"],
  [{ modifiers: [{ ...die, on: "skill.choice" }], chooses: "text" }, "chooses: skill.choice needs skill"],

  [{ modifiers: [{ ...die, perRating: true }] }, "Coat: rating: It has figures that follow a rating"],
  [{ rating: 3, maxRating: 2 }, "Coat: rating: 3 is outside"],
  [{ rating: 1, perRating: ["weight"] }, "Coat: perRating.0:"],
  [{ rating: 1, perRating: ["essence"] }, 'perRating: It has no field "essence"'],
  [tabled({ path: "damage.value", values: [1, 2] }), 'ratingTable: It has no field "damage.value"'],
  [tabled({ path: "modifiers.modifier00000000.value", values: [1, 2] }), "ratingTable: It has no field"],
  [tabled({ path: "price", values: [5] }), "price needs one value for each rating"],
  [tabled({ path: "legality", values: [1, 2] }), "legality needs one value for each rating"],
  [tabled({ path: "price", values: [6, 9] }), "price differs from the entry's own figure"],
])("%j is refused", async (fault, message) => {
  await expect(readWith(fault)).rejects.toThrow(message);
});

test("a new entry must be pinned", async () => {
  await expect(readWith({}, { "armor.vest": vest.id })).rejects.toThrow('"armor.coat": "coat000000000000"');
});

test("a pinned entry must stay", async () => {
  await expect(readWith({}, { ...PINS, "armor.hat": "hat0000000000000" })).rejects.toThrow("armor.hat is pinned");
});
