// The cast of a run of faults. Their purses and stacks are small, so that users race for the last of them.
import { DECK } from "../matrix.ts";
import { worldOf } from "../suite.ts";

/** Each tab, and the user who is in it. */
export const SEATS = { Gamemaster: "Gamemaster", "Second tab": "Gamemaster", Player1: "Player1", Player2: "Player2" };

/** What everyone who has a purse begins with. */
export const PURSE = { nuyen: 400, karma: 200 };

const gun = (name: string) => ({
  from: "weapons.aresPredatorVi",
  name,
  system: { ammo: { value: 900, max: 999, feed: "clip" } },
});

const ARMS = [
  gun("Gun"),
  gun("Spare"),
  { from: "explosives.stunGrenade", name: "Grenade", quantity: 6 },
  { from: "weapons.katana", name: "Katana" },
];
const SPELLS = ["manabolt", "invisibility", "confusion"].map((key) => `spells.${key}`);
const SKILLS = { firearms: 5, athletics: 4, sorcery: 6, conjuring: 6, cracking: 6, electronics: 4 };

const mage = (name: string) => ({
  name,
  attributes: { body: 6, willpower: 6, logic: 5, edge: 4, magic: 6 },
  skills: SKILLS,
  gear: [...ARMS, ...SPELLS, "devices.transysAvalon"],
  system: { ...PURSE, talent: "magician" },
});

/** Monica and Ross are magicians, and Bollard is a decker. The guards share their Edge. The extras are there to be deleted. */
export const WORLD = worldOf({
  actors: [
    mage("Monica"),
    { ...mage("Ross"), hostile: true },
    {
      name: "Bollard",
      attributes: { body: 6, logic: 6, edge: 4 },
      skills: SKILLS,
      gear: [...ARMS, ...DECK],
      system: PURSE,
    },
    { name: "Guard", type: "npc", skills: { firearms: 4 }, gear: ARMS, system: { ...PURSE, professionalRating: 4 } },
    ...["Extra 1", "Extra 2"].map((name) => ({ name, hostile: true, gear: ["devices.transysAvalon"] })),
  ],
  scenes: [
    {
      name: "Pier",
      columns: 40,
      rows: 24,
      tokens: [
        { actor: "Monica", column: 1, row: 1 },
        { actor: "Bollard", column: 20, row: 1 },
        { actor: "Ross", column: 1, row: 20 },
        { actor: "Guard", name: "Guard A", column: 20, row: 20 },
        { actor: "Guard", name: "Guard B", column: 38, row: 20 },
        { actor: "Extra 1", column: 22, row: 20 },
        { actor: "Extra 2", column: 38, row: 1 },
      ],
    },
  ],
});
