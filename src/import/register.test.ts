import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { inEnglish } from "../../tools/cli/convert.ts";
import { COMMON_FIELDS } from "../rules/items/common-fields";
import { number, text } from "../rules/items/fields";
import { itemTypes } from "../rules/items/item-types";
import { convertImport, warningsOf } from "./convert";
import { readSaveEntry } from "./formats/programs/save-entries";
import { numberAt, wordsAt } from "./parse/json-values";
import { IMPORTED_ITEM_TYPES, registerImportedItemTypes } from "./register";
import { actor, effect, item } from "./testing/eden";
import { genesis } from "./testing/genesis";

const JUGGLING = { name: "Juggling", type: "stunt", system: { key: "juggling", daring: 2 } };
const library = {
  entries: [{ uuid: "Compendium.circus.stunts.Item.a", pack: "circus.stunts", ...JUGGLING, key: "juggling" }],
  load: async () => structuredClone(JUGGLING),
};

async function converted(file) {
  const source = typeof file === "string" ? file : JSON.stringify(file);
  const conversion = await convertImport(source, { library, say: inEnglish });
  return { items: conversion.imports[0].actor.items, report: warningsOf(conversion).map(inEnglish).join("\n") };
}

const plain = (...signatureManeuvers) => ({ system: "Shadowrun 6", streetName: "Wren", signatureManeuvers });
const SAVE = `<sr6char><name>Wren</name><qpaths><qpath ref="juggling"/></qpaths></sr6char>`;

test("with no type registered for them, such sections are read as qualities", async () => {
  expect((await converted(SAVE)).items).toMatchObject([{ type: "quality", name: "Juggling" }]);
});

describe("an item type that is only registered", () => {
  const stunt = (data, name) => ({
    type: "stunt",
    figures: { daring: numberAt(data, "daring") },
    parts: wordsAt(data, "tricks").map((trick) => ({ type: "trick", name: trick, figures: { stunt: name } })),
  });
  beforeAll(() => {
    itemTypes.set("stunt", { icon: "", fields: { ...COMMON_FIELDS, daring: number() } });
    itemTypes.set("trick", { icon: "", fields: { ...COMMON_FIELDS, stunt: text() } });
    registerImportedItemTypes({
      stunt: {
        saveLists: { qpaths: (entry, names) => readSaveEntry(entry, "stunt", names) },
        plainSections: { signatureManeuvers: stunt },
        foundryTypes: { stunt },
        needs: { "SR6.Item.rating": ["daring"] },
        isInnate: true,
      },
      trick: { isPersonal: true, references: { stunt: "stunt" } },
    });
  });
  afterAll(() => {
    for (const registry of [itemTypes, IMPORTED_ITEM_TYPES])
      ["stunt", "trick"].forEach((type) => registry.delete(type));
  });

  test.each([
    ["a save file", SAVE],
    ["a plain export", plain({ name: "Juggling" })],
    ["a Foundry export", genesis({ items: [{ name: "Juggling", type: "Stunt", data: {} }] })],
    ["shadowrun6-eden", actor("Wren", "Player", {}, { items: [item("Juggling", "stunt", {})] })],
  ])("is read from %s, and matched to its compendium entry", async (_, file) => {
    const { items } = await converted(file);
    expect(items.filter(({ name }) => name === "Juggling")).toMatchObject([JUGGLING]);
  });

  test("yields further items, which refer to it", async () => {
    const { items } = await converted(plain({ name: "Diving", daring: 4, tricks: ["Twist"] }));
    const [twist, diving] = items;
    expect(diving).toMatchObject({ type: "stunt", name: "Diving", system: { daring: 4 } });
    expect(twist).toMatchObject({ type: "trick", name: "Twist", system: { stunt: diving._id } });
  });

  test("is checked against its own fields, and reported with what it lacks", async () => {
    const { items, report } = await converted(plain({ name: "Diving", daring: -1 }, { name: "Leaping" }));
    expect(items.map(({ system }) => system.daring)).toEqual([undefined, undefined]);
    expect(report).toMatch(/Diving: .*daring/);
    expect(report).toMatch(/Rating.*Leaping|Leaping.*Rating/);
    expect(report).toMatch(/In no compendium.*Diving, Leaping/);
  });

  test("takes eden's effects as its modifiers", async () => {
    const effects = [effect("Poise", { "system.derived.composure.mod": "2" })];
    const { items } = await converted(
      actor("Wren", "Player", {}, { items: [item("Diving", "stunt", {}, { effects })] }),
    );
    expect(Object.values(items[0].system.modifiers)).toEqual([{ target: "dice", on: "test.composure", value: 2 }]);
  });
});
