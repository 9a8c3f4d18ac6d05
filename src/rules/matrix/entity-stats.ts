// The stats of a sprite, IC or a host, which are all derived from its level.

import { ATTRIBUTES, type Attribute } from "../character/attributes";
import { matrixBoxes, type MatrixEntity } from "../character/persona";
import { SKILLS, type Skill } from "../character/skills";
import { NOTHING_PRINTED, type StatBlock } from "../character/stat-block";
import type { ModifierTarget } from "../core/modifier-targets";
import { labelModifiers, type Modifier } from "../core/modifiers";
import { phrase } from "../core/text";
import { recordOf } from "../util/lists";

interface EntityStats extends StatBlock {
  talent: "technomancer" | "mundane";
  attributes: Record<Attribute, { base: number }>;
  skills: Record<Skill, { rank: number }>;
}

/** A sprite has its type's skills at its level. IC rolls twice its rating, so it has that as both skill and attribute. */
export function matrixEntityStats({ kind, level }: MatrixEntity, skills: EntityStats["skills"]): EntityStats {
  const isSprite = kind === "sprite";
  const lacks = (id: Attribute): boolean => id === "edge" || id === "magic" || (id === "resonance" && !isSprite);
  const knows = (id: Skill): boolean =>
    isSprite ? skills[id].rank > 0 : kind === "ic" && (id === "cracking" || id === "electronics");
  const physical = isSprite ? matrixBoxes(level) : 2 * level;
  return {
    kind: "critter",
    talent: isSprite ? "technomancer" : "mundane",
    professionalRating: 0,
    twoMonitors: false,
    attributes: recordOf(ATTRIBUTES, (id) => ({ base: lacks(id) ? 0 : level })),
    skills: recordOf(SKILLS, (id) => ({ rank: knows(id) ? level : 0 })),
    printed: { ...NOTHING_PRINTED, physical },
  };
}

export function matrixEntityModifiers({ kind }: MatrixEntity): Modifier[] {
  const targets: ModifierTarget[] = kind === "sprite" ? ["limp"] : ["limp", "painless", "noGaining"];
  const modifiers = targets.map((target) => ({ target, value: 1 }));
  return labelModifiers("construct", phrase("SR6.Persona.bodiless"), modifiers);
}
