// The invented runners and opponents of the evening, as their players and the GM bring them.
import { gear, genesis } from "../../src/import/testing/genesis.ts";
import { worldOf } from "../support/suite.ts";

/** In the order of the GM screen, and of every card that is for them all. */
export const TEAM = ["Dex", "Mage", "Rig", "Sam"];

export const guard = (number: number) => `Guard (${number})`;
export const GUARDS = [1, 2, 3, 4, 5].map(guard);
export const HOST = "Host";
export const [VAN, DOBERMAN, ROTO] = ["GMC Bulldog Step-Van", "GM-Nissan Doberman", "MCT-Nissan Roto-Drone"];

/** Five users, an employer and an empty map. Each player has the name of their runner, in small letters. */
export const WORLD = worldOf({
  users: [{ name: "Gamemaster", role: "gamemaster" }, ...TEAM.map((name) => ({ name: name.toLowerCase() }))],
  actors: [{ name: "Johnson", hostile: true, skills: { influence: 3 }, ownership: { default: "limited" } }],
  scenes: [{ name: "Yard", rows: 32, columns: 30 }],
});

const ranks = (skills: Record<string, number>) =>
  Object.fromEntries(Object.entries(skills).map(([id, points]) => [id, { points }]));

const lifestyle = (type: string) => ({ name: `${type} life`, type: "lifestyle", data: { type, paid: 0 } });

/** 12 dice to shoot, 8 to defend, 4 to soak, and Defense Rating 8. */
const SAMURAI = genesis({
  ...{ name: "Sam", bod: [4], agi: [4, 6], rea: [4], int: [4], cha: [4], more: { nuyen: 1000, karma: 9 } },
  skills: ranks({ firearms: 6, athletics: 2, influence: 3, perception: 1, stealth: 1, biotech: 3 }),
  items: [
    gear("Muscle toner", { genesisID: "muscle_toner", type: "BIOWARE", rating: 2, essence: 0.4 }),
    gear("Armor jacket", { genesisID: "armor_jacket", type: "ARMOR", defense: 4 }),
    gear("Ares Predator VI", { genesisID: "ares_predator_vi", type: "WEAPON_FIREARMS" }),
    gear("First Aid Kit", { type: "BIOLOGY" }),
    { name: "Mother Hen", type: "contact", data: { rating: 4, loyalty: 2, type: "Fixer" } },
    { name: "Ada Vance", type: "sin", data: { quality: "GOOD_MATCH" } },
    lifestyle("low"),
  ],
});

/** 10 dice to cast or summon, and 8 against drain. */
const MAGE = genesis({
  ...{ name: "Mage", mag: [5], log: [5], cha: [5], more: { mortype: "magician", tradition: "hermetic" } },
  skills: ranks({ sorcery: 5, conjuring: 5, astral: 3, influence: 4, athletics: 6, stealth: 2 }),
  items: ["Fireball", "Invisibility", "Heal"].map((name) => ({ name, type: "spell", data: {} })),
});

/** 12 dice to hack or search, on Attack 7, Sleaze 6, Data Processing 6 and Firewall 5. */
const DECKER = genesis({
  ...{ name: "Dex", log: [6], int: [6], wil: [4] },
  skills: ranks({ cracking: 6, electronics: 6, engineering: 4 }),
  items: [
    gear("Renraku Kitsune", { type: "ELECTRONICS", subtype: "CYBERDECK" }),
    gear("Cyberjack", { type: "CYBERWARE", rating: 3 }),
  ],
});

const RIFLE = { name: "AK-97", type: "WEAPON_FIREARMS" };
const ATTRIBUTES = { BODY: 3, AGILITY: 3, REACTION: 3, STRENGTH: 3, WILLPOWER: 3, LOGIC: 5, INTUITION: 4, CHARISMA: 3 };

/** In the other format, which lists what a drone carries. */
const RIGGER = JSON.stringify({
  ...{ system: "SHADOWRUN6", streetName: "Rig", metaType: "Human" },
  attributes: Object.entries({ ...ATTRIBUTES, EDGE: 3 }).map(([id, points]) => ({ id, points })),
  skills: Object.entries({ piloting: 5, engineering: 3, stealth: 2 }).map(([id, rating]) => ({ id, rating })),
  augmentations: [{ name: "Control Rig", level: "2" }],
  matrixItems: [{ name: "Maersk Spider", subType: "RIGGER_CONSOLE" }],
  vehicles: [{ name: VAN }],
  drones: [
    { name: DOBERMAN, accessories: [RIFLE, { name: "Targeting (AK-97)", subType: "AUTOSOFT", rating: 4 }] },
    { name: ROTO, accessories: [{ name: "Standard Weapon Mount" }, RIFLE] },
  ],
});

export const EXPORTS = { "sam.json": SAMURAI, "mage.json": MAGE, "dex.json": DECKER, "rig.json": RIGGER };

/** A guard has 7 dice to shoot, 6 to defend, 4 to soak, and one track of 10. */
export const STAT_BLOCKS = `GUARD
(PROFESSIONAL RATING 3)
B A R S W L I C ESS
4 3 3 3 3 2 3 3 6
DR I/ID AC CM MOVE
8 6/1 A1, I2 10 10/15/+1
Skills: Firearms 4, Perception 3
Gear: Armor jacket (+4)
Weapons:
Colt America L36 [Light Pistol, DV 2P, SA, Attack Ratings 8/8/6/—/—, 11(c)]

CAPTAIN
Male human lieutenant
(PROFESSIONAL RATING 3)
B A R S W L I C ESS
4 3 3 3 3 3 3 3 6
DR I/ID AC CM MOVE
8 6/1 A1, I2 10 10/15/+1
Skills: Athletics 3, Influence 3
Gear: Armor jacket (+4), high explosive grenade`;
