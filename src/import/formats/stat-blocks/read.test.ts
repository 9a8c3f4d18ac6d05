import { describe, expect, test } from "vitest";
import { ENGLISH_CRITTER, ENGLISH_GRUNT, ENGLISH_MAGE, FRENCH, GERMAN, STAT_BLOCKS } from "../../testing/blocks";
import { readStatBlocks } from "./read";

const TABLE = "B A R S W L I C ESS\n1 2 3 4 5 6 7 8 6\n";
const read = (text) => readStatBlocks(text).actors[0];
const below = (lines) => read(`SOMEONE\n${TABLE}${lines}`);
const names = ({ listings }, type) => listings.filter((one) => !type || one.type === type).map(({ name }) => name);
const listed = ({ listings }, name) => listings.find((one) => one.name === name);
const strays = ({ warnings }) => warnings.map(({ data }) => data.text);
const caseless = (text) => JSON.stringify(readStatBlocks(text).actors).toLowerCase();

function refusal(text) {
  try {
    readStatBlocks(text);
  } catch (error) {
    return error.reasons[0];
  }
}

describe("a block", () => {
  test("of an English grunt", () => {
    const grunt = read(ENGLISH_GRUNT);
    expect(grunt).toMatchObject({ name: "Ferry Dock Warden", type: "npc", isPrinted: true, talent: "mundane" });
    expect(grunt.figures).toEqual({ kind: "grunt", professionalRating: 4 });
    expect(grunt.totals).toEqual({ defenseRating: 11, initiative: 8, initiativeDice: 2, physical: 11, essence: 3.2 });
    expect(grunt.attributes).toMatchObject({ body: { natural: 5 }, reaction: { natural: 4, augmented: 5 } });
    expect(grunt.attributes).not.toHaveProperty("edge");
    expect(grunt.skills[2]).toEqual({
      name: "Firearms",
      rank: 5,
      specializations: ["Shotguns"],
      expertise: "Light Pistols",
    });
    expect(grunt.listings).toMatchObject([
      { name: "Cybereyes", figures: { rating: 2 }, parts: [{ name: "low-light vision" }, { name: "smartlink" }] },
      { name: "bone lacing", type: "augmentation", choice: "plastic" },
      { name: "wired reflexes", figures: { rating: 1 } },
      { name: "Oilskin coat", type: "armor", figures: { defenseRating: 4 } },
      { type: "device", figures: { kind: "commlink", "matrix.rating": 3, dataProcessing: 2, firewall: 1 } },
      { name: "fake SIN", type: "sin", figures: { rating: 2 } },
      { name: "trauma patch", type: "gear", figures: { quantity: 3 } },
      { name: "Tern AK-12", kind: "Shotgun", isFinal: true, parts: [{ name: "laser sight" }, { name: "sling" }] },
      { name: "Shock gaff", figures: { "damage.value": 5, "damage.type": "stun", "damage.element": "electricity" } },
      {
        name: "frag grenade",
        type: "explosive",
        figures: { quantity: 2, reminder: "Grenade, DV 16P/12P/8P, Blast 20m" },
      },
    ]);
    expect(listed(grunt, "Tern AK-12").figures).toMatchObject({
      ...{ "attackRatings.near": 10, "attackRatings.far": null, modes: ["SA", "BF"], "ammo.max": 8 },
    });
  });

  test("of a magician, with a footer in her spells", () => {
    const mage = read(ENGLISH_MAGE);
    expect(mage).toMatchObject({ metatype: "Female dwarf", talent: "magician", tradition: "Hermetic" });
    expect(mage).toMatchObject({ figures: { kind: "prime", initiation: 2 }, totals: { physical: 10, stun: 11 } });
    expect(names(mage, "spell")).toEqual(["Heal", "Increase Reflexes", "Physical Barrier", "Stunball"]);
    expect(listed(mage, "Cantonese").figures).toEqual({ level: "native" });
    expect(listed(mage, "Old Pike").figures).toEqual({ role: "Fence", connection: 3, loyalty: 4 });
    expect(listed(mage, "reagents").figures).toEqual({ quantity: 30 });
    expect(names(mage, "vehicle")).toEqual(["Heron Skiff"]);
  });

  test("of a dragon", () => {
    const wyrm = read(ENGLISH_CRITTER);
    expect(wyrm).toMatchObject({ figures: { kind: "critter" }, totals: { defenseRating: 22, astralDefense: 16 } });
    expect(listed(wyrm, "Hardened Armor")).toMatchObject({ type: "critterPower", figures: { rating: 8 } });
    expect(wyrm.description).toContain("Allergy (Salt, Severe)");
    expect(wyrm.description).toContain("20/30/+4 flying");
    expect(wyrm.move).toEqual({ walk: 5, sprint: 15, perHit: 2 });
  });

  test("in German, with dice pools", () => {
    const keeper = read(GERMAN);
    expect(keeper).toMatchObject({ name: "Schleusenwärterin der Moorkamp AG", metatype: "Orkin", listsPools: true });
    expect(keeper.totals).toEqual({
      ...{ initiative: 8, initiativeDice: 2, physical: 11, stun: 10, defenseRating: 10, essence: 4.7 },
    });
    expect(keeper.skills[1]).toEqual({ name: "Feuerwaffen", rank: 9, specializations: ["Gewehre"] });
    expect(listed(keeper, "Cyberaugen").parts).toHaveLength(2);
    expect(listed(keeper, "Reiher G-7").figures).toMatchObject({ "damage.type": "physical", modes: ["SA", "BF"] });
    expect(listed(keeper, "Waffenlos").figures).toMatchObject({ "damage.type": "stun", "attackRatings.close": 9 });
  });

  test("in French, with astral and drain columns", () => {
    const guard = read(FRENCH);
    expect(guard).toMatchObject({ talent: "mysticAdept", figures: { kind: "lieutenant", professionalRating: 5 } });
    expect(guard.totals).toEqual({ defenseRating: 7, initiative: 8, initiativeDice: 1, physical: 11, essence: 6 });
    expect(names(guard).slice(-3)).toEqual(["gilet pare-balles", "Canne-épée", "Héron 9"]);
    expect(listed(guard, "Héron 9").figures).toMatchObject({ "damage.type": "stun", modes: ["SS", "BF"] });
  });

  test("says what its powers are", () => {
    const adept = read("X\nB A R S W L I C M ESS\n1 1 1 1 1 1 1 1 4 6\nSkills: Con 5(6)\nPowers: Improved Ability 1");
    expect(adept).toMatchObject({ talent: "adept", skills: [{ rank: 5, augmented: 6 }] });
    expect(names(below("Powers: Natural Weapon (Bite: DV 3P, AR 8/-/-/-/-)"), "weapon")).toEqual(["Bite"]);
  });

  test("may drop commas and brackets from a weapon", () => {
    const { listings } = below(
      "Weapons:\nQ [Rifle, DV 5Se, SA/FA Attack Ratings 7/9*/8/–/–, *max range 90 m]\nClaw: DV 2P",
    );
    expect(listings).toMatchObject([
      { figures: { "damage.element": "electricity", modes: ["SA", "FA"], "attackRatings.near": 9, maxRange: 90 } },
      { name: "Claw", figures: { "damage.value": 2 } },
    ]);
  });
});

describe("a paste", () => {
  const whole = STAT_BLOCKS.join("");

  test("holds blocks in any languages, each read as if alone", () => {
    const { actors } = readStatBlocks(whole);
    expect(actors).toEqual(STAT_BLOCKS.map(read));
    expect(actors.flatMap(strays)).toEqual([]);
  });

  test.each(
    Object.entries({
      capitals: (text) => text.toUpperCase(),
      "small letters": (text) => text.toLowerCase(),
      "lone CRs": (text) => text.replaceAll("\n", "\r"),
      "doubled breaks": (text) => text.replaceAll("\n", " \r\n\r\n"),
      "a BOM and tabs": (text) => `\ufeff${text.replaceAll(" ", "\t")}`,
      "narrow spaces": (text) => text.replaceAll(" ", "\u202f"),
      "separate accents": (text) => text.normalize("NFD"),
      "other dashes": (text) => text.replace(/[–—]/g, "\u2212"),
      "no line breaks": (text) => text.replaceAll("\n", " "),
      "a cell a line": (text) => text.replace(/^(B A|K G|CON A|DR I).*\n.*/gm, (rows) => rows.replaceAll(" ", "\n")),
    }),
  )("reads the same with %s", (_, damage) => {
    expect(caseless(damage(whole))).toBe(caseless(whole));
  });

  test.each(["203\n", "\n", "7\nLOW WATER // LOCKS\n\n", "SHADOWRUN: SIXTH WORLD\n88\n", "Seite 12\n"])(
    "reads the same with %j before any line",
    (footer) => {
      const lines = (ENGLISH_GRUNT + FRENCH).split(/^/m);
      const expected = caseless(lines.join(""));
      for (const index of lines.keys()) expect(caseless(lines.toSpliced(index, 0, footer).join(""))).toBe(expected);
    },
  );

  test("may have each value under its header", () => {
    const text = "X\nB\n1\nA\n2(+1)\nR\n3\nS\n4\nW\n5\nL\n6\nI\n7\nC\n8\nRS\n2\nESS\n5,5\nDR\n4\nI/ID\n9/2\nCM\n10";
    expect(read(text)).toMatchObject({
      attributes: { agility: { natural: 2, augmented: 3 }, charisma: { natural: 8 }, resonance: { natural: 2 } },
      totals: { essence: 5.5, defenseRating: 4, initiative: 9, initiativeDice: 2, physical: 10 },
      talent: "technomancer",
    });
  });

  test("keeps a contact's particulars with the name above them", () => {
    const { actors } = readStatBlocks(`${GERMAN}Hein\nMensch\nAlter: 60\nBevorzugte Zahlungsmethode: Rum\n${TABLE}`);
    expect(actors[1]).toMatchObject({ name: "Hein", metatype: "Mensch", warnings: [] });
    expect(actors[1].description).toContain("Rum");
  });
});

describe("what is not understood", () => {
  test("is reported and kept as text, and the rest imports", () => {
    const one = below(
      "Skills: Con 2, Luck\nSpells: Heal,\n88\nTHE LONG JOB\nArmor\nHabits: <b>hums</b>\nGear: rope, lamp (",
    );
    expect(strays(one).sort()).toEqual(["Habits: <b>hums</b>", "Luck", "THE LONG JOB", "lamp ("]);
    expect(names(one)).toEqual(["Heal", "Armor", "rope"]);
    expect(one.description).toContain("&lt;b&gt;hums");
  });

  test("makes at most 50 warnings of 200 characters", () => {
    const one = below(`${"word ".repeat(99)}\n`.repeat(60));
    expect(strays(one).map((text) => text.length)).toEqual(Array(50).fill(200));
    expect(one.description.match(/<p>/g)).toHaveLength(60);
  });
});

describe("bad input", () => {
  const short = "OLD TOM\nB A R S W L I C ESS\n1 2 3\n";

  test("with no table is not a stat block", () => {
    expect(readStatBlocks("Skills: Con 2")).toBeUndefined();
  });

  test.each([
    [short, { key: "SR6.Import.Refusal.attributeRow", data: { name: "Old Tom", values: 3, columns: 9 } }],
    [`${short.trim()} 4 5 6 7 8 9 6`, { data: { values: 10, columns: 9 } }],
    ["OLD TOM\nB A R S W L", { data: { values: 0 } }],
    ["OLD TOM\nB A R S W L I C ESS\n1 2 3 4 5 6 7 5.5 6", { key: "SR6.Import.Refusal.attributeOrder" }],
    [`OLD TOM\n${TABLE}Limits: Physical 4`, { key: "SR6.Import.Refusal.earlierBlock" }],
  ])("%j is refused", (text, reason) => {
    expect(refusal(text)).toMatchObject(reason);
  });

  test("is a warning among blocks that can be read", () => {
    expect(readStatBlocks(short + GERMAN)).toMatchObject({
      actors: [read(GERMAN)],
      warnings: [{ key: "SR6.Import.Refusal.attributeRow" }],
    });
  });

  test("has too many blocks, or too many listings in all", () => {
    const half = `PORTER\n${TABLE}Gear: ${"rope, ".repeat(1000)}\n`;
    expect(readStatBlocks(half + half).actors).toHaveLength(2);
    expect(refusal(`${half + half}Spells: Heal`).key).toBe("SR6.Import.Refusal.crowded");
    expect(refusal(TABLE.repeat(2001)).key).toBe("SR6.Import.Refusal.crowded");
  });
});
