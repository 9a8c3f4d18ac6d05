import * as v from "valibot";
import { Options } from "../actions/roll-options";
import { RESERVES } from "../character/reserves";
import { Sum } from "../core/breakdown";
import { timeTaken, type Interval } from "../core/clock";
import { LIMITS } from "../core/limits";
import { phrase, Text } from "../core/text";
import { within } from "../core/validation";
import { Face, GM_STEP_FIELDS, STEP_FIELDS } from "../exchange/steps";
import { PassiveOpposition } from "./difficulty";

export const LEAD = "lead";

const Points = within(LIMITS.rating);

/** The choices that a step keeps as they were made. */
export const RecordedChoices = v.object(
  v.pick(Options, ["reaction", "concession", "certain", "duration", "deadline", "shortest", "doubling", "tie"]).entries,
);

export const AttemptStep = v.object({
  type: v.literal("attempt"),
  ...STEP_FIELDS,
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

/** A decision to back out of a requested test, or how to pay for a failed risk. */
const Decision = v.picklist(["backOut", "consequence", "stress"]);
const DecisionStep = v.object({ type: v.literal("decision"), ...STEP_FIELDS, prompt: v.string(), decision: Decision });
export type DecisionStep = v.InferOutput<typeof DecisionStep>;

/** The GM gives a difficulty to an attempt that had none. */
const DifficultyStep = v.object({ type: v.literal("difficulty"), ...GM_STEP_FIELDS, value: within(LIMITS.pool) });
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

type Timing = Pick<AttemptStep, "time" | "doubling" | "duration" | "deadline" | "shortest">;

/** How long an extended action takes. Each point `above` the difficulty halves the time, unless extra time was taken. */
export function extendedActionTime(interval: Interval | undefined, above: number, timing: Timing): Text {
  const { time = 0, doubling, duration = 1, deadline = "", shortest = 0 } = timing;
  const factor = time > 0 ? (doubling ? 2 : 10) ** time : 0.5 ** above;
  if (interval && !deadline) return timeTaken(interval, Math.max(shortest, duration * factor));
  const share = Math.max(shortest, factor);
  if (share < 1) return phrase("SR6.Reserves.fraction", { parts: 1 / share, deadline });
  return phrase("SR6.Reserves.multiple", { times: share, deadline });
}
