import { describe, expect, it } from "vitest";
import * as eden from "../../testing/eden";
import { readEden } from "./read";

const { actor, effect, idOf, item } = eden;
const dossierOf = (document) => readEden(document).actors[0];
const listingOf = (name) => dossierOf(eden.PLAYER).listings.find((listing) => listing.name === name);
const changed = (document, system) => dossierOf({ ...document, system: { ...document.system, ...system } });
const withEffect = (one) => dossierOf(actor("Ann", "Player", {}, { effects: [one] }));

describe("recognising eden", () => {
  it("takes an actor, an item, a list and a campaign, with or without _stats", () => {
    const { _stats, ...bare } = eden.PLAYER;
    expect(readEden(bare).actors).toHaveLength(1);
    expect(readEden({ ...item("Rope", "gear", {}), _stats: undefined }).listings).toHaveLength(1);
    expect(readEden([eden.NPC, item("Rope", "gear", {})])).toMatchObject({ actors: [{}], listings: [{}] });
    expect(readEden(JSON.parse(eden.EDEN_CAMPAIGN)).actors.map(({ type }) => type)).toEqual([
      ...["character", "npc", "npc", "spirit", "vehicle", "sprite", "host"],
    ]);
  });

  it.each([
    ["Genesis", { name: "A", type: "Player", data: eden.PLAYER.system, items: [] }],
    ["Commlink6", { name: "A", type: "Player", system: eden.PLAYER.system, items: [{ data: {} }], token: {} }],
    ["another system", { ...eden.SPRITE, _stats: { systemId: "shadowrun5e" } }],
    ["ours", { name: "A", type: "npc", system: { attributes: { body: { base: 3 } } }, prototypeToken: {} }],
    ["nothing", []],
    ["null", null],
  ])("leaves %s", (_, json) => expect(readEden(json)).toBeUndefined());

  it("finds the id of an export, and drops a folder that did not come along", () => {
    const exportSource = { systemId: "shadowrun6-eden", uuid: `Actor.${idOf("Old")}` };
    const { preserved } = dossierOf({ ...eden.PLAYER, _id: undefined, _stats: { exportSource } });
    expect([preserved._id, preserved.folder]).toEqual([idOf("Old"), undefined]);
  });

  it("puts folders after their parents, and breaks a ring of them", () => {
    expect(readEden(eden.CAMPAIGN).folders.map(({ name }) => name)).toEqual(["Cast", "Crew"]);
    const folders = [eden.FOLDERS[0], { ...eden.FOLDERS[1], folder: idOf("Crew") }];
    expect(readEden({ ...eden.CAMPAIGN, folders }).folders.map(({ folder }) => folder)).toEqual([null, idOf("Cast")]);
  });
});

describe("a player", () => {
  it("has the stored figures, and states only what was typed in", () => {
    const { attributes, totals, figures, skills, covered, description, preserved } = dossierOf(eden.PLAYER);
    expect([attributes.agility, attributes.strength]).toEqual([{ natural: 4 }, { natural: 4, augmented: 6 }]);
    expect([attributes.edge, totals, covered]).toEqual([{ natural: 4 }, {}, ["attribute.agility"]]);
    expect(figures).toMatchObject({ "monitors.physical.damage": 3, "edge.value": 2, nuyen: 1200, karma: 7 });
    expect(skills[0]).toEqual({ name: "firearms", rank: 5, specializations: ["pistols_heavy", "shotguns"] });
    expect(description).toBe("<p>Tall.</p><hr><p>Owes.</p>");
    expect(preserved.prototypeToken).toEqual({ name: "Tinsel", actorLink: false, disposition: -1 });
  });

  it("turns typed modifiers into totals, modifiers, an effect or a warning", () => {
    const { totals, preserved, modifiers, warnings } = changed(eden.PLAYER, {
      ...{ defenserating: { physical: { mod: 2 } }, initiative: { physical: { mod: 1, dice: 1, diceMod: 1 } } },
      attackrating: { astral: { mod: 3 } },
      ...{ stun: { mod: 1 }, derived: { memory: { mod: 2 } }, skills: { close_combat: { points: 1, modifier: 2 } } },
    });
    expect(totals).toEqual({ defenseRating: 10, initiative: 7, initiativeDice: 2, stun: 10 });
    expect(preserved.effects[1].changes).toMatchObject([{ key: "system.skills.closeCombat.value", value: "2" }]);
    expect(modifiers).toEqual([{ target: "dice", on: "test.memory", value: 2 }]);
    expect(warnings[0].data.figures).toBe("attackrating.astral 3");
  });

  it("has weapons as they are loaded, with their mods, and no unarmed attack", () => {
    expect(listingOf("Unarmed")).toBeUndefined();
    expect(listingOf("Hand Cannon")).toMatchObject({
      figures: { "ammo.max": 12, "ammo.value": 5, "ammo.type": "stickNShock", price: 650, availability: 3 },
      parts: [{ name: "Red Dot", type: "accessory" }],
    });
    expect(listingOf("Cleaver").figures["attackRatings.close"]).toBe(7);
    expect(listingOf("Cleaver").isFinal).toBeUndefined();
    expect(listingOf("Long Coat").figures).toMatchObject({ defenseRating: 3, equipped: true });
  });

  it("keeps items that have no counterpart, and mods that hold each other", () => {
    expect(listingOf("Alley Boxing")).toMatchObject({ description: "<p>Elbows.</p>" });
    const within = (name, other) => item(name, "mod", { embeddedInUuid: `Item.${idOf(other)}` });
    const items = [item("Odd", "constructor", {}), within("A", "B"), within("B", "A")];
    const { listings, warnings } = dossierOf(actor("Ann", "Player", {}, { items }));
    expect([listings.map(({ type }) => type), warnings.length]).toEqual([["gear", "accessory", "accessory"], 1]);
  });
});

describe("an effect", () => {
  it("gets our keys, and covers its item's modifiers", () => {
    const { preserved, covered } = listingOf("Wired Reflexes");
    expect(covered).toEqual(["attribute.reaction", "initiativeDice"]);
    expect(preserved.effects[0].changes).toEqual([
      { key: "system.attributes.reaction.value", mode: 2, value: "2", priority: null },
      { key: "system.initiative.dice.total", mode: 2, value: "2", priority: null },
    ]);
    for (const key of ["system", "type", "_stats"]) expect(preserved.effects[0]).not.toHaveProperty(key);
  });

  it("is read in the shape of v14", () => {
    const changes = [
      { key: "system.attributes.str.mod", type: "subtract", value: 1 },
      { key: "system.attributes.bod.mod", type: "override", value: 3 },
      { key: "system.attributes.agi.pool", type: "override", value: 7 },
    ];
    const { preserved, covered } = withEffect({
      name: "Hex",
      system: { changes },
      duration: { value: 2, units: "minutes" },
    });
    expect(preserved.effects[0].changes.map(({ mode, value }) => [mode, value])).toEqual([
      [2, "-1"],
      [2, "3"],
      [5, "7"],
    ]);
    expect([preserved.effects[0].duration, covered]).toEqual([{ seconds: 120 }, []]);
  });

  it("keeps and reports a change that has no counterpart", () => {
    const { preserved, warnings } = withEffect(effect("Jinx", { "traits.badLuck": "true" }));
    expect(preserved.effects[0].changes).toMatchObject([{ key: "traits.badLuck", value: "true" }]);
    expect(warnings.map(({ data }) => data.text.data)).toEqual([{ effect: "Jinx", keys: "traits.badLuck" }]);
  });

  it("keeps a status and its level", () => {
    const [kept] = withEffect(effect("Dazzled", {}, { statuses: ["blinding"], system: { level: 2 } })).preserved
      .effects;
    expect([kept.statuses, kept.flags.shadowrun6e.condition]).toEqual([["blinded"], { status: "blinded", level: 2 }]);
  });
});

describe("other actors", () => {
  it("give an NPC and a critter both monitors", () => {
    const grunt = { figures: { kind: "grunt", professionalRating: 3 }, totals: { physical: 12, stun: 9 } };
    expect(dossierOf(eden.NPC)).toMatchObject(grunt);
    expect(dossierOf(eden.CRITTER)).toMatchObject({ figures: { kind: "critter" }, totals: { physical: 11, stun: 9 } });
    const effects = [effect("Big", { "system.attributes.bod.mod": "2", "system.physical.mod": "1" })];
    expect(dossierOf({ ...eden.NPC, effects }).totals.physical).toBe(13);
  });

  it("make one vehicle of an actor and its owner's item of the same name", () => {
    const items = ["Van", "Bike"].map((name) => item(name, "gear", { type: "VEHICLES", description: "<p>Red.</p>" }));
    const [owner, van] = readEden([{ ...eden.PLAYER, items }, eden.VEHICLE]).actors;
    expect([owner.listings.map(({ name }) => name), van.description]).toEqual([["Bike"], "<p>Red.</p>"]);
  });

  it("give a spirit, a sprite, a host and a vehicle their own figures", () => {
    expect(dossierOf(eden.SPIRIT)).toMatchObject({ model: "fire", figures: { force: 5 } });
    expect(dossierOf(eden.SPRITE)).toMatchObject({
      model: "fault",
      figures: { level: 3, services: 2, "offsets.attack": 3, "monitors.physical.damage": 4 },
    });
    expect(dossierOf(eden.HOST)).toMatchObject({
      description: "<p>Marble.</p>",
      figures: { rating: 5, "offsets.attack": 3, "offsets.sleaze": 0, roster: ["tarBaby", "killer"] },
    });
    expect(dossierOf(eden.VEHICLE)).toMatchObject({
      owner: idOf("Tinsel"),
      figures: { handling: 4, topSpeed: 130, medium: "ground", "monitors.physical.damage": 2 },
    });
  });
});
