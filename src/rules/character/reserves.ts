// What a character can spend under the Reserves ruleset. It is kept under either ruleset, so switching loses nothing.

import { sum, type Sum } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import { recordOf } from "../util/lists";
import { attributeLabel, hasAttribute, type Attribute, type AttributeValues, type Talent } from "./attributes";
import type { Skill } from "./skills";

export const RESERVES = ["physical", "mental", "combat", "magic", "matrix", "technical", "social"] as const;
export type Reserve = (typeof RESERVES)[number];

export const RESERVE_OF: Record<Skill, Reserve> = {
  ...recordOf(["athletics", "stealth", "outdoors"], () => "physical"),
  ...recordOf(["perception"], () => "mental"),
  ...recordOf(["closeCombat", "firearms", "exoticWeapons"], () => "combat"),
  ...recordOf(["astral", "conjuring", "enchanting", "sorcery"], () => "magic"),
  ...recordOf(["cracking", "electronics", "tasking"], () => "matrix"),
  ...recordOf(["biotech", "engineering", "piloting"], () => "technical"),
  ...recordOf(["con", "influence"], () => "social"),
};

export const DOMAINS = ["combat", "magic", "matrix", "talk", "infiltration"] as const;
export type Domain = (typeof DOMAINS)[number];

/** The skill that protects in each domain. Points are set aside for it from that skill's reserve. */
export const PROTECTION_SKILLS: Record<Domain, Skill> = {
  combat: "athletics",
  magic: "sorcery",
  matrix: "electronics",
  talk: "influence",
  infiltration: "perception",
};

export interface StoredReserves {
  /** A value of null means that the reserve is full. */
  reserves: Record<Reserve, { value: number | null }>;
  protection: Record<Domain, number>;
  stress: number;
  /** The Essence spent temporarily since the last slow recharge. */
  essenceSpent: number;
}

export interface Reserves extends Omit<StoredReserves, "reserves"> {
  /** Each reserve's parts add up to its rating, which is `max`. */
  reserves: Record<Reserve, Sum & { value: number; max: number }>;
}

type Stats = Partial<StoredReserves> & { talent: Talent };

export function reserveLabel(reserve: Reserve): Text {
  return phrase(`SR6.Reserve.${reserve}`);
}

/** The mean of one or two attributes, rounded up, as one part. */
export function meanOf(attributes: AttributeValues, [first, second = first]: readonly Attribute[]): Sum {
  if (!first || !second) return sum([]);
  const names = { first: attributeLabel(first), second: attributeLabel(second) };
  const value = Math.ceil((attributes[first].value + attributes[second].value) / 2);
  return sum([{ label: first === second ? names.first : phrase("SR6.Part.mean", names), value }]);
}

function attributesOf(talent: Talent, tradition: Attribute): Record<Reserve, Attribute[]> {
  return {
    physical: ["body", "agility"],
    mental: ["willpower", "intuition"],
    combat: ["reaction", "agility"],
    magic: hasAttribute(talent, "magic") ? ["magic", tradition] : [],
    matrix: talent === "technomancer" ? ["resonance", "logic"] : ["logic", "intuition"],
    technical: ["logic", "reaction"],
    social: ["charisma", "intuition"],
  };
}

export function reservesOf(stored: Stats, attributes: AttributeValues, tradition: Attribute): Reserves {
  const pairs = attributesOf(stored.talent, tradition);
  const { protection = recordOf(DOMAINS, () => 0), stress = 0, essenceSpent = 0 } = stored;
  const reserves = recordOf(RESERVES, (id) => {
    const rating = meanOf(attributes, pairs[id]);
    return { ...rating, max: rating.total, value: Math.min(stored.reserves?.[id].value ?? Infinity, rating.total) };
  });
  return { reserves, protection, stress, essenceSpent };
}

export function spendableEssence({ essence, essenceSpent }: { essence: Sum; essenceSpent: number }): number {
  return Math.max(0, Math.floor(essence.total) - essenceSpent);
}
