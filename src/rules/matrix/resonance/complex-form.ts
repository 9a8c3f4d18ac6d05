// The data of a complex form. Sprite powers and IC attacks are described in the same terms.

import * as v from "valibot";
import { MENTAL_ATTRIBUTES } from "../../character/attributes";
import { MATRIX_ATTRIBUTES } from "../../character/persona";
import { Spell } from "../../magic/spells/spell";

/** The attributes that a network can roll in its defense. */
export const DEFENSE_ATTRIBUTES = [...MENTAL_ATTRIBUTES, ...MATRIX_ATTRIBUTES, "deviceRating", "pilot"] as const;
export type DefenseAttribute = (typeof DEFENSE_ATTRIBUTES)[number];

export const FORM_DURATIONS = ["instant", "sustained", "permanent"] as const;
export const FORM_SKILLS = ["", "electronics", "cracking"] as const;

/** Whom a complex form affects. With `either`, it affects its target, or its user if there is no target. */
export const FORM_SUBJECTS = ["self", "target", "either", "several"] as const;

/** The effects that a complex form can have besides its modifiers. */
export const FORM_EFFECTS = [
  ...(["", "lowerOverwatch", "raiseOverwatch", "repairSprite", "spike", "storm", "vanish"] as const),
  ...(["editFile", "controlDevice", "emulate", "conceal", "seal", "watermark", "suppress"] as const),
];

export const ComplexForm = v.object({
  ...v.pick(Spell, ["id", "name", "img", "reminder", "modifiers"]).entries,
  /** The fade value. Null for a sprite power, which causes no fading. */
  fade: v.nullable(v.number()),
  duration: v.picklist(FORM_DURATIONS),
  /** The skill that is rolled with Resonance. Empty if there is no test. */
  skill: v.picklist(FORM_SKILLS),
  threshold: v.nullable(v.number()),
  against: v.array(v.picklist(DEFENSE_ATTRIBUTES)),
  subject: v.picklist(FORM_SUBJECTS),
  effect: v.picklist(FORM_EFFECTS),
  /** True if the form applies to one Matrix attribute. */
  forAttribute: v.boolean(),
  /** The attribute or the program that the form was learned for. */
  choice: v.string(),
});
export type ComplexForm = v.InferOutput<typeof ComplexForm>;

/** The effects that IC can have on a hit. */
export const IC_EFFECTS = [
  ...(["killer", "blackIce", "blaster", "sparky", "crash", "scramble", "tarBaby", "track", "patrol"] as const),
  ...(["attackLoss", "sleazeLoss", "dataProcessingLoss", "firewallLoss"] as const),
];
export type IcEffect = (typeof IC_EFFECTS)[number];
