import * as v from "valibot";
import { ATTRIBUTES } from "../character/attributes";
import { TRACKS } from "../character/monitors";
import { TRAITS } from "../character/test";
import { isWithin, LIMITS, type Limit } from "../limits";
import { recordOf } from "../lists";
import { RANGES } from "../range";
import { phrase, Refusal, type Text } from "../text";

export const INTERVALS = ["round", "minute", "tenMinutes", "halfHour", "hour", "day", "week", "month"] as const;
export type Interval = (typeof INTERVALS)[number];

const limits = new Map<string, Limit>();

/** A number within a limit. Its message names the limit, for `check` to put into words. */
export function within(limit: Limit): v.GenericSchema<number> {
  const name = JSON.stringify(limit);
  limits.set(name, limit);
  return v.custom<number>((value) => isWithin(limit, value), name);
}

/** How someone makes one roll. */
export const Choices = v.strictObject({
  attribute: v.optional(v.picklist(ATTRIBUTES)),
  specialization: v.optional(v.string()),
  modifier: v.optional(within(LIMITS.modifier)),
  /** Add a wild die, or turn one of the pool's dice wild. */
  wild: v.optional(v.picklist(["add", "replace"])),
  method: v.optional(v.picklist(["roll", "buy", "smackdown"])),
  boost: v.optional(v.string()),
  times: v.optional(within(LIMITS.times)),
  /** The side that the situation gives Edge to. */
  advantage: v.optional(v.picklist(["actor", "targets"])),
  reaction: v.optional(v.string()),
  ticks: v.optional(v.record(v.string(), v.boolean())),
});
export type Choices = v.InferOutput<typeof Choices>;

/** The options that are on or off. */
export const FLAGS = [
  "calledShot",
  "trip",
  "offHand",
  "twoWeapons",
  "unaware",
  "alone",
  "airburst",
  "sealed",
  "forced",
  "noKit",
  "care",
  "intercept",
  "quickDraw",
  "smartgun",
  "chop",
] as const;

/** How someone takes an action: its terms, and how they make its roll. */
export const Options = v.strictObject({
  ...Choices.entries,
  threshold: v.optional(within(LIMITS.pool)),
  /** Makes the test an extended one. */
  interval: v.optional(v.picklist(INTERVALS)),
  /** What the targets oppose it with. */
  opposedBy: v.optional(v.pipe(v.array(v.picklist(TRAITS)), v.maxLength(2))),
  /** An opposing pool that is nobody's. */
  against: v.optional(within(LIMITS.pool)),
  /** The size of a bare pool. */
  pool: v.optional(within(LIMITS.pool)),
  /** Failed attempts before this one. */
  retries: v.optional(within(LIMITS.rating)),
  /** In metres. */
  distance: v.optional(within(LIMITS.distance)),
  /** Stands in for a distance. */
  range: v.optional(v.picklist(RANGES)),
  mode: v.optional(v.picklist(["SS", "SA", "BF", "FA"])),
  /** Of full auto, in metres. */
  radius: v.optional(within({ min: 1, max: 99 })),
  spray: v.optional(v.picklist(["wobbling", "sweeping"])),
  /** The Structure of what the target is behind, or of what is attacked. */
  barrier: v.optional(within(LIMITS.rating)),
  /** The id of an item that is fired, released or loaded. */
  payload: v.optional(v.string()),
  /** The UUID of an area on the map to aim at. */
  area: v.optional(v.string()),
  /** A level of cover, the rating of a medkit, or doses of a toxin. */
  level: v.optional(within(LIMITS.rating)),
  /** The monitor to heal first. */
  track: v.optional(v.picklist(TRACKS)),
  ...recordOf(FLAGS, () => v.optional(v.boolean())),
});
export type Options = v.InferOutput<typeof Options>;

export function outOfLimit(field: Text, value: string, { min, max, decimals }: Limit): Text {
  return phrase(decimals ? "SR6.Invalid.number" : "SR6.Invalid.wholeNumber", { field, value, min, max });
}

function describe(issue: v.BaseIssue<unknown>): Text {
  const field = v.getDotPath(issue) ?? "options";
  const limit = limits.get(issue.message);
  if (limit) return outOfLimit(field, issue.received, limit);
  if (issue.expected === "never") return phrase("SR6.Invalid.option", { field });
  return phrase("SR6.Invalid.value", {
    field,
    value: issue.received,
    expected: issue.type === "custom" ? issue.message : (issue.expected ?? ""),
  });
}

/** Reads what a macro or a form gave, or refuses it with the name of each wrong value. */
export function check<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Refusal(...result.issues.map(describe));
}
