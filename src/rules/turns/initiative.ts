import * as v from "valibot";
import type { Character } from "../character/character";
import { addUp } from "../util/lists";

/** What an Initiative Score was made of, so that it can follow a change. */
export const Initiative = v.object({ base: v.number(), dice: v.array(v.number()), halved: v.optional(v.boolean()) });
export type Initiative = v.InferOutput<typeof Initiative>;

/** What moves a score in the middle of a fight. By the summary both do, and by the book neither. */
export interface LiveInitiative {
  wounds: boolean;
  newDice: boolean;
}

export function initiativeScoreOf({ base, dice, halved }: Initiative): number {
  const whole = base + addUp(dice);
  return halved ? Math.ceil(whole / 2) : whole;
}

export function isInitiativeHalved({ modifiers }: Character): boolean {
  return modifiers.cause("halfInitiative") !== undefined;
}

/** The part that is not rolled. `bought` is what Edge has added. */
export function initiativeBase(
  { initiative, woundModifier }: Character,
  bought: number,
  { wounds }: LiveInitiative,
): number {
  return initiative.base.total + bought + (wounds ? woundModifier.total : 0);
}

/** The dice that a score should have now. */
export function initiativeDice(
  { initiative }: Character,
  rolled: Initiative | undefined,
  { newDice }: LiveInitiative,
): number {
  return rolled && !newDice ? rolled.dice.length : initiative.dice.total;
}

/** What breaks a tie, in this order. After these it is left to chance. */
export function tieBreakersOf(character: Character | null): number[] {
  return (["edge", "reaction", "intuition"] as const).map((id) => character?.attributes[id].value ?? 0);
}
