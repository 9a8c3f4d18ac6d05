import * as v from "valibot";
import type { Character } from "../character/character";
import { addUp } from "../util/lists";

/** The parts of an Initiative Score. They are stored so that the score can be updated when one of them changes. */
export const Initiative = v.object({ base: v.number(), dice: v.array(v.number()), halved: v.optional(v.boolean()) });
export type Initiative = v.InferOutput<typeof Initiative>;

/** Which changes update an Initiative Score during a fight: both under the "summary" rule variant, neither under "book". */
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

/** The part of an Initiative Score that is not rolled. `bought` is the bonus that Edge has added. */
export function initiativeBase(character: Character, bought: number, { wounds }: LiveInitiative): number {
  return character.initiative.base.total + bought + (wounds ? character.woundModifier.total : 0);
}

/** The number of Initiative Dice that a score should currently have. */
export function initiativeDice(character: Character, rolled: Initiative | undefined, live: LiveInitiative): number {
  return rolled && !live.newDice ? rolled.dice.length : character.initiative.dice.total;
}

/** The attributes that break an initiative tie, in order. A tie that remains is left to chance. */
export function tieBreakersOf(character: Character | null): number[] {
  return (["edge", "reaction", "intuition"] as const).map((id) => character?.attributes[id].value ?? 0);
}
