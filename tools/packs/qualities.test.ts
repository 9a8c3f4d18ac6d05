import { expect, test } from "vitest";
import { modifiersFromItem } from "../../src/rules/core/item-modifiers.ts";
import { runner } from "../../src/rules/testing/index.ts";
import { copyItem } from "./entries.ts";
import { readPacks } from "./read.ts";

const packs = await readPacks();

/** A human of all threes, with a quality from the compendium. */
function having(key, { rating = 1, choice = "", ...given } = {}) {
  const { name, system } = copyItem(`qualities.${key}`, packs);
  const carrier = { id: key, name, tag: key, strength: rating, whyInactive: () => undefined };
  return runner({ ...given, modifiers: modifiersFromItem({ ...system, choice }, carrier) }).character;
}

test("qualities move maximums", () => {
  const logic = (key, rating) => having(key, { choice: "logic", rating }).attributes.logic.maximum;
  expect([logic("exceptionalAttribute", 1), logic("impaired", 2), logic("impaired", 5)]).toEqual([7, 4, 2]);
  expect(having("aptitude", { choice: "con" }).skills).toMatchObject({ con: { maximum: 10 }, stealth: { maximum: 9 } });
});

test("qualities change monitors", () => {
  expect(having("builtTough", { rating: 3 }).monitors.physical.max).toBe(13);
  expect([2, 9].map((rating) => having("glassJaw", { rating }).monitors.stun.max)).toEqual([8, 2]);
  expect(having("willToLive", { rating: 2 }).overflow.max).toBe(10);
});

test("High Pain Tolerance eases the wound modifier by 1, and Low Pain Tolerance doubles it", () => {
  const wounds = (key, physical) => having(key, { physical }).woundModifier.total;
  expect([wounds("highPainTolerance", 0), wounds("highPainTolerance", 6), wounds("lowPainTolerance", 6)]).toEqual([
    0, -1, -4,
  ]);
});
