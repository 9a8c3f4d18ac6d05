// What a seed makes everyone do. The steps and their dice follow from it; how they interleave is up to the machine.
import fc from "fast-check";
import { USERS } from "./world.ts";

const ANYONE = { shoot: 10, throw: 2, buy: 2, ask: 2, pay: 2, advance: 2, resolve: 24, edge: 10, undo: 7, retarget: 3 };
const CHORES = { apply: 3, deleteItem: 1, deleteMessage: 2 };
const MAGIC = { cast: 2, sustain: 4, drop: 3, summon: 2 };

/** How often each user takes each kind of step. */
const WEIGHTS = {
  Gamemaster: { ...ANYONE, ...CHORES, ...MAGIC, resolve: 36, waive: 10, nextTurn: 8, deleteActor: 2 },
  Player1: { ...ANYONE, ...CHORES, ...MAGIC },
  Player2: { ...ANYONE, ...CHORES, hack: 8 },
};

export const KINDS = [...new Set(Object.values(WEIGHTS).flatMap(Object.keys)), "doubleClick"];

/** What two users may do to one card at the same moment. */
const SHARED = ["resolve", "edge", "undo", "apply", "retarget"];

const SCENES = 8;
const STEPS = 1000;
const STEPS_A_BURST = 25;
const LONGEST_LAG = 25;

/** One for each scene, in any order. A crash loses whatever the browser had still to send. */
const MISHAPS = [
  { user: "Gamemaster", crashes: true, awayFor: 1 },
  { user: "Gamemaster", crashes: false, awayFor: 2 },
  { user: "Player1", crashes: true, awayFor: 0 },
  { user: "Player2", crashes: true, awayFor: 0 },
];

/** Scenes of bursts. In a burst, everyone who is there takes their own steps in order, while the others take theirs. */
export function planOf(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10 * STEPS });
  const below = (limit: number) => numbers.pop() % limit;
  const oneOf = (list) => list[below(list.length)];
  const stepFor = (user) => ({
    kind: oneOf(Object.entries(WEIGHTS[user]).flatMap(([kind, weight]) => Array(weight).fill(kind))),
    seed: numbers.pop(),
  });

  function burstOf(present) {
    const hands = Object.fromEntries(present.map((user) => [user, { lag: below(LONGEST_LAG), steps: [] }]));
    // The same seed picks the same card.
    const shared = { kind: oneOf(SHARED), seed: numbers.pop() };
    for (const user of present) hands[user].steps.push(shared);
    for (let count = present.length + 1; count < STEPS_A_BURST; count++) {
      const user = oneOf(present);
      hands[user].steps.push(stepFor(user));
    }
    return { hands, doubleClick: { user: oneOf(present), seed: numbers.pop(), pause: below(40) } };
  }

  const mishaps = [...MISHAPS, ...Array(SCENES - MISHAPS.length).fill(undefined)];
  const length = STEPS / SCENES / STEPS_A_BURST;
  return Array.from({ length: SCENES }, (_, index) => {
    const [mishap] = mishaps.splice(below(mishaps.length), 1);
    const at = 1 + below(length - 3);
    const bursts = Array.from({ length }, (_, number) => {
      const away = mishap && number > at && number <= at + mishap.awayFor ? mishap.user : undefined;
      const burst = burstOf(USERS.filter((user) => user !== away));
      if (number !== at || !mishap) return burst;
      const { user, crashes } = mishap;
      return { ...burst, leaves: { user, sends: crashes ? 2 + below(12) : undefined } };
    });
    return { isFight: index % 2 === 1, bursts };
  });
}
