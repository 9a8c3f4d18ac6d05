// What a complex form is. A sprite's power and the attack of IC are told of in the same terms.

import * as v from "valibot";
import { MENTAL_ATTRIBUTES } from "../../character/attributes";
import { MATRIX_ATTRIBUTES } from "../../character/persona";
import { Spell } from "../../magic/spells/spell";

/** What a network opposes with. */
export const DEFENSE_ATTRIBUTES = [...MENTAL_ATTRIBUTES, ...MATRIX_ATTRIBUTES, "deviceRating", "pilot"] as const;
export type DefenseAttribute = (typeof DEFENSE_ATTRIBUTES)[number];

export const FORM_DURATIONS = ["instant", "sustained", "permanent"] as const;
export const FORM_SKILLS = ["", "electronics", "cracking"] as const;

/** Whom it falls on. One for `either` falls on its user unless it has a target. */
export const FORM_SUBJECTS = ["self", "target", "either", "several"] as const;

/** What it does beside its modifiers. */
export const FORM_EFFECTS = [
  ...(["", "lowerOverwatch", "raiseOverwatch", "repairSprite", "spike", "storm", "vanish"] as const),
  ...(["editFile", "controlDevice", "emulate", "conceal", "seal", "watermark", "suppress"] as const),
];

export const ComplexForm = v.object({
  ...v.pick(Spell, ["id", "name", "img", "reminder", "modifiers"]).entries,
  /** Null for a sprite's power, which has none. */
  fade: v.nullable(v.number()),
  duration: v.picklist(FORM_DURATIONS),
  /** It is rolled with Resonance. Empty is no test. */
  skill: v.picklist(FORM_SKILLS),
  threshold: v.nullable(v.number()),
  against: v.array(v.picklist(DEFENSE_ATTRIBUTES)),
  subject: v.picklist(FORM_SUBJECTS),
  effect: v.picklist(FORM_EFFECTS),
  /** Whether it is for one Matrix attribute, and the attribute or the program that it was learned for. */
  forAttribute: v.boolean(),
  choice: v.string(),
});
export type ComplexForm = v.InferOutput<typeof ComplexForm>;

/** What IC does on a hit. */
export const IC_EFFECTS = [
  ...(["killer", "blackIce", "blaster", "sparky", "crash", "scramble", "tarBaby", "track", "patrol"] as const),
  ...(["attackLoss", "sleazeLoss", "dataProcessingLoss", "firewallLoss"] as const),
];
export type IcEffect = (typeof IC_EFFECTS)[number];
