import * as v from "valibot";
import { SYSTEM_ID } from "../../foundry/system";
import { Condition } from "../../rules/character/condition";

/** A condition as its Active Effect stores it. The end is an absolute round or time, so that nothing has to be counted down. */
export const StoredCondition = v.object({
  ...v.omit(Condition, ["rounds", "seconds"]).entries,
  /** For a condition that lasts some rounds: the id of the combat that counts them, or empty while there is none. */
  fight: v.optional(v.string()),
  lastRound: v.optional(v.number()),
  /** The world time at which the condition ends. */
  until: v.optional(v.number()),
  /** The id of the card that applied the condition. */
  card: v.optional(v.string()),
});
export type StoredCondition = v.InferOutput<typeof StoredCondition>;

export type AppliedCondition = StoredCondition & { effect: ActiveEffect.Implementation };

export const CONDITION_FLAG = `flags.${SYSTEM_ID}.condition`;

/** Every status that an actor has. A status applied with Foundry's own tools counts as level 1, with no end. */
export function conditionsOn(actor: SR6Actor): AppliedCondition[] {
  return actor.appliedEffects.flatMap((effect) => {
    const stored = foundry.utils.getProperty(effect, CONDITION_FLAG);
    if (v.is(StoredCondition, stored)) return [{ ...stored, effect }];
    return [...effect.statuses].map((status) => ({ status, effect }));
  });
}
