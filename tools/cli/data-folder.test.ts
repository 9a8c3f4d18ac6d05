import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../testing.ts";
import { systemsFolder } from "./data-folder.ts";

const USUAL = ".local/share/FoundryVTT";
const options = (dataPath: string | null) => JSON.stringify({ dataPath });
const onLinux = (home: string) => systemsFolder(undefined, { platform: "linux", home, env: {} });

describe("with no folder given", () => {
  test.each([
    ["linux", USUAL],
    ["linux", "FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ] as const)("finds it on %s in %s", (platform, folder) => {
    const home = scratch({ [`${folder}/Config/options.json`]: options(null) });
    expect(systemsFolder(undefined, { platform, home, env: {} })).toBe(join(home, folder, "Data/systems"));
  });

  test.each([
    ["linux", "XDG_DATA_HOME"],
    ["win32", "LOCALAPPDATA"],
  ] as const)("on %s, heeds %s", (platform, variable) => {
    const moved = scratch({ "FoundryVTT/Data/": "" });
    const machine = { platform, home: scratch(), env: { [variable]: moved } };
    expect(systemsFolder(undefined, machine)).toBe(join(moved, "FoundryVTT/Data/systems"));
  });

  test("follows dataPath", () => {
    const moved = scratch();
    const home = scratch({ [`${USUAL}/Config/options.json`]: options(moved), [`${USUAL}/Data/`]: "" });
    expect(onLinux(home)).toBe(join(moved, "Data/systems"));
  });

  test("says so when there is none, when dataPath leads nowhere, and when the options are damaged", () => {
    expect(() => onLinux(scratch())).toThrow("shadowrun6e install <data folder>");
    expect(() => onLinux(scratch({ [`${USUAL}/Config/options.json`]: options("gone") }))).toThrow("does not exist");
    expect(() => onLinux(scratch({ [`${USUAL}/Config/options.json`]: "{" }))).toThrow(/Could not read .*options\.json/);
  });
});

describe("with a folder given", () => {
  test.each([".", "Data", "Data/systems"])("accepts %s, whatever the options say", (folder) => {
    const root = scratch({ "Data/systems/": "", "Config/options.json": options("elsewhere") });
    expect(systemsFolder(join(root, folder))).toBe(join(root, "Data/systems"));
  });

  test("accepts an empty one, for a Foundry that has not run yet", () => {
    const root = scratch();
    expect(systemsFolder(root)).toBe(join(root, "Data/systems"));
  });

  test("refuses a missing folder, a file and an unrelated folder", () => {
    const root = scratch({ "letter.txt": "" });
    expect(() => systemsFolder(join(root, "typo"))).toThrow("There is no folder");
    expect(() => systemsFolder(join(root, "letter.txt"))).toThrow("There is no folder");
    expect(() => systemsFolder(root)).toThrow("is not Foundry's user data folder");
  });
});
