// What being Awakened adds to a character: a tradition, power points, a grade, and the plane that they are on.

import { sum, type Sum } from "../core/breakdown";
import type { ModifierTarget } from "../core/modifier-targets";
import { labelModifiers, Modifiers, type Modifier, type ModifierSpec } from "../core/modifiers";
import { phrase } from "../core/text";
import type { RuleVariant } from "../settings/rule-variants";
import { attributeLabel, type Attribute, type AttributeValues, type Talent } from "./attributes";
import { afterEssenceLoss, essenceOf, FULL_ESSENCE, type EssenceLoss } from "./essence";
import type { StatBlock } from "./stat-block";

/** An open list: modules add to it through the API. A character with none of these has one of the GM's own. */
export const traditions: Record<string, { label: string; attribute: Attribute }> = {
  hermetic: { label: "SR6.Tradition.hermetic", attribute: "logic" },
  shamanic: { label: "SR6.Tradition.shamanic", attribute: "charisma" },
};

export interface StoredAwakening {
  /** `name` and `attribute` are used only if `id` is not a known tradition. */
  tradition: { id: string; name: string; attribute: Attribute };
  /** The initiate grade. */
  initiation: number;
  /** The points of a mystic adept's Magic that are used as power points. */
  powerPoints: number;
}

/** A dual being is on both the physical and the astral plane. */
export type Plane = "physical" | "astral" | "dual";

export interface Awakening {
  /** A tradition's id, or the name of a custom tradition. */
  tradition: string;
  attribute: Attribute;
  /** The Magic that is used with the magical skills. */
  magic: number;
  grade: number;
  powerPoints: { max: number; used: Sum };
  plane: Plane;
  astralDefense: Sum;
}

interface Stats extends Partial<StoredAwakening> {
  talent: Talent;
  block?: StatBlock;
  attributes: Record<"magic", { base: number }>;
  essenceLoss?: EssenceLoss;
}

export const METAMAGICS = [
  ...(["adeptCentering", "centering", "fixation", "flexibleSignature"] as const),
  ...(["masking", "quickening", "shielding", "spellShaping"] as const),
];
type Metamagic = (typeof METAMAGICS)[number];

/** The tag of every magical roll. */
export const MAGIC_TAG = "magic";

/** The mental attribute that replaces each physical attribute during astral projection. */
export const ASTRAL_ATTRIBUTES = {
  body: "willpower",
  agility: "logic",
  reaction: "intuition",
  strength: "charisma",
} as const;

/** The part of a mystic adept's Magic that went into power points, and so does not count for casting. */
function magicInPowerPoints({ talent, powerPoints = 0 }: Stats, reading: RuleVariant): number {
  return talent === "mysticAdept" && reading === "summary" ? powerPoints : 0;
}

/** The modifier target that adept powers need. It is on while the character has any Magic left. */
export const AWAKENED = "awakened";

/** The modifiers from being Awakened. The Essence cost of the `others` may have taken the last point of Magic. */
export function awakeningModifiers(stats: Stats, others: readonly Modifier[], reading: RuleVariant): Modifier[] {
  const { initiation = 0, block, essenceLoss } = stats;
  const { base } = stats.attributes.magic;
  if (base < 1) return [];
  const essence = block ? FULL_ESSENCE : essenceOf(new Modifiers(others), essenceLoss).total;
  const left = afterEssenceLoss(base, Infinity, essence).natural;
  const split: ModifierSpec = { target: "dice", value: -magicInPowerPoints(stats, reading), on: "skill.magical" };
  const grade: ModifierSpec = { target: "maximum.magic", value: initiation };
  return [
    ...labelModifiers(AWAKENED, attributeLabel("magic"), [{ target: AWAKENED, value: left }]),
    ...labelModifiers("grade", phrase("SR6.Magic.grade"), grade.value ? [grade] : []),
    ...labelModifiers("split", phrase("SR6.Magic.powerPoints"), split.value ? [split] : []),
  ];
}

function planeOf(modifiers: Modifiers): Plane {
  const has = (target: ModifierTarget): boolean => modifiers.cause(target) !== undefined;
  if (has("astralForm")) return has("materialization") && !has("status.dematerialized") ? "dual" : "astral";
  if (has("status.projecting")) return "astral";
  return has("dualNatured") || has("status.perceiving") ? "dual" : "physical";
}

/** A critter or a spirit resists drain with the higher of Intuition and Charisma. */
function attributeOf({ block, tradition }: Stats, { intuition, charisma }: AttributeValues): Attribute {
  if (block?.kind === "critter") return charisma.value > intuition.value ? "charisma" : "intuition";
  return traditions[tradition?.id ?? "hermetic"]?.attribute ?? tradition?.attribute ?? "logic";
}

export function awakeningOf(
  stats: Stats,
  attributes: AttributeValues,
  modifiers: Modifiers,
  reading: RuleVariant,
): Omit<Awakening, "astralDefense"> {
  const { talent, tradition: { id, name } = { id: "hermetic", name: "" }, initiation = 0, powerPoints = 0 } = stats;
  const magic = attributes.magic.value;
  const points = talent === "adept" ? magic : talent === "mysticAdept" ? Math.min(magic, powerPoints) : 0;
  return {
    tradition: id in traditions ? id : name,
    attribute: attributeOf(stats, attributes),
    magic: Math.max(0, magic - magicInPowerPoints(stats, reading)),
    grade: initiation,
    powerPoints: { max: points + modifiers.total("powerPoint"), used: sum(modifiers.parts("powers")) },
    plane: planeOf(modifiers),
  };
}

/** The grade that a metamagic works at, including any focus for it. 0 if the character has not learned it. */
export function gradeFor(character: { awakening: Awakening; modifiers: Modifiers }, id: Metamagic): number {
  const { awakening, modifiers } = character;
  return modifiers.cause(id) ? awakening.grade + modifiers.total(`${id}Grade`) : 0;
}
