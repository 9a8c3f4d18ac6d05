// Converts the attributes, skills and talent of a `ParsedActor` to the form in which a character stores them.

import { partition } from "es-toolkit";
import { ATTRIBUTES, hasAttribute, type Attribute, type Talent } from "../../rules/character/attributes";
import type { CharacterStats } from "../../rules/character/character";
import { SKILL_RULES, skillLabel, SKILLS, specializationLabel, type Skill } from "../../rules/character/skills";
import { NPC_KINDS, PRINTED_STAT_TARGETS, type StatBlock } from "../../rules/character/stat-block";
import { isWithin, LIMITS } from "../../rules/core/limits";
import { phrase } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf, keysOf, recordOf } from "../../rules/util/lists";
import { unknownTalentWarning } from "../formats/programs/complete-runner";
import { familyFrom, metatypeFrom, skillFrom, specializationFrom, talentFrom } from "../match/vocabulary";
import { finalRating, type ParsedActor } from "../parsed-actor";
import { warnOfValue, type ImportJob } from "./job";

/** A rating that cannot be stored is reported, and gives undefined. */
function rating(value: number | undefined, path: string, { name }: ParsedActor, job: ImportJob): number | undefined {
  if (value === undefined || isWithin(LIMITS.rating, value)) return value;
  warnOfValue(job, name, path, value);
  return undefined;
}

function ratingOrZero(value: unknown): number {
  return isWithin(LIMITS.rating, value) ? value : 0;
}

function talentOf({ talent = "", attributes, listings }: ParsedActor): Talent {
  const has = (type: string): boolean => listings.some((listing) => listing.type === type);
  const isAwakened = (attributes.magic?.natural ?? 0) > 0;
  const magical = has("adeptPower") ? (has("spell") ? "mysticAdept" : "adept") : "magician";
  return talentFrom(talent) ?? (attributes.resonance?.natural ? "technomancer" : isAwakened ? magical : "mundane");
}

/** The specializations that these words stand for. In a family ("Pistols"), carried weapons come first, and get the expertise. */
function specializationsIn(id: Skill, words: string, items: readonly DocumentSource[]): string[] {
  const family = id === "firearms" ? familyFrom(words)?.split(" ") : undefined;
  const isCarried = (field: string): boolean => items.some(({ system }) => system.specialization === field);
  return family ? partition(family, isCarried).flat() : [specializationFrom(words) ?? words];
}

function skillsOf(parsed: ParsedActor, items: readonly DocumentSource[], job: ImportJob): CharacterStats["skills"] {
  const skills: CharacterStats["skills"] = recordOf(SKILLS, () => ({ rank: 0, specializations: [], expertise: "" }));
  for (const { name, rank: listed, specializations = [], expertise = "", demoted = [] } of parsed.skills) {
    const id = skillFrom(name);
    if (!id) {
      job.warnings.push(phrase("SR6.Import.Warning.skill", { name, rank: listed }));
      continue;
    }
    const augmented = finalRating(parsed.attributes, SKILL_RULES[id].attribute) ?? 0;
    const rank = rating(parsed.listsPools ? Math.max(0, listed - augmented) : listed, name, parsed, job) ?? 0;
    const fieldsOf = (words: string): string[] => specializationsIn(id, words, items);
    const [expert = "", ...lesser] = fieldsOf(expertise);
    for (const field of [...demoted.flatMap(fieldsOf), ...lesser].map(specializationLabel))
      job.warnings.push(phrase("SR6.Import.Warning.expertise", { skill: skillLabel(id), field }));
    const skill = skills[id];
    skill.rank = Math.max(skill.rank, rank);
    skill.expertise ||= expert;
    const fields = new Set([...skill.specializations, ...specializations.flatMap(fieldsOf), ...lesser]);
    skill.specializations = [...fields].filter((field) => field && field !== skill.expertise);
  }
  return skills;
}

function blockOf(parsed: ParsedActor, job: ImportJob): StatBlock {
  const { figures, totals } = parsed;
  const kind = isOneOf(NPC_KINDS, figures.kind) ? figures.kind : "grunt";
  const printed = recordOf(keysOf(PRINTED_STAT_TARGETS), (figure) => {
    const total = totals[figure];
    if (figure !== "essence") return rating(total, figure, parsed, job) ?? null;
    return isWithin(LIMITS.essence, total) ? total : null;
  });
  const twoMonitors = printed.stun !== null || (printed.physical === null && kind === "prime");
  return { kind, professionalRating: ratingOrZero(figures.professionalRating), twoMonitors, printed };
}

export function buildStats(parsed: ParsedActor, items: readonly DocumentSource[], job: ImportJob): CharacterStats {
  const block = parsed.type === "npc" ? blockOf(parsed, job) : undefined;
  const talent = block?.kind === "critter" ? (talentFrom(parsed.talent ?? "") ?? "mundane") : talentOf(parsed);
  if (parsed.talent && !parsed.isPrinted && !talentFrom(parsed.talent))
    job.warnings.push(unknownTalentWarning(parsed.talent, talent));
  const aspect = isOneOf(SKILLS, parsed.figures.aspect) ? parsed.figures.aspect : "sorcery";
  const usual = (id: Attribute): number => Number(hasAttribute("mundane", id) && !(block && id === "edge"));
  const baseOf = (id: Attribute): number => rating(parsed.attributes[id]?.natural, id, parsed, job) ?? usual(id);
  // A stat block's line may say only "Female".
  const metatype = metatypeFrom(parsed.metatype ?? "") ?? ((!parsed.isPrinted && parsed.metatype) || "human");
  return {
    ...{ block, talent, metatype, aspect, skills: skillsOf(parsed, items, job) },
    attributes: recordOf(ATTRIBUTES, (id) => ({ base: baseOf(id) })),
    ...recordOf(["initiation", "powerPoints", "submersion"], (path) => ratingOrZero(parsed.figures[path])),
    monitors: { physical: { damage: 0 }, stun: { damage: 0 } },
    edge: { value: 0 },
  };
}
