import { expect, test } from "vitest";
import { withEntriesById } from "./draft-entries";

const entry = (_id, host = "") => ({ source: { _id, name: _id, type: "gear", system: {} }, host, mount: "" });

test("a draft's list of entries is keyed by id, and keeps its order", () => {
  const draft = { name: "Old", plan: { cash: 2 }, entries: [entry("gun"), entry("bipod", "gun")] };
  const before = structuredClone(draft);
  expect(withEntriesById(draft)).toEqual({
    ...before,
    entries: { gun: { ...entry("gun"), order: 0 }, bipod: { ...entry("bipod", "gun"), order: 1 } },
  });
  expect(draft).toEqual(before);
});

test("an entry that cannot be read is kept", () => {
  expect(withEntriesById({ entries: [{ host: "" }, 7] })).toEqual({ entries: { 0: { host: "", order: 0 }, 1: 7 } });
});

test.each([null, undefined, { name: "New" }, { entries: { gun: entry("gun") } }])("%j is left as it is", (draft) => {
  expect(withEntriesById(draft)).toBe(draft);
});
