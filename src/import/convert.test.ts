import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inEnglish } from "../../tools/cli/convert.ts";
import { libraryOf, shelve } from "../../tools/packs/library.ts";
import { readPacks } from "../../tools/packs/read.ts";
import { Refusal } from "../rules/core/text";
import { convertImport, warningsOf } from "./convert";
import { decodeText } from "./parse/bytes";
import { STAT_BLOCKS } from "./testing/blocks";
import { EDEN_ACTOR, EDEN_CAMPAIGN } from "./testing/eden";
import { gear, genesis } from "./testing/genesis";
import * as programs from "./testing/programs";

const library = libraryOf(shelve(await readPacks()));
const converted = (text) => convertImport(text, { library, say: inEnglish });
const actorIn = async (text) => (await converted(text)).imports[0].actor;
const itemOf = (actor, name) => actor.items.find((item) => item.name === name);
const modifiersOf = (item) => Object.values(item?.system.modifiers ?? {}).map(({ target, value }) => [target, value]);
const causeOf = (text) =>
  converted(text).then(
    () => "accepted",
    (error) => error.reasons[0].key.split(".").at(-1),
  );

const FIXTURES = [...Object.values(programs), ...STAT_BLOCKS, EDEN_ACTOR, EDEN_CAMPAIGN];
const BLADE = { type: "WEAPON_CLOSE_COMBAT", subtype: "BLADES", dmg: 3, attackRating: [12, 0, 0, 0, 0] };
const TONER = gear("Muscle toner", { genesisID: "muscle_toner", type: "BIOWARE", rating: 2, essence: 0.4 });

describe("an imported item", () => {
  test("has its entry's modifiers under the file's own name and figures", async () => {
    const wires = gear("Old Sparky", { genesisID: "wired_reflexes2", type: "CYBERWARE", essence: 1.4, price: 7 });
    const { system } = itemOf(await actorIn(genesis({ items: [wires] })), "Old Sparky");
    expect(system).toMatchObject({ key: "wiredReflexes", rating: 2, essence: 1.4, price: 7, perRating: [] });
    expect(modifiersOf({ system }).map(([target]) => target)).toEqual([
      "attribute.reaction",
      "initiativeDice",
      "combines",
    ]);
  });

  test("has the level that its power points come to, where the file gives none", async () => {
    const power = { name: "Combat Sense", type: "adeptpower", data: { genesisID: "combat_sense", cost: 1.5 } };
    const { system } = itemOf(await actorIn(genesis({ mag: [4], items: [power] })), "Combat Sense");
    expect([system.rating, system.cost]).toEqual([3, 0.5]);
  });

  test("that no compendium has is kept, and reported", async () => {
    const conversion = await converted(genesis({ items: [gear("Boning Knife", BLADE)] }));
    expect(itemOf(conversion.imports[0].actor, "Boning Knife").system).toMatchObject({ skill: "closeCombat" });
    expect(warningsOf(conversion).map(inEnglish).join()).toMatch(/In no compendium.*Boning Knife/);
  });

  test("leaves out a figure that cannot be stored, and says so", async () => {
    const conversion = await converted(genesis({ items: [gear("Boning Knife", { ...BLADE, dmg: 500 })] }));
    expect(itemOf(conversion.imports[0].actor, "Boning Knife").system.damage?.value).toBeUndefined();
    expect(warningsOf(conversion).map(inEnglish).join()).toContain('"500" cannot be stored');
  });
});

describe("nothing counts twice", () => {
  test("a blade's 12 holds Strength 4, and so is stored as 8", async () => {
    const { system } = itemOf(await actorIn(genesis({ str: [4], items: [gear("Blade", BLADE)] })), "Blade");
    expect([system.attackRatings.close, system.ratingAttribute]).toEqual([8, "strength"]);
  });

  test.each([
    [[12, 12, 10], "holds its smartlink's 2"],
    [[10, 10, 8], "is as the gun is sold, and gets them still"],
  ])("a Predator's %j %s", async (ratings) => {
    const link = gear("Smartlink", { genesisID: "smartlink", type: "CYBERWARE" });
    const gun = gear("Gun", {
      genesisID: "ares_predator_vi",
      type: "WEAPON_FIREARMS",
      attackRating: [...ratings, 0, 0],
    });
    const { attackRatings } = itemOf(await actorIn(genesis({ items: [link, gun] })), "Gun").system;
    expect(Object.values(attackRatings)).toEqual([10, 10, 8, null, null]);
  });

  test("an implant that explains an augmented attribute leaves nothing over", async () => {
    const actor = await actorIn(genesis({ agi: [4, 6], items: [TONER] }));
    expect([actor.system.attributes.agility.base, itemOf(actor, "As imported")]).toEqual([4, undefined]);
  });

  test("what the items do not explain is kept as one more", async () => {
    const actor = await actorIn(genesis({ agi: [4, 7], items: [TONER] }));
    expect(modifiersOf(itemOf(actor, "As imported"))).toEqual([["attribute.agility", 1]]);
  });

  test("a troll's own Built Tough 2 adds nothing, and a third level adds one box", async () => {
    const tough = (level) => ({ name: `Built Tough ${level}`, type: "quality", data: { genesisID: "built_tough" } });
    const of = async (level) => (await actorIn(genesis({ metatype: "Troll", items: [tough(level)] }))).items[0];
    expect([modifiersOf(await of(2)), modifiersOf(await of(3))]).toEqual([[], [["physicalMonitor", 1]]]);
  });
});

describe("an imported character", () => {
  const warningsIn = async (text) =>
    warningsOf(await converted(text))
      .map(inEnglish)
      .join(" ");

  test("has a power that costs nothing in the qi focus that names it", async () => {
    const items = [
      { name: "Combat Sense 2", type: "adeptpower", data: { genesisID: "combat_sense", cost: 0 } },
      { name: "Qi focus", type: "focus", data: { genesisID: "qi_focus", choice: "Combat Sense", rating: 4 } },
    ];
    const [power, focus] = (await actorIn(genesis({ mag: [4], items }))).items;
    expect(power.system.paidBy).toBe(focus._id);
  });

  test("with no tradition resists drain with the higher attribute, and says so", async () => {
    const text = genesis({ mag: [4], cha: [5], more: { mortype: "magician" } });
    expect((await actorIn(text)).system.tradition.id).toBe("shamanic");
    expect(await warningsIn(text)).toContain("names no tradition");
  });

  test("is told of a Defense Rating that differs from the file's", async () => {
    const items = [4, 3].map((defense) => gear(`Coat ${defense}`, { type: "ARMOR", defense }));
    const stating = (pool) => warningsIn(genesis({ items, more: { derived: { defense_rating: { pool } } } }));
    expect(await stating(10)).toContain("is 10 in the file and 7 here");
    expect(await stating(7)).not.toContain("Defense Rating");
  });

  test("is the same with ligatures and no-break spaces", async () => {
    const of = (name) => actorIn(genesis({ items: [{ name, type: "adeptpower", data: {} }] }));
    expect(await of("Improved\u00a0Re\ufb02exes\u00a02")).toEqual(await of("Improved Reflexes 2"));
  });

  test("has the languages of an early Genesis export", async () => {
    const items = [{ name: "Salish", type: "skill-value", data: { skill: "language", points: 4 } }];
    expect((await actorIn(genesis({ items }))).items).toMatchObject([
      { type: "language", system: { level: "native" } },
    ]);
  });

  test("counts a grunt's metatype once, with no warning", async () => {
    const text = "BRUTE\nMale ork\nProfessional Rating 2\nB A R S W L I C ESS\n5 3 3 5 2 2 3 1 6";
    expect(modifiersOf(itemOf(await actorIn(text), "As imported"))).toEqual([
      ["attribute.body", -1],
      ["attribute.strength", -1],
    ]);
    expect(await warningsIn(text)).toBe("");
  });

  test("keeps its name above a line such as 'Elf decker'", async () => {
    const table = "B A R S W L I C ESS\n3 3 3 3 3 3 3 3 6\nSkills: Con 2";
    const { imports } = await converted(`Troll Bouncer\n${table}\n\nWirewitch\nElf decker\n${table}`);
    expect(imports.map(({ actor }) => actor.name)).toEqual(["Troll Bouncer", "Wirewitch"]);
    expect(imports[1].actor.system.metatype).toBe("elf");
  });
});

describe("ordinary damage", () => {
  const bytes = {
    "a byte-order mark": (text) => Buffer.from(`\uFEFF${text}`),
    "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    "big-endian UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  };

  test.each(Object.keys(bytes))("%s makes no difference", async (way) => {
    for (const text of FIXTURES) expect(await converted(decodeText(bytes[way](text)))).toEqual(await converted(text));
  });

  test("unreadable characters bring a warning to save as UTF-8", async () => {
    const conversion = await converted(decodeText(Buffer.from(genesis({ name: "Zoë" }), "latin1")));
    expect(warningsOf(conversion).map(inEnglish)).toEqual([expect.stringContaining("UTF-8")]);
  });
});

describe("bad input", () => {
  const file = (...start) => decodeText(Buffer.from([...start, 0, 1, 2]));
  const drones = (count, more = {}) => gear("MCT Gnat", { type: "DRONE_MICRO", count, ...more });
  const save = (content) => `<sr6char>${content}</sr6char>`;
  test.each([
    ["empty", " \n"],
    ["cutOff", genesis({}).slice(0, -20)],
    ["cutOff", programs.COMMLINK_SAVE.slice(0, -20)],
    [
      "fifthEdition",
      JSON.stringify({ name: "Old", type: "character", system: {}, _stats: { systemId: "shadowrun5e" } }),
    ],
    ["fifthEdition", JSON.stringify({ system: "SHADOWRUN5", attributes: [] })],
    ["fifthEdition", "<character><gameedition>SR5</gameedition></character>"],
    ["image", file(0x89, ...Buffer.from("PNG\r\n\x1a\n"))],
    ["image", file(0xff, 0xd8, 0xff, 0xe0, 0, 16, ...Buffer.from("JFIF"))],
    ["pdf", "%PDF-1.7"],
    ["archive", file(...Buffer.from("PK"), 3, 4)],
    ["unknown", "Dear Mr Johnson,"],
    ["unknown", '{"name": "A package"}'],
    ["large", " ".repeat(10_000_001)],
    ["deep", "[".repeat(65) + "]".repeat(65)],
    ["crowded", genesis({ items: Array(2001).fill(TONER) })],
    ["crowded", `[${Array(3).fill(genesis({ items: Array(700).fill(TONER) }))}]`],
    ["large", genesis({ name: "é".repeat(5_000_000) })],
    ["vehicles", genesis({ items: Array(2000).fill(drones(20)) })],
    ["vehicles", genesis({ items: [...Array(5).fill(drones(20)), drones(1)] })],
    ["vehicles", `[${Array(6).fill(genesis({ items: Array(5).fill(drones(20)) }))}]`],
    [
      "copies",
      save(
        `<items><item ref="mct_gnat" count="20"><accessories>${'<item ref="rope"/>'.repeat(110)}</accessories></item></items>`,
      ),
    ],
    ["copies", genesis({ items: [drones(20, { notes: "x".repeat(600_000) })] })],
    [
      "copies",
      genesis({
        mag: [4],
        items: Array(200).fill({ name: "Power Point 12", type: "metamagic", data: { level: true } }),
      }),
    ],
    [
      "actors",
      JSON.stringify({
        format: "shadowrun6-eden-campaign",
        packs: Array(3).fill({ type: "Actor", documents: Array(1700).fill({}) }),
      }),
    ],
  ])("is refused as %s (%#)", async (cause, text) => {
    expect(await causeOf(text)).toBe(cause);
  });

  test("100 vehicles are not", async () => {
    const { imports } = await converted(genesis({ items: Array(5).fill(drones(20)) }));
    expect(imports[0].vehicles).toHaveLength(100);
  });

  test("2,000 items are not", async () => {
    expect((await actorIn(genesis({ items: Array(2000).fill(gear("Rope", {})) }))).items).toHaveLength(2000);
  });
});

describe("a fixture that is cut or scrambled ends in an actor or a clear message", () => {
  async function check(text) {
    try {
      const conversion = await converted(text);
      expect(conversion.imports.length + conversion.items.length + conversion.packs.length).toBeGreaterThan(0);
      JSON.stringify(conversion, (key, value) => {
        if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
        return value;
      });
      expect(warningsOf(conversion).map(inEnglish).join()).not.toContain("undefined");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.reasons.map(inEnglish).join()).toMatch(/^[A-Z].{20,}\./s);
    }
  }
  const fixture = fc.constantFrom(...FIXTURES);
  const holds = (...given) => fc.assert(fc.asyncProperty(...given), { seed: 9, numRuns: 200 });

  test("cut anywhere", () =>
    holds(fixture, fc.nat(), fc.nat(), (text, a, b) => {
      const [from, to] = [a % text.length, b % text.length].sort((x, y) => x - y);
      return check(a % 2 ? text.slice(0, to) : text.slice(0, from) + text.slice(to));
    }));

  test("with its lines shuffled", () =>
    holds(
      fixture.chain((text) => fc.shuffledSubarray(text.split("\n"), { minLength: 1 })),
      (lines) => check(lines.join("\n")),
    ));

  test("with any values swapped for others", () => {
    const odd = fc.constantFrom("null", "-1", "1e999", "2.5", '""', '"x"', '"constructor"', "[]", "{}", "true", "9999");
    return holds(fixture, fc.array(fc.tuple(fc.nat(), odd), { minLength: 1, maxLength: 30 }), (text, swaps) => {
      const pieces = text.split(/("[^"\n]*"(?!:)(?=[,\s/>}\]])|\b\d+\b)/);
      for (const [place, value] of swaps) pieces[1 + 2 * (place % (pieces.length >> 1))] = value;
      return check(pieces.join(""));
    });
  });
});
