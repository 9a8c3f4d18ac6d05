import fc from "fast-check";
import { expect, test } from "vitest";
import { isReceiptExpired, settleTally } from "./tally";

const BOUNDS = { physical: 10, stun: 10, overflow: 6, edge: 7 };
const card = (date) => ({ id: `card${date}`, date });
const fresh = (counts) => ({ counts, receipts: [], closed: 0 });
const calling = (changes) => changes.map((change, index) => ({ key: `${index}`, uuid: "", label: "", change }));
const commit = (tally, date, ...changes) => settleTally(tally, card(date), calling(changes), BOUNDS) ?? tally;
const damage = (amount) => ({ type: "damage", track: "physical", amount });

test("however a card is corrected, settling twice is settling once, and undo restores the numbers", () => {
  const between = (min, max) => fc.integer({ min, max });
  const change = fc.oneof(
    fc.record({
      type: fc.constantFrom("damage", "heal"),
      track: fc.constantFrom("physical", "stun"),
      amount: between(1, 12),
    }),
    fc.record({ type: fc.constant("edge"), amount: between(-5, 3) }),
    fc.record({ type: fc.constantFrom("burnEdge", "cheatDeath") }),
  );
  const counts = fc.record({
    physical: between(0, 18),
    stun: between(0, 10),
    edge: between(0, 7),
    edgeAttribute: between(0, 6),
  });
  const corrections = fc.array(fc.tuple(between(0, 3), change), { maxLength: 12, size: "max" });
  const property = fc.property(counts, corrections, (start, edits) => {
    const changes = [];
    let tally = fresh(start);
    for (const [place, next] of edits) {
      changes[Math.min(place, changes.length)] = next;
      tally = commit(tally, 1, ...changes);
      expect(settleTally(tally, card(1), calling(changes), BOUNDS)).toBeNull();
    }
    expect(commit(tally, 1)).toEqual(fresh({ ...start }));
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test("undo keeps what has happened since", () => {
  const twice = commit(commit(fresh({ physical: 0, stun: 0 }), 1, damage(3)), 2, damage(2));
  expect(commit(twice, 1).counts.physical).toBe(2);
});

test.each([
  [[damage(4)], 1],
  [[damage(2)], 0],
  [[], 0],
])("3 boxes, since healed by hand and then corrected to %j, leave %i", (changes, physical) => {
  const healed = { ...commit(fresh({ physical: 0, stun: 0 }), 1, damage(3)), counts: { physical: 0, stun: 0 } };
  expect(commit(healed, 1, ...changes).counts.physical).toBe(physical);
});

test("undo takes back only what the limit let through", () => {
  const gained = commit(fresh({ edge: 6 }), 1, { type: "edge", amount: 2 });
  expect([gained.counts.edge, commit(gained, 1).counts.edge]).toEqual([7, 6]);
});

test("the newest 50 receipts are kept, and older cards are closed", () => {
  let tally = fresh({ physical: 0, stun: 0 });
  for (let date = 1; date <= 50; date++) tally = commit(tally, date, damage(1));
  expect([tally.receipts.length, isReceiptExpired(tally, card(1))]).toEqual([50, false]);

  tally = commit(tally, 51, damage(1));
  expect([tally.receipts.length, isReceiptExpired(tally, card(1)), isReceiptExpired(tally, card(2))]).toEqual([
    50,
    true,
    false,
  ]);
  expect(settleTally(tally, card(1), calling([damage(1)]), BOUNDS)).toBeNull();
  expect(commit(tally, 2).counts.physical).toBe(50);
});
