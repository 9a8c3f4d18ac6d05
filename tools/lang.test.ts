import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { actorTypes } from "../src/rules/character/actor-types.ts";
import { fieldAt } from "../src/rules/items/field-values.ts";
import { itemTypes } from "../src/rules/items/item-types.ts";
import { manifest } from "./manifest.ts";
import { filesIn, inProject } from "./project.ts";

const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;

/** Foundry finds these by a model's `LOCALIZATION_PREFIXES`, so no code names them. */
const FIELD_LABEL = /^SR6\.Fields\.(\w+)\.FIELDS\.(.+)\.label$/;

function keysOf(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${prefix}${key}.`),
  );
}

const english = JSON.parse(await readFile(inProject("lang/en.json"), "utf8"));
const keys = [...new Set(keysOf({ SR6: english.SR6 }).map((key) => key.replace(PLURAL_FORM, "")))];

/** Each key that the code names. One that it builds, or a prefix that it builds on, is a pattern. */
const named = [];
for (const folder of ["src", "templates"]) {
  for (const file of await filesIn(inProject(folder))) {
    if (/\.test\.ts$|testing\.ts$/.test(file)) continue;
    const text = await readFile(inProject(folder, file), "utf8");
    for (const [key] of text.matchAll(/SR6\.(?!Fields\.)(?:[\w.]|\$\{[^}]+\})+/g)) {
      const pattern = key
        .replace(/\.$/, "")
        .split(/\$\{[^}]+\}/)
        .map((part) => part.replaceAll(".", "\\."))
        .join("\\w+");
      named.push({ key, pattern: new RegExp(`^${pattern}(\\.\\w+)?$`) });
    }
  }
}

test("English has every key that the code names", () => {
  expect(named.filter(({ pattern }) => !keys.some((key) => pattern.test(key))).map(({ key }) => key)).toEqual([]);
});

test("English has no key that nothing names", () => {
  const coded = keys.filter((key) => !key.startsWith("SR6.Fields."));
  expect(coded.filter((key) => !named.some(({ pattern }) => pattern.test(key)))).toEqual([]);
});

test("each field's label is for a field that its type has", () => {
  const tables = { Item: [...itemTypes], Actor: [...actorTypes] };
  const isStray = (key) => {
    const [, owner, path] = FIELD_LABEL.exec(key);
    const types = tables[owner] ?? [...tables.Item, ...tables.Actor].filter(([type]) => type === owner);
    return !types.some(([, { fields }]) => fieldAt(fields, path));
  };
  expect(keys.filter((key) => FIELD_LABEL.test(key)).filter(isStray)).toEqual([]);
});

/** The text of each key. A plural's is an object of its forms. */
function phrasesOf(tree, prefix = "") {
  const isPlural = (value) => Object.keys(value).every((form) => PLURAL_FORM.test(`.${form}`));
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" || isPlural(value) ? [[prefix + key, value]] : phrasesOf(value, `${prefix}${key}.`),
  );
}

const formsOf = (text) => (typeof text === "string" ? [text] : Object.values(text));
const placeholdersOf = (text) => [...new Set(text.match(/\{[^}]*\}/g))].sort().join(" ");
const phrases = new Map(phrasesOf(english));

describe.each(manifest.languages)("$name", async ({ lang, path }) => {
  const own = new Map(phrasesOf(JSON.parse(await readFile(inProject(path), "utf8"))));

  test("has the keys that English has, and no others", () => {
    expect([...phrases.keys()].filter((key) => !own.has(key))).toEqual([]);
    expect([...own.keys()].filter((key) => !phrases.has(key))).toEqual([]);
  });

  test("has English's placeholders", () => {
    const differs = ([key, text]) => {
      const wanted = formsOf(phrases.get(key) ?? text).map(placeholdersOf);
      return formsOf(text).some((form) => !wanted.includes(placeholdersOf(form)));
    };
    expect([...own].filter(differs)).toEqual([]);
  });

  test("has every plural form that whole numbers take", () => {
    const rules = new Intl.PluralRules(lang);
    const needed = [...new Set([0, 1, 2, 5].map((count) => rules.select(count)))];
    const lacks = ([key, text]) =>
      typeof text === "string" ? typeof phrases.get(key) === "object" : needed.some((form) => !text[form]);
    expect([...own].filter(lacks)).toEqual([]);
  });
});

test("every kind of document has a name", async () => {
  const { documentTypes } = JSON.parse(await readFile(inProject("system.json"), "utf8"));
  const kinds = Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `${name}.${type}`),
  );
  expect(keysOf(english.TYPES).sort()).toEqual(kinds.sort());
});
