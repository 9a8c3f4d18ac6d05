import { describe, expect, test } from "vitest";
import type { Consequence } from "./consequence";
import { latestWrites, overwrittenWrites, reapplyWrites, type TallyWrite } from "./recent-writes";
import { settleWithShortfall } from "./shortfall";
import type { Tally } from "./tally";

const PURSE: Tally = { counts: { nuyen: 1000 }, receipts: [], closed: 0 };

function moving(amount: number): Consequence[] {
  return amount ? [{ key: "pay", uuid: "Actor.a", change: { type: "count", count: "nuyen", amount, note: "" } }] : [];
}

/** A write that was reckoned from this tally, and the tally that it stores. */
function written(from: Tally, id: string, amount: number, revision = 1): [Tally, TallyWrite] {
  const tally = settleWithShortfall(from, { id, date: 1 }, moving(amount), {}) ?? from;
  const receipt = tally.receipts.find(({ card }) => card === id) ?? { card: id, date: 1, entries: [] };
  return [tally, { holder: "Actor.a", serial: from.receipts.length + 1, revision, receipt }];
}

const mended = (stored: Tally, writes: TallyWrite[]): number | undefined =>
  reapplyWrites(stored, overwrittenWrites(stored, writes), {}).counts.nuyen;

describe("a tally that two have written at once", () => {
  const [paid, first] = written(PURSE, "first", -100);

  test("counts both, whichever landed last", () => {
    const [other, second] = written(PURSE, "second", -250);
    expect([paid, other].map((stored) => mended(stored, [first, second]))).toEqual([650, 650]);
  });

  test("goes by a card's later revision, whichever landed last", () => {
    const [undone, undo] = written(paid, "first", 0, 2);
    expect([paid, undone].map((stored) => mended(stored, [undo, first]))).toEqual([1000, 1000]);
  });

  test("brings back nothing from before it was closed", () => {
    expect(mended({ ...PURSE, closed: 1 }, [first])).toBe(1000);
  });

  test("keeps the writes of only the ten latest cards", () => {
    const writes = Array.from({ length: 12 }, (_, serial) => ({ ...written(PURSE, `card${serial}`, -1)[1], serial }));
    expect(latestWrites(writes).map(({ serial }) => serial)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  });
});

test("what an undo cannot take back has a receipt of its own", () => {
  const [rich] = written(PURSE, "gift", 300);
  const [poor] = written(rich, "rent", -1200);
  const [undone] = written(poor, "gift", 0, 2);
  const moved = undone.receipts.flatMap(({ entries }) => entries.map(({ changed }) => changed.nuyen));
  expect([undone.counts.nuyen, moved]).toEqual([0, [-1200, 200]]);
});
