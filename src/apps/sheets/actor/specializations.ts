import { localize } from "../../../foundry/localize";
import { SKILL_RULES, specializationLabel, SPECIALIZATIONS, type Skill } from "../../../rules/character/skills";

export function specializationName(field: string): string {
  return localize(specializationLabel(field));
}

export function suggestionsFor(skill: Skill): string[] {
  return SKILL_RULES[skill].specializations.map(specializationName);
}

function essenceOf(name: string): string {
  return name.toLowerCase().replace(/[\s-]|s$/g, "");
}

/** One of ours is stored by its id, so that it matches weapons in any language. "heavy pistol" is Heavy Pistols. */
export function specializationTyped(typed: string): string {
  const name = typed.trim();
  const wanted = essenceOf(name);
  return (
    (name && SPECIALIZATIONS.find((id) => [id, specializationName(id)].some((known) => essenceOf(known) === wanted))) ||
    name
  );
}
