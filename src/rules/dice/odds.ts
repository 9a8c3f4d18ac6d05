import { addUp } from "../util/lists";
import { cancelsFives, countsAsOne, hitsOn, type Die, type Scoring } from "./score";

export interface HitDistribution {
  /** The chance of each number of hits. */
  hits: number[];
  /** Includes critical glitches. */
  glitch: number;
  criticalGlitch: number;
}

/** Dice that are still to be rolled, beside any that already lie on the table. */
export interface DiceThrow extends Scoring {
  kept?: readonly Die[];
  /** Ordinary dice to roll. */
  fresh?: number;
  freshWild?: boolean;
  /** Dice to roll that, like those of an exploding 6, have no part in a glitch. */
  freshExtra?: number;
  explode?: boolean;
}

interface Goal {
  threshold?: number | null;
  against?: HitDistribution;
  /** An attack needs a hit even when the defense has none. */
  needsHit?: boolean;
  needsNetHit?: boolean;
}

const FACES = [1, 2, 3, 4, 5, 6];

/** Exploding 6s have no maximum. Beyond this many extra hits, the chance that is left is below a double's precision. */
const EXPLOSION_TAIL = 30;

/** Adds one die to a distribution of hits. An exploding 6 is a hit and the same die again, hence the recurrence. */
function addDie(hits: number[], five: number, explode: boolean): number[] {
  let [below, last] = [0, 0];
  return [...hits, 0].map((chance) => {
    last = chance * (5 / 6 - five) + below * five + (explode ? last : below) / 6;
    below = chance;
    return last;
  });
}

/** The chance that at least `least` of the dice are marked and the rest unmarked, given the chance of each on a die. */
function atLeast(least: number, dice: number, marked: number, unmarked: number): number {
  let chance = 0;
  let ways = 1;
  for (let count = 0; count <= dice; count++) {
    if (count >= least) chance += ways * marked ** count * unmarked ** (dice - count);
    ways *= (dice - count) / (count + 1);
  }
  return chance;
}

/** The distribution when the wild die, if there is one, is among the kept dice. */
function ordinaryDistribution(roll: DiceThrow): HitDistribution {
  const { kept = [], fresh = 0, freshExtra = 0, explode = false, bought = 0 } = roll;
  const cancelled = cancelsFives(kept, roll);
  const five = cancelled ? 0 : 1 / 6;
  const certain = Math.max(0, bought + addUp(kept.map((die) => hitsOn(die, cancelled))));

  let hits = [...Array<number>(certain).fill(0), 1, ...Array<number>(explode ? EXPLOSION_TAIL : 0).fill(0)];
  for (let die = 0; die < fresh + freshExtra; die++) hits = addDie(hits, five, explode);

  const counted = fresh + kept.filter((die) => !die.extra).length;
  const onesNeeded = Math.floor(counted / 2) + 1 - kept.filter((die) => countsAsOne(die, roll)).length;
  const one = roll.twosGlitch || roll.unlucky ? 2 / 6 : 1 / 6;
  const miss = 5 / 6 - five;
  return {
    hits,
    glitch: atLeast(onesNeeded, fresh, one, 1 - one),
    criticalGlitch: certain > 0 ? 0 : atLeast(onesNeeded, fresh, one, miss - one) * miss ** freshExtra,
  };
}

export function hitDistributionOf(roll: DiceThrow): HitDistribution {
  const spread = distributionWithWild(roll);
  if (!roll.unlucky) return spread;
  return { ...spread, criticalGlitch: distributionWithWild({ ...roll, unlucky: false }).criticalGlitch };
}

function distributionWithWild(roll: DiceThrow): HitDistribution {
  if (!roll.freshWild) return ordinaryDistribution(roll);
  const { kept = [], freshExtra = 0, explode } = roll;
  const spreads = FACES.map((face) => {
    const exploded = explode && face === 6 ? 1 : 0;
    return ordinaryDistribution({ ...roll, kept: [...kept, { face, wild: true }], freshExtra: freshExtra + exploded });
  });
  const mean = (pick: (spread: HitDistribution) => number): number => addUp(spreads.map(pick)) / FACES.length;
  const length = Math.max(...spreads.map(({ hits }) => hits.length));
  return {
    hits: Array.from({ length }, (_, count) => mean(({ hits }) => hits[count] ?? 0)),
    glitch: mean(({ glitch }) => glitch),
    criticalGlitch: mean(({ criticalGlitch }) => criticalGlitch),
  };
}

export function fixedHits(hits: number): HitDistribution {
  return hitDistributionOf({ bought: hits, wildFailsUpTo: 0 });
}

export function meanHits({ hits }: HitDistribution): number {
  return addUp(hits.map((chance, count) => chance * count));
}

/** The chance of each number of hits without a critical glitch, which never succeeds. */
function hitsWithoutCriticalGlitch({ hits, criticalGlitch }: HitDistribution): number[] {
  return hits.map((chance, count) => (count === 0 ? Math.max(0, chance - criticalGlitch) : chance));
}

/** A tie goes to the acting side, unless it needs a net hit. */
export function successChance(spread: HitDistribution, { threshold, against, needsHit, needsNetHit }: Goal): number {
  const least = Math.max(threshold ?? 0, needsHit ? 1 : 0);
  let matched = against ? 0 : 1;
  let chance = 0;
  for (const [count, share] of hitsWithoutCriticalGlitch(spread).entries()) {
    matched += against?.hits[needsNetHit ? count - 1 : count] ?? 0;
    if (count >= least) chance += share * matched;
  }
  return Math.min(1, chance);
}

/** The chance that these rolls, in turn, gather the hits before one of them is a critical glitch. */
export function extendedTestChance(needed: number, rolls: Iterable<HitDistribution>): number {
  let short = [1];
  let chance = 0;
  for (const roll of rolls) {
    const next = Array<number>(Math.max(0, needed)).fill(0);
    const shares = hitsWithoutCriticalGlitch(roll);
    for (const [sofar, reached] of short.entries()) {
      for (const [count, share] of shares.entries()) {
        if (sofar + count >= needed) chance += reached * share;
        else next[sofar + count] = (next[sofar + count] ?? 0) + reached * share;
      }
    }
    short = next;
    if (addUp(short) < Number.EPSILON) break;
  }
  return Math.min(1, chance);
}
