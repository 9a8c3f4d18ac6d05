import type { Readings } from "../readings";

export interface Die {
  face: number;
  wild?: boolean;
  /** Added by an exploding 6. It scores, but counts for neither side of a glitch. */
  extra?: boolean;
  /** The face that it first showed, if Edge has changed it. */
  was?: number;
}

export type Glitch = "none" | "glitch" | "critical";

export interface Scoring {
  /** The highest face on which the wild die cancels the 5s. */
  wildFailsUpTo: number;
  /** Whether 2s count as 1s for a glitch. */
  twosGlitch?: boolean;
  /** Hits bought with Edge. */
  bought?: number;
}

export const WILD_HITS = 3;
const DICE_PER_BOUGHT_HIT = 4;

export function cancelsFives(dice: readonly Die[], { wildFailsUpTo }: Scoring): boolean {
  return dice.some(({ wild, face }) => wild && face <= wildFailsUpTo);
}

export function hitsOn({ face, wild }: Die, fivesCancelled: boolean): number {
  if (face < (fivesCancelled ? 6 : 5)) return 0;
  return wild ? WILD_HITS : 1;
}

export function countsAsOne({ face, extra }: Die, { twosGlitch }: Scoring): boolean {
  return !extra && face <= (twosGlitch ? 2 : 1);
}

export function score(dice: readonly Die[], scoring: Scoring): { hits: number; glitch: Glitch } {
  const cancelled = cancelsFives(dice, scoring);
  const hits = dice.reduce((total, die) => total + hitsOn(die, cancelled), scoring.bought ?? 0);
  const ones = dice.filter((die) => countsAsOne(die, scoring)).length;
  const glitched = ones * 2 > dice.filter((die) => !die.extra).length;
  return { hits, glitch: glitched ? (hits > 0 ? "glitch" : "critical") : "none" };
}

/** The hits that a pool gives without being rolled. */
export function boughtHits(pool: number): number {
  return Math.floor(pool / DICE_PER_BOUGHT_HIT);
}

export function wildFailsUpTo({ wildDieCancels }: Pick<Readings, "wildDieCancels">): number {
  return wildDieCancels === "book" ? 1 : 4;
}
