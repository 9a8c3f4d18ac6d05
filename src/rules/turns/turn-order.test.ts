import fc from "fast-check";
import { expect, test } from "vitest";
import { compareRanks, markerAfter, placesAfter, turnOf, turnsEndedBetween, turnsIn } from "./turn-order";

/** A combat as Foundry stores it: the turn is only an index. */
class Fight {
  entrants = [];
  round = 1;
  turn = 0;

  constructor(scores) {
    this.entrants = Object.entries(scores).map(([id, score]) => ({ id, rank: rankOf(id, score), places: [] }));
  }

  get turns() {
    return turnsIn(this.round, this.entrants);
  }

  get marker() {
    return { round: this.round, id: this.turns.flat()[this.turn]?.id };
  }

  get acting() {
    return this.turns[turnOf(this.turns, this.marker.id)] ?? [];
  }

  /** Gives these one rank, which makes a group of several. One who is not there yet joins. */
  rank(ids, score, tie = 0) {
    const rank = rankOf(ids[0], score, tie);
    const { acting, round } = this;
    const joinsTurn = ids.length > 1 && acting.some(({ id }) => ids.includes(id));
    const changed = ids.map((id) => {
      const entrant = this.entrants.find((one) => one.id === id);
      return { id, rank, places: placesAfter({ entrant, rank, joinsTurn }, round, acting) };
    });
    this.entrants = [...this.entrants.filter(({ id }) => !ids.includes(id)), ...changed];
  }

  remove(id) {
    const { marker } = this;
    this.entrants = this.entrants.filter((one) => one.id !== id);
    this.#put(marker);
  }

  /** Gives those whose turn it ends. */
  move(move) {
    const { marker, entrants } = this;
    const to = markerAfter(move, marker, entrants, ([first]) => first);
    this.#put(to);
    return idsOf(turnsEndedBetween(marker, to, entrants));
  }

  #put({ round, id }) {
    this.round = round;
    this.turn = idsOf(this.turns.flat()).indexOf(id);
  }
}

const rankOf = (lot, score, tie = 0) => ({ score, ties: [tie], lot });
const idsOf = (entrants) => entrants.map(({ id }) => id);
const play = (fight, count) => Array.from({ length: count }, () => fight.move("nextTurn").join("")).join(" ");

test("one who drops on their own turn keeps it, and the next round goes by the new score", () => {
  const fight = new Fight({ a: 18, b: 11, c: 10 });
  fight.move("nextTurn");
  fight.rank(["b"], 9);
  expect(play(fight, 5)).toBe("b c a c b");
});

test("those who overtake the current turn follow it, the best first", () => {
  const fight = new Fight({ a: 18, b: 11, c: 10, d: 5 });
  fight.move("nextTurn");
  fight.rank(["d"], 25);
  fight.rank(["e"], 30);
  expect(play(fight, 9)).toBe("b e d c e d a b c");
});

test("Previous Turn goes back to whoever ended the last round, whatever has changed since", () => {
  const fight = new Fight({ a: 18, b: 11, c: 10 });
  fight.move("nextRound");
  fight.rank(["c"], 30);
  fight.move("previousTurn");
  expect(fight.marker).toEqual({ round: 1, id: "c" });
});

test("a turn that nobody takes is passed over, and its upkeep is not", () => {
  const { entrants } = new Fight({ a: 18, b: 11, c: 10 });
  const from = { round: 1, id: "a" };
  const to = markerAfter("nextTurn", from, entrants, (turn) => turn.find(({ id }) => id !== "b"));
  expect([to.id, idsOf(turnsEndedBetween(from, to, entrants))]).toEqual(["c", ["a", "b"]]);
});

const score = fc.option(fc.integer({ min: 0, max: 6 }));
const tie = fc.integer({ min: 0, max: 1 });
const someone = fc.constantFrom(..."abcdefgh");
const event = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant("next") }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constant("rank"), ids: fc.tuple(someone), score, tie }) },
  fc.record({ type: fc.constant("rank"), ids: fc.uniqueArray(someone, { minLength: 2, maxLength: 4 }), score, tie }),
  fc.record({ type: fc.constant("remove"), id: someone }),
  fc.record({ type: fc.constant("rewind") }),
);

test("everyone acts once a round, and the best who has not acts next, however the order changes", () => {
  const check = (scores, events) => {
    const fight = new Fight(Object.fromEntries(scores.map((value, index) => ["abcd"[index], value])));
    let acted = [];
    const waiting = () => fight.entrants.filter(({ id }) => !acted.includes(id));
    for (const { type, id, ids, score, tie } of events) {
      const { marker, round } = fight;
      const acting = idsOf(fight.acting);
      if (type === "rank") {
        // Those who are left of a group draw lots again, as its first member may be the one to leave.
        const lots = fight.entrants.filter((one) => ids.includes(one.id)).map(({ rank }) => rank.lot);
        const parted = fight.entrants.filter((one) => lots.includes(one.rank.lot));
        for (const one of parted) fight.rank([one.id], one.rank.score, one.rank.ties[0]);
        fight.rank(ids, score, tie);
      }
      if (
        type === "remove" &&
        !acting.includes(id) &&
        !fight.entrants.some((one) => one.id !== id && one.rank.lot === id)
      ) {
        fight.remove(id);
        acted = acted.filter((other) => other !== id);
      }
      if (type === "rewind" && acted.length > 0) {
        fight.move("previousTurn");
        fight.move("nextTurn");
      }
      if (type === "next") {
        const ended = fight.move("nextTurn");
        expect(ended).toEqual(acting);
        expect(acted.filter((one) => ended.includes(one))).toEqual([]);
        acted.push(...ended);
        expect(fight.round > round).toBe(waiting().length === 0);
        if (fight.round > round) acted = [];
        const [best] = waiting().sort((a, b) => compareRanks(a.rank, b.rank));
        const group = waiting().filter(({ rank }) => compareRanks(rank, best.rank) === 0);
        expect(idsOf(fight.acting).sort()).toEqual(idsOf(group).sort());
      } else expect(fight.marker).toEqual(marker);
    }
  };
  const scores = fc.array(score, { minLength: 1, maxLength: 4 });
  fc.assert(fc.property(scores, fc.array(event, { maxLength: 60, size: "max" }), check), { seed: 15, numRuns: 500 });
});
