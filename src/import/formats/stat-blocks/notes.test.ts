// Stat blocks as GMs keep them, from text to the actor that the rules make of it.

import { mapValues } from "es-toolkit";
import { describe, expect, test } from "vitest";
import cs from "../../../../lang/cs.json";
import { inEnglish } from "../../../../tools/cli/convert.ts";
import { libraryOf, shelve } from "../../../../tools/packs/library.ts";
import { readPacks } from "../../../../tools/packs/read.ts";
import { convertImport, warningsOf } from "../../convert";

const library = libraryOf(shelve(await readPacks()));
const TABLE = "B A R S W L I C ESS\n4 3 3 5(6) 2 2 3 2 6\n";

async function imported(text) {
  const conversion = await convertImport(text, { library, say: inEnglish });
  const actors = conversion.imports.map(({ actor }) => actor);
  const [{ name, system, items }] = actors;
  const item = (wanted) => items.find((one) => one.name === wanted)?.system;
  return { ...system, name, actors, items, item, told: warningsOf(conversion).map(inEnglish).join("\n") };
}

const below = (lines) => imported(`SOMEONE\n${TABLE}${lines}`);
const refusal = (text) => imported(text).catch((error) => inEnglish(error.reasons[0]));

describe("actions", () => {
  test.each([
    "DR I/ID AC CM MOVE\n7 6/1 1/2 10 10/15/+1",
    "DR I/ID CM AC\n7 6/1 10 1/2",
    "DR I/ID AC CM MOVE\n7 6/1 (physical) 4/2 (astral) 1/2 10 10/15/+1",
    "DR I/ID CM\n7 6/1 1/2 10",
    "Init AC DR CM\n6 + 1D6 1/2 7 10",
    "DR I/ID AC CM\n7 6/1 1 Major, 2 Minor 10",
    "DR 7, Init 6+1d6, Actions 1/2, CM 10",
    "DR: 7 // I/ID: 6/1 // AC: 1/2 // CM: 10",
    "Initiative / Actions: 1D6 + 6 / 1/2\nDefense Rating – 7\nCondition Monitor | 10",
  ])("are no monitor in %j", async (lines) => {
    const { printed, twoMonitors, told } = await below(lines);
    expect(printed).toMatchObject({ defenseRating: 7, initiative: 6, initiativeDice: 1, physical: 10, stun: null });
    expect([twoMonitors, told.replace(/.*Strength.*/, "")]).toEqual([false, ""]);
  });

  test.each(["DR I/ID AC CM MOVE\n7 6/1 1/2 10/15/+1", "Condition Monitor: 1/2"])(
    "do not stand in for the monitor that %j lacks",
    async (lines) => {
      const { printed, told } = await below(lines);
      expect(printed.physical).toBeNull();
      expect(told).toMatch(/Not understood: .*1\/2.*Worked out from attributes and gear instead: Physical/);
    },
  );

  test("give the Initiative Dice, or are reported if they differ", async () => {
    expect((await below("Initiative: 6\nActions: 1/3")).printed.initiativeDice).toBe(2);
    expect((await below("Initiative: 6+1D6\nActions: 1/4")).told).toMatch(/gives 4 as its Minor Actions.*give 2/);
  });
});

describe("Markdown", () => {
  const FERRYMAN = `## Lock Ferryman

| B | A | R | S | W | L | I | C | ESS |
|---|---|---|---|---|---|---|---|-----|
| 4 | 3 | 3 | 3 | 2 | 2 | 3 | 2 | 6   |

| DR | I/ID | AC     | CM | MOVE     |
|----|------|--------|----|----------|
| 7  | 6/1  | A1, I2 | 10 | 10/15/+1 |

**Skills:** Firearms 3, Perception 3
`;

  test("has tables and bold labels", async () => {
    expect(await imported(FERRYMAN)).toMatchObject({
      ...{ name: "Lock Ferryman", attributes: { body: { base: 4 } }, skills: { firearms: { rank: 3 } }, told: "" },
      printed: { defenseRating: 7, initiative: 6, initiativeDice: 1, physical: 10 },
    });
  });

  test("keeps what stands between a title and its table with that block", async () => {
    const second = FERRYMAN.replace("Lock Ferryman", "Mate\nBored and underpaid\n**Tradition:** Hermetic\n**PR:** 2");
    const { actors } = await imported(`${FERRYMAN}**Gear:** rope\n${second}`);
    expect(actors.map(({ name, items }) => [name, items.length])).toEqual([
      ["Lock Ferryman", 1],
      ["Mate", 0],
    ]);
    expect(actors.map(({ system }) => [system.kind, system.tradition?.id])).toEqual([
      ["prime", undefined],
      ["grunt", "hermetic"],
    ]);
  });

  test("may have Obsidian's properties, links and a callout", async () => {
    const matter = "---\ntags:\n  - npc\nprofessional_rating: 3\nmetatype: Elf\n---\n";
    const text = `${FERRYMAN.replace("## ", "[!info]- ")}**Gear**:: [[Armor Jacket|armor jacket]], [medkit](gear/medkit.md)`;
    const { name, professionalRating, metatype, items, told } = await imported(matter + text.replace(/^/gm, "> "));
    expect([name, professionalRating, metatype, told]).toEqual(["Lock Ferryman", 3, "elf", ""]);
    expect(items.map(({ system }) => system.key)).toEqual(expect.arrayContaining(["armorJacket", "medkit"]));
  });

  test("may have a row for each of several", async () => {
    const rows = "Name|B|A|R|S|W|L|I|C|DR\n-|-|-|-|-|-|-|-|-|-\nPike|4|3|3|3|2|2|3|2|7\nEel|2|5|3|3|2|2|3|2|4";
    const { actors } = await imported(rows);
    expect(actors.map(({ name, system }) => [name, system.attributes.body.base, system.printed.defenseRating])).toEqual(
      [
        ["Pike", 4, 7],
        ["Eel", 2, 4],
      ],
    );
    expect((await imported(`${rows}\n\nSkills: Con 2`)).told).toMatch(/Pike: .*no skills/);
  });

  test.each([
    "B A R S W L I C DR CM\n4 3 3(5) 3 2 2 3 2 7 10\nSkills Con 2 / Stealth 3",
    "B/A/R/S/W/L/I/C: 4/3/3(5)/3/2/2/3/2\nDefense Rating\n7\nSkills\nCon: 2\nStealth: 3",
    "Skills: Con 2, Stealth 3\ndefense_rating: 7\nB 4, A 3, R 3(5), S 3, W 2, L 2, I 3, C 2",
    "| |B|A|R|S|W|L|I|C|DR|\n|Base|4|3|3|3|2|2|3|2|7|\n|Augmented|4|3|5|3|2|2|3|2|7|\n|Skills|Con 2, Stealth 3|",
    "│B│A│R│S│W│L│I│C│\n├─┼─┤\n│4│3│3(5)│3│2│2│3│2│\n└─┴─┘\nDR 7\n\nSkill|Rank|Pool\n-|-|-\nCon|2|4\nStealth|3|6",
  ])("and its kin may be laid out as %j", async (lines) => {
    const { name, attributes, printed, skills, told } = await imported(`Pike\n${lines}`);
    expect([name, attributes.body.base, printed.defenseRating, skills.stealth.rank]).toEqual(["Pike", 4, 7, 3]);
    expect(told).toMatch(/^Pike: Reaction is 5[^\n]*$/);
  });

  test.each([
    "| Weapon | DV | Attack Ratings |\n|---|---|---|\n| Hook | 3P | 2+STR/–/–/–/– |\n| Oar | 2S | 5/–/–/–/– |",
    "**Weapons**\n- **Hook**\n  - DV: 3P\n  - Attack Rating: 8\n- **Oar** — Club, 2S, AR 5",
    "Weapons: Hook: DV 3P, AR 8; Oar: DV 2S, AR 5",
    "Weapons: Katana, Hook (DV 3P, AR 8), Oar (DV 2S, AR 5)",
  ])("may have weapons as %j", async (lines) => {
    const { item } = await below(lines);
    expect(item("Hook")).toMatchObject({ damage: { value: 3, type: "physical" }, attackRatings: { close: 8 } });
    expect(item("Oar")).toMatchObject({ damage: { value: 2, type: "stun" }, attackRatings: { close: 5 } });
  });

  test.each(["Gear:\n- Reed coat: +3", "Gear: Reed coat (DR 3)", "Armor: +3"])(
    "may have armor as %j",
    async (lines) => {
      const { items } = await below(lines);
      expect(items[0]).toMatchObject({ type: "armor", system: { defenseRating: 3 } });
    },
  );

  test("loses a terminal's colors and a label's emoji, but not a name's", async () => {
    const got = await imported(`Pike 👩‍🔧\n\x1b[1;31m${TABLE}\x1b[0m🛡️ **DR** 7 | ❤️ **CM** 10\n🎯 **Skills:** Con 2`);
    expect(got).toMatchObject({ name: "Pike 👩‍🔧", printed: { defenseRating: 7 }, skills: { con: { rank: 2 } } });
    expect(got.told).not.toContain("Not understood");
  });

  test("leaves a footnote's asterisks alone", async () => {
    const { item } = await below("**Weapons:** *Sting* [Taser, DV 4S(e), SS, AR 9/6*/—/—/—, *max range 20 m]");
    expect(item("Sting")).toMatchObject({ maxRange: 20, attackRatings: { near: 6 } });
  });
});

describe("attributes on one line", () => {
  test.each([
    "Attributes: B 4, A 3, R 3(4), S 5, W 3, L 2, I 3, C 1, ESS 5",
    "B4 A3 R3(4) S5 W3 L2 I3 C1 ESS5",
    "BOD: 4 | AGI: 3 | REA: 3 (+1) | STR: 5 | WIL: 3 | LOG: 2 | INT: 3 | CHA: 1\nEssence: 5",
    "Body 4, Agility 3, Reaction 3 [4], Strength 5, Charisma 1, Intuition 3, Logic 2, Willpower 3, Essence 5.",
    "Konstitution 4; Geschicklichkeit 3; Reaktion 3(4); Stärke 5\nGeistig: WIL 3, LOG 2, INT 3, CHA 1, Essenz 5,0",
    "Attributs : CON 4 · AGI 3 · RÉA 3 (4) · FOR 5 · VOL 3 · LOG 2 · INT 3 · CHA 1 · ESS 5",
    "Tělo 4, Obratnost 3, Reakce 3(4), Síla 5, Vůle 3, Logika 2, Intuice 3, Charisma 1, Esence 5",
  ])("are read from %j", async (line) => {
    const got = await imported(
      `Sluice Warden (PR 2)\n${line}\nSkills: Firearms 4\nAugmentations: Reaction enhancers 1`,
    );
    expect(got).toMatchObject({ name: "Sluice Warden", kind: "grunt", professionalRating: 2, told: "" });
    expect(Object.values(got.attributes).map(({ base }) => base)).toEqual([4, 3, 3, 5, 3, 2, 3, 1, 0, 0, 0]);
    expect([got.printed.essence, got.skills.firearms.rank, got.items.length]).toEqual([5, 4, 1]);
  });

  test("may share the line with all the rest", async () => {
    const line = "Pike (PR 1): B 4, A 3, R 3, S 5, W 3, L 2, I 3, C 1, DR 6, Edge 2, CM 10; Skills: Con 2; Gear: rope";
    expect(await imported(line)).toMatchObject({
      ...{ name: "Pike", printed: { defenseRating: 6, physical: 10 }, skills: { con: { rank: 2 } } },
      attributes: { edge: { base: 2 } },
    });
  });

  test.each([
    ["B 4, A 3, R 3, S 5, W 3, L 2, C 1", /no number for Intuition/],
    ["B 4, A 3, R 3/4, S 5, W 3, L 2, I 3, C 1", /stop at “R 3\/4.*no number for Reaction/],
    ["B 4, A 3, R 3, S 5, W 3, B 2, I 3, C 1", /stop at “B 2.*no number for Logic/],
    ["|B|A|R|S|W|L|I|C|\n|-|-|-|-|-|-|-|-|\n|4|3||5|3|2|3|1|", /no number for Reaction/],
    ["|B|A|R|S|W|L|I|C|\n|-|-|-|-|-|-|-|-|\n|4|3|5|3|2|3|1|", /7 values for 8 columns/],
    ["B A R S W L I C M/R\n4 3 3 5 3 2 3 1 4", /header “M\/R”/],
    ["B A R S W L I C\nF+1 F F+2 F F F F F", /formulas/],
    ["|B|A|R|S|W|L|I|C|\n|-|-|-|-|-|-|-|-|\n|F+1|F|F|F|F|F|F|F|", /formulas/],
  ])("%j is refused with its cause", async (line, cause) => {
    expect(await refusal(`Pike\n${line}`)).toMatch(cause);
  });

  test("say how a lone E is read", async () => {
    const line = "Pike\nB 4, A 3, R 3, S 5, W 3, L 2, I 3, C 1, E ";
    expect((await imported(`${line}3`)).told).toMatch(/Edge or Essence.*Edge 3/);
    expect(await imported(`${line}4.5`)).toMatchObject({ printed: { essence: 4.5 }, told: "" });
  });
});

describe("a generator's block", () => {
  const PORTIER = `Portier de la Loutre
Métatype : Humain
CON AGI RÉA FOR VOL LOG INT CHA ATO ESS
6 4 3 6 3 2 3 2 2 6
Initiative / Actions : 6 + 2D6 / MAJ 1, MIN 3
Moniteur d'états : 11
Score Défensif : 9
Résistance au Drain : 5
Compétences actives : Combat rapproché 4, Intimidation 5, Survie 2
Armes : Serpe [VD 3P, SO 8+FOR/—/—/—/—], Poings [VD 2E, SO FOR+RÉA/–/–/–/–]
`;

  test.each([PORTIER, PORTIER.replace(/(?<!type) : /g, "")])("has French labels and formulas", async (text) => {
    const { printed, twoMonitors, skills, items, item, told } = await imported(text);
    expect(printed).toMatchObject({ initiative: 6, initiativeDice: 2, physical: 11, defenseRating: 9 });
    expect([twoMonitors, items.length, item("Serpe").addOns]).toEqual([false, 2, undefined]);
    expect([item("Serpe").attackRatings.close, item("Poings").attackRatings.close]).toEqual([14, 9]);
    expect(skills.influence).toMatchObject({ rank: 5, specializations: ["intimidation"] });
    expect(skills.outdoors).toMatchObject({ rank: 2, specializations: ["survival"] });
    expect(told).toMatch(/Intimidation 5 is a specialization.*Influence/);
    expect(told).not.toContain("Not understood");
  });

  test.each([
    "Moniteur de condition (P/E) : 11 / 10",
    "Condition Monitor: Stun 10, Physical 11",
    "CM 11P/10S",
    "Physical Monitor: 11\nStun Monitor: 10",
    "Condition Monitor (Stun): 10\nCondition Monitor (Physical): 11 boxes",
  ])("has two monitors in %j", async (lines) => {
    expect((await below(lines)).printed).toMatchObject({ physical: 11, stun: 10 });
  });
});

describe("a formula", () => {
  test.each([
    ["DV 3P, AR 9+STR/—/—/—/—", 3, 15, null],
    ["DV 3P, Attack Rating 9 + Strength", 3, 15, null],
    ["VD 3P SO 8+FOR/2*/-/-/-", 3, 14, 2],
    ["Schaden (STÄ/2)K | STÄ+REA/–/–/–/–", 3, 9, null],
    ["DV (STR/4)+1P, AR (REA+STR)/(STR/2)/–/–/–", 3, 9, 3],
    ["DV STR+2 P, AR 15 (9+STR)", 8, 15, null],
    ["Damage: 2 Physical, AR: +STR", 2, 6, null],
    ["HP 3F, HÚ 7+Síla/–/–/–/–", 3, 13, null],
  ])("is worked out with augmented attributes in %j", async (figures, damage, close, near) => {
    const { item, told } = await below(`Weapons: Hook [${figures}]`);
    expect(item("Hook")).toMatchObject({ damage: { value: damage, type: "physical" }, attackRatings: { close, near } });
    expect([item("Hook").ratingAttribute, item("Hook").addOns]).toEqual(["", undefined]);
    expect(told).not.toContain("Not understood");
  });

  test("that cannot be worked out is reported with what it changes", async () => {
    const { item, told } = await below("Weapons: Hook [DV (MAG)P, AR 9+Reach/—/—/—/—]");
    expect([item("Hook").attackRatings, item("Hook").addOns]).toEqual([undefined, undefined]);
    expect(told).toMatch(/AR 9\+Reach.*Hook has its compendium's Attack Ratings instead/);
    expect(told).toMatch(/DV \(MAG\)P\. Hook has its compendium's Damage Value instead/);
  });

  test.each(["Weapons: Katana, Ares Predator VI", "Gear: Katana"])("is the compendium's own in %j", async (line) => {
    const { item } = await below(line);
    expect(item("Katana")).toMatchObject({ attackRatings: { close: 10 }, ratingAttribute: "strength" });
  });
});

describe("a skill", () => {
  test.each([
    ["Skills: Influence 3, Intimidation 5", { rank: 3, specializations: ["intimidation"] }, /^$/],
    ["Skills: Negotiation 8, Influence 5", { rank: 5, specializations: [], expertise: "negotiation" }, /^$/],
    ["Skills: Influence 3, Intimidation 2", { rank: 3, specializations: ["intimidation"] }, /own 2 is not used/],
    ["Skills: Etiquette 2, Leadership 4", { rank: 4, specializations: ["etiquette", "leadership"] }, /Etiquette 2/],
    ["Dice Pools: Intimidation 8", { rank: 4, specializations: ["intimidation"] }, /Intimidation 8/],
    ["Skills: Influence 3 (5), Firearms 2 (5)", { rank: 3 }, /^.*read as dice pools[^\n]*$/],
    ["Skills: Influence 3 (7 dice)", { rank: 3, specializations: [] }, /7 dice in the block.*give 5/],
    ["Skills: Influence 3\nDice Pools: Influence 5, Firearms 7", { rank: 3 }, /^$/],
    ["Skills: Influence 6 dice", { rank: 4 }, /^$/],
    ["Skills: Urban 3", { rank: 0 }, /both Outdoors and Perception/],
  ])("is read from %j", async (lines, influence, told) => {
    const got = await imported(`PIKE\nB A R S W L I C\n4 3 3 5 2 2 3 2\n${lines}`);
    expect(got.skills.influence).toMatchObject(influence);
    expect(got.told).toMatch(told);
  });

  test("may have any of our Czech names", async () => {
    const names = Object.values(cs.SR6.Skill).map((name) => `${name} 2 (${cs.SR6.Specialization.blades})`);
    const { skills } = await below(`Dovednosti: ${names.join(", ")}`);
    expect(skills).toMatchObject(mapValues(cs.SR6.Skill, () => ({ rank: 2, specializations: ["blades"] })));
  });
});

describe("a device", () => {
  const deviceIn = async (line) => (await below(line)).items.find(({ type }) => type === "device").system;

  test.each([
    ...["Gear: Commlink (Device Rating 6)", "Gear: rating 6 commlink", "Gear: Commlink DR 6", "Commlink: Rating 6"],
    ...["Ausrüstung: Kommlink [GS 6]", "Équipement : Commlink Loutre (IA 6)", "Augmentations: Commlink (DR 6)"],
  ])("has the figures of its rating in %j", async (line) => {
    expect(await deviceIn(line)).toMatchObject({ matrix: { rating: 6 }, dataProcessing: 3, firewall: 1, slots: 3 });
    expect((await below(line)).told).toContain("Transys Avalon");
  });

  test.each(Object.entries({ commlink: "Commlink", cyberdeck: "Cyberdeck", rcc: "Rigger command console" }))(
    "of the kind %s is, at each rating, a model of that kind and rating",
    async (kind, name) => {
      for (const rating of [1, 2, 3, 4, 5, 6]) {
        const device = await deviceIn(`Gear: ${name} (Rating ${rating})`);
        const model = await library.load(library.entries.find(({ key }) => key === device.key));
        expect(model.system).toMatchObject({ kind, matrix: { rating } });
      }
    },
  );

  test("keeps its own model, and the figures that the block gives", async () => {
    expect(await deviceIn("Gear: Commlink Hermes Ikon (DR 4)")).toMatchObject({ key: "hermesIkon" });
    expect(await deviceIn("Commlink: Erika Elite")).toMatchObject({ key: "erikaElite" });
    expect(await deviceIn("Gear: Commlink (DR 8, D/F 5/4)")).toMatchObject({ matrix: { rating: 8 }, firewall: 4 });
  });
});

test.each([
  ["Defense Rating: 7 (9 behind a shield)", /9 behind a shield.*Only its first figure counts/],
  ["DR I/ID CM\n7 (9 behind a shield) 6/1 10", /9 behind a shield/],
  ["DR 7\nDefense Rating: 9", /Defense Rating: 9\. The block has already given another value/],
  ["Initiative: fast", /fast\. Worked out from attributes and gear instead: Initiative/],
  ["Skills: Con", /Con\. It gives no skill any ranks/],
  ["Gear: cape [SD+2, Furtivité+1]", /Furtivité\+1\. It is kept as a note on cape/],
  ["Weapons: Hook [DV 3P, AR 8, pool 9]", /pool 9\. It is kept as a note on Hook/],
  ["Weapons: Ares Predator VI (DV 3P, AR 10)", /Predator VI has just one Attack Rating/],
  ["Attacks: Gore 4P", /Gore has no Attack Rating/],
  ["Metatype: Naga", /metatype Naga is not known/],
  ["Luck: 3", /Luck: 3\. It is kept in the notes, and changes no figure/],
])("%j is reported with what it changes", async (lines, told) => {
  expect((await below(lines)).told).toMatch(told);
});
