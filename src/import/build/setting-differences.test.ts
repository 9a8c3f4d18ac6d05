import { expect, test } from "vitest";
import { imported, save } from "../../../tests/support/import-report.ts";
import { genesis } from "../testing/genesis";
import { DEFAULT_RULE_SETTINGS } from "./derive-actor";

const offers = async (file, changes = {}) =>
  (await imported(file, { ...DEFAULT_RULE_SETTINGS, ...changes })).lines.filter((line) =>
    line.includes("rule setting"),
  );

const POWER = { name: "Combat Sense 4", type: "adeptpower", data: { genesisID: "combat_sense", cost: 2 } };

test("a mystic adept's pool is told under both readings, until the table has the file's", async () => {
  const file = genesis({ mag: [6], skills: { sorcery: { points: 5 } }, items: [POWER] });
  expect(await offers(file)).toEqual([
    expect.stringMatching(/mystic adept casts.*follow the rulebook.*Sorcery: 9 here, 11 by the rulebook/),
  ]);
  expect(await offers(file, { mysticAdeptMagic: "book" })).toEqual([]);
});

test("a file whose own pools follow the summary is told of the book's setting", async () => {
  const file = {
    ...{ system: "SHADOWRUN6", streetName: "Wren", attributes: [{ id: "MAGIC", points: 6 }] },
    ...{ skills: [{ id: "sorcery", rating: 5, pool: 9 }], adeptPowers: [{ name: "Combat Sense 4", cost: 2 }] },
  };
  expect(await offers(file)).toEqual([]);
  expect(await offers(file, { mysticAdeptMagic: "book" })).toEqual([expect.stringContaining("11 here, 9 by the file")]);
});

test("programs beyond the slots and a save's optional rule are told of, and a skill that they lack is not", async () => {
  const programs = ["browse", "edit", "encryption"].map((id) => `<item ref="${id}" slot="SOFTWARE"/>`).join("");
  const body = `<mortype>magician</mortype><items><item ref="hermes_ikon"/>${programs}</items>
    <rules><set rule="HIGH_STRENGTH_ADDS_DAMAGE" to="true"/></rules>`;
  expect(await offers(save(body, 'meta="ork"', { MAGIC: 5, STRENGTH: 7 }))).toEqual([
    expect.stringMatching(/Programs at once: 3 here, \d by the rulebook/),
    expect.stringMatching(/the file goes by.*Damage Value: 2 here, 3 by the file/),
  ]);
});

test("the table's optional rules are told of only where they change a figure", async () => {
  const house = { diceCap: true, strengthDamage: true, edgeHeld: 9 };
  expect(await offers(genesis({}), house)).toEqual([]);
  expect(await offers(genesis({ agi: [9, 13], skills: { firearms: { points: 9 } } }), house)).toEqual([
    expect.stringMatching(/Dice cap.*Firearms: 20 here, 22 by the rulebook/),
  ]);
});
