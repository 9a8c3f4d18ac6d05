// What a seed makes everyone do. The steps and their dice follow from it; how they interleave is up to the machine.
import fc from "fast-check";

const FIGHTING = { shoot: 8, throw: 2, resolve: 16, edge: 6, undo: 8, retarget: 2 };
const TRADING = { buy: 3, ask: 3, pay: 4, payAll: 2, giveItem: 2, givePart: 4, giveStack: 2, advance: 1 };
const BOOKKEEPING = { typeMore: 3, undoLine: 4, deleteItem: 1, deleteMessage: 2, deleteSome: 1 };
const ANYONE = { ...FIGHTING, ...TRADING, ...BOOKKEEPING };
const MAGIC = { cast: 2, sustain: 4, drop: 3, summon: 2, useCopy: 4 };
const GM = { ...ANYONE, ...MAGIC, resolve: 26, waive: 8, useCopy: 6, duplicate: 6, deleteActor: 2, deleteAll: 2 };

/** How often each tab takes each kind of step. */
const WEIGHTS = {
  Gamemaster: GM,
  "Second tab": GM,
  Player1: { ...ANYONE, ...MAGIC },
  Player2: { ...ANYONE, hack: 6 },
};

/** A fight adds these, and has one burst of nothing else. */
const TURNS = { nextTurn: 14, wound: 3, score: 4 };

/** A lower number can leave a payment short, so most scenes have none, and nothing there excuses one that is. */
const LOWERING = { typeLess: 6 };

/** What everyone does at the same moment, to the same card or runner. */
const SHARED = ["resolve", "edge", "undo", "retarget", "payAll", "giveItem", "giveStack", "lastEdge", "typeOrPay"];

export const KINDS = [
  ...new Set([...[GM, WEIGHTS.Player2, TURNS, LOWERING].flatMap(Object.keys), ...SHARED, "doubleClick"]),
];

const SCENES = 12;
const BURSTS = 5;
const STEPS_A_BURST = 25;
const LONGEST_LAG = 25;
/** A crash comes after fewer writes than this, and loses whatever the browser had still to send. */
const MOST_SENDS = 24;

/** Who goes at once. Each scene has two of these. */
const MISHAPS = [
  ["Gamemaster"],
  ["Gamemaster"],
  ["Player1"],
  ["Player2"],
  ["Gamemaster", "Player1"],
  ["Gamemaster", "Player2"],
  ["Player1", "Player2"],
  ["Gamemaster", "Player1", "Player2"],
];

/** Scenes of bursts. In a burst, everyone who is there takes their own steps in order, while the others take theirs. */
export function planOf(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10 * SCENES * BURSTS * STEPS_A_BURST });
  const below = (limit: number) => numbers.pop() % limit;
  const oneOf = (list) => list[below(list.length)];
  const drawn = (list) => list.splice(below(list.length), 1)[0];
  const stepBy = (weights) => ({
    kind: oneOf(Object.entries(weights).flatMap(([kind, weight]) => Array(weight).fill(kind))),
    seed: numbers.pop(),
  });

  let sharedKinds = [];
  function burstOf(present, weightsOf) {
    if (sharedKinds.length === 0) sharedKinds = [...SHARED];
    // The same seed picks the same card or runner.
    const shared = { kind: drawn(sharedKinds), seed: numbers.pop() };
    const hands = Object.fromEntries(present.map((seat) => [seat, { lag: below(LONGEST_LAG), steps: [shared] }]));
    for (let count = present.length + 1; count < STEPS_A_BURST; count++) {
      const seat = oneOf(present);
      hands[seat].steps.push(stepBy(weightsOf(seat)));
    }
    return { hands, doubleClick: { seat: oneOf(present), seed: numbers.pop(), pause: below(40) } };
  }

  const mishaps = [...MISHAPS, ...MISHAPS, ...MISHAPS];
  return Array.from({ length: SCENES }, (_, index) => {
    const [isFight, isLowering, hasTwoTabs] = [index % 2 === 1, index % 3 === 2, index % 5 === 1];
    const seats = Object.keys(WEIGHTS).filter((seat) => hasTwoTabs || seat !== "Second tab");
    const [first, flurry] = [below(2), isFight && below(BURSTS)];
    // One in four leaves with their steps done, and one in two misses the next burst.
    const leavers = () => drawn(mishaps).map((seat) => ({ seat, sends: below(4) ? below(MOST_SENDS) : undefined }));
    let absent = [];
    const bursts = Array.from({ length: BURSTS }, (_, number) => {
      const present = seats.filter((seat) => !absent.some((one) => one.seat === seat));
      const leaving = number === first || number === first + 2 ? leavers() : [];
      absent = leaving.filter(() => below(2)).slice(0, 2);
      const usual = (seat) => ({ ...WEIGHTS[seat], ...(isFight && TURNS), ...(isLowering && LOWERING) });
      return { ...burstOf(present, number === flurry ? () => TURNS : usual), leaving };
    });
    return { isFight, seats, bursts };
  });
}
