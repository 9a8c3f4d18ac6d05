// The data of a spell. Targeted, rolled powers and sustained complex forms use the same shape.

import * as v from "valibot";
import { attributeLabel } from "../../character/attributes";
import { MAGIC_TAG } from "../../character/awakening";
import { StoredModifierSpec, type Condition } from "../../character/condition";
import { TRACKS } from "../../character/monitors";
import { TRAITS } from "../../character/test";
import { partIf, type Part } from "../../core/breakdown";
import { storedTarget } from "../../core/modifier-targets";
import { phrase, Text } from "../../core/text";

export const SPELL_CATEGORIES = ["combat", "detection", "health", "illusion", "manipulation"] as const;
export const SPELL_RANGES = ["sight", "touch", "area", "self"] as const;
export const ACTIVATIONS = ["passive", "minor", "major"] as const;
export const SPELL_DURATIONS = ["instant", "sustained", "limited", "permanent", "rounds"] as const;
export const SPELL_THRESHOLDS = ["", "essence", "overflow"] as const;
export const SPELL_HEALING_TYPES = ["", "boxes", "overflow"] as const;
export const SPELL_STATUS_LEVELS = ["", "hits", "magic"] as const;
/**
 * The limit on a spell's subjects. `one`: one for each use. `magic`: the user's Magic. `bodies`: the user's Magic, with
 * large subjects counting twice. `animals`: five for each point of Charisma.
 */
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

/** Stands for the value chosen at casting, in a trait or a modifier's target: `attribute.choice` becomes `attribute.body`. */
export const SPELL_CHOICE = "choice";

export const Spell = v.object({
  /** The id of the spell's item. */
  id: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  reminder: v.string(),
  category: v.picklist([...SPELL_CATEGORIES, "power", "form", "spritePower"]),
  mana: v.boolean(),
  range: v.picklist(SPELL_RANGES),
  /** True if the Increase Area adjustment turns this into an area spell. */
  widens: v.optional(v.boolean()),
  subjects: v.optional(v.picklist(SPELL_SUBJECT_LIMITS)),
  duration: v.picklist(SPELL_DURATIONS),
  /** The drain value. Null for a power that causes no drain. */
  drain: v.nullable(v.number()),
  /** True if each hit past the first adds 1 to the drain. */
  drainPerHit: v.boolean(),
  resistedBy: v.array(v.picklist([...TRAITS, SPELL_CHOICE])),
  /** True if the spell works on objects, which roll object resistance. */
  objects: v.boolean(),
  /** True for a physical power that works only on the living, such as one that paralyzes. */
  living: v.optional(v.boolean()),
  threshold: v.picklist(SPELL_THRESHOLDS),
  damage: v.nullable(v.object({ track: v.picklist(TRACKS), element: v.string(), direct: v.boolean() })),
  heals: v.picklist(SPELL_HEALING_TYPES),
  /** The id of a status that the spell ends. */
  cancels: v.string(),
  statuses: v.array(v.object({ id: v.string(), level: v.picklist(SPELL_STATUS_LEVELS), roundsPerHit: v.number() })),
  modifiers: v.array(v.object({ ...StoredModifierSpec.entries, perHit: v.boolean() })),
  /** The values that can be chosen, with the prefix of their language keys. */
  chooses: v.optional(v.object({ values: v.array(v.string()), names: v.string() })),
  /** A value that is worked out from the hits and shown for the GM to use, such as kilograms lifted. */
  measure: v.object({ unit: v.picklist(SPELL_MEASURE_UNITS), perHit: v.number(), plusMagic: v.boolean() }),
});
export type Spell = v.InferOutput<typeof Spell>;

/** A spell with no effects, as a base for powers. */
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
  /** The drain value, including adjustments. Once the spell is cast, it also includes any drain that the hits added. */
  drainValue: v.number(),
});
export type CastSpell = v.InferOutput<typeof CastSpell>;

/** A spell that is being sustained. Each subject has the net hits scored against them, and counts as `weight` subjects. */
export const SustainedCast = v.object({
  ...CastSpell.entries,
  hits: v.number(),
  subjects: v.array(v.object({ uuid: v.string(), name: Text, hits: v.number(), weight: v.optional(v.number()) })),
  /** The UUID of the map on which the spell's area is drawn. */
  map: v.optional(v.string()),
  /** The Karma spent on quickening the spell. */
  quickened: v.optional(v.number()),
});
export type SustainedCast = v.InferOutput<typeof SustainedCast>;

/** The tags for a roll that involves a spell of this category. */
export function spellTags(category: string): string[] {
  return [MAGIC_TAG, "spell", `spell.${category}`];
}

/** Whether this is a complex form or a sprite power: sustained like a spell, but with no aura, and not open to dispelling. */
export function isResonant({ category }: Spell): boolean {
  return category === "form" || category === "spritePower";
}

/** Whether the spell needs at least one net hit to have any effect. */
export function needsNetHits({ damage, heals, statuses, modifiers }: Spell): boolean {
  const isFlat = statuses.length > 0 && statuses.every(({ level, roundsPerHit }) => level !== "hits" && !roundsPerHit);
  return !damage && !heals && !(isFlat && modifiers.length === 0);
}

/** Whether the spell affects everyone who stands in its area. */
export function catchesAll({ range, widens, damage, statuses, modifiers }: Spell): boolean {
  return range === "area" ? damage !== null || statuses.length + modifiers.length > 0 : widens === true;
}

/** Whether the spell leaves a status on its subject. A target that is only detected gets none, and does not know of the spell. */
export function hasLastingEffect({ category, duration, statuses, modifiers, objects }: Spell): boolean {
  const lasts = duration !== "instant" && duration !== "permanent";
  return statuses.length + modifiers.length > 0 || (lasts && category !== "detection" && !objects);
}

/** The statuses and modifiers that a spell puts on a subject, before the spell's duration is applied. */
export function spellConditions({ spell, magic, choice = "" }: CastSpell, hits: number): Condition[] {
  const { name, statuses, modifiers } = spell;
  const own = modifiers.map(({ perHit, target, value, ...effect }) => ({
    ...effect,
    target: storedTarget(target.replace(SPELL_CHOICE, () => choice)),
    on: effect.on?.replace(SPELL_CHOICE, () => choice),
    value: value * (perHit ? hits : 1),
  }));
  // No spell takes an attribute below 1.
  const floors = own.flatMap(({ target, value }) =>
    value < 0 && target.startsWith("attribute.") ? [{ target: `least.${target}` as const, value: 1 }] : [],
  );
  const named = statuses.map(({ id, level, roundsPerHit }): Condition => {
    return { status: id, level: { "": undefined, hits, magic }[level], rounds: roundsPerHit * hits || undefined };
  });
  const isPlain = own.length > 0 || (named.length === 0 && hasLastingEffect(spell));
  const status = isResonant(spell) ? "threaded" : "enspelled";
  return [...named, ...(isPlain ? [{ status, cause: name, level: hits, modifiers: [...own, ...floors] }] : [])];
}

/** A spell's type, range and duration, as a sheet or a card shows them. */
export function describeSpell({ mana, range, duration }: Pick<Spell, "mana" | "range" | "duration">): Text[] {
  const type = phrase(mana ? "SR6.Magic.mana" : "SR6.Magic.physical");
  return [type, phrase(`SR6.SpellRange.${range}`), phrase(`SR6.Duration.${duration}`)];
}

/** The parts of a spell's Damage Value, before net hits are added. */
export function spellDamageParts({ damage }: Spell, magic: number, amp: number): Part[] {
  return [
    ...partIf(phrase("SR6.Part.half", { of: attributeLabel("magic") }), damage?.direct ? 0 : Math.ceil(magic / 2)),
    ...partIf(phrase("SR6.Dialog.amp"), amp),
  ];
}
