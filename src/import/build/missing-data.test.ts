import { describe, expect, test } from "vitest";
import { imported, save } from "../../../tests/support/import-report.ts";
import { ATTRIBUTE_TESTS } from "../../rules/character/test";
import { UNARMED, weaponDamageOf } from "../../rules/combat/weapon";
import { actor, effect, item } from "../testing/eden";
import { gear, genesis } from "../testing/genesis";

const mage = (body: string, root?: string) => save(`<mortype>magician</mortype>${body}`, root, { MAGIC: 5 });
const graded = (grade: string) => `<decision choice="c2d17c87-1cfe-4355-9877-a20fe09c170c" value="${grade}"/>`;
const pump = (grade: string) =>
  `<item mode="IMPLANTED" ref="adrenaline_pump" uuid="a1"><decision choice="x" value="2"/>${graded(grade)}</item>`;
const CHIP = '<item mode="IMPLANTED" ref="abacus_chip" uuid="a2"/>';
const cost = (id: string, value: number) => `<valmod id="${id}" ref="x" type="CARRIED" value="${value}"/>`;
const plain = (more: object) => ({
  ...{ system: "SHADOWRUN6", streetName: "Wren", metaType: "Human" },
  attributes: ["BODY", "AGILITY", "REACTION", "STRENGTH", "WILLPOWER", "LOGIC", "INTUITION", "CHARISMA", "EDGE"].map(
    (id) => ({ id, points: 3, modifiedValue: 3 }),
  ),
  ...more,
});

describe("a tradition", () => {
  test("that is not known drains with the higher attribute, and says which pool that sets", async () => {
    const { character, report } = await imported(mage("<tradition>moon_lore</tradition>"));
    expect(character.awakening).toMatchObject({ tradition: "Moon Lore", attribute: "charisma" });
    expect(report).toMatch(/Moon Lore is not known.*Charisma.*drain pool \(10\).*Attack Rating/);
  });

  test("is read from the root of a Genesis save", async () => {
    const { character, report } = await imported(mage("", 'meta="elf" trad="hermetic"'));
    expect(character.awakening).toMatchObject({ tradition: "hermetic", attribute: "logic" });
    expect(report).not.toContain("tradition");
  });

  test("drains with the attribute that the file states, named or not", async () => {
    const more = { mortype: "magician", tradition: { name: "Moon Lore", attribute: "int" } };
    const eden = actor("Wren", "Player", { mortype: "magician", tradition: { attribute: "int" } });
    for (const file of [genesis({ mag: [5], more }), eden]) {
      const { character, report } = await imported(file);
      expect(character.awakening.attribute).toBe("intuition");
      expect(report).not.toContain("tradition");
    }
  });
});

describe("Essence", () => {
  test("follows a save's record, with a grade and an implant that are not known", async () => {
    const refund = '<valmod ref="thick_blood" type="QUALITY" value="-100"/>'.repeat(4);
    const { character, item, report } = await imported(
      save(`<essenceChanges>${cost("a1", 1650)}${cost("a2", 100)}${refund}</essenceChanges>
        <qualities><quality ref="thick_blood" value="4"/></qualities><items>${pump("OMEGA")}${CHIP}</items>`),
    );
    expect(character.essence.total).toBe(4.65);
    expect(item("Adrenaline Pump").system).toMatchObject({ grade: "omega", essence: 1.65 });
    expect(item("Abacus Chip")).toMatchObject({ type: "augmentation", system: { essence: 0.1 } });
    expect(item("As imported")).toBeUndefined();
    expect(report).toMatch(/grade omega is not known.*1\.65/);
  });

  test("has the hole of a removed implant, less what a later one has filled", async () => {
    const record = `${cost("gone", 1000)}<valmod ref="Hole" type="TEXT" value="-1000"/>${cost("a2", 300)}`;
    const { character } = await imported(save(`<essenceChanges>${record}</essenceChanges><items>${CHIP}</items>`));
    expect(character.essence.total).toBe(5);
  });

  test("that the file does not give is reported, for a grade and for an implant", async () => {
    const { character, item, report } = await imported(save(`<items>${pump("GAMMA")}${CHIP}</items>`));
    expect([character.essence.total, item("Abacus Chip").type]).toEqual([4.5, "augmentation"]);
    expect(report).toMatch(/grade gamma is not known here, so it has the Essence \(1\.5\)/);
    expect(report).toContain("Essence: the file gives none for Abacus Chip");
  });

  test("is an older save's lowest, where nothing else tells of an implant", async () => {
    const { character } = await imported(save(`<items>${CHIP}</items>`, 'meta="human" essMax="5700"'));
    expect(character.essence.total).toBe(5.7);
  });

  test("is taken by gear of any type that an export gives Essence", async () => {
    const { character } = await imported(genesis({ items: [gear("Gut Flora", { type: "SYMBIONTS", essence: 0.2 })] }));
    expect(character.essence.total).toBe(5.8);
  });
});

describe("what a save names but does not describe", () => {
  test("is reported with the attacks and the Defense Rating that it may change", async () => {
    const { report } = await imported(save('<items><item ref="pack_doorman"/><item ref="eel_skin"/></items>'));
    expect(report).toMatch(/packs of gear: Pack Doorman\. Their weapons, armor and ammunition are missing/);
    expect(report).toMatch(/kind of gear these are: Eel Skin\. .*Defense Rating \(3\)/);
  });

  test("keeps the type that Genesis gives it", async () => {
    const list = '<item ref="eel_skin" type="ARMOR"/><item ref="pea_shooter" type="WEAPON_FIREARMS"/>';
    const { item, report } = await imported(save(`<gear>${list}</gear><spells><spell ref="itch"/></spells>`));
    expect([item("Eel Skin").type, item("Pea Shooter").type]).toEqual(["armor", "weapon"]);
    for (const gap of ["Defense Rating.*Eel Skin", "Attack Rating.*Pea Shooter", "Drain.*Itch"])
      expect(report).toMatch(new RegExp(gap.replace(".*", ": the file gives none for ")));
  });

  test("has the Matrix attributes as the player has swapped them", async () => {
    const { actor } = await imported(save('<asdfMap a="DATA_PROCESSING" d="ATTACK"/>'));
    expect(actor.system.matrix.order).toEqual(["dataProcessing", "sleaze", "attack", "firewall"]);
  });
});

describe("a metatype's traits", () => {
  const TRAITS =
    '<qualities><quality ref="built_tough"/></qualities><critterPowers><critterpower ref="armor"/></critterPowers>';

  test("with no rating are reported with what they change", async () => {
    const { report } = await imported(save(TRAITS, 'meta="serpent"'));
    expect(report).toMatch(/serpent is not known.*Defense Rating is 3, with 11 Physical boxes/);
    expect(report).toMatch(/no rating for Armor, so it counts as 0.*Defense Rating/);
    expect(report).toMatch(/no rating for Built Tough, so it counts as 1.*Physical boxes/);
  });

  test("have the ratings that the file gives", async () => {
    const rated = TRAITS.replace('"armor"', '"armor" value="4"').replace('tough"', 'tough" value="2"');
    const { character, report } = await imported(save(rated, 'meta="serpent"'));
    expect([character.defenseRating.total, character.monitors.physical.max]).toEqual([7, 12]);
    expect(report).not.toContain("no rating");
  });

  test("add to the levels that a save has bought", async () => {
    const tough = '<qualities><quality ref="built_tough" value="1"/></qualities>';
    expect((await imported(save(tough, 'meta="ork"'))).character.monitors.physical.max).toBe(12);
  });

  test("of a variant come from an export's Defense Rating, and it is reported", async () => {
    const more = { derived: { defense_rating: { pool: 6 } } };
    const { character, report } = await imported(genesis({ metatype: "Troll-Hillfolk", more }));
    expect(character.defenseRating.total).toBe(6);
    expect(report).toMatch(/Troll-Hillfolk is not known here, and gets the traits and maximums of: Troll/);
  });
});

describe("a figure that the file states", () => {
  test("is held by the cap of +4, which the warning says, and a skill's modifier counts", async () => {
    const more = { initiative: { physical: { mod: 14, dice: 7 } } };
    const file = genesis({ rea: [5, 11], agi: [4], skills: { firearms: { points: 5, modifier: 1 } }, more });
    const { character, pool, report } = await imported(file);
    expect([character.attributes.reaction.value, character.initiative.base.total]).toEqual([9, 12]);
    expect(pool("firearms")).toBe(10);
    expect(report).toContain("Reaction is 11 in the file and 9 here, where augmentations are capped at +4");
    expect(report).toContain("Initiative dice is 7 in the file and 5 here");
    expect(report).not.toContain("+6");
  });

  test("is not counted twice where a focus explains a skill's modifier", async () => {
    const items = [{ name: "Power focus", type: "focus", data: { genesisID: "power_focus", rating: 2 } }];
    const skills = { sorcery: { points: 5, modifier: 2 }, con: { points: 2, modifier: -1 } };
    const { pool } = await imported(genesis({ mag: [6], items, skills }));
    expect([pool("sorcery"), pool("con")]).toEqual([13, 4]);
  });

  test("raises an attribute test, initiative and the unarmed attack, and a lower one is reported", async () => {
    const more = { derived: { composure: { base: 8 }, memory: { base: 5 } }, initiative: { physical: { mod: 7 } } };
    const fists = gear("Unarmed", { genesisID: "unarmed", type: "WEAPON_CLOSE_COMBAT", dmg: 4, stun: false });
    const { character, pool, report } = await imported(genesis({ more, items: [fists] }));
    expect([pool(ATTRIBUTE_TESTS.composure), character.initiative.base.total]).toEqual([8, 7]);
    expect(weaponDamageOf(character, UNARMED, "close")).toMatchObject({ value: { total: 4 }, track: "physical" });
    expect(report).toContain("Memory is 5 in the file and 6 here.");
  });

  test("is a skill's whole pool in the plain export, unless the program wrote only parts", async () => {
    const skills = [{ id: "stealth", rating: 2, pool: 7 }];
    expect((await imported(plain({ skills }))).pool("stealth")).toBe(7);
    const partial = await imported(plain({ skills: [...skills, { id: "con", rating: 1, pool: 0 }] }));
    expect([partial.pool("stealth"), partial.lines]).toEqual([5, []]);
  });
});

test("each guess is reported", async () => {
  const skills = { firearms: { points: 6, expertise: "rifles,shotguns" } };
  const items = [
    gear("Odd Stick", { type: "WEAPON_ODD", dmg: 2, attackRating: [8, 0, 0, 0, 0] }),
    gear("Rifles (10x) (Glowing)", { type: "AMMUNITION" }),
    gear("Hover Sled", { type: "VEHICLES" }),
  ];
  const { report } = await imported(genesis({ skills, items, more: { mortype: "seer" } }));
  for (const line of [
    ...[/talent seer is not known/, /Shotguns is a specialization/, /Skill: .*Odd Stick/, /Rounds: .*Glowing/],
    /Hover Sled: The file gives no figures/,
  ])
    expect(report).toMatch(line);
  const armors = [3, 2].map((rating) => ({ name: `Felt Layer ${"AB"[rating - 2]}`, rating }));
  const second = await imported(plain({ armors, attributes: [{ id: "BODY", points: 3 }] }));
  expect(second.report).toMatch(/add nothing to the Defense Rating \(6\): Felt Layer A/);
  expect(second.report).toMatch(/each is 1: Agility, Reaction/);
});

test("no warning gives a name twice, or comes twice", async () => {
  const charm = item("Charm", "gear", {}, { effects: [effect("Charm", { "system.social": "1" })] });
  const eden = actor(
    "Wren",
    "Player",
    { karma: -2, attributes: { bod: { base: 500 } }, attackrating: { astral: { mod: 1 } } },
    { effects: [effect("Jinx", { "system.social": "1" })], items: [charm, charm] },
  );
  const sled = actor("Sled", "Vehicle", { bod: 4 });
  const lines = [...(await imported(eden)).lines, ...(await imported(sled)).lines];
  expect(lines).toHaveLength(8);
  for (const line of lines) expect(line).not.toMatch(/(Wren|Charm|Sled).*\1/);
});

test("a file reads the same in a code fence, under a comment, and with full-width letters", async () => {
  const file = genesis({ items: [gear("Felt Layer", { type: "ARMOR", defense: 2 })] });
  const variants = ["```json\n" + file + "\n```", `// for Friday\r\n${file}`, file.replace('"gear"', '"ｇｅａｒ"')];
  for (const text of variants) expect((await imported(text)).character.defenseRating.total).toBe(5);
});
