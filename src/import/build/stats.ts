// Converts the attributes, skills and talent of a `ParsedActor` to the form in which a character stores them.

import { partition } from "es-toolkit";
import { ATTRIBUTES, hasAttribute, type Attribute, type Talent } from "../../rules/character/attributes";
import type { CharacterStats } from "../../rules/character/character";
import {
  SKILL_RULES,
  skillLabel,
  SKILLS,
  specializationLabel,
  type Skill,
  type Training,
} from "../../rules/character/skills";
import { NPC_KINDS, PRINTED_STAT_TARGETS, type StatBlock } from "../../rules/character/stat-block";
import { isWithin, LIMITS } from "../../rules/core/limits";
import { phrase } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf, keysOf, recordOf } from "../../rules/util/lists";
import { unknownTalentWarning } from "../formats/programs/complete-runner";
import { firearmsIn, metatypeFrom, skillFrom, specializationFrom, talentFrom } from "../match/vocabulary";
import { finalRating, type ParsedActor } from "../parsed-actor";
import { warnOfValue, type ImportJob } from "./job";

/** A rating that cannot be stored is reported, and gives undefined. */
function rating(value: number | undefined, path: string, { name }: ParsedActor, job: ImportJob): number | undefined {
  if (value === undefined || isWithin(LIMITS.rating, value)) return value;
  warnOfValue(job, name, path, value);
  return undefined;
}

function talentOf({ talent = "", attributes, listings }: ParsedActor): Talent {
  const has = (type: string): boolean => listings.some((listing) => listing.type === type);
  const isAwakened = (attributes.magic?.natural ?? 0) > 0;
  const magical = has("adeptPower") ? (has("spell") ? "mysticAdept" : "adept") : "magician";
  return talentFrom(talent) ?? (attributes.resonance?.natural ? "technomancer" : isAwakened ? magical : "mundane");
}

function metatypeOf({ metatype = "", isPrinted }: ParsedActor): string {
  const known = metatypeFrom(metatype);
  // A stat block's line may say only "Female".
  return known ?? (isPrinted || !metatype ? "human" : metatype);
}

/**
 * The specializations that these words stand for. In a family such as "Pistols", those of the carried weapons come first, as
 * only the first can become an expertise.
 */
function specializationsIn(id: Skill, words: string, items: readonly DocumentSource[]): string[] {
  const family = id === "firearms" ? firearmsIn(words) : undefined;
  const isCarried = (field: string): boolean => items.some(({ system }) => system.specialization === field);
  return family ? partition(family, isCarried).flat() : [specializationFrom(words) ?? words];
}

function skillsOf(dossier: ParsedActor, items: readonly DocumentSource[], job: ImportJob): CharacterStats["skills"] {
  const skills = recordOf(SKILLS, (): Training => ({ rank: 0, specializations: [], expertise: "" }));
  for (const { name, rank: listed, specializations = [], expertise = "", demoted = [] } of dossier.skills) {
    const id = skillFrom(name);
    if (!id) {
      job.warnings.push(phrase("SR6.Import.Warning.skill", { name, rank: listed }));
      continue;
    }
    const augmented = finalRating(dossier.attributes, SKILL_RULES[id].attribute) ?? 0;
    const rank = rating(dossier.listsPools ? Math.max(0, listed - augmented) : listed, name, dossier, job) ?? 0;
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

function blockOf(dossier: ParsedActor, job: ImportJob): StatBlock {
  const { figures, totals } = dossier;
  const kind = isOneOf(NPC_KINDS, figures.kind) ? figures.kind : "grunt";
  const printed = recordOf(keysOf(PRINTED_STAT_TARGETS), (figure) => {
    const total = totals[figure];
    if (figure !== "essence") return rating(total, figure, dossier, job) ?? null;
    return isWithin(LIMITS.essence, total) ? total : null;
  });
  const professionalRating = isWithin(LIMITS.rating, figures.professionalRating) ? figures.professionalRating : 0;
  const twoMonitors = printed.stun !== null || (printed.physical === null && kind === "prime");
  return { kind, professionalRating, twoMonitors, printed };
}

export function buildStats(dossier: ParsedActor, items: readonly DocumentSource[], job: ImportJob): CharacterStats {
  const block = dossier.type === "npc" ? blockOf(dossier, job) : undefined;
  const talent = block?.kind === "critter" ? (talentFrom(dossier.talent ?? "") ?? "mundane") : talentOf(dossier);
  if (dossier.talent && !dossier.isPrinted && !talentFrom(dossier.talent))
    job.warnings.push(unknownTalentWarning(dossier.talent, talent));
  const aspect = isOneOf(SKILLS, dossier.figures.aspect) ? dossier.figures.aspect : "sorcery";
  const usual = (id: Attribute): number => Number(hasAttribute("mundane", id) && !(block && id === "edge"));
  return {
    ...{ block, talent, metatype: metatypeOf(dossier), aspect, skills: skillsOf(dossier, items, job) },
    attributes: recordOf(ATTRIBUTES, (id) => ({
      base: rating(dossier.attributes[id]?.natural, id, dossier, job) ?? usual(id),
    })),
    ...recordOf(["initiation", "powerPoints", "submersion"], (path) => {
      const value = dossier.figures[path];
      return isWithin(LIMITS.rating, value) ? value : 0;
    }),
    monitors: { physical: { damage: 0 }, stun: { damage: 0 } },
    edge: { value: 0 },
  };
}
