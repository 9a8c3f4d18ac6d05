import { localize } from "../../../foundry/localize";
import { SKILL_RULES, specializationLabel, SPECIALIZATIONS, type Skill } from "../../../rules/character/skills";

export function specializationName(field: string): string {
  return localize(specializationLabel(field));
}

export function specializationSuggestions(skill: Skill): string[] {
  return SKILL_RULES[skill].specializations.map(specializationName);
}

function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[\s-]|s$/g, "");
}

/**
 * The value to store for a typed specialization. A known one is stored by its id, so that it matches weapons in any
 * language. For example, "heavy pistol" is Heavy Pistols.
 */
export function parseSpecialization(typed: string): string {
  const name = typed.trim();
  const wanted = normalizeName(name);
  return (
    (name &&
      SPECIALIZATIONS.find((id) => [id, specializationName(id)].some((known) => normalizeName(known) === wanted))) ||
    name
  );
}
