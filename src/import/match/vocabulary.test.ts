import { describe, expect, it } from "vitest";
import en from "../../../lang/en.json";
import { SKILLS, SPECIALIZATIONS } from "../../rules/character/skills";
import { vehicleClassFrom, weaponClassFrom } from "./categories";
import { SKILL_TERMS, SPECIALIZATION_TERMS } from "./skill-terms";
import {
  attributeFrom,
  choiceFrom,
  metatypeFrom,
  skillFrom,
  specializationFrom,
  talentFrom,
  traditionFrom,
} from "./vocabulary";

describe("skills and specializations", () => {
  it("knows each by our id and our label, and no term stands for two", () => {
    expect(SKILLS.map(skillFrom)).toEqual(SKILLS);
    expect(SPECIALIZATIONS.map(specializationFrom)).toEqual(SPECIALIZATIONS);
    expect(Object.keys(SPECIALIZATION_TERMS)).toEqual(SPECIALIZATIONS);
    for (const [id, label] of Object.entries(en.SR6.Specialization)) expect(specializationFrom(label)).toBe(id);
    for (const [terms, idFrom] of [
      [SKILL_TERMS, skillFrom],
      [SPECIALIZATION_TERMS, specializationFrom],
    ] as const) {
      for (const [id, all] of Object.entries(terms))
        for (const term of all.split(",").filter(Boolean)) expect(idFrom(term), term).toBe(id);
    }
  });
});

it.each([
  [skillFrom, { close_combat: "closeCombat", "ARMES A FEU": "firearms", Einﬂuß: "influence", Ueberreden: "con" }],
  [skillFrom, { Knitting: undefined, constructor: undefined, "": undefined }],
  [specializationFrom, { pistols_heavy: "heavyPistols", holdouts: "holdOuts", "Arme tranchante": "blades" }],
  [attributeFrom, { agi: "agility", AGILITY: "agility", Agilite: "agility", RÉA: "reaction", ESSENCE: undefined }],
  [metatypeFrom, { "Female ork": "ork", Trollin: "troll", "Elfe, adepte": "elf", Naine: "dwarf" }],
  [metatypeFrom, { "Human-looking elf": "elf", "New York shelf stacker": undefined, Metahuman: undefined }],
  [talentFrom, { mysticadept: "mysticAdept", "Elf mystic adept": "mysticAdept", "Elfe, adepte": "adept" }],
  [talentFrom, { aspectedmagician: "aspected", "Male dwarf technomancer": "technomancer", Trollin: undefined }],
  [traditionFrom, { shaman: "shamanic", "Hermetische Tradition": "hermetic", buddhism: undefined }],
])("turns words into an id (%#)", (idFrom, cases) => {
  for (const [words, id] of Object.entries(cases)) expect(idFrom(words), words).toBe(id);
});

it.each([
  ["WEAPON_FIREARMS PISTOLS_HEAVY", "firearm heavyPistol firearms heavyPistols"],
  ["Schwere Pistole", "firearm heavyPistol firearms heavyPistols"],
  ["Firearms Submachine Guns", "firearm submachineGun firearms submachineGuns"],
  ["Mitraillette", "firearm submachineGun firearms submachineGuns"],
  ["WEAPON_FIREARMS RIFLE_SNIPER", "firearm sniperRifle firearms rifles"],
  ["Heavy Machine Gun", "firearm heavyMachineGun firearms machineGuns"],
  ["Close Combat Weapons Whips", "melee whip exoticWeapons whips"],
  ["Klingenwaffen/Äxte", "melee blade closeCombat blades"],
  ["Knüppel", "melee club closeCombat clubs"],
  ["Arme de jet", "thrown thrown athletics throwing"],
  ["WEAPON_SPECIAL LAUNCHERS", "launcher launcher exoticWeapons launchers"],
  ["WEAPON_SPECIAL THROWERS", "spray  exoticWeapons "],
  ["WEAPON_CLOSE_COMBAT OTHER_CLOSE", "melee  closeCombat "],
  ["Teapot", ""],
])("classes the weapon %s", (words, expected) => {
  expect(Object.values(weaponClassFrom(words) ?? {}).join(" ")).toBe(expected);
});

it.each([
  ["VEHICLES BIKES", "vehicle bike ground"],
  ["DRONE_SMALL AIR", "drone small air"],
  ["DRONES MICRODRONES", "drone micro ground"],
  ["Große Drohnen", "drone large ground"],
  ["U-Boote", "vehicle submarine water"],
  ["FIXED_WING", "vehicle fixedWing air"],
  ["", "vehicle  ground"],
])("classes the vehicle %s", (words, expected) => {
  expect(Object.values(vehicleClassFrom(words)).join(" ")).toBe(expected);
});

it.each([
  ["skill", "Cat, Athletics", "athletics"],
  ["physical", "Agilité", "agility"],
  ["physical", "LOGIC", undefined],
  ["limb", "Stärke", "strength"],
  ["harm", "Normal Weapons", "normal"],
  ["spirit", "beast", "beasts"],
  ["category", "Kampfzauber", "combat"],
  ["matrixAttribute", "DATA_PROCESSING", "dataProcessing"],
  ["text", " Soy ", "Soy"],
  ["text", "", undefined],
])("reads a choice of %s from %s", (chooses, words, id) => {
  expect(choiceFrom(chooses, words)).toBe(id);
});
