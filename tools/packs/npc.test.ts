import { expect, test } from "vitest";
import { copyActor } from "./entries.ts";
import { expandNpc } from "./npc.ts";
import pinnedIds from "./pinned-ids.json" with { type: "json" };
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
      biography: expect.stringContaining("<h3>Powers</h3><ul><li>Astral Perception</li>"),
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
  ]);
});

test("listed grenades are carried, and counted", () => {
  expect(grunt("docWagonHtrOfficer").items.filter(({ type }) => type === "explosive")).toMatchObject([
    { name: "Stun Grenade", system: { quantity: 4, damage: { groundZero: 10, close: 8, near: 6, type: "stun" } } },
    { name: "Flash-Pak", system: { quantity: 6 } },
    { name: "Smoke Grenade", system: { quantity: 2 } },
  ]);
});

test.each([
  [{ attacks: [{ from: "weapons.spoon" }] }, 'No compendium has the entry "weapons.spoon"'],
  [{ attacks: [{ from: "weapons.club" }, { from: "weapons.club" }] }, 'attack "weapons.club" is used twice'],
  [{ attacks: [{ from: "explosives.flashPak", damage: { value: 1 } }] }, "explosives.flashPak is no weapon"],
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
