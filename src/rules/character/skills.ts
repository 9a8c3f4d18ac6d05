import { phrase, type Phrase, type Text } from "../core/text";
import { DEFAULT_OPTIONAL_RULES, type OptionalRules } from "../settings/optional-rules";
import { keysOf } from "../util/lists";
import type { Attribute } from "./attributes";

interface SkillRule {
  attribute: Attribute;
  /** Whether the skill can be used with no ranks. */
  untrained: boolean;
  /** Suggestions: a player can type any other. */
  specializations: readonly string[];
}

function skill(attribute: Attribute, untrained: boolean, specializations: string): SkillRule {
  return { attribute, untrained, specializations: specializations.split(" ") };
}

export const SKILL_RULES = {
  astral: skill("intuition", false, "astralCombat astralSignatures emotionalStates spiritTypes"),
  athletics: skill("agility", true, "archery climbing flying gymnastics sprinting swimming throwing"),
  biotech: skill("logic", false, "biotechnology cybertechnology firstAid medicine"),
  closeCombat: skill("agility", true, "blades clubs unarmedCombat"),
  con: skill("charisma", true, "acting disguise impersonation performance"),
  conjuring: skill("magic", false, "banishing summoning"),
  cracking: skill("logic", false, "cybercombat electronicWarfare hacking"),
  electronics: skill("logic", true, "computer hardware software"),
  enchanting: skill("magic", false, "alchemy artificing disenchanting"),
  engineering: skill(
    "logic",
    true,
    "aeronauticsMechanic armorer automotiveMechanic demolitions gunnery industrialMechanic lockpicking nauticalMechanic",
  ),
  exoticWeapons: skill("agility", false, "airGuns launchers shields whips"),
  firearms: skill(
    "agility",
    true,
    "tasers holdOuts lightPistols machinePistols heavyPistols submachineGuns shotguns rifles machineGuns assaultCannons",
  ),
  influence: skill("charisma", true, "etiquette instruction intimidation leadership negotiation"),
  outdoors: skill("intuition", true, "navigation survival tracking woods desert urban"),
  perception: skill("intuition", true, "visual aural tactile woods desert urban"),
  piloting: skill("reaction", true, "groundCraft aircraft watercraft"),
  sorcery: skill("magic", false, "counterspelling ritualSpellcasting spellcasting"),
  stealth: skill("agility", true, "camouflage palming sneaking"),
  tasking: skill("resonance", false, "compiling decompiling registering"),
};

export type Skill = keyof typeof SKILL_RULES;
export const SKILLS = keysOf(SKILL_RULES);

/** An aspected magician has just one of these. */
export const MAGIC_SKILLS = ["sorcery", "conjuring", "enchanting"] as const;

export const SPECIALIZATIONS = [...new Set(SKILLS.flatMap((id) => SKILL_RULES[id].specializations))];

const EXPERTISE_RANK = 5;

export interface Training {
  rank: number;
  specializations: string[];
  expertise: string;
}

export function skillLabel(id: Skill): Phrase {
  return phrase(`SR6.Skill.${id}`);
}

/** A specialization is stored as one of our ids, or as the player typed it. */
export function specializationLabel(field: string): Text {
  return SPECIALIZATIONS.includes(field) ? phrase(`SR6.Specialization.${field}`) : field;
}

export function trainedSpecializations({ specializations, expertise }: Training): string[] {
  return [...new Set([expertise, ...specializations])].filter(Boolean);
}

/** 1 if the character has this specialization, 2 if it is their expertise, and otherwise 0. The two never add together. */
export function masteryOf(training: Training, field: string | undefined): 0 | 1 | 2 {
  if (!field || training.rank < 1) return 0;
  const matches = (own: string): boolean => own.toLowerCase() === field.toLowerCase();
  if (matches(training.expertise)) return 2;
  return training.specializations.some(matches) ? 1 : 0;
}

/** How many specializations a skill can have besides its expertise. Exotic Weapons has no such limit. */
export function maxSpecializations({ secondSpecialization }: OptionalRules): number {
  return secondSpecialization ? 2 : 1;
}

/** What breaks the rules in a skill's rank or specializations. The sheet only shows it, as the GM may allow it. */
export function trainingIssue(id: Skill, own: Training, max: number, house = DEFAULT_OPTIONAL_RULES): Text | undefined {
  const { rank, specializations, expertise } = own;
  if (rank > max) return phrase("SR6.Fault.aboveMaximum", { maximum: max });
  if (rank < 1 && trainedSpecializations(own).length > 0) return phrase("SR6.Fault.specializationRank");
  if (id === "exoticWeapons") return expertise ? phrase("SR6.Fault.exoticExpertise") : undefined;
  if (expertise && rank < EXPERTISE_RANK) return phrase("SR6.Fault.expertiseRank", { rank: EXPERTISE_RANK });
  if (specializations.length <= maxSpecializations(house)) return undefined;
  return phrase(house.secondSpecialization ? "SR6.Fault.twoSpecializations" : "SR6.Fault.oneSpecialization");
}
