// Invented documents in the shapes of shadowrun6-eden.

export const idOf = (name: string) => name.padEnd(16, "0");

const _stats = { systemId: "shadowrun6-eden", coreVersion: "13.351" };

export const item = (name: string, type: string, system: object, more: object = {}) => ({
  ...{ _id: idOf(name.replace(/\W/g, "").slice(0, 16)), name, type, img: "art/thing.webp", effects: [], _stats },
  system: { genesisID: "", description: "", ...system },
  ...more,
});

export const actor = (name: string, type: string, system: object, more: object = {}) => ({
  ...{ _id: idOf(name), name, type, system, img: `art/${name}.png`, items: [], effects: [], folder: null, _stats },
  prototypeToken: { name, actorLink: false, disposition: -1, bar1: { attribute: "physical" } },
  ...more,
});

export const effect = (name: string, changes: Record<string, string>, more: object = {}) => ({
  ...{ _id: idOf(name), name, type: "base", system: { level: 1, advanced: false }, transfer: true, _stats },
  changes: Object.entries(changes).map(([key, value]) => ({ key, mode: 2, value, priority: null })),
  ...more,
});

const attributes = (bases: Record<string, number>, mods: Record<string, number> = {}) =>
  Object.fromEntries(Object.entries(bases).map(([key, base]) => [key, { base, mod: mods[key] ?? 0, pool: 2 }]));

const BASES = { bod: 5, agi: 4, rea: 3, str: 4, wil: 2, log: 2, int: 3, cha: 1, mag: 0, res: 0 };
const melee = { type: "WEAPON_CLOSE_COMBAT", skill: "close_combat" };
const fists = { ...melee, genesisID: "unarmed", dmg: 2, stun: true, attackRating: [0, 0, 0, 0, 0] };

export const PLAYER = actor(
  "Tinsel",
  "Player",
  {
    ...{
      metatype: "ork",
      mortype: "mundane",
      nuyen: 1200,
      karma: 7,
      description: "<p>Tall.</p>",
      notes: "<p>Owes.</p>",
    },
    attributes: { ...attributes(BASES, { str: 2 }), edg: { current: 0, max: 1 } },
    ...{
      physical: { base: 9, mod: 0, dmg: 3, max: 18 },
      stun: { base: 9, mod: 0, dmg: 1 },
      edge: { value: 2, max: 4 },
    },
    initiative: { physical: { mod: 0, dice: 1, diceMod: 0 } },
    skills: {
      firearms: { points: 5, specialization: "pistols_heavy", expertise: "", expandedSpecializations: ["shotguns"] },
      close_combat: { points: 3, specialization: "", expertise: "", modifier: 0 },
    },
  },
  {
    folder: idOf("Crew"),
    ownership: { default: 0, [idOf("Player1")]: 3 },
    effects: [effect("Toned", { "system.attributes.agi.mod": "2" })],
    items: [
      item("Unarmed", "gear", fists),
      item("Unarmed", "gear", fists, { _id: idOf("Again") }),
      item("Hand Cannon", "gear", {
        ...{ type: "WEAPON_FIREARMS", subtype: "PISTOLS_HEAVY", skill: "firearms", dmg: 4, stun: false },
        ...{ attackRating: [9, 8, 6, 0, 0], modes: { SA: true }, ammocap: 12, ammocount: 5, ammoLoaded: "sticknshock" },
        ...{ price: 0, priceDef: 650, availDef: "3L" },
      }),
      item(
        "Red Dot",
        "mod",
        { type: "accessory_weapon", embeddedInUuid: `Actor.${idOf("Tinsel")}.Item.${idOf("HandCannon")}` },
        { effects: [effect("Dot", { "system.attackRating.1": "1" }, { transfer: false })] },
      ),
      item("Cleaver", "gear", { ...melee, subtype: "BLADES", dmg: 3, stun: false, attackRating: [7, 0, 0, 0, 0] }),
      item("Long Coat", "gear", { type: "ARMOR", subtype: "ARMOR_BODY", defense: 3, usedForPool: true }),
      item(
        "Wired Reflexes",
        "gear",
        { genesisID: "wired_reflexes", type: "CYBERWARE", subtype: "CYBER_BODYWARE", rating: 2, essence: 2 },
        {
          effects: [
            effect("Wired", {
              "system.attributes.rea.mod": "@item.system.rating",
              "system.initiative.physical.diceMod": "2",
            }),
          ],
        },
      ),
      item("Alley Boxing", "martialartstyle", { description: "<p>Elbows.</p>" }),
    ],
  },
);

export const NPC = actor("Bouncer", "NPC", {
  ...{ type: "npc", metatype: "NPC", rating: 3, attributes: attributes(BASES) },
  ...{ physical: { mod: 1, dmg: 0 }, stun: { mod: 0, dmg: 0 }, edge: { value: 1, max: 1 } },
});

export const CRITTER = actor("Hound", "Critter", { metatype: "Critter", attributes: attributes(BASES) });
export const SPIRIT = actor("Ember", "Spirit", { rating: 5, spiritType: "fire", attributes: attributes(BASES) });

export const VEHICLE = actor("Van", "Vehicle", {
  ...{ handlOn: 4, handlOff: 5, accOn: 9, spdiOn: 15, tspd: 130, bod: 14, arm: 8, pil: 1, sen: 2, sea: 6 },
  ...{ vtype: "ground_craft", vehicle: { belongs: idOf("Tinsel") }, physical: { dmg: 2 } },
});

export const SPRITE = actor("Blip", "sprite", {
  ...{ type: "fault", level: 3, tasksOwned: 2, registered: true, compiledBy: `Actor.${idOf("Tinsel")}` },
  matrix: { attributes: { attack: 6, sleaze: 3, dataProcessing: 4, firewall: 5 }, matrixCM: { max: 10, value: 6 } },
});

export const HOST = actor(
  "Vault",
  "host",
  {
    rating: 5,
    sculpting: "<p>Marble.</p>",
    matrix: { attributes: { attack: 8, sleaze: 5, dataProcessing: 6, firewall: 7 } },
  },
  { items: [item("Glue", "software", { type: "IC", multiTypes: ["tarbaby", "killer"] })] },
);

export const FOLDERS = [
  { _id: idOf("Crew"), name: "Crew", type: "Actor", folder: idOf("Cast"), color: "#336699" },
  { _id: idOf("Cast"), name: "Cast", type: "Actor", folder: null, color: null },
];

const section = { _id: idOf("Shelf"), name: "Shelf", type: "Item", folder: null };
const rope = item("Rope", "gear", { type: "SURVIVAL", subtype: "SURVIVAL_GEAR" }, { folder: section._id });

export const CAMPAIGN = {
  format: "shadowrun6-eden-campaign",
  actors: [PLAYER, NPC, CRITTER, SPIRIT, VEHICLE, SPRITE, HOST],
  items: [item("Lucky", "quality", { category: "ADVANTAGE" })],
  folders: FOLDERS,
  packs: [{ name: "loot", label: "Loot", type: "Item", documents: [rope], folders: [section] }],
};

export const EDEN_ACTOR = JSON.stringify(PLAYER, null, 2);
export const EDEN_CAMPAIGN = JSON.stringify(CAMPAIGN);
