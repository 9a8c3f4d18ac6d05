// The options that the core reads itself: the choices for one roll, and those that many actions share.

import { pick, pickBy } from "es-toolkit";
import * as v from "valibot";
import { ATTRIBUTES } from "../character/attributes";
import { TRAITS } from "../character/test";
import { INTERVALS, timeTaken } from "../core/clock";
import { RANGES } from "../core/range";
import { phrase, refusal, Refusal } from "../core/text";
import {
  checkboxOption,
  hiddenOption,
  numberOption,
  oneOfOption,
  PROMINENT,
  schemasOf,
  selectOption,
  textOption,
  type OptionTable,
  type ValuesOf,
} from "./options";

/** The choices for one roll or attempt, in the dialog's order. Each ruleset lists the ones that it accepts. */
export const CHOICE_OPTIONS = {
  reaction: selectOption("SR6.Dialog.reaction", PROMINENT),
  modifier: numberOption("SR6.Dialog.modifier", "modifier", PROMINENT),
  attribute: oneOfOption("SR6.Dialog.attribute", ATTRIBUTES, "SR6.Attribute"),
  specialization: selectOption("SR6.Dialog.specialization", PROMINENT),
  /** Add a wild die, or turn one of the pool's dice wild. */
  wild: oneOfOption("SR6.Dialog.wild", ["add", "replace"], "SR6.Wild", { blank: "SR6.None" }),
  method: oneOfOption("SR6.Dialog.method", ["roll", "buy", "smackdown"], "SR6.Method"),
  /** The side that the situation gives Edge to. */
  advantage: oneOfOption("SR6.Dialog.advantage", ["actor", "targets"], "SR6.Advantage", { blank: "SR6.None" }),
  boost: hiddenOption(v.string()),
  times: numberOption("SR6.Dialog.times", "times"),
  ticks: hiddenOption(v.record(v.string(), v.boolean())),

  /** An extended action's reference time, and its minimum time, as a number of intervals. */
  duration: numberOption("SR6.Dialog.duration", "duration"),
  shortest: numberOption("SR6.Dialog.shortest", "duration"),
  /** Each point of taking time doubles the time, instead of multiplying it by ten. */
  doubling: checkboxOption("SR6.Dialog.doubling"),
  /** The reference time in words. */
  deadline: textOption("SR6.Dialog.deadline"),
  /** Who wins when bids are equal. */
  tie: oneOfOption("SR6.Dialog.tie", ["targets", "actor", "stands", "chance"], "SR6.Tie"),
  reserve: numberOption("SR6.Dialog.reserve", "rating", PROMINENT),
  risk: numberOption("SR6.Dialog.risk", "rating", PROMINENT),
  time: checkboxOption("SR6.Dialog.time", PROMINENT),
  /** What is given up, in the player's words. */
  concession: textOption("SR6.Dialog.concession", PROMINENT),
  /** The uses of Essence: extra points, no limit on reserve points, no wounds, and a success that is paid for for good. */
  essence: numberOption("SR6.Dialog.essence"),
  unlimited: checkboxOption("SR6.Dialog.unlimited"),
  painless: checkboxOption("SR6.Dialog.painless"),
  certain: checkboxOption("SR6.Dialog.certain"),
};
export type Choices = ValuesOf<typeof CHOICE_OPTIONS>;

/** The choices that shape a test's pool under either ruleset. */
export const TEST_CHOICES: (keyof Choices)[] = ["attribute", "specialization", "modifier", "ticks"];

/** The choices that describe the test itself, and so carry over to each further roll. The other choices pay for one roll only. */
export const LASTING_CHOICES: readonly (keyof Choices)[] = [
  ...(["attribute", "specialization", "modifier", "wild", "ticks"] as const),
  ...(["duration", "deadline", "shortest", "doubling", "tie"] as const),
];

const TwoTraits = v.pipe(v.array(v.picklist(TRAITS)), v.maxLength(2));
const ONE_ROLL = { value: "", label: phrase("SR6.Dialog.oneRoll") };
const INTERVAL_CHOICES = INTERVALS.map((value) => ({ value, label: timeTaken(value) }));

/** Options that mean the same for every action that lists them. */
const SHARED_OPTIONS = {
  threshold: numberOption("SR6.Dialog.threshold", "pool", PROMINENT),
  /** What the targets oppose the test with. */
  opposedBy: { label: "SR6.Dialog.opposedBy", control: "traits", schema: TwoTraits },
  /** An opposing pool that belongs to no actor. */
  against: numberOption("SR6.Dialog.against", "pool"),
  /** Makes the test an extended one. */
  interval: oneOfOption("SR6.Dialog.interval", INTERVALS, "", { choices: [ONE_ROLL, ...INTERVAL_CHOICES] }),
  /** Failed attempts before this one. */
  retries: numberOption("SR6.Dialog.retries"),
  /** In metres. */
  distance: numberOption("SR6.Dialog.distance", "distance"),
  /** Stands in for a distance. */
  range: oneOfOption("SR6.Dialog.range", RANGES, "SR6.Range", { blank: "SR6.Dialog.byMap", prominent: true }),
  /** The UUID of an area on the map to aim at. */
  area: selectOption("SR6.Dialog.area", PROMINENT),
  /** The actor's group of grunts or drones does not join in. */
  alone: checkboxOption("SR6.Dialog.alone"),
} satisfies OptionTable;
type SharedOptions = typeof SHARED_OPTIONS;

/** Picks some of the shared options, for an action's own table. */
export function sharedOptions<Name extends keyof SharedOptions>(...names: Name[]): Pick<SharedOptions, Name> {
  return pick(SHARED_OPTIONS, names);
}

/** `threshold` for an action that seldom has one. */
export const RARE_THRESHOLD = { threshold: numberOption("SR6.Dialog.threshold", "pool", { prominent: "whenSet" }) };

/** The values that an action's plan can read: the roll's choices, the shared options, and its `Own`. */
export type OptionValues<Own = object> = Choices & ValuesOf<typeof SHARED_OPTIONS> & ValuesOf<Own>;

/** The options of any action, as a declaration stores them. */
export const Options = v.looseObject(schemasOf({ ...CHOICE_OPTIONS, ...SHARED_OPTIONS }));
export type Options = OptionValues & Record<string, unknown>;

/** The options without the roll's choices, except for the choices listed in `kept`. */
export function keepOnlyChoices(options: Options, kept: readonly string[]): Options {
  return pickBy(options, (_, name) => !(name in CHOICE_OPTIONS) || kept.includes(name));
}

/** The refusal of a choice that the ruleset with this id does not have. */
export function otherRulesetRefusal(field: string, id: string): Refusal {
  return refusal("SR6.Invalid.otherRuleset", { field, ruleset: phrase(`SR6.Settings.ruleset.${id}`) });
}
