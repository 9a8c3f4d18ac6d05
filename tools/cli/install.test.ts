import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../project.ts";
import { scratch } from "../testing.ts";
import { installSystem } from "./install.ts";

const manifest = (version: string) => JSON.stringify({ id: "shadowrun6e", version });
const built = () => scratch({ "system.json": manifest("2.0.0"), "lang/en.json": "{}" });

test("replaces an older copy whole, and nothing beside it", async () => {
  const systems = scratch({
    "shadowrun6e/system.json": manifest("1.0.0"),
    "shadowrun6e/stale.js": "",
    "other/system.json": "{}",
  });
  const target = await installSystem(built(), systems);
  expect(await filesIn(systems)).toEqual(["other/system.json", "shadowrun6e/lang/en.json", "shadowrun6e/system.json"]);
  expect(readdirSync(systems).sort()).toEqual(["other", "shadowrun6e"]);
  expect(readFileSync(join(target, "system.json"), "utf8")).toBe(manifest("2.0.0"));
});

test("replaces a link, and leaves what it points at", async () => {
  const linked = scratch({ "work.ts": "" });
  const systems = scratch();
  symlinkSync(linked, join(systems, "shadowrun6e"), "junction");
  const target = await installSystem(built(), systems);
  expect(lstatSync(target).isDirectory()).toBe(true);
  expect(await filesIn(linked)).toEqual(["work.ts"]);
});

test("keeps the old copy when copying fails", async () => {
  const source = built();
  symlinkSync(join(source, "missing"), join(source, "unreadable"), "junction");
  const systems = scratch({ "shadowrun6e/system.json": manifest("1.0.0") });
  await expect(installSystem(source, systems)).rejects.toThrow("Could not install");
  expect(readdirSync(systems)).toEqual(["shadowrun6e"]);
  expect(readFileSync(join(systems, "shadowrun6e/system.json"), "utf8")).toBe(manifest("1.0.0"));
});

test.each([
  ["shadowrun6e/system.json", 'holds another system, "other"'],
  ["shadowrun6e/.git/HEAD", "is a git checkout"],
  ["shadowrun6e", "is a file"],
])("does not replace %s", async (file, message) => {
  const systems = scratch({ [file]: '{ "id": "other" }' });
  await expect(installSystem(built(), systems)).rejects.toThrow(message);
  expect(await filesIn(systems)).toEqual([file]);
});
