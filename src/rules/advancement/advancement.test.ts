import { describe, expect, test } from "vitest";
import { changeIn, RECEIPTS_KEPT } from "../changes/tally";
import { declareCard, runner } from "../testing";
import { gradePrice } from "./costs";

const entry = (name, more) => ({ id: name.toLowerCase(), name, cargo: (system) => ({ name, system }), ...more });
const quality = (name, karma, more = {}) =>
  entry(name, { isNegative: false, chooses: "", karmaAt: (rating) => karma * (rating ?? 1), ...more });
const compendiums = {
  formulae: [
    entry("Heal", { type: "spell" }),
    entry("Ward", { type: "ritual" }),
    entry("Editor", { type: "complexForm" }),
  ],
  qualities: [
    quality("Catlike", 12),
    quality("Aptitude", 12, { chooses: "skill" }),
    quality("Tough", 4, { ratings: { min: 1, max: 4 } }),
    quality("Allergy", 2, { isNegative: true, chooses: "text" }),
  ],
  metamagics: [entry("Masking", {})],
};
const owned = (type, name, more = {}) => ({
  id: name,
  uuid: null,
  type,
  key: "",
  name,
  choice: "",
  rating: null,
  ...more,
});

/** What a purchase comes to, for someone with 100 Karma unless they are given another amount. */
function buy(given, id, options = {}) {
  const actor = runner({ karma: 100, ...given });
  const { declaration, refusals } = declareCard(actor, `advance.${id}`, { compendiums, ...options });
  const { costs, details } = declaration;
  const time = details.find(({ key }) => key === "SR6.Advance.training")?.data.time;
  return {
    karma: Math.abs(costs[0].change.amount),
    time: time && `${time.data.count} ${time.key.split(".").at(-1)}`,
    refusals,
    sets: Object.fromEntries(
      costs.flatMap(({ change }) => (change.type === "set" ? [[change.path, change.value]] : [])),
    ),
    gains: costs.find(({ cargo }) => cargo)?.cargo,
    note: costs[0].change.note,
  };
}

describe.each(["dice", "reserves"])("under %s", (ruleset) => {
  test("Agility from 4 to 5 with 30 Karma leaves 5 and a ledger line, and undo gives it back", () => {
    const actor = runner({ agility: 4, karma: 30 });
    const card = declareCard(actor, "advance.attribute", { trait: "agility", ruleset });
    expect(actor.counts).toMatchObject({ karma: 5, karmaSpent: 25 });
    expect(actor.marks).toEqual([{ type: "set", path: "attributes.agility.base", from: 4, value: 5 }]);
    expect(actor.filed.karma.receipts.flatMap(({ entries }) => entries.map(changeIn))).toMatchObject([
      { amount: -25, note: { data: { what: { key: "SR6.Attribute.agility" }, from: 4, to: 5 } } },
    ]);
    card.undo();
    expect([actor.counts.karma, actor.counts.karmaSpent, actor.marks]).toEqual([30, 0, []]);
  });
});

describe("ratings", () => {
  test("each rank is paid for in turn", () => {
    expect(buy({ agility: 4 }, "attribute", { trait: "agility", to: 6 })).toMatchObject({
      karma: 55,
      time: "22 months",
    });
    expect(buy({}, "skill", { trait: "con", to: 3 })).toMatchObject({ karma: 30, time: "6 months", refusals: [] });
    expect(() => buy({ con: 3 }, "skill", { trait: "con", to: 3 })).toThrow("notHigher");
    expect(() => buy({}, "skill", { trait: "body" })).toThrow("Invalid.value");
  });

  test("what cannot be afforded changes nothing, and a waiver counts only what was really paid", () => {
    const actor = runner({ karma: 19 });
    const card = declareCard(actor, "advance.attribute", { trait: "body" });
    expect([card.refusals, actor.counts.karma, actor.marks]).toEqual([["Cannot.karma"], 19, []]);
    card.waive();
    expect(actor.counts).toMatchObject({ karma: 0, karmaSpent: 19 });
  });

  test("an augmentation changes neither the price nor the ceiling, and nor does projecting", () => {
    const modifiers = [{ target: "attribute.agility", value: 4 }];
    expect(buy({ modifiers }, "attribute", { trait: "agility" })).toMatchObject({ karma: 20, refusals: [] });
    const away = { talent: "magician", magic: 3, metatype: "troll", body: 7, statuses: ["projecting"] };
    expect(buy(away, "attribute", { trait: "body" })).toMatchObject({ karma: 40, refusals: [] });
  });

  const raised = (id, value) => ({ modifiers: [{ target: `maximum.${id}`, value }] });
  test.each([
    ["attribute", "edge", {}, 7],
    ["attribute", "agility", { metatype: "troll" }, 5],
    ["attribute", "logic", raised("logic", 1), 7],
    ["attribute", "logic", raised("logic", -2), 4],
    ["attribute", "magic", { talent: "adept", magic: 3, initiation: 2 }, 8],
    ["attribute", "magic", { talent: "adept", magic: 5, essenceLoss: { other: 1.5 } }, 5],
    ["skill", "con", {}, 9],
    ["skill", "con", raised("con", 1), 10],
  ])("the %s %s with %j stops at %i", (id, trait, given, to) => {
    expect(buy({ karma: 999, ...given }, id, { trait, to }).refusals).toEqual([]);
    expect(buy({ karma: 999, ...given }, id, { trait, to: to + 1 }).refusals).toEqual(["Cannot.ceiling"]);
  });

  test.each([
    [5, 1.5, 20, 4],
    [1, 2.5, 5, 1],
  ])("Magic %i less %d Essence is raised from what is left of it", (magic, other, karma, natural) => {
    const given = { talent: "magician", magic, essenceLoss: { other } };
    const bought = buy(given, "attribute", { trait: "magic" });
    const after = runner({ ...given, magic: bought.sets["attributes.magic.base"] }).character;
    expect([bought.karma, bought.refusals, after.attributes.magic.natural]).toEqual([karma, [], natural]);
  });

  test("magic needs the talent for it", () => {
    const aspected = { talent: "aspected", aspect: "conjuring", magic: 3 };
    expect(buy(aspected, "skill", { trait: "conjuring" }).refusals).toEqual([]);
    expect(buy(aspected, "skill", { trait: "sorcery" }).refusals).toEqual(["Cannot.untalented"]);
    expect(buy(aspected, "attribute", { trait: "resonance" }).refusals).toEqual(["Cannot.untalented"]);
  });
});

describe("specializations", () => {
  const firearms = (rank, specializations, expertise = "") => ({ firearms: { rank, specializations, expertise } });
  const trait = "firearms";

  test("an expertise is refused at rank 4, and with rank 5 it costs 30", () => {
    expect(buy(firearms(4, ["rifles"]), "expertise").refusals).toEqual(["Fault.expertiseRank"]);
    const expertise = buy(firearms(5, ["rifles"]), "expertise");
    expect(buy(firearms(4, ["rifles"]), "skill", { trait }).karma + expertise.karma).toBe(30);
    expect(expertise).toMatchObject({ refusals: [], time: "2 months" });
    expect(expertise.sets).toEqual({ "skills.firearms.expertise": "rifles", "skills.firearms.specializations": [] });
    expect(() => buy(firearms(5, []), "expertise", { trait })).toThrow("unspecialized");
    expect(() => buy(firearms(5, ["tasers"], "rifles"), "expertise", { trait })).toThrow("Cannot.expert");
  });

  test("one needs rank 1, and a second needs an expertise", () => {
    const pistols = (given) => buy(given, "specialization", { trait, name: "heavy pistol" });
    expect(pistols({}).refusals).toEqual(["Fault.specializationRank"]);
    expect(pistols(firearms(5, ["rifles"])).refusals).toEqual(["Fault.oneSpecialization"]);
    expect(pistols(firearms(5, [], "rifles"))).toMatchObject({
      ...{ karma: 5, refusals: [] },
      sets: { "skills.firearms.specializations": ["heavyPistols"] },
    });
    expect(() => pistols(firearms(5, [], "heavyPistols"))).toThrow("Cannot.known");
  });

  test("Exotic Weapons has its first for nothing, any number more, and no expertise", () => {
    const exotic = (...specializations) => ({ exoticWeapons: { rank: 5, specializations } });
    const whips = { trait: "exoticWeapons", choice: "whips" };
    expect(buy(exotic(), "specialization", whips)).toMatchObject({ karma: 0, refusals: [] });
    expect(buy(exotic("shields", "airGuns"), "specialization", whips)).toMatchObject({ karma: 5, refusals: [] });
    expect(buy(exotic("whips"), "expertise", whips).refusals).toEqual(["Fault.exoticExpertise"]);
  });
});

describe("learning", () => {
  test("a knowledge skill needs a name, and is learned once", () => {
    const name = "Gangs";
    expect(buy({}, "knowledge", { name })).toMatchObject({ karma: 3, gains: { type: "knowledge", name } });
    expect(buy({ learned: [owned("knowledge", "gangs")] }, "knowledge", { name }).refusals).toEqual(["Cannot.known"]);
    expect(() => buy({}, "knowledge", { name: " " })).toThrow("Invalid.blank");
  });

  test("a language starts at Basic, and goes up to Expert", () => {
    const study = (level) => buy({ learned: [owned("language", "Czech", { level })] }, "language", { name: "Czech" });
    expect(buy({}, "language", { name: "Czech" })).toMatchObject({ karma: 3, gains: { system: { level: "basic" } } });
    expect(study("specialist")).toMatchObject({ karma: 3, refusals: [], sets: { level: "expert" } });
    expect(study("expert").refusals).toEqual(["Cannot.native"]);
  });

  test("a formula takes its talent, and notes its teacher", () => {
    const mage = { talent: "magician", magic: 3 };
    const teacher = "Old Hen";
    expect(buy(mage, "spell", { formula: "heal", teacher })).toMatchObject({
      ...{ karma: 5, time: "1 weeks", refusals: [], note: { data: { teacher } } },
      gains: { name: "Heal", system: { teacher, alchemical: false } },
    });
    expect(buy(mage, "spell", { kind: "complexForm" }).refusals).toEqual(["Cannot.untalented"]);
    expect(buy({ talent: "technomancer", resonance: 3 }, "spell")).toMatchObject({
      refusals: [],
      gains: { name: "Editor" },
    });
    const healer = { ...mage, learned: [owned("spell", "Soin", { key: "heal" })] };
    expect(buy(healer, "spell").refusals).toEqual(["Cannot.known"]);
    expect(buy(healer, "spell", { kind: "preparation" })).toMatchObject({ refusals: [], sets: { alchemical: true } });
    expect(buy(mage, "spell", { kind: "preparation" }).refusals).toEqual(["Cannot.spellFirst"]);
    const enchanter = { talent: "aspected", aspect: "enchanting", magic: 3 };
    expect(buy(enchanter, "spell")).toMatchObject({ refusals: [], gains: { system: { alchemical: true } } });
  });
});

describe("qualities in play", () => {
  test("a price of 12 costs 24, buying off a bonus of 8 costs 16, and a new negative one gives nothing", () => {
    expect(buy({}, "quality", { quality: "catlike" })).toMatchObject({ karma: 24, time: "1 weeks" });
    expect(buy({ learned: [owned("quality", "Bad Rep", { isNegative: true, karma: 8 })] }, "buyOff").karma).toBe(16);
    expect(buy({}, "quality", { quality: "allergy", name: "Soy" })).toMatchObject({
      karma: 0,
      gains: { system: { choice: "Soy" } },
    });
    expect(() => buy({ learned: [owned("quality", "Catlike")] }, "buyOff")).toThrow("nothingToBuyOff");
  });

  test("each level is paid for once, and each choice is had once", () => {
    const learned = [owned("quality", "Tough", { rating: 1 }), owned("quality", "Aptitude", { choice: "con" })];
    expect(buy({}, "quality", { quality: "tough", rating: 3 }).karma).toBe(24);
    expect(buy({ learned }, "quality", { quality: "tough", rating: 3 })).toMatchObject({
      karma: 16,
      sets: { rating: 3 },
    });
    expect(() => buy({}, "quality", { quality: "tough", rating: 5 })).toThrow("Invalid.rating");
    expect(buy({ learned }, "quality", { quality: "aptitude", choice: "con" }).refusals).toEqual(["Cannot.known"]);
    expect(buy({ learned }, "quality", { quality: "aptitude", choice: "stealth" }).refusals).toEqual([]);
  });
});

test("initiating from grade 0 to 2 takes 23 Karma and 5 months", () => {
  const actor = runner({ talent: "magician", magic: 3, karma: 23 });
  const times = [1, 2].map(
    () => declareCard(actor, "magic.initiate", { compendiums }).declaration.details[0].data.time,
  );
  expect(actor.counts).toMatchObject({ karma: 0, initiation: 2 });
  expect(times).toEqual([2, 3].map((count) => ({ key: "SR6.Advance.months", data: { count } })));
  expect(gradePrice(0, 2, "months")).toEqual({ karma: 23, training: { count: 5, unit: "months" } });
});

test("Karma spent outlasts the receipts", () => {
  const count = RECEIPTS_KEPT + 5;
  const actor = runner({ karma: 3 * count + 1 });
  const cards = Array.from({ length: count }, (_, index) =>
    declareCard(actor, "advance.knowledge", { name: `Topic ${index}` }),
  );
  cards.at(-1).undo();
  expect(actor.counts).toMatchObject({ karma: 4, karmaSpent: 3 * (count - 1) });
});

test("a second specialization in one skill takes the optional rule, which allows no third", () => {
  const refusals = (specializations, secondSpecialization) =>
    buy({ outdoors: { rank: 3, specializations } }, "specialization", {
      ...{ trait: "outdoors", name: "Swamps" },
      house: secondSpecialization ? { secondSpecialization } : {},
    }).refusals;
  expect([refusals(["survival"]), refusals(["survival"], true), refusals(["survival", "tracking"], true)]).toEqual([
    ["Fault.oneSpecialization"],
    [],
    ["Fault.twoSpecializations"],
  ]);
});

test("each rank of Edge that is bought brings a point, which undo takes back", () => {
  const buyer = runner({ karma: 100, edge: 2, points: 1 });
  const card = declareCard(buyer, "advance.attribute", { trait: "edge", to: 4 });
  expect(buyer.counts.edge).toBe(3);
  card.undo();
  expect(buyer.counts.edge).toBe(1);
});
