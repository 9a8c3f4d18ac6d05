import { phrase, type Phrase } from "../core/text";

export const PHYSICAL_ATTRIBUTES = ["body", "agility", "reaction", "strength"] as const;
export const MENTAL_ATTRIBUTES = ["willpower", "logic", "intuition", "charisma"] as const;
export const ATTRIBUTES = [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES, "edge", "magic", "resonance"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const TALENTS = ["mundane", "magician", "aspected", "adept", "mysticAdept", "technomancer"] as const;
export type Talent = (typeof TALENTS)[number];

/** Whether the talent is adept or mystic adept. */
export function isAdept(talent: string): boolean {
  return talent === "adept" || talent === "mysticAdept";
}

export function attributeLabel(attribute: Attribute): Phrase {
  return phrase(`SR6.Attribute.${attribute}`);
}

/** Nobody has both Magic and Resonance, and the mundane have neither. */
export function hasAttribute(talent: Talent, attribute: Attribute): boolean {
  if (attribute === "resonance") return talent === "technomancer";
  return attribute !== "magic" || (talent !== "mundane" && talent !== "technomancer");
}
