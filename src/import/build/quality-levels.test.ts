import { expect, test } from "vitest";
import { imported, save } from "../../../tests/support/import-report.ts";
import { actor, item } from "../testing/eden";
import { genesis } from "../testing/genesis";
import { atRating } from "./item-data";

const saved = (...values: string[]) => {
  const decisions = values.map((value, index) => `<decision choice="${index}" value="${value}"/>`).join("");
  return save(`<qualities><quality ref="allergy">${decisions}</quality></qualities>`);
};
const plain = (choice: string, rating = 0) => ({
  ...{ system: "SHADOWRUN6", streetName: "Wren", attributes: [{ id: "BODY", points: 3 }] },
  qualities: [{ name: "Allergy", id: "allergy", choice, rating }],
});
const exported = (name: string, genesisID: string) =>
  genesis({ items: [{ name, type: "quality", data: { genesisID, level: false, value: 1, explain: "Pollen" } }] });
const eden = (name: string, system = {}) => actor("Wren", "Player", {}, { items: [item(name, "quality", system)] });
const block = (quality: string) => `Wren\nB A R S W L I C ESS\n3 3 3 3 3 3 3 3 6\nQualities: ${quality}`;

async function allergyIn(file) {
  const { actor: made, lines } = await imported(file);
  const { rating, karma } = atRating(made.items.find(({ system }) => system.key === "allergy")).system;
  return { rating, karma, lines: lines.filter((line) => line.includes("Allerg")) };
}

test.each([
  ["a save", saved("common", "extreme", "Peanuts"), 7, 20],
  ["a save whose allergen has a step's word in it", saved("common", "mild", "Rare earths"), 4, 11],
  ["a plain export", plain("Uncommon, Severe, Gold"), 4, 11],
  ["an export that gives the level itself", plain("Gold", 3), 3, 8],
  ["a Genesis id", exported("Allergy", "allergy_seasonal_mild"), 3, 8],
  ["a German name", exported("Allergie (häufig, mittel)", "allergy"), 5, 14],
  ["a French name", eden("Allergie (peu commune, légère)", { genesisID: "allergy" }), 2, 5],
  ["eden's explanation", eden("Allergy", { explain: "Common, Severe: soy" }), 6, 17],
  ["a stat block", block("Allergy (Gold, Rare, Mild)"), 1, 2],
])("an Allergy's level is read from %s", async (_, file, rating, karma) => {
  expect(await allergyIn(file)).toEqual({ rating, karma, lines: [] });
});

test.each([
  [saved("Peanuts"), 1],
  [plain("Severe, Gold"), 3],
])("a level that the file does not give in full is the least that it can be, and is reported", async (file, rating) => {
  expect(await allergyIn(file)).toMatchObject({ rating, lines: [expect.stringContaining(`level ${rating}`)] });
});
