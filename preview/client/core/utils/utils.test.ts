import { expect, it } from "vitest";
import { expandTranslations } from "../helpers/localization.ts";
import { utils } from "../index.ts";

it("merges objects as Foundry's documented examples do", () => {
  const merge = utils.mergeObject;
  expect(merge({ k1: "v1" }, { k2: "v2" }, { insertKeys: false })).toEqual({ k1: "v1" });
  expect(merge({ k1: { i1: "v1" } }, { k1: { i2: "v2" } }, { insertValues: false })).toEqual({ k1: { i1: "v1" } });
  expect(merge({ k1: { i1: "v1" } }, { "k1.i2": "v2" })).toEqual({ k1: { i1: "v1", i2: "v2" } });
  expect(merge({ k1: "v1" }, { k1: "v2" }, { overwrite: false })).toEqual({ k1: "v1" });
  expect(merge({ k1: { i1: "v1" } }, { k1: { i2: "v2" } }, { recursive: false })).toEqual({ k1: { i2: "v2" } });
});

it("flattens, expands and compares objects", () => {
  const nested = { a: { b: 1, c: [1] }, d: {} };
  expect(utils.flattenObject(nested)).toEqual({ "a.b": 1, "a.c": [1], d: {} });
  expect(utils.expandObject(utils.flattenObject(nested))).toEqual(nested);
  expect(utils.diffObject(nested, { a: { b: 2, c: [1] } })).toEqual({ a: { b: 2 } });
});

it.each([
  ["1.10.0", "1.9.9", true],
  ["1.2", "1.2", false],
  ["1.2.1", "1.2", true],
  ["13.347", "14", false],
])("says whether %s is newer than %s", (version, other, expected) => {
  expect(utils.isNewerVersion(version, other)).toBe(expected);
});

it("sorts into a gap, and renumbers when there is none", () => {
  const sortsOf = (sorts: number[]) => {
    const siblings = sorts.map((sort) => ({ sort }));
    const updates = utils.performIntegerSort({ sort: 0 }, { target: siblings[1], siblings, sortBefore: true });
    return updates.map(({ update }) => update.sort);
  };
  expect(sortsOf([100, 200])).toEqual([150]);
  expect(sortsOf([0, 0])).toEqual([100_000, 200_000, 300_000]);
});

it("runs a semaphore's tasks one at a time, also after a failure", async () => {
  const semaphore = new utils.Semaphore();
  const log: string[] = [];
  const task = async (name: string) => {
    log.push(`start ${name}`);
    await Promise.resolve();
    log.push(`end ${name}`);
    throw new Error(name);
  };
  await Promise.allSettled([semaphore.add(task, "a"), semaphore.add(task, "b")]);
  expect(log).toEqual(["start a", "end a", "start b", "end b"]);
});

it("expands language keys, and refuses a clash in either order", () => {
  expect(expandTranslations({ "A.B": "x", A: { C: "y" } })).toEqual({ A: { B: "x", C: "y" } });
  expect(() => expandTranslations({ "A.B": "x", "A.B.C": "y" })).toThrow("clashes");
  expect(() => expandTranslations({ "A.B.C": "y", "A.B": "x" })).toThrow("clashes");
});
