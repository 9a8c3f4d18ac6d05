import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { foldCaseAndAccents } from "../../rules/core/text";
import * as combat from "../combat/browser-columns";
import * as gear from "../gear/browser-columns";
import * as social from "../social/browser-columns";
import { browserEntryOf } from "./entries";
import { indexValueAt } from "./index-values";
import { addKind, ALL_KINDS, indexPaths } from "./kinds";
import { BrowserIndex } from "./search";

for (const [kind, columns] of Object.entries({ ...combat, ...gear, ...social })) addKind(kind, columns);

const english = JSON.parse(readFileSync(new URL("../../../lang/en.json", import.meta.url), "utf8"));
const locale = {
  say: ({ key, data }) => indexValueAt(english, key).replace(/{(\w+)}/g, (_, name) => data[name]),
  number: new Intl.NumberFormat("en").format,
  name: (word, prefix) => [indexValueAt(english, `${prefix}.${word}`), word].find((text) => typeof text === "string"),
  compare: new Intl.Collator("en", { numeric: true }).compare,
};

const SOURCE = { id: "a.b", label: "B", documentName: "Item", isAdded: true };
const BY_NAME = { column: "name", descending: false };

const item = (name, type, system, source = SOURCE) => browserEntryOf({ name, type, system }, name, source);
const namesIn = ({ entries }) => entries.map(({ name }) => name);

function cellsOf(type, system) {
  const { columns, entries } = new BrowserIndex([item("A", type, system)], locale).tab(type);
  return columns.slice(1).map(({ cell }) => cell(entries[0], locale).text);
}

test.each([
  ["Příliš ŽLUŤOUČKÝ", "prilis zlutoucky"],
  ["Cœur d’Épée", "coeur d'epee"],
  ["STRAẞE Straße", "strasse strasse"],
  ["Łódź İzmir", "lodz izmir"],
])("%s folds to %s", (text, folded) => {
  expect(foldCaseAndAccents(text)).toBe(folded);
});

describe("cells", () => {
  const gun = { category: "heavyPistol", damage: { value: 3, type: "stun" }, attackRatings: { close: 10, near: 8 } };
  const table = [{ path: "price", values: [45000, 90000, 200000] }];
  test.each([
    ["weapon", { ...gun, modes: ["SA", "BF"], ammo: { max: 0 } }, ["Heavy pistol", "3S", "10/8/–/–/–", "SA, BF"]],
    [
      "weapon",
      { category: "railgun", availability: 9, legality: "illegal", price: "1200" },
      ["railgun", "9 (I)", "1,200"],
    ],
    ["gear", { rating: 1, maxRating: 6, price: 250, perRating: ["price"] }, ["1–6", "250 × R"]],
    ["gear", { rating: 1, maxRating: null, price: 1, ratingTable: table }, ["1+", "from 45,000"]],
    ["gear", { rating: 2, minRating: 2, maxRating: 3, ratingTable: table }, ["2–3", "from 90,000"]],
    ["gear", { rating: 3, minRating: 3, maxRating: 3, ratingTable: table }, ["3", "200,000"]],
    ["augmentation", { essence: 0.25, capacity: 0, rating: null }, ["0.25"]],
    ["lifestyle", { price: 2000, availability: 0 }, ["2,000"]],
    ["constructor", { rating: 2, availability: 1, price: 5, karma: 3 }, ["2", "1", "5"]],
  ])("of a %s that stores %j", (type, system, cells) => {
    expect(cellsOf(type, system)).toEqual(cells);
  });

  test("show no NaN and never throw, whatever is stored", () => {
    const fields = indexPaths("Item").map((path) => path.replace("system.", ""));
    const leaf = fc.constantFrom(null, true, -1, 0, 2.5, 1e308, "", "x", "7", "price", "toString");
    const inner = fc.dictionary(
      fc.constantFrom("value", "close", "max", "path", "values"),
      fc.oneof(leaf, fc.array(leaf)),
    );
    const system = fc.oneof(
      leaf,
      fc.dictionary(fc.constantFrom(...fields), fc.oneof(leaf, inner, fc.array(fc.oneof(leaf, inner)))),
    );
    const type = fc.constantFrom("weapon", "ammo", "explosive", "toxin", "accessory", "augmentation", "contact");
    fc.assert(
      fc.property(type, system, (type, system) => {
        expect(cellsOf(type, system).join(" ")).not.toMatch(/NaN|undefined|null|object|SR6/);
      }),
      { numRuns: 500 },
    );
  });
});

describe("finding", () => {
  const other = { ...SOURCE, id: "c.d" };
  const index = new BrowserIndex(
    [
      item("Épée de Noël", "weapon", { category: "blade", price: 900, availability: 4, legality: "licensed" }),
      item("Club", "weapon", { category: "club", price: 30, key: "oakStick" }, other),
      item("Axe", "weapon", { category: "blade", price: 30, availability: 1 }),
      item("Bare", "weapon", undefined),
      item("Medkit", "gear", { price: 250, perRating: ["price"], rating: 3, minRating: 2 }),
      item("Noble", "quality", {}),
    ],
    locale,
  );

  test("has a tab for each kind with entries, and no other", () => {
    expect(index.tabs.map(({ kind }) => kind)).toEqual([ALL_KINDS, "weapon", "gear", "quality"]);
    expect(index.tab("armor").kind).toBe(ALL_KINDS);
  });

  test.each([
    [ALL_KINDS, { search: " NOEL  epe " }, ["Épée de Noël"]],
    [ALL_KINDS, { search: "noel axe" }, []],
    [ALL_KINDS, { search: "stick clüb" }, ["Club"]],
    [ALL_KINDS, { source: "c.d" }, ["Club"]],
    [ALL_KINDS, { mostPrice: 499 }, ["Axe", "Club"]],
    [ALL_KINDS, { mostPrice: 500 }, ["Axe", "Club", "Medkit"]],
    ["weapon", { mostAvailability: 0 }, ["Club"]],
    ["weapon", { legality: "legal" }, ["Axe", "Club"]],
    ["weapon", { facets: { category: "blade" } }, ["Axe", "Épée de Noël"]],
    ["quality", { mostPrice: 1 }, ["Noble"]],
  ])("in %j by %j", (kind, filters, names) => {
    expect(namesIn(index.find(kind, filters, BY_NAME))).toEqual(names);
  });

  test("counts what each kind would show", () => {
    const { counts } = index.find("gear", { search: "no" }, BY_NAME);
    expect(Object.fromEntries(counts)).toEqual({ [ALL_KINDS]: 2, weapon: 1, gear: 0, quality: 1 });
  });

  test("sorts numbers, ties by name and blanks last, either way", () => {
    const by = (descending) => namesIn(index.find("weapon", {}, { column: "price", descending }));
    expect(by(false)).toEqual(["Axe", "Club", "Épée de Noël", "Bare"]);
    expect(by(true)).toEqual(["Épée de Noël", "Axe", "Club", "Bare"]);
  });
});

test("an index is asked for no path inside a field of system", () => {
  expect(indexPaths("Item")).toContain("system.damage");
  expect([...indexPaths("Item"), ...indexPaths("Actor")].filter((path) => path.split(".").length > 2)).toEqual([]);
});
