import { localize } from "../../../foundry/localize";
import { SKILL_RULES, specializationLabel, SPECIALIZATIONS, type Skill } from "../../../rules/character/skills";

export function specializationName(field: string): string {
  return localize(specializationLabel(field));
}

export function specializationSuggestions(skill: Skill): string[] {
  return SKILL_RULES[skill].specializations.map(specializationName);
}

/** The value to store for a typed specialization: the id of a known one ("heavy pistol"), which matches in any language. */
export function parseSpecialization(typed: string): string {
  const name = typed.trim();
  const normalize = (text: string): string => text.toLowerCase().replace(/[\s-]|s$/g, "");
  const isMeant = (id: string): boolean => [id, specializationName(id)].map(normalize).includes(normalize(name));
  return name && (SPECIALIZATIONS.find(isMeant) ?? name);
}
