// What a stat block says in passing is read, and what is guessed in its place is reported.

import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../../tools/cli/convert.ts";
import { libraryOf, shelve } from "../../../../tools/packs/library.ts";
import { readPacks } from "../../../../tools/packs/read.ts";
import { masteryOf } from "../../../rules/character/skills";
import { drainTest } from "../../../rules/damage/drain";
import { poolOf } from "../../../rules/exchange/pool";
import { deriveActor } from "../../build/derive-actor";
import { convertImport, warningsOf } from "../../convert";

const library = libraryOf(shelve(await readPacks()));
const ATTRIBUTES = "B 3, A 3, R 3, S 2, W 5, L 3, I 6, C 4";

async function imported(lines, { name = "Someone", more = "" } = {}) {
  const conversion = await convertImport(`${name}\n${ATTRIBUTES}${more}, ESS 6\n${lines}`, { library, say: inEnglish });
  const [{ actor, basis }] = conversion.imports;
  const item = (wanted) => actor.items.find((one) => one.name === wanted);
  const character = deriveActor({ ...basis.stats, tradition: actor.system.tradition }, basis.items);
  const told = warningsOf(conversion).map(inEnglish).join("\n");
  return { ...actor.system, name: actor.name, item, character, told };
}

async function caster(lines) {
  const made = await imported(`${lines}\nSkills: Sorcery 5`, { more: ", M 5" });
  return { ...made, pool: poolOf(made.character, drainTest(made.character), {}).total };
}

describe("drain", () => {
  test.each([
    ["Tradition: Druid\nDrain: Willpower + Intuition (11)", "Druid", "intuition", 11],
    ["Tradition : Druidique (Intuition)", "Druidique", "intuition", 11],
    ["Tradition: Chaos Magic (Logic)", "Chaos Magic", "logic", 8],
    ["Tradition: Wicca (Willpower + Intuition)", "Wicca", "intuition", 11],
    ["Tradition: Druid\nDrain: 11", "Druid", "intuition", 11],
    ["Drain: WIL 5 + INT 6 = 11", "", "intuition", 11],
    ["DR I/ID CM DRAIN\n4 9/1 11 11", "", "intuition", 11],
  ])("is resisted as %j says", async (lines, name, attribute, dice) => {
    const { tradition, pool, told } = await caster(lines);
    expect([tradition, pool, told]).toEqual([{ id: "", name, attribute }, dice, ""]);
  });

  test.each([
    [11, /Drain is 11 in the file.*\+3 is kept/],
    [7, /Drain is 7 in the file.*-1 is kept/],
  ])("of %i is made up where the tradition gives 8", async (dice, report) => {
    const { tradition, pool, told } = await caster(`Tradition: Hermetic\nDrain: ${dice}`);
    expect([tradition.id, pool]).toEqual(["hermetic", dice]);
    expect(told).toMatch(report);
  });

  test("that cannot be read is reported", async () => {
    expect((await caster("Tradition: Hermetic\nDrain: high")).told).toContain("Not understood: Drain: high");
  });

  test("has its like in fading", async () => {
    expect((await imported("Fading: 10", { more: ", RES 5" })).told).toMatch(/Fading is 10 in the file.*\+2 is kept/);
  });
});

describe("a specialization", () => {
  test.each([
    ["Firearms 3 (Pistols +2)", "Ares Predator VI", 1],
    ["Armes à feu 5 (Pistolets +2)", "Ares Predator VI", 1],
    ["Firearms 5 (Pistols +3)", "Ares Light Fire 70", 2],
    ["Firearms 3 (Automatics +2)", "AK-97", 1],
    ["Firearms 3 (Pistols +2)", "AK-97", 0],
  ])("in %s counts for the %s as %i", async (skill, weapon, mastery) => {
    const { skills, item } = await imported(`Skills: ${skill}\nWeapons: ${weapon}`);
    expect(masteryOf(skills.firearms, item(weapon).system.specialization)).toBe(mastery);
  });

  test("that no weapon has is reported", async () => {
    expect((await imported("Skills: Firearms 3 (Muskets +2)")).told).toMatch(/Muskets.*adds dice to no attack/);
  });
});

describe("what no compendium has", () => {
  test.each([
    ["Wurfaxt", "thrown", "throwing"],
    ["Javelin", "thrown", "throwing"],
    ["Hache de lancer", "thrown", "throwing"],
    ["Compound Bow", "projectile", "archery"],
    ["Jagdbogen", "projectile", "archery"],
  ])("uses Athletics if it is a %s", async (name, kind, specialization) => {
    const { item, told } = await imported(`Weapons: ${name} [DV 3P, AR 6/8/4/-/-]`);
    expect(item(name).system).toMatchObject({ kind, skill: "athletics", specialization });
    expect(told).not.toContain("Firearms");
  });

  test.each(["Stinger [DV 3P, AR 6/8/4/-/-]", "Arc Blaster [DV 3P, SA, AR 6/8/4/-/-]"])(
    "is reported as a firearm in %s",
    async (weapon) => {
      const { told } = await imported(`Skills: Firearms 2, Athletics 5\nWeapons: ${weapon}`);
      expect(told).toMatch(/Firearms \(pool 5\).*Athletics \(pool 8\)/);
    },
  );

  test("has a spell's stated drain, or is reported to have none", async () => {
    const { item, told } = await caster("Spells: Frostbite (Drain 5, LOS, Combat), Witch Fire");
    expect(item("Frostbite").system).toEqual({ drain: 5, range: "sight", category: "combat" });
    expect(told).toContain("Drain: the file gives none for Witch Fire,");
  });

  test("is worn if it is listed as armor", async () => {
    const { item, character, told } = await imported("Armor: Riot suit 5, Eel skin");
    expect([item("Riot suit").type, character.defenseRating.total]).toEqual(["armor", 8]);
    expect(told).toContain("Defense Rating: the file gives none for Eel skin,");
  });
});

test.each(["omega", "gammaware"])("an implant keeps the grade %s, which is reported", async (grade) => {
  const { item, told } = await imported(`Augmentations: wired reflexes 1 (${grade})`);
  expect(item("wired reflexes").system).toMatchObject({ grade, rating: 1 });
  expect(told).toContain(`The grade ${grade} is not known here`);
});

describe("a name", () => {
  test("gives the metatype that the block does not", async () => {
    const { metatype, told } = await imported("", { name: "Troll Bouncer (PR 3)" });
    expect(metatype).toBe("troll");
    expect(told).toContain("taken from the name: Troll");
    expect((await imported("Metatype: Elf", { name: "Troll Hunter" })).metatype).toBe("elf");
  });

  test("may have a German Professional Rating", async () => {
    const made = await imported("", { name: "Türsteher (PS 3)" });
    expect(made).toMatchObject({ name: "Türsteher", kind: "grunt", professionalRating: 3 });
  });
});
