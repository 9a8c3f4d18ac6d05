import type { Part } from "../core/breakdown";
import { phrase, type Phrase } from "../core/text";

export const PHYSICAL_ATTRIBUTES = ["body", "agility", "reaction", "strength"] as const;
export const MENTAL_ATTRIBUTES = ["willpower", "logic", "intuition", "charisma"] as const;
export const ATTRIBUTES = [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES, "edge", "magic", "resonance"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export type AttributeValues = Record<Attribute, { value: number }>;

export const TALENTS = ["mundane", "magician", "aspected", "adept", "mysticAdept", "technomancer"] as const;
export type Talent = (typeof TALENTS)[number];

export function isAdept(talent: string): boolean {
  return talent === "adept" || talent === "mysticAdept";
}

export function attributeLabel(attribute: Attribute): Phrase {
  return phrase(`SR6.Attribute.${attribute}`);
}

export function attributePart(attributes: AttributeValues, id: Attribute): Part {
  return { label: attributeLabel(id), value: attributes[id].value };
}

/** Half of a part, rounded up. */
export function halfPart({ label, value }: Part): Part {
  return { label: phrase("SR6.Part.half", { of: label }), value: Math.ceil(value / 2) };
}

export function basePart(value: number): Part {
  return { label: phrase("SR6.Part.base"), value };
}

/** Nobody has both Magic and Resonance, and the mundane have neither. */
export function hasAttribute(talent: Talent, attribute: Attribute): boolean {
  if (attribute === "resonance") return talent === "technomancer";
  return attribute !== "magic" || (talent !== "mundane" && talent !== "technomancer");
}
