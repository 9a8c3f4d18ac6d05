import { attributeLabel, type Attribute } from "../character/attributes";
import type { Character } from "../character/character";
import type { Track } from "../character/monitors";
import type { Skill } from "../character/skills";
import { tagsOf, type Test } from "../character/test";
import type { Choices } from "../exchange/options";
import { sum, type Sum } from "../parts";
import { phrase, type Text } from "../text";
import type { Range } from "../range";

export const WEAPON_KINDS = ["melee", "thrown", "projectile", "firearm", "launcher", "special"] as const;
export const ELEMENTS = ["electricity", "fire", "cold", "chemical"] as const;
export const FIRING_MODES = ["SS", "SA", "BF", "FA"] as const;
export const FEEDS = ["clip", "magazine", "cylinder", "break", "drum", "muzzle", "belt"] as const;

/** What the rules need to know of a weapon. */
export interface Weapon {
  /** The id of its attack, and the tag of the modifiers that apply to it alone. */
  id: string;
  uuid: string | null;
  name: Text;
  img?: string;
  kind: (typeof WEAPON_KINDS)[number];
  category: string;
  skill: Skill;
  specialization: string;
  /** Its value is null where the payload gives the damage. */
  damage: { value: number | null; type: Track };
  /** Null where it cannot attack. */
  attackRatings: Record<Range, number | null>;
  /** What adds to its Attack Rating in melee. */
  ratingAttributes: Attribute[];
  maxRange: number | null;
  ammo: { value: number; max: number };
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
  ammo: { value: 0, max: 0 },
};

/** A melee weapon with a rating beyond Close, such as a knife, is thrown at that range. */
function isInHand({ kind, attackRatings }: Weapon, range: Range): boolean {
  return kind === "melee" && (range === "close" || attackRatings[range] === null);
}

export function attackTest(weapon: Weapon, range: Range): Test {
  const inHand = isInHand(weapon, range);
  const thrown = weapon.kind === "melee" && !inHand;
  return {
    label: phrase(thrown ? "SR6.Attack.throw" : "SR6.Attack.attack"),
    skill: thrown ? "athletics" : weapon.skill,
    specialization: thrown ? "throwing" : weapon.specialization,
    attributes: ["agility"],
    tags: [
      "attack",
      inHand ? "attack.melee" : "attack.ranged",
      weapon.id,
      ...(weapon.category === "bow" ? ["attack.bow"] : []),
    ],
  };
}

/** Null where the weapon cannot attack, which no bonus changes. */
export function attackRating(character: Character, weapon: Weapon, range: Range, { ticks }: Choices = {}): Sum | null {
  const own = weapon.attackRatings[range];
  if (own === null) return null;
  const attributes = isInHand(weapon, range) ? weapon.ratingAttributes : [];
  return sum([
    ...(own === 0 && attributes.length > 0 ? [] : [{ label: weapon.name, value: own }]),
    ...attributes.map((id) => ({ label: attributeLabel(id), value: character.attributes[id].value })),
    ...character.modifiers.parts("attackRating", { tags: tagsOf(attackTest(weapon, range)), ticks }),
  ]);
}

export function damageOf(
  character: Character,
  weapon: Weapon,
  range: Range,
  { ticks }: Choices = {},
): { value: Sum; track: Track } | null {
  const { value, type } = weapon.damage;
  if (value === null) return null;
  const occasion = { tags: tagsOf(attackTest(weapon, range)), ticks };
  return {
    value: sum([{ label: weapon.name, value }, ...character.modifiers.parts("damage", occasion)], { min: 0 }),
    track: character.modifiers.cause("physicalDamage", occasion) ? "physical" : type,
  };
}

export function damageCode({ value, track }: { value: Sum; track: Track }): Text {
  return phrase(`SR6.Attack.${track}Code`, { value: value.total });
}
