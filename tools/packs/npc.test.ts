import { expect, test } from "vitest";
import pinnedIds from "../../packs/pinned-ids.json" with { type: "json" };
import { copyActor } from "./entries.ts";
import { expandNpc } from "./npc.ts";
import { readPacks } from "./read.ts";

const packs = await readPacks();
const grunt = (key: string) => copyActor(`grunts.${key}`, packs);

test("a lieutenant has the listed figures, augmented, and Edge equal to the Professional Rating", () => {
  expect(grunt("yakuzaBlademaster")).toMatchObject({
    type: "npc",
    system: {
      kind: "lieutenant",
      professionalRating: 4,
      talent: "adept",
      attributes: { agility: { base: 6 }, reaction: { base: 5 }, magic: { base: 4 }, edge: { base: 0 } },
      skills: { closeCombat: { rank: 6, specializations: ["blades"], expertise: "" } },
      printed: { defenseRating: 6, initiative: 8, initiativeDice: 2, physical: 14 },
      edge: { value: 4 },
      biography: expect.stringContaining("<h3>Gear</h3><ul><li>Armor vest (+3)</li>"),
    },
    prototypeToken: {
      actorLink: false,
      disposition: -1,
      bar1: { attribute: "monitors.physical" },
      bar2: { attribute: null },
    },
  });
});

test("an attack has the stat block's figures, and the id, skill and magazine of its entry", () => {
  expect(grunt("eyeFiverGoGanger").items).toMatchObject([
    {
      _id: pinnedIds["weapons.bikeChain"],
      system: { damage: { value: 4, type: "physical" }, attackRatings: { close: 7 }, ratingAttribute: "" },
    },
    { name: "Streetline Special", system: { skill: "firearms", modes: ["SS"], ammo: { value: 6, max: 6 } } },
    { name: "Meta Link" },
  ]);
});

test("a listed Attack Rating gains nothing from the weapon's built-ins", () => {
  const addOns = grunt("docWagonHtrOfficer").items.flatMap(({ system }) => Object.values(system.addOns ?? {}));
  const targets = addOns.flatMap(({ item }) => Object.values(item.system.modifiers).map(({ target }) => target));
  expect(targets).toContain("quickReload");
  expect(targets).not.toContain("attackRating");
});

test("listed grenades are carried, and counted", () => {
  expect(grunt("docWagonHtrOfficer").items.filter(({ type }) => type === "explosive")).toMatchObject([
    { name: "Stun Grenade", system: { quantity: 4, damage: { groundZero: 10, close: 8, near: 6, type: "stun" } } },
    { name: "Flash-Pak", system: { quantity: 6 } },
    { name: "Smoke Grenade", system: { quantity: 2 } },
  ]);
});

test("an adept's powers add nothing to the listed attributes and skills, and keep their other effects", () => {
  const { items } = grunt("seraphimAvengingAngel");
  const targets = items.flatMap(({ system }) => Object.values(system.modifiers).map(({ target }) => target));
  expect(items).toContainEqual(expect.objectContaining({ name: "Improved Reflexes" }));
  expect(targets).toEqual(expect.arrayContaining(["dice", "masking"]));
  expect(targets.filter((target) => /^(attribute|skill)\./.test(target))).toEqual([]);
});

test("a magician has the listed spells", () => {
  const spells = grunt("terraFirstShaman").items.filter(({ type }) => type === "spell");
  expect(spells.map(({ name }) => name)).toEqual(["Acid Stream", "Antidote", "Blast", "Cleansing Heal"]);
});

test.each([
  [{ abilities: ["weapons.club"] }, "weapons.club is gear"],
  [{ abilities: ["spells.heal", "spells.heal"] }, '"spell heal" is used twice'],
  [{ abilities: [{ from: "critterPowers.armor", ratting: 2 }] }, "critterPowers.armor: ratting"],
  [{ abilities: [{ from: "adeptPowers.improvedReflexes", rating: 5 }] }, "5 is outside"],
  [{ abilities: [{ from: "critterPowers.immunity", chooses: "" }] }, "immunity.choice needs harm or text"],
  [{ abilities: [{ from: "critterPowers.fear", statuses: [{ id: "scared" }] }] }, "statuses.0.id"],
  [{ abilities: [{ from: "critterPowers.armor", modifiers: [{ target: "reach", value: 0.5 }] }] }, "A value is whole"],
  [{ attacks: [{ from: "weapons.spoon" }] }, 'No compendium has the entry "weapons.spoon"'],
  [{ attacks: [{ from: "weapons.club" }, { from: "weapons.club" }] }, 'attack "weapons.club" is used twice'],
  [{ attacks: [{ from: "explosives.flashPak", damage: { value: 1 } }] }, "explosives.flashPak is no weapon"],
  [{ gear: ["spells.heal"] }, "spells.heal is a spell, and cannot be carried"],
  [{ gear: ["devices.metaLink", "devices.metaLink"] }, 'gear "devices.metaLink" is used twice'],
  [{ gear: [{ from: "devices.metaLink", grade: "alphaware" }] }, "is no implant"],
  [{ gear: [{ from: "augmentations.cyberjack", rating: 7 }] }, "7 is outside"],
  [{ abilities: [{ from: "complexForms.infusion", chooses: "" }] }, "persona.choice needs matrixAttribute"],
  [{ printed: { defenseRating: 2 } }, "Guard: printed.initiative:"],
])("refuses %j", (fault, message) => {
  const guard = {
    name: "Guard",
    id: "guard00000000000",
    key: "guard",
    art: "hoodie",
    professionalRating: 0,
    attributes: { body: 2, agility: 2, reaction: 2, strength: 2, willpower: 2, logic: 2, intuition: 2, charisma: 2 },
    printed: { defenseRating: 2, initiative: 4, initiativeDice: 1, physical: 9 },
  };
  expect(() => expandNpc({ ...guard, ...fault }, "folder0000000000", "Guard", packs)).toThrow(message);
});
