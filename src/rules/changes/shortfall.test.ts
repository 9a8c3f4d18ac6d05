import fc from "fast-check";
import { expect, test } from "vitest";
import type { Change } from "./consequence";
import { settleWithShortfall } from "./shortfall";
import type { Counts, Tally } from "./tally";

const BOUNDS = { ammo: 15, physical: 10, stun: 10 };

/** Plays a card for each change, and undoes them in this order. */
function undone(counts: Counts, changes: Change[], order = changes.map((_, index) => index)): Tally {
  const step = (tally: Tally, index: number, own: Change[]): Tally => {
    const consequences = own.map((change) => ({ key: "key", uuid: "Actor.a", change }));
    return settleWithShortfall(tally, { id: `card${index}`, date: index + 1 }, consequences, BOUNDS) ?? tally;
  };
  const played = changes.reduce((tally, change, index) => step(tally, index, [change]), {
    counts,
    receipts: [],
    closed: 0,
  });
  return order.reduce((tally, index) => step(tally, index, []), played);
}

const nuyen = (amount: number): Change => ({ type: "count", count: "nuyen", amount, note: "" });

test("a burst and then its reload are undone to a full gun", () => {
  const changes: Change[] = [-4, 4].map((amount) => ({ type: "ammo", amount }));
  expect(undone({ ammo: 15 }, changes).counts).toEqual({ ammo: 15 });
});

test("a wound and then its healing are undone to no wound", () => {
  const changes: Change[] = [
    { type: "damage", track: "physical", amount: 3 },
    { type: "heal", track: "physical", amount: 1 },
  ];
  expect(undone({ physical: 0, stun: 0 }, changes).counts).toEqual({ physical: 0, stun: 0 });
});

test("an award that is taken back leaves a line for what had been spent of it", () => {
  const { counts, receipts } = undone({ nuyen: 0 }, [nuyen(1000), nuyen(-350)], [0]);
  expect([counts.nuyen, ...receipts.map(({ entries }) => entries[0]?.changed.nuyen)]).toEqual([0, -350, 350]);
});

test("awards and then payments, undone in any order, leave the purse as it was", () => {
  const amounts = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.nat(300), amounts, amounts, fc.infiniteStream(fc.nat()), (start, awards, payments, lots) => {
      const changes = [...awards, ...payments.map((amount) => -amount)].map(nuyen);
      const drawn = changes.map((_, index) => ({ index, lot: lots.next().value }));
      const order = drawn.sort((a, b) => a.lot - b.lot).map(({ index }) => index);
      expect(undone({ nuyen: start }, changes, order)).toMatchObject({ counts: { nuyen: start }, receipts: [] });
    }),
    { seed: 2080 },
  );
});
