import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { filesIn, inProject } from "./project.ts";

const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;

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
    for (const [key] of text.matchAll(/SR6\.(?:[\w.]|\$\{[^}]+\})+/g)) {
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
  expect(keys.filter((key) => !named.some(({ pattern }) => pattern.test(key)))).toEqual([]);
});

test("every kind of document has a name", async () => {
  const { documentTypes } = JSON.parse(await readFile(inProject("system.json"), "utf8"));
  const kinds = Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `${name}.${type}`),
  );
  expect(keysOf(english.TYPES).sort()).toEqual(kinds.sort());
});
