import type { Choices } from "../actions/roll-options";
import { attributePart, type Attribute } from "../character/attributes";
import type { Character } from "../character/character";
import type { Condition } from "../character/condition";
import { RATED_BY_STRENGTH } from "../character/cyberlimbs";
import type { Track } from "../character/monitors";
import type { Skill } from "../character/skills";
import { tagsOf, type Test } from "../character/test";
import { partIf, sum, type Sum } from "../core/breakdown";
import type { Range } from "../core/range";
import { phrase, type Text } from "../core/text";

export const WEAPON_KINDS = ["melee", "thrown", "projectile", "firearm", "launcher", "spray", "special"] as const;
export const ELEMENTS = ["electricity", "fire", "cold", "chemical"] as const;
export const FIRING_MODES = ["SS", "SA", "BF", "FA"] as const;
export type FiringMode = (typeof FIRING_MODES)[number];
export const FEEDS = ["clip", "magazine", "cylinder", "break", "drum", "muzzle", "belt"] as const;

interface AmmoRule {
  rating: number;
  damage: number;
  track?: Track;
  element?: string;
}

const AMMO_TABLE = {
  regular: { rating: 0, damage: 0 },
  apds: { rating: 2, damage: -1 },
  explosive: { rating: 0, damage: 1 },
  flechette: { rating: 1, damage: -1 },
  gel: { rating: 0, damage: 0, track: "stun" },
  stickNShock: { rating: 1, damage: -1, track: "stun", element: "electricity" },
  caseless: { rating: 0, damage: 0 },
} satisfies Record<string, AmmoRule>;
export const AMMO_RULES: Record<keyof typeof AMMO_TABLE, AmmoRule> = AMMO_TABLE;

/** What the rules need to know of a weapon. */
export interface Weapon {
  /** The id of the weapon's attack action, and the tag of the modifiers that apply to this weapon alone. */
  id: string;
  uuid: string | null;
  /** For a weapon that is installed as a mod: the UUID of its parent item, and its path inside that item. */
  place?: { uuid: string; path: string };
  name: Text;
  img?: string;
  kind: (typeof WEAPON_KINDS)[number];
  category: string;
  skill: Skill;
  specialization: string;
  /** `value` is null if the payload gives the damage. */
  damage: { value: number | null; type: Track; element?: string };
  /** Null for a range at which the weapon cannot attack. */
  attackRatings: Record<Range, number | null>;
  /** The attributes that add to the Attack Rating in melee. */
  ratingAttributes: Attribute[];
  maxRange: number | null;
  ammo: { value: number; max: number; type: keyof typeof AMMO_RULES; feed?: string };
  /** 0 for a weapon that has been destroyed. */
  quantity?: number;
  /** The weapon's firing modes, with the selected one first. */
  modes: FiringMode[];
  /** For a critter power: its `test` replaces the skill, a hit adds `statuses`, and `hold` names it if it is sustained. */
  power?: { test?: Test; statuses: Condition[]; hold?: string };
}

export const UNARMED: Weapon = {
  id: "attack.unarmed",
  uuid: null,
  name: phrase("SR6.Attack.unarmed"),
  kind: "melee",
  category: "unarmed",
  skill: "closeCombat",
  specialization: "unarmedCombat",
  damage: { value: 2, type: "stun" },
  attackRatings: { close: 0, near: null, medium: null, far: null, extreme: null },
  ratingAttributes: ["reaction", "strength"],
  maxRange: null,
  ammo: { value: 0, max: 0, type: "regular" },
  modes: [],
};

/** Whether an attack at this range is made in melee. A melee weapon rated beyond Close, such as a knife, is thrown there. */
export function isInHand({ kind, attackRatings }: Weapon, range: Range): boolean {
  return kind === "melee" && (range === "close" || attackRatings[range] === null);
}

/** Whether Quick Draw applies: the weapon is a pistol, or small enough to throw. */
export function isQuickToDraw({ kind, category, attackRatings }: Weapon): boolean {
  const canBeThrown = kind === "thrown" || (kind === "melee" && attackRatings.near !== null);
  return canBeThrown || /pistol|holdout|taser/i.test(category);
}

export function attackTest(weapon: Weapon, range: Range): Test {
  const inHand = isInHand(weapon, range);
  const thrown = weapon.kind === "melee" && !inHand;
  const own = weapon.power?.test;
  return {
    label: phrase(thrown ? "SR6.Attack.throw" : "SR6.Attack.attack"),
    skill: thrown ? "athletics" : weapon.skill,
    specialization: thrown ? "throwing" : weapon.specialization,
    attributes: ["agility"],
    ...(own && { skill: own.skill, specialization: undefined, attributes: own.attributes }),
    tags: [
      "attack",
      inHand ? "attack.melee" : "attack.ranged",
      weapon.id,
      ...(range === "close" || range === "near" ? [] : ["attack.beyondNear", `${weapon.id}.beyondNear`]),
      ...(inHand && weapon.ratingAttributes.includes("strength") ? [RATED_BY_STRENGTH] : []),
      ...(weapon.category === "bow" ? ["attack.bow"] : []),
    ],
  };
}

/** A weapon's Attack Rating at a range. Null if it cannot attack at that range, whatever the bonuses. */
export function attackRating(character: Character, weapon: Weapon, range: Range, { ticks }: Choices = {}): Sum | null {
  const own = weapon.attackRatings[range];
  if (own === null) return null;
  const attributes = isInHand(weapon, range) ? weapon.ratingAttributes : [];
  const roll = { tags: tagsOf(attackTest(weapon, range)), ticks };
  return sum([
    ...(own === 0 && attributes.length > 0 ? [] : [{ label: weapon.name, value: own }]),
    ...attributes.map((id) => attributePart(character.attributes, id)),
    ...partIf(phrase(`SR6.Ammo.${weapon.ammo.type}`), AMMO_RULES[weapon.ammo.type].rating),
    ...character.modifiers.parts("attackRating", roll),
    ...character.modifiers.parts(`ratingAt.${range}`, roll),
  ]);
}

interface Damage {
  value: Sum;
  track: Track;
  element?: string;
}

export function weaponDamageOf(character: Character, weapon: Weapon, range: Range, choices?: Choices): Damage | null {
  const { value, type, element } = weapon.damage;
  if (value === null) return null;
  const roll = { tags: tagsOf(attackTest(weapon, range)), ticks: choices?.ticks };
  const ammo = AMMO_RULES[weapon.ammo.type];
  const parts = [
    { label: weapon.name, value },
    ...partIf(phrase(`SR6.Ammo.${weapon.ammo.type}`), ammo.damage),
    ...character.modifiers.parts("damage", roll),
  ];
  return {
    value: sum(parts, { min: 0 }),
    track: ammo.track ?? (character.modifiers.cause("physicalDamage", roll) ? "physical" : type),
    element: ammo.element ?? (element || ELEMENTS.find((one) => character.modifiers.cause(`element.${one}`, roll))),
  };
}

export function damageCode({ value, track }: Damage): Text {
  return phrase(`SR6.Attack.${track}Code`, { value: value.total });
}
