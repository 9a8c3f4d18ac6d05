import { expect, test } from "vitest";
import { readPacks } from "./read.ts";
import { expandRunner } from "./runner.ts";

const packs = await readPacks();

const ann = {
  ...{ type: "character", name: "Ann", id: "ann0000000000000", key: "ann", art: "cowled" },
  ...{ biography: ["Less <b> is more."], build: {}, karma: 0, nuyen: 0, languages: {} },
};
const expand = (more: object) => expandRunner({ ...ann, ...more }, "folder0000000000", "Ann", packs);

test("a runner's figures follow from their draft", () => {
  const build = {
    priorities: { magic: "B", skills: "E" },
    talent: "magician",
    attributes: { body: { points: 2, karma: 1 }, edge: { adjustment: 2 }, magic: { adjustment: 3 } },
    skills: { sorcery: { points: 4, karma: 1 } },
  };
  expect(expand({ build })).toMatchObject({
    system: {
      attributes: { body: { base: 4 }, agility: { base: 1 }, magic: { base: 6 } },
      skills: { sorcery: { rank: 5 } },
      edge: { value: 3 },
      biography: "<p>Less &lt;b> is more.</p>",
    },
    flags: { shadowrun6e: { build } },
  });
});

test("add-ons are paid for and mounted, and a focus and a favourite find their weapon", () => {
  const { items, system } = expand({
    items: [
      { from: "weapons.aresPredatorVi", fitted: ["accessories.silencer"] },
      "weapons.katana",
      { from: "foci.weaponFocus", choice: "weapons.katana" },
    ],
    favourites: ["weapons.katana", "skill.con"],
  });
  const [gun, katana, focus] = items;
  expect(Object.values(gun.system.addOns)).toMatchObject([
    { builtIn: true },
    { builtIn: true },
    { builtIn: false, mount: "barrel", item: { system: { price: 500 } } },
  ]);
  expect(focus.system).toMatchObject({ bonded: true, active: true, choice: katana._id });
  expect(system.favourites).toEqual([`item.${katana._id}`, "skill.con"]);
});

test.each([
  [{ items: [{ from: "weapons.katana", covers: "Blades" }] }, "Ann: weapons.katana has no covers"],
  [{ items: [{ from: "gear.fakeSin", rating: 7 }] }, "7 is outside"],
  [{ items: [{ from: "spells.heal", fitted: ["accessories.silencer"] }] }, "holds no add-ons"],
  [{ items: ["weapons.katana", "weapons.katana"] }, "is used twice"],
  [{ garage: [{ from: "grunts.humanisGoon", name: "Bob" }] }, "is no vehicle"],
  [{ build: { priorities: { magic: "F" } } }, "build.priorities.magic"],
])("refuses %j", (fault, message) => {
  expect(() => expand(fault)).toThrow(message);
});
