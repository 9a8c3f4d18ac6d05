import type { RuleVariants } from "../settings/rule-variants";

export interface Die {
  face: number;
  wild?: boolean;
  /** The die was added by an exploding 6. It scores hits, but is ignored when checking for a glitch. */
  extra?: boolean;
  /** The die's original face, if Edge has changed it. */
  was?: number;
}

export type Glitch = "none" | "glitch" | "critical";

export interface Scoring {
  /** The highest face on which the wild die cancels the 5s. */
  wildFailsUpTo: number;
  /** Whether 2s count as 1s for a glitch. */
  twosGlitch?: boolean;
  /** 2s count as 1s for a glitch, but not for a critical glitch. */
  unlucky?: boolean;
  /** Hits bought with Edge. */
  bought?: number;
}

const WILD_HITS = 3;
const DICE_PER_BOUGHT_HIT = 4;

export function cancelsFives(dice: readonly Die[], { wildFailsUpTo }: Scoring): boolean {
  return dice.some(({ wild, face }) => wild && face <= wildFailsUpTo);
}

export function hitsOn({ face, wild }: Die, fivesCancelled: boolean): number {
  if (face < (fivesCancelled ? 6 : 5)) return 0;
  return wild ? WILD_HITS : 1;
}

export function countsAsOne({ face, extra }: Die, { twosGlitch, unlucky }: Scoring): boolean {
  return !extra && face <= (twosGlitch || unlucky ? 2 : 1);
}

export function score(dice: readonly Die[], scoring: Scoring): { hits: number; glitch: Glitch } {
  const cancelled = cancelsFives(dice, scoring);
  const hits = dice.reduce((total, die) => total + hitsOn(die, cancelled), scoring.bought ?? 0);
  return { hits, glitch: glitchOf(dice, scoring, hits) };
}

/** Whether the dice glitch. `hits` is the roll's final total, which can differ from what the dice show. */
export function glitchOf(dice: readonly Die[], scoring: Scoring, hits: number): Glitch {
  const isMost = (counted: Scoring): boolean =>
    dice.filter((die) => countsAsOne(die, counted)).length * 2 > dice.filter((die) => !die.extra).length;
  if (hits < 1 && isMost({ ...scoring, unlucky: false })) return "critical";
  return isMost(scoring) ? "glitch" : "none";
}

/** The hits that a pool gives without being rolled. */
export function boughtHits(pool: number): number {
  return Math.floor(pool / DICE_PER_BOUGHT_HIT);
}

export function wildFailsUpTo({ wildDieCancels }: Pick<RuleVariants, "wildDieCancels">): number {
  return wildDieCancels === "book" ? 1 : 4;
}
