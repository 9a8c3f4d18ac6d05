import * as v from "valibot";
import { StoredModifierSpec } from "../character/condition";
import { Sum } from "../core/breakdown";
import { LIMITS } from "../core/limits";
import { Text } from "../core/text";
import { within } from "../core/validation";
import { boosts } from "../edge/boosts";
import { ParticipantRef } from "../exchange/declaration";
import { Face, GM_STEP_FIELDS, STEP_FIELDS } from "../exchange/steps";

/** Edge that is awarded before a roll. */
const EdgeAward = v.object({
  party: v.string(),
  label: Text,
  amount: within(LIMITS.rating),
  /** The Edge is lost unless it is spent on this roll. */
  fleeting: v.optional(v.boolean()),
  /** For Edge that comes once per encounter: the id of the item that gives it. */
  once: v.optional(v.string()),
});
export type EdgeAward = v.InferOutput<typeof EdgeAward>;

/** The implant that a roll overdrives. `target` is its attribute, whose whole `value` a critical glitch takes away. */
const Overdrive = v.object({
  source: v.string(),
  name: v.string(),
  rating: within(LIMITS.pool),
  target: StoredModifierSpec.entries.target,
  value: v.number(),
});

const RollStep = v.object({
  type: v.literal("roll"),
  ...STEP_FIELDS,
  prompt: v.string(),
  method: v.picklist(["roll", "buy", "smackdown"]),
  pool: Sum,
  /** The pool without the wild die and Edge. An extended test's later rolls shrink from this. */
  base: within(LIMITS.pool),
  dice: v.array(v.object({ face: Face, wild: v.optional(v.boolean()), extra: v.optional(v.boolean()) })),
  awards: v.array(EdgeAward),
  /** What the roller's qualities did: forbid Edge, make it cheaper, or count their 2s toward a glitch. */
  barred: v.optional(Text),
  discount: v.optional(within(LIMITS.rating)),
  unlucky: v.optional(v.boolean()),
  overdrive: v.optional(Overdrive),
  reaction: v.optional(v.string()),
  boost: v.optional(v.string()),
  boostVersion: v.optional(v.string()),
  times: v.optional(within(LIMITS.times)),
  /** For an Edge action that an item gives: what the card must know of it, as the item may be gone. */
  given: v.optional(v.object({ label: Text, cost: within(LIMITS.rating) })),
});
export type RollStep = v.InferOutput<typeof RollStep>;

const BoostStep = v.object({
  type: v.literal("boost"),
  ...STEP_FIELDS,
  boost: v.string(),
  /** How many boosts the participant had already bought on the card. If two clicks race, only the first has the right number. */
  nth: v.number(),
  /** The id of the spender's roll that the boost counts against. */
  roll: v.optional(v.string()),
  /** The id of the roll whose dice the boost changes. */
  on: v.optional(v.string()),
  die: v.optional(within(LIMITS.count)),
  faces: v.optional(v.array(Face)),
  to: v.optional(ParticipantRef),
});
export type BoostStep = v.InferOutput<typeof BoostStep>;

/** The GM's change to a pool that has been rolled. The dice that stay keep their faces. */
const ResizeStep = v.object({
  type: v.literal("resize"),
  ...GM_STEP_FIELDS,
  roll: v.string(),
  size: within(LIMITS.pool),
  faces: v.array(Face),
});
export type ResizeStep = v.InferOutput<typeof ResizeStep>;

export const DiceStep = v.variant("type", [RollStep, BoostStep, ResizeStep]);

/** Whether a step has bought an Edge action that is no longer registered, as its module was switched off or has changed it. */
export function namesUnknownBoost(step: unknown): boolean {
  if (!v.is(NamesBoost, step) || step.given) return false;
  const boost = boosts.get(step.boost);
  return !boost || boost.version !== step.boostVersion;
}

const NamesBoost = v.object({
  boost: v.string(),
  boostVersion: v.optional(v.unknown()),
  given: v.optional(v.unknown()),
});
