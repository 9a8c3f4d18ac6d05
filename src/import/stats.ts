// A dossier's attributes, skills and talent, as a character stores them.

import { ATTRIBUTES, hasAttribute, type Attribute, type Talent } from "../rules/character/attributes";
import { NPC_KINDS, PRINTED, type Block } from "../rules/character/block";
import type { Stats } from "../rules/character/character";
import { SKILL_RULES, SKILLS, type Training } from "../rules/character/skills";
import { isWithin, LIMITS } from "../rules/limits";
import { isOneOf, keysOf, recordOf } from "../rules/lists";
import { phrase } from "../rules/text";
import type { Dossier } from "./dossier";
import type { Job } from "./job";
import { metatypeFrom, skillFrom, specializationFrom, talentFrom } from "./vocabulary";

/** A rating that cannot be stored is reported, and gives undefined. */
function rating(value: number | undefined, path: string, { name }: Dossier, job: Job): number | undefined {
  if (value === undefined || isWithin(LIMITS.rating, value)) return value;
  job.warnings.push(phrase("SR6.Import.Warning.figure", { name, path, value: String(value) }));
  return undefined;
}

function talentOf({ talent = "", attributes, listings }: Dossier): Talent {
  const has = (type: string): boolean => listings.some((listing) => listing.type === type);
  const isAwakened = (attributes.magic?.natural ?? 0) > 0;
  const magical = has("adeptPower") ? (has("spell") ? "mysticAdept" : "adept") : "magician";
  return talentFrom(talent) ?? (attributes.resonance?.natural ? "technomancer" : isAwakened ? magical : "mundane");
}

function metatypeOf({ metatype = "", isPrinted }: Dossier, job: Job): string {
  const known = metatypeFrom(metatype);
  // A stat block's line may say only "Female".
  if (known || isPrinted || !metatype) return known ?? "human";
  job.warnings.push(phrase("SR6.Import.Warning.metatype", { name: metatype }));
  return metatype;
}

function skillsOf(dossier: Dossier, job: Job): Stats["skills"] {
  const skills = recordOf(SKILLS, (): Training => ({ rank: 0, specializations: [], expertise: "" }));
  const fieldOf = (words: string): string => specializationFrom(words) ?? words;
  for (const { name, rank: listed, specializations = [], expertise = "" } of dossier.skills) {
    const id = skillFrom(name);
    if (!id) {
      job.warnings.push(phrase("SR6.Import.Warning.skill", { name, rank: listed }));
      continue;
    }
    const { natural = 0, augmented = natural } = dossier.attributes[SKILL_RULES[id].attribute] ?? {};
    const rank = rating(dossier.listsPools ? Math.max(0, listed - augmented) : listed, name, dossier, job) ?? 0;
    const skill = skills[id];
    skill.rank = Math.max(skill.rank, rank);
    skill.expertise ||= fieldOf(expertise);
    const fields = new Set([...skill.specializations, ...specializations.map(fieldOf)]);
    skill.specializations = [...fields].filter((field) => field && field !== skill.expertise);
  }
  return skills;
}

function blockOf(dossier: Dossier, job: Job): Block {
  const { figures, totals } = dossier;
  const kind = isOneOf(NPC_KINDS, figures.kind) ? figures.kind : "grunt";
  const printed = recordOf(keysOf(PRINTED), (figure) => {
    const total = totals[figure];
    if (figure !== "essence") return rating(total, figure, dossier, job) ?? null;
    return isWithin(LIMITS.essence, total) ? total : null;
  });
  const professionalRating = isWithin(LIMITS.rating, figures.professionalRating) ? figures.professionalRating : 0;
  const twoMonitors = printed.stun !== null || (printed.physical === null && kind === "prime");
  return { kind, professionalRating, twoMonitors, printed };
}

export function statsOf(dossier: Dossier, job: Job): Stats {
  const block = dossier.type === "npc" ? blockOf(dossier, job) : undefined;
  const talent = block?.kind === "critter" ? (talentFrom(dossier.talent ?? "") ?? "mundane") : talentOf(dossier);
  const usual = (id: Attribute): number => Number(hasAttribute("mundane", id) && !(block && id === "edge"));
  return {
    ...{ block, talent, metatype: metatypeOf(dossier, job), aspect: "sorcery", skills: skillsOf(dossier, job) },
    attributes: recordOf(ATTRIBUTES, (id) => ({
      base: rating(dossier.attributes[id]?.natural, id, dossier, job) ?? usual(id),
    })),
    initiation: Number(dossier.figures.initiation) || 0,
    submersion: Number(dossier.figures.submersion) || 0,
    monitors: { physical: { damage: 0 }, stun: { damage: 0 } },
    edge: { value: 0 },
  };
}
