import * as v from "valibot";
import { ATTRIBUTES } from "../character/attributes";
import { TRACKS } from "../character/monitors";
import { MATRIX_ATTRIBUTES } from "../character/persona";
import { TRAITS } from "../character/test";
import { isWithin, LIMITS, type Limit } from "../core/limits";
import { RANGES } from "../core/range";
import { phrase, Refusal, type Text } from "../core/text";
import { recordOf } from "../util/lists";

export const INTERVALS = ["round", "minute", "tenMinutes", "halfHour", "hour", "day", "week", "month"] as const;
export type Interval = (typeof INTERVALS)[number];

const MAX_NOTE_LENGTH = 200;

const limits = new Map<string, Limit>();

/** The schema of a number within a limit. Its error message identifies the limit, which `parseOrRefuse` puts into words. */
export function within(limit: Limit): v.GenericSchema<number> {
  const name = JSON.stringify(limit);
  limits.set(name, limit);
  return v.custom<number>((value) => isWithin(limit, value), name);
}

const ShortText = v.pipe(v.string(), v.trim(), v.maxLength(MAX_NOTE_LENGTH));

export const TIES = ["targets", "actor", "stands", "chance"] as const;

/** The choices for one roll or attempt. Each ruleset lists the ones that it accepts. */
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

  /** Points from the reserve, from risk and from Essence. */
  ...recordOf(["reserve", "risk", "essence"] as const, () => v.optional(within(LIMITS.rating))),
  /**
   * Taking time, and three uses of Essence: lifting the limit on reserve points, ignoring wounds, and buying success with a
   * permanent loss.
   */
  ...recordOf(["time", "unlimited", "painless", "certain"] as const, () => v.optional(v.boolean())),
  /** What is given up, in the player's words. */
  concession: v.optional(ShortText),
  /** An extended action's reference time: `duration` as a number of intervals, or `deadline` in words. */
  duration: v.optional(within(LIMITS.duration)),
  deadline: v.optional(ShortText),
  /** The extended action's minimum time, in the same unit. */
  shortest: v.optional(within(LIMITS.duration)),
  /** Each point of taking time doubles the time, instead of multiplying it by ten. */
  doubling: v.optional(v.boolean()),
  /** Who wins when bids are equal. */
  tie: v.optional(v.picklist(TIES)),
});
export type Choices = v.InferOutput<typeof Choices>;

/** The choices that describe the test itself, and so carry over to each further roll. The other choices pay for one roll only. */
export const LASTING_CHOICES: readonly (keyof Choices)[] = [
  ...(["attribute", "specialization", "modifier", "wild", "ticks"] as const),
  ...(["duration", "deadline", "shortest", "doubling", "tie"] as const),
];

/** The options that are on or off. */
export const BOOLEAN_OPTIONS = [
  "calledShot",
  "trip",
  "offHand",
  "twoWeapons",
  "unaware",
  "alone",
  "airburst",
  "sealed",
  "forced",
  "severed",
  "noKit",
  "care",
  "intercept",
  "quickDraw",
  "smartgun",
  "chop",
  "logic",
  "hardened",
  "allergen",
  "shift",
  "aimedOnly",
  "willing",
  "centering",
  "offering",
  "astral",
  "permanent",
  "barren",
  "destroy",
  "summoner",
  "cable",
  "passcode",
  "hash",
  "permitted",
] as const;

/** The options of an action: its own, and the `Choices` for its roll. */
export const Options = v.strictObject({
  ...Choices.entries,
  threshold: v.optional(within(LIMITS.pool)),
  /** Makes the test an extended one. */
  interval: v.optional(v.picklist(INTERVALS)),
  /** The attributes or skill that the targets oppose the test with. */
  opposedBy: v.optional(v.pipe(v.array(v.picklist(TRAITS)), v.maxLength(2))),
  /** The size of a bare opposing pool, which belongs to no actor. */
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
  /** The radius of full auto fire, in metres. */
  radius: v.optional(within(LIMITS.level)),
  spray: v.optional(v.picklist(["wobbling", "sweeping"])),
  /** The Structure of what the target is behind, or of what is attacked. */
  barrier: v.optional(within(LIMITS.rating)),
  /** The id of an item that is fired, released or loaded. */
  payload: v.optional(v.string()),
  /** The UUID of an area on the map to aim at. */
  area: v.optional(v.string()),
  /** The UUID of the item that is bought, sold, handed over or hidden. */
  ware: v.optional(v.string()),
  /** A level of cover, the rating of a medkit, doses of a toxin, or a sprite's Level. */
  level: v.optional(within(LIMITS.rating)),
  /** The monitor to heal first. */
  track: v.optional(v.picklist(TRACKS)),
  /** Nuyen that are paid, or given to each. */
  amount: v.optional(within(LIMITS.money)),
  karma: v.optional(within(LIMITS.count)),
  /** The line in the ledger. */
  note: v.optional(ShortText),
  quantity: v.optional(within(LIMITS.quantity)),
  rating: v.optional(within(LIMITS.rating)),
  grade: v.optional(v.string()),
  /** In percent. */
  markup: v.optional(within(LIMITS.markup)),
  /** The id of the contact, or of the licence that a shop is shown. */
  seller: v.optional(v.string()),
  /** The id of the item to install the gear in, or how an implant is installed. */
  into: v.optional(v.string()),
  /** The id of a contact. */
  contact: v.optional(v.string()),
  /** The id of the SIN or licence that is scanned, and the scanner's rating. */
  papers: v.optional(v.string()),
  scanner: v.optional(within(LIMITS.rating)),
  /** The name of the faction that the Heat is with, if it is not overall Heat. */
  faction: v.optional(ShortText),
  /** `way` is one of the alternatives that the action lists. `reasons` are any number of the reasons that it lists. */
  way: v.optional(v.string()),
  reasons: v.optional(v.array(v.string())),
  /** Points of Heat or Reputation, beside the listed reasons. */
  points: v.optional(within(LIMITS.modifier)),
  /** The id of the test that is asked for. */
  test: v.optional(v.string()),
  /** Steps of a spell's adjustments, and the metres that shaping adds to its radius or takes off. */
  ...recordOf(["amp", "widen"] as const, () => v.optional(within(LIMITS.rating))),
  shaping: v.optional(within(LIMITS.shaping)),
  /** The UUIDs of those in the spell's area whom Spell Shaping spares. */
  spared: v.optional(v.array(v.string())),
  /** A cap on the hits of a spell for which each hit adds drain. */
  most: v.optional(within(LIMITS.rating)),
  /** The attribute or the element that a spell is cast for. */
  choice: v.optional(v.string()),
  /** For an object that resists a spell: how highly processed it is. */
  object: v.optional(v.string()),
  /** The rating of a mana barrier that is in the way. */
  ward: v.optional(within(LIMITS.rating)),
  /** The id of a spell, known or sustained; of a spirit type; of a focus; of a preparation's trigger. */
  ...recordOf(["spell", "spirit", "focus", "trigger"] as const, () => v.optional(v.string())),
  force: v.optional(within(LIMITS.level)),
  spriteLevel: v.optional(within(LIMITS.level)),
  /** The ids of a spirit's optional powers. */
  powers: v.optional(v.array(v.string())),
  /** In drams. */
  reagents: v.optional(within(LIMITS.count)),
  hours: v.optional(within(LIMITS.rating)),
  /** The id of a device or a file in the target's network; of a sprite type; of a kind of IC; of two attributes that swap. */
  ...recordOf(["icon", "sprite", "ic", "swap", "swapWith"] as const, () => v.optional(v.string())),
  /** Noise that nothing else has counted, and a living persona's bonus points. */
  ...recordOf(["noise", ...MATRIX_ATTRIBUTES] as const, () => v.optional(within(LIMITS.rating))),
  /** What Karma buys: the id of an attribute or a skill; a kind of formula; the key of a formula or a quality. */
  ...recordOf(["trait", "kind", "formula", "quality"] as const, () => v.optional(v.string())),
  /** The new rating, for an improvement. */
  to: v.optional(within(LIMITS.rating)),
  /** In the player's words: what is learned, and from what formula or teacher. */
  ...recordOf(["name", "teacher"] as const, () => v.optional(ShortText)),
  /** In metres a round. */
  speed: v.optional(within(LIMITS.count)),
  ...recordOf(BOOLEAN_OPTIONS, () => v.optional(v.boolean())),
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

/** Validates input from a macro or a form. Throws a Refusal that names each wrong value. */
export function parseOrRefuse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Refusal(...result.issues.map(describe));
}

/** The options without their `Choices`, except for the choices listed in `kept`. */
export function keepOnlyChoices(options: Options, kept: readonly string[]): Options {
  return Object.fromEntries(
    Object.entries(options).filter(([name]) => !(name in Choices.entries) || kept.includes(name)),
  );
}
