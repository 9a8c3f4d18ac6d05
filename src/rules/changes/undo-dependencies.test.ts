import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { settleTally } from "./tally";
import { dependentTallyReceipt } from "./undo-dependencies";

const BOUNDS = { physical: 10, stun: 10, edge: 7, ammo: 15 };
const cardOf = (index) => ({ id: `card${index}`, date: index + 1 });

/** Each change is a card of its own. */
function play(counts, changes) {
  return changes.reduce(
    (tally, change, index) => settleTally(tally, cardOf(index), [{ key: "one", uuid: "Actor.a", change }], BOUNDS),
    { counts, receipts: [], closed: 0 },
  );
}

const heldBy = (counts, changes) => dependentTallyReceipt(play(counts, changes), cardOf(0), () => true, BOUNDS)?.card;
const nuyen = (amount) => ({ type: "count", count: "nuyen", amount, note: "" });
const hurt = (track, amount) => ({ type: "damage", track, amount });
const heal = (track, amount) => ({ type: "heal", track, amount });
const UNHURT = { physical: 0, stun: 0, physicalDrain: 0, stunDrain: 0, physicalMagical: 0, stunMagical: 0 };

describe("a later number", () => {
  test.each([
    ["spending of a gift", { nuyen: 0 }, [nuyen(500), nuyen(-300)], "card1"],
    ["spending of one's own money beside a gift", { nuyen: 300 }, [nuyen(500), nuyen(-300)], undefined],
    ["a reload of what was fired", { ammo: 15 }, [-4, 4].map((amount) => ({ type: "ammo", amount })), "card1"],
    ["a second shot", { ammo: 15 }, [-4, -1].map((amount) => ({ type: "ammo", amount })), undefined],
    ["healing of the wound", UNHURT, [hurt("physical", 3), heal("physical", 3), hurt("physical", 2)], "card1"],
    ["healing of another wound", UNHURT, [hurt("physical", 3), hurt("physical", 4), heal("physical", 2)], undefined],
    ["Stun that spilled over it", UNHURT, [hurt("stun", 8), hurt("stun", 5)], "card1"],
    [
      "Edge that was reset",
      { edge: 4 },
      [
        { type: "edge", amount: 1 },
        { type: "edge", amount: -1, reset: true },
      ],
      "card1",
    ],
  ])("builds on a card or not: %s", (_name, counts, changes, later) => {
    expect(heldBy(counts, changes)).toBe(later);
  });

  test("that does not build on a card leaves its undo as if it had never been played", () => {
    const track = fc.constantFrom("physical", "stun");
    const change = fc.tuple(fc.constantFrom(hurt, heal), track, fc.integer({ min: 1, max: 8 }));
    const changes = fc.array(
      change.map(([make, ...given]) => make(...given)),
      { minLength: 1, maxLength: 6 },
    );
    fc.assert(
      fc.property(fc.nat(9), fc.nat(9), changes, (physical, stun, all) => {
        const start = { ...UNHURT, physical, stun };
        fc.pre(heldBy(start, all) === undefined);
        expect(settleTally(play(start, all), cardOf(0), [], BOUNDS).counts).toEqual(play(start, all.slice(1)).counts);
      }),
      { seed: 15, numRuns: 300 },
    );
  });
});
