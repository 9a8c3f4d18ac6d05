// The `system` data of spells, powers, foci and teachings as a pack source writes it.
import * as v from "valibot";
import { ATTRIBUTES } from "../../src/rules/character/attributes.ts";
import { TRACKS } from "../../src/rules/character/monitors.ts";
import { statuses } from "../../src/rules/character/statuses.ts";
import { TRAITS } from "../../src/rules/character/test.ts";
import { ELEMENTS } from "../../src/rules/combat/weapon.ts";
import { RANGES } from "../../src/rules/core/range.ts";
import { FOCUS_KINDS } from "../../src/rules/magic/magic-state.ts";
import {
  RITUAL_DURATIONS,
  RITUAL_KEYWORDS,
  RITUAL_RATINGS,
  RITUAL_REACHES,
} from "../../src/rules/magic/spells/ritual.ts";
import {
  ACTIVATIONS,
  SPELL_CATEGORIES,
  SPELL_CHOICE,
  SPELL_DURATIONS,
  SPELL_HEALING_TYPES,
  SPELL_MEASURE_UNITS,
  SPELL_RANGES,
  SPELL_STATUS_LEVELS,
  SPELL_SUBJECT_LIMITS,
  SPELL_THRESHOLDS,
} from "../../src/rules/magic/spells/spell.ts";
import { amount, count, countOrZero, flag, listOf, text } from "../sources.ts";
import { everyItem, physicalItem, pool } from "./item-fields.ts";

function blankOr<const Word extends string>(words: readonly Word[]) {
  return v.optional(v.picklist(["", ...words]), "");
}

const STATUSES = Object.keys(statuses);

const effect = {
  ...everyItem,
  mana: flag(false),
  range: v.picklist(SPELL_RANGES),
  subjects: blankOr(SPELL_SUBJECT_LIMITS),
  duration: v.picklist(SPELL_DURATIONS),
  resistedBy: v.optional(
    v.strictObject({ first: blankOr(TRAITS), second: blankOr([...ATTRIBUTES, SPELL_CHOICE]) }),
    {},
  ),
  statuses: listOf(
    v.strictObject({
      id: v.picklist(STATUSES),
      level: blankOr([...SPELL_STATUS_LEVELS, "damage"]),
      roundsPerHit: countOrZero,
    }),
  ),
  measure: v.optional(
    v.strictObject({ unit: blankOr(SPELL_MEASURE_UNITS), perHit: v.optional(amount, 1), plusMagic: flag(false) }),
    {},
  ),
};

const harm = { type: blankOr(TRACKS), element: blankOr(ELEMENTS) };

const spell = v.strictObject({
  ...effect,
  category: v.picklist(SPELL_CATEGORIES),
  drain: count,
  drainPerHit: flag(false),
  widens: flag(false),
  objects: flag(false),
  threshold: blankOr(SPELL_THRESHOLDS),
  damage: v.optional(v.strictObject({ ...harm, direct: flag(false) }), {}),
  heals: blankOr(SPELL_HEALING_TYPES),
  cancels: blankOr(STATUSES),
});

const ritual = v.strictObject({
  ...everyItem,
  threshold: count,
  hours: count,
  keywords: listOf(v.picklist(RITUAL_KEYWORDS)),
  carries: blankOr(SPELL_CATEGORIES),
  outcome: v.optional(
    v.strictObject({
      rating: blankOr(RITUAL_RATINGS),
      reach: blankOr(RITUAL_REACHES),
      lasts: blankOr(RITUAL_DURATIONS),
    }),
    {},
  ),
  /** The key of a spirit type. */
  minion: text,
  /** To make it permanent. */
  karma: countOrZero,
});

const activation = v.optional(v.picklist(ACTIVATIONS), "passive");

const adeptPower = v.strictObject({
  ...everyItem,
  /** In power points, for each level if it has a rating. */
  cost: amount,
  activation,
  boost: blankOr(["timed", "rolled"]),
});

/** So many times Magic, and so much more. */
const scaled = { times: v.optional(amount, 0), plus: v.optional(v.pipe(v.number(), v.integer()), 0) };

const critterPower = v.strictObject({
  ...effect,
  activation,
  test: v.optional(v.strictObject(pool), {}),
  attack: v.optional(
    v.strictObject({
      kind: blankOr(["melee", "special", "spray"]),
      damage: v.optional(v.strictObject({ ...scaled, ...harm }), {}),
      ratings: v.optional(v.strictObject(v.entriesFromList(RANGES, v.optional(v.strictObject(scaled), {}))), {}),
    }),
    {},
  ),
  /** Its speed is in seconds. */
  toxin: v.optional(v.strictObject({ enabled: flag(false), speed: countOrZero }), {}),
  living: flag(false),
  optional: flag(false),
  innate: flag(false),
});

/** Its rating is its Force, and its Karma is for each point of that. */
const focus = v.strictObject({ ...physicalItem, kind: v.picklist(FOCUS_KINDS), karma: count });

const mentor = v.strictObject(everyItem);

const metamagic = v.strictObject({ ...everyItem, adeptsOnly: flag(false), repeats: flag(false) });

export const MAGIC_SCHEMAS = { spell, ritual, adeptPower, critterPower, focus, mentor, metamagic };
