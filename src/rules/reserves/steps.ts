import * as v from "valibot";
import { Options } from "../actions/roll-options";
import { RESERVES } from "../character/reserves";
import { Sum } from "../core/breakdown";
import { LIMITS } from "../core/limits";
import { Text } from "../core/text";
import { within } from "../core/validation";
import { PassiveOpposition } from "./difficulty";

export const LEAD = "lead";

const Face = within({ min: 1, max: 6 });
const Points = within(LIMITS.rating);
const common = { party: v.string(), waived: v.optional(v.array(Text)) };

/** The choices that a step keeps as they were made. */
export const RecordedChoices = v.object(
  v.pick(Options, ["reaction", "concession", "certain", "duration", "deadline", "shortest", "doubling", "tie"]).entries,
);

export const AttemptStep = v.object({
  type: v.literal("attempt"),
  ...common,
  /** The id of the prompt that is answered. Defaults to the lead's. */
  prompt: v.optional(v.string()),
  /** The score including everything spent, but before teamwork. */
  score: Sum,
  /** The attempt's cost: points from one reserve, and Essence until the next recharge. */
  paid: v.optional(v.object({ reserve: v.picklist(RESERVES), points: Points, essence: Points })),
  /** The points that came from taking time. */
  time: v.optional(Points),
  /** One die for each point that was risked. */
  risked: v.optional(v.array(Face)),
  /** The die that settles equal bids, if that is left to chance. */
  toss: v.optional(Face),
  /** By participant id: the opposition of each target who does not bid. */
  passives: v.optional(v.record(v.string(), PassiveOpposition)),
  ...RecordedChoices.entries,
});
export type AttemptStep = v.InferOutput<typeof AttemptStep>;

export const DECISIONS = ["backOut", "consequence", "stress"] as const;
export type Decision = (typeof DECISIONS)[number];

/** A decision to back out of a requested test, or how to pay for a failed risk. */
export const DecisionStep = v.object({
  type: v.literal("decision"),
  ...common,
  prompt: v.string(),
  decision: v.picklist(DECISIONS),
});
export type DecisionStep = v.InferOutput<typeof DecisionStep>;

/**
 * The GM gives a difficulty to an attempt that had none. `waived` is required, which makes this a step that only the GM can
 * take.
 */
export const DifficultyStep = v.object({
  type: v.literal("difficulty"),
  party: v.string(),
  waived: v.array(Text),
  value: within(LIMITS.pool),
});
export type DifficultyStep = v.InferOutput<typeof DifficultyStep>;

export const ReservesStep = v.variant("type", [AttemptStep, DecisionStep, DifficultyStep]);

export const RISK_SUCCEEDS_FROM = 4;

export function hasRiskFailed({ risked = [] }: AttemptStep): boolean {
  return risked.some((face) => face < RISK_SUCCEEDS_FROM);
}

/** Whether nothing was spent, risked or conceded. Such an attempt can be retried if it falls short. */
export function hasSpentNothing({ paid, time, risked = [], concession, certain }: AttemptStep): boolean {
  return !paid && !time && risked.length === 0 && !concession && !certain;
}
