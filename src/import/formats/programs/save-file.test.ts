import { describe, expect, it } from "vitest";
import { COMMLINK_SAVE, GENESIS_SAVE } from "../../testing/programs";
import { readSaveFile } from "./save-file";

function read(text: string) {
  const [parsed] = readSaveFile(text)?.actors ?? [];
  if (!parsed) throw new Error("Not read");
  return parsed;
}

describe("a Commlink6 save", () => {
  const mystic = read(COMMLINK_SAVE);

  it("gives the runner, and warns of what is missing", () => {
    expect(mystic).toMatchObject({ name: "Thistle", metatype: "elf", talent: "mysticAdept", tradition: "shaman" });
    expect(mystic.figures).toMatchObject({ karma: 6, nuyen: 800, powerPoints: 2, initiation: 3, "edge.value": 2 });
    expect(mystic.attributes.charisma).toEqual({ natural: 6 });
    expect(mystic.skills).toEqual([
      { name: "sorcery", rank: 5, specializations: ["counterspelling"], expertise: "spellcasting" },
    ]);
    expect(mystic.warnings).toMatchObject([
      { key: "SR6.Import.Warning.saveFile" },
      { data: { text: "draketype western" } },
    ]);
  });

  it.each([
    ["Aptitude", { type: "quality", isUnnamed: true, choice: "Close Combat" }],
    ["Wise Warrior", { type: "mentor" }],
    ["Mystic Armor", { type: "adeptPower", figures: { rating: 2 } }],
    ["Masking", { type: "metamagic" }],
    ["Weapon Focus", { choice: "Bramble", figures: { rating: 1 } }],
    ["Ley Lines", { type: "knowledge" }],
    ["Sperethiel", { figures: { level: "native" } }],
    ["Spells", { type: "license", sin: "Jo March", figures: { rating: 1 } }],
    ["Low", { sin: "Jo March", figures: { quantity: 2 } }],
    ["Pell", { figures: { role: "Talismonger", connection: 3, loyalty: 2 } }],
    ["Armor Vest", { type: "gear", figures: { equipped: false } }],
    ["Cybereye", { figures: { rating: 2, grade: "alphaware" }, parts: [{ id: "smartlink", variant: "cybereye" }] }],
    ["Ammo Heavy Smg", { figures: { quantity: 20, type: "stickNShock" } }],
  ])("gives %s", (name, listing) => {
    expect(mystic.listings.find((one) => one.name === name)).toMatchObject(listing);
  });

  it("tells echoes and an aspect by the talent", () => {
    expect(read(COMMLINK_SAVE.replace(">mysticadept", ">technomancer")).figures).toMatchObject({
      initiation: 0,
      submersion: 3,
    });
    expect(read(COMMLINK_SAVE.replace(">mysticadept", ">aspectedmagician"))).toMatchObject({
      talent: "aspected",
      figures: { aspect: "sorcery" },
    });
  });
});

describe("a Genesis save", () => {
  const rigger = read(GENESIS_SAVE);

  it("gives the runner", () => {
    expect(rigger).toMatchObject({ name: "Gasket", talent: "mundane", figures: { karma: 3, nuyen: 0, heat: 2 } });
    expect(rigger.skills).toEqual([{ name: "piloting", rank: 5, specializations: ["ground_craft"] }]);
  });

  it("puts each gun in its drone, once", () => {
    const gear = rigger.listings.filter(({ type }) => type === "gear");
    expect(gear).toMatchObject([
      { id: "control_rig", figures: { grade: "used", rating: 1 } },
      {
        name: "Biscuit",
        parts: [{ parts: [{ id: "ak_97" }] }, { type: "program", figures: { rating: 3 } }, { id: "fn_har" }],
      },
      { id: "ammo_rifles", figures: { quantity: 50, type: "apds" } },
    ]);
    expect(gear[1]).not.toHaveProperty("isUnnamed");
  });
});

it.each([COMMLINK_SAVE, GENESIS_SAVE])("reads a save the same in capitals and with CRLF", (text) => {
  const damaged = text.replace(/<[/?]?\w+| \w+=/g, (name) => name.toUpperCase()).replaceAll("\n", "\r\n");
  expect(read(damaged)).toEqual(read(text));
});

it.each([
  ["cutOff", GENESIS_SAVE.slice(0, 700)],
  ["cutOff", "<?xml vers"],
  ["cutOff", "<sr6char><name>&nbsp;</name></sr6char>"],
  ["entities", '<!DOCTYPE sr6char [<!ENTITY a "b">]><sr6char><name>&a;</name></sr6char>'],
  ["deep", `<sr6char>${'<a b="/>">'.repeat(20_000)}`],
  ["crowded", `<sr6char>${"<a/>".repeat(300_000)}</sr6char>`],
  ["crowded", `<sr6char><items>${'<item ref="a"/>'.repeat(2001)}</items></sr6char>`],
  ["fifthEdition", '<?xml version="1.0"?><!-- <svg> --><SR5char/>'],
  ["fifthEdition", "<character><gameedition>SR5</gameedition>"],
  ["image", '<svg xmlns="urn:x"/>'],
])("refuses as %s", (cause, text) => {
  expect(() => readSaveFile(text)).toThrow(`SR6.Import.Refusal.${cause}`);
});

it("reads a portrait of many lines that end in CRLF", () => {
  expect(read(COMMLINK_SAVE.replace("AAAA", "AAAA\r\n".repeat(200_000))).name).toBe("Thistle");
});

it("takes 64 levels, and not 65", () => {
  const nested = (levels: number) => `<sr6char>${"<a>".repeat(levels - 2)}<b/>${"</a>".repeat(levels - 2)}</sr6char>`;
  expect(readSaveFile(nested(64))).toBeDefined();
  expect(() => readSaveFile(nested(65))).toThrow("Refusal.deep");
});

it.each(["<menu><soup/></menu>", "<!DOCTYPE html><html><br>"])("leaves %s alone", (text) => {
  expect(readSaveFile(text)).toBeUndefined();
});
