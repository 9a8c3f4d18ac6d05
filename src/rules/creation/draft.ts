// The draft of a new character: how their points are spent. What they know and own is stored as items, beside the draft.

import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { ATTRIBUTES, hasAttribute, TALENTS, type Attribute } from "../character/attributes";
import { MATRIX_ATTRIBUTES } from "../character/persona";
import { MAGIC_SKILLS, SKILLS, type Skill, type Training } from "../character/skills";
import { LIMITS } from "../core/limits";
import { within } from "../core/validation";
import { recordOf } from "../util/lists";
import { magicOrResonanceAt, PRIORITIES, PRIORITY_COLUMNS } from "./priorities";

const ranks = v.optional(within(LIMITS.rating), 0);

const DEFAULT_PRIORITIES = { metatype: "C", attributes: "A", skills: "B", magic: "E", resources: "D" } as const;

/** The ranks of an attribute that were bought with attribute points, with adjustment points and with Karma. */
const AttributeSpending = v.object({ points: ranks, adjustment: ranks, karma: ranks });

const SkillSpending = v.object({
  points: ranks,
  karma: ranks,
  /** A blank entry is a specialization that the user has yet to type. */
  specializations: v.optional(v.array(v.string()), () => []),
  /** Whether the skill's specializations are paid for in Karma instead of skill points. */
  specializedByKarma: v.optional(v.boolean(), false),
});

export const Draft = v.object({
  priorities: v.optional(
    v.object(recordOf(PRIORITY_COLUMNS, (id) => v.optional(v.picklist(PRIORITIES), DEFAULT_PRIORITIES[id]))),
    {},
  ),
  metatype: v.optional(v.string(), "human"),
  talent: v.optional(v.picklist(TALENTS), "mundane"),
  aspect: v.optional(v.picklist(MAGIC_SKILLS), "sorcery"),
  tradition: v.optional(v.string(), "hermetic"),
  /** For a mystic adept: how much of the priority's Magic rating goes to power points. */
  powerPoints: ranks,
  /** How a technomancer spreads the bonus points of their living persona. */
  persona: v.optional(v.object(recordOf(MATRIX_ATTRIBUTES, () => ranks)), {}),
  attributes: v.optional(v.object(recordOf(ATTRIBUTES, () => v.optional(AttributeSpending, {}))), {}),
  skills: v.optional(v.object(recordOf(SKILLS, () => v.optional(SkillSpending, {}))), {}),
  /** The Karma that is traded for nuyen. */
  cash: ranks,
  /** The ids of the validation issues that the GM has waived. */
  waived: v.optional(v.array(v.string()), () => []),
});
export type Draft = v.InferOutput<typeof Draft>;

/** An attribute's rating before Karma is spent. It is 0 if the talent lacks the attribute, whatever points it keeps. */
export function ratingBeforeKarma({ attributes, talent, priorities }: Draft, id: Attribute): number {
  if (!hasAttribute(talent, id)) return 0;
  const { points, adjustment } = attributes[id];
  return (hasAttribute("mundane", id) ? 1 : magicOrResonanceAt(priorities.magic, talent)) + points + adjustment;
}

export function draftRatingOf(draft: Draft, id: Attribute): number {
  return hasAttribute(draft.talent, id) ? ratingBeforeKarma(draft, id) + draft.attributes[id].karma : 0;
}

export function draftTrainingOf({ skills }: Draft, id: Skill): Training {
  const { points, karma, specializations } = skills[id];
  return { rank: points + karma, specializations: specializations.filter(Boolean), expertise: "" };
}

/** The actor's system data for a draft. Each metamagic or echo among the items counts as one grade. */
export function draftSystemData(draft: Draft, items: readonly { type: string }[]): Record<string, unknown> {
  const { metatype, talent, aspect, tradition, powerPoints, persona } = draft;
  const count = (wanted: string): number => items.filter(({ type }) => type === wanted).length;
  const skills = recordOf(SKILLS, (id) => draftTrainingOf(draft, id));
  const stored = (rating: number): number => Math.min(rating, LIMITS.rating.max);
  return {
    ...{ metatype, talent, aspect, tradition: { id: tradition } },
    ...{ initiation: count("metamagic"), submersion: count("echo") },
    powerPoints: talent === "mysticAdept" ? powerPoints : 0,
    ...(talent === "technomancer" && { matrix: { bonus: persona } }),
    attributes: recordOf(ATTRIBUTES, (id) => ({ base: stored(draftRatingOf(draft, id)) })),
    skills: mapValues(skills, (training) => ({ ...training, rank: stored(training.rank) })),
  };
}
