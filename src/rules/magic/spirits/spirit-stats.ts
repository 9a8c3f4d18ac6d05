// A spirit's stats, which are all derived from its Force.

import { ATTRIBUTES, type Attribute } from "../../character/attributes";
import type { Spirit } from "../../character/character";
import { FULL_ESSENCE } from "../../character/essence";
import { SKILLS, type Skill } from "../../character/skills";
import { NOTHING_PRINTED, type StatBlock } from "../../character/stat-block";
import type { ModifierTarget } from "../../core/modifier-targets";
import { labelModifiers, type Modifier } from "../../core/modifiers";
import { phrase } from "../../core/text";
import { recordOf } from "../../util/lists";

interface SpiritStats extends Omit<StatBlock, "professionalRating"> {
  talent: "magician";
  attributes: Record<Attribute, { base: number }>;
  skills: Record<Skill, { rank: number }>;
}

type Offsets = Partial<Record<Attribute, number>>;

const BASE_BOXES = 8;

/** A spirit's attributes, skills and monitor. Each skill in which its type has any rank is set to its Force. */
export function spiritStats(force: number, offsets: Offsets, skills: SpiritStats["skills"]): SpiritStats {
  const rated = (id: Attribute): number =>
    id === "edge" || id === "resonance" ? 0 : Math.max(1, force + (offsets[id] ?? 0));
  const physical = BASE_BOXES + Math.ceil(force / 2);
  return {
    kind: "critter",
    talent: "magician",
    twoMonitors: false,
    attributes: recordOf(ATTRIBUTES, (id) => ({ base: rated(id) })),
    skills: recordOf(SKILLS, (id) => ({ rank: skills[id].rank > 0 ? force : 0 })),
    printed: { ...NOTHING_PRINTED, initiativeDice: 2, physical },
  };
}

export function spiritModifiers({ force, minion }: Pick<Spirit, "force" | "minion">): Modifier[] {
  const nature: ModifierTarget[] = ["astralForm", "noGaining", ...(minion ? [] : ["materialization" as const])];
  return labelModifiers("spirit", phrase("SR6.Dialog.force"), [
    ...nature.map((target) => ({ target, value: 1 })),
    { target: "essence", value: force - FULL_ESSENCE },
  ]);
}
