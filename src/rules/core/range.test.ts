import { expect, test } from "vitest";
import { distanceBetween, metresPerUnit, rangeAt } from "./range";

test.each([
  [0, 3, "close"],
  [3.1, 50, "near"],
  [50.1, 250, "medium"],
  [250.1, 500, "far"],
  [500.1, 9999, "extreme"],
])("%d m to %d m is %s", (from, to, range) => {
  expect([rangeAt(from), rangeAt(to)]).toEqual([range, range]);
});

test.each([
  [{ x: 3, y: -4 }, 5],
  [{ x: 40, z: 40 }, 56.6],
  [{ x: 4, overhang: 1 }, 3],
  [{ x: 1, overhang: 2 }, 0],
])("a token at %o is %d m away, either way", (place, metres) => {
  const origin = { x: 0, y: 0, z: 0, overhang: 0 };
  const token = { ...origin, ...place };
  expect([distanceBetween(origin, token), distanceBetween(token, origin)]).toEqual([metres, metres]);
});

test.each([
  ["ft", 30.48],
  [" Ft. ", 30.48],
  ["yards", 91.44],
  ["km", 100_000],
  ["m", 100],
  ["", 100],
])("100 %j are %d m", (units, metres) => {
  expect(100 * metresPerUnit(units)).toBeCloseTo(metres);
});
