// What a spell is. A power that is aimed and rolled is told of in the same terms, as is a complex form that is sustained.

import * as v from "valibot";
import { attributeLabel } from "../../character/attributes";
import { MAGIC_TAG } from "../../character/awakening";
import { StoredModifierSpec, type Condition } from "../../character/condition";
import { TRACKS } from "../../character/monitors";
import { TRAITS } from "../../character/test";
import { partIf, type Part } from "../../core/breakdown";
import { phrase, Text } from "../../core/text";

export const SPELL_CATEGORIES = ["combat", "detection", "health", "illusion", "manipulation"] as const;
export const SPELL_RANGES = ["sight", "touch", "area", "self"] as const;
export const ACTIVATIONS = ["passive", "minor", "major"] as const;
export const SPELL_DURATIONS = ["instant", "sustained", "limited", "permanent", "rounds"] as const;
export const SPELL_THRESHOLDS = ["", "essence", "overflow"] as const;
export const SPELL_HEALING_TYPES = ["", "boxes", "overflow"] as const;
export const SPELL_STATUS_LEVELS = ["", "hits", "magic"] as const;
/** How many it can be on: one for each use; its user's Magic; that, with the large counting twice; five for each point of Charisma. */
export const SPELL_SUBJECT_LIMITS = ["", "one", "magic", "bodies", "animals"] as const;
export const SPELL_MEASURE_UNITS = [
  "",
  "toNotice",
  "structure",
  "manaBarrier",
  "kilograms",
  "cubicMetres",
  "strength",
  "points",
] as const;

/** In a trait or a modifier's target, it stands for what is chosen at the casting. */
export const SPELL_CHOICE = "choice";

export const Spell = v.object({
  /** The id of its item. */
  id: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  reminder: v.string(),
  category: v.picklist([...SPELL_CATEGORIES, "power", "form", "spritePower"]),
  mana: v.boolean(),
  range: v.picklist(SPELL_RANGES),
  /** Increase area makes it an area spell. */
  widens: v.optional(v.boolean()),
  subjects: v.optional(v.picklist(SPELL_SUBJECT_LIMITS)),
  duration: v.picklist(SPELL_DURATIONS),
  /** Null for a power that has none. */
  drain: v.nullable(v.number()),
  /** Each hit past the first adds 1 to it. */
  drainPerHit: v.boolean(),
  resistedBy: v.array(v.picklist([...TRAITS, SPELL_CHOICE])),
  /** It works on things, which resist. */
  objects: v.boolean(),
  /** A physical power that works only on the living, as one that paralyzes does. */
  living: v.optional(v.boolean()),
  threshold: v.picklist(SPELL_THRESHOLDS),
  damage: v.nullable(v.object({ track: v.picklist(TRACKS), element: v.string(), direct: v.boolean() })),
  heals: v.picklist(SPELL_HEALING_TYPES),
  /** A status that it ends. */
  cancels: v.string(),
  statuses: v.array(v.object({ id: v.string(), level: v.picklist(SPELL_STATUS_LEVELS), roundsPerHit: v.number() })),
  modifiers: v.array(v.object({ ...StoredModifierSpec.entries, perHit: v.boolean() })),
  /** The values that can be chosen, with the prefix of their language keys. */
  chooses: v.optional(v.object({ values: v.array(v.string()), names: v.string() })),
  /** What its hits come to, where that is for the GM to use. */
  measure: v.object({ unit: v.picklist(SPELL_MEASURE_UNITS), perHit: v.number(), plusMagic: v.boolean() }),
});
export type Spell = v.InferOutput<typeof Spell>;

/** One that does nothing yet, for a power to build on. */
export const BLANK_SPELL: Omit<Spell, "id" | "name"> = {
  reminder: "",
  category: "power",
  mana: false,
  range: "self",
  duration: "instant",
  drain: null,
  drainPerHit: false,
  resistedBy: [],
  objects: false,
  threshold: "",
  damage: null,
  heals: "",
  cancels: "",
  statuses: [],
  modifiers: [],
  measure: { unit: "", perHit: 1, plusMagic: false },
};

/** A spell as it was cast. */
export const CastSpell = v.object({
  spell: Spell,
  magic: v.number(),
  choice: v.optional(v.string()),
  /** With its adjustments, and once it is cast with what its hits have added. */
  drainValue: v.number(),
});
export type CastSpell = v.InferOutput<typeof CastSpell>;

/** A spell that is being sustained. Each subject has the net hits that it had against them, and counts as `weight` subjects. */
export const SustainedCast = v.object({
  ...CastSpell.entries,
  hits: v.number(),
  subjects: v.array(v.object({ uuid: v.string(), name: Text, hits: v.number(), weight: v.optional(v.number()) })),
  /** The UUID of the map that its area is drawn on. */
  map: v.optional(v.string()),
  /** The Karma that it was quickened with. */
  quickened: v.optional(v.number()),
});
export type SustainedCast = v.InferOutput<typeof SustainedCast>;

/** The tags of a roll that a spell of this category is part of. */
export function spellTags(category: string): string[] {
  return [MAGIC_TAG, "spell", `spell.${category}`];
}

/** Resonance's work is held as a spell is, but has no aura, and cannot be dispelled. */
export function isResonant({ category }: Spell): boolean {
  return category === "form" || category === "spritePower";
}

/** Whether it comes to nothing with no net hit. */
export function needsNetHits({ damage, heals, statuses, modifiers }: Spell): boolean {
  const isFlat = statuses.length > 0 && statuses.every(({ level, roundsPerHit }) => level !== "hits" && !roundsPerHit);
  return !damage && !heals && !(isFlat && modifiers.length === 0);
}

/** Whether it leaves anything on its subject. What is only detected is none the wiser. */
export function hasLastingEffect({ category, duration, statuses, modifiers, objects }: Spell): boolean {
  const lasts = duration !== "instant" && duration !== "permanent";
  return statuses.length + modifiers.length > 0 || (lasts && category !== "detection" && !objects);
}

/** What it leaves on a subject, before anything is said of how long. */
export function spellConditions({ spell, magic, choice = "" }: CastSpell, hits: number): Condition[] {
  const { name, statuses, modifiers } = spell;
  const own = modifiers.map(({ perHit, target, value, ...effect }) => ({
    ...effect,
    target: target.replace(SPELL_CHOICE, () => choice),
    on: effect.on?.replace(SPELL_CHOICE, () => choice),
    value: value * (perHit ? hits : 1),
  }));
  // No spell takes an attribute below 1.
  const floors = own.flatMap(({ target, value }) =>
    value < 0 && target.startsWith("attribute.") ? [{ target: `least.${target}`, value: 1 }] : [],
  );
  const named = statuses.map(({ id, level, roundsPerHit }): Condition => {
    return { status: id, level: { "": undefined, hits, magic }[level], rounds: roundsPerHit * hits || undefined };
  });
  const isPlain = own.length > 0 || (named.length === 0 && hasLastingEffect(spell));
  const status = isResonant(spell) ? "threaded" : "enspelled";
  return [...named, ...(isPlain ? [{ status, cause: name, level: hits, modifiers: [...own, ...floors] }] : [])];
}

/** How a sheet or a card sums it up. */
export function describeSpell({ mana, range, duration }: Pick<Spell, "mana" | "range" | "duration">): Text[] {
  return [
    phrase(mana ? "SR6.Magic.mana" : "SR6.Magic.physical"),
    phrase(`SR6.SpellRange.${range}`),
    phrase(`SR6.Duration.${duration}`),
  ];
}

/** Before net hits. */
export function spellDamageParts({ damage }: Spell, magic: number, amp: number): Part[] {
  return [
    ...partIf(phrase("SR6.Part.half", { of: attributeLabel("magic") }), damage?.direct ? 0 : Math.ceil(magic / 2)),
    ...partIf(phrase("SR6.Dialog.amp"), amp),
  ];
}
