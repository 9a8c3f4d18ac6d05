// The data that the Reserves ruleset stores on a declaration: the phase of play, and the acting team.

import * as v from "valibot";
import { PHASES, type ActionContext } from "../actions/action";
import type { Character } from "../character/character";
import { skillLabel } from "../character/skills";
import type { Test } from "../character/test";
import { Part } from "../core/breakdown";
import { phrase } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import { addEdgeAction } from "./edge-actions";
import { reservesScore } from "./score";

const ReservesTeam = v.object({
  /** The declaring character's score. `best` is the highest score in the team. */
  own: v.number(),
  best: v.number(),
  /** The other team members. A helper has an id, and can still spend points to catch up. */
  members: v.array(v.object({ id: v.optional(v.string()), score: v.number() })),
  cap: Part,
  /** The team is a group, which uses one score against all its targets. */
  isGroup: v.boolean(),
});
type ReservesTeam = v.InferOutput<typeof ReservesTeam>;

const ReservesContext = v.object({ phase: v.picklist(PHASES), team: v.optional(ReservesTeam) });
export type ReservesContext = v.InferOutput<typeof ReservesContext>;

export function reservesContextOf({ setting }: Declaration): ReservesContext {
  return v.is(ReservesContext, setting) ? setting : { phase: "action" };
}

/** The teamwork cap is the Influence of the actor, or of a grunt's lieutenant. With neither, it is the Professional Rating. */
function capOf(actor: Character, others: Character[]): Part {
  const leader = actor.block?.kind === "grunt" ? others.find(({ block }) => block?.kind === "lieutenant") : actor;
  if (leader) return { label: skillLabel("influence"), value: leader.skills.influence.value };
  return { label: phrase("SR6.Sheet.professionalRating"), value: actor.block?.professionalRating ?? 0 };
}

function teamFor(test: Test, { actor, helpers, group = [], options }: ActionContext): ReservesTeam | undefined {
  const { character } = actor;
  if (!character || helpers.length + group.length === 0) return undefined;
  const scoreFor = (member: Character | null): number =>
    reservesScore(member, test, { modifier: options.modifier }).total;
  const members = [
    ...helpers.map(({ id, character: helper }) => ({ id, score: scoreFor(helper) })),
    ...group.map((fellow) => ({ score: scoreFor(fellow) })),
  ];
  const own = reservesScore(character, test, options).total;
  const others = [...helpers.flatMap((helper) => helper.character ?? []), ...group];
  const best = Math.max(own, ...members.map(({ score }) => score));
  return { own, best, members, cap: capOf(character, others), isGroup: group.length > 0 };
}

export function addReservesContext(declaration: Declaration, context: ActionContext): Declaration {
  const { test } = declaration;
  const setting: ReservesContext = { phase: context.phase, team: test ? teamFor(test, context) : undefined };
  return addEdgeAction({ ...declaration, setting }, context.actor.character);
}

/** How many members match the best score, besides the one who has it. `helped` gives a helper's score after spending. */
export function countMatchingMembers(team: ReservesTeam, helped: (id: string) => number | undefined): number {
  const scores = team.members.map(({ id, score }) => (id === undefined ? score : (helped(id) ?? score)));
  return Math.max(0, [team.own, ...scores].filter((score) => score >= team.best).length - 1);
}
