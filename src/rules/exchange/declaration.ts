import * as v from "valibot";
import { INTERVALS, Options, within } from "../actions/options";
import { Consequence, COUNTS } from "../changes/consequence";
import { Test } from "../character/test";
import { Part, Sum } from "../core/breakdown";
import { LIMITS, MAX_TARGETS } from "../core/limits";
import { holdsSecret, Text } from "../core/text";
import { RuleVariants } from "../settings/rule-variants";

/** Raise this when the same steps would fold to another result. Older cards then show what they stored. */
export const RULES_VERSION = 1;

/** How the id of a party begins who is on the map, and not aimed at. */
export const BYSTANDER_PREFIX = "bystander";

/** Someone who takes part, as they were when it began. */
export const ParticipantRef = v.object({
  /** Unique in the exchange. */
  id: v.string(),
  /** Null for a pool that is nobody's. */
  uuid: v.nullable(v.string()),
  name: Text,
  img: v.optional(v.string()),
  /** The users who could act for them. */
  owners: v.array(v.string()),
  /** The Edge that they could still gain. */
  edgeRoom: v.number(),
  /** What the limit for a round, or for a test, still allows them. */
  edgeQuota: v.optional(v.number()),
  /** Why they can spend none here. */
  edgeBarred: v.optional(Text),
  /** Who holds their Edge, if they share a team's. */
  purse: v.optional(v.string()),
  /** For a vehicle: who controls it, and so spends the actions and reserves. */
  operator: v.optional(v.string()),
  /** The Edge that they gain lasts only for the roll that it comes with. */
  fleeting: v.optional(v.boolean()),
  /** For a helper: what they add to the test that they help with, or take off it. */
  extra: v.optional(v.array(Part)),
});
export type ParticipantRef = v.InferOutput<typeof ParticipantRef>;

export const Target = v.object({
  ...ParticipantRef.entries,
  /** What the kind of action needs to know of them. */
  facts: v.optional(v.unknown()),
  opposition: v.optional(Test),
  /** They strive as the actor does, as in a race, rather than only stand in the way. */
  contest: v.optional(v.boolean()),
  /** One who is `scoped` gains no Edge from the better Defense Rating. One who is `unseen` neither gives nor costs the attacker any. */
  ratings: v.optional(
    v.object({ attack: Sum, defense: Sum, scoped: v.optional(v.boolean()), unseen: v.optional(v.boolean()) }),
  ),
  /** Further reasons for them to gain a point of Edge. */
  favours: v.optional(v.array(Text)),
  /** What takes a box off any Physical wound of two or more. */
  clotting: v.optional(Text),
  /** Their wounds from magic are kept apart, as those do not grow back. */
  regenerates: v.optional(v.boolean()),
  /** It is a machine of this Body. Toxins and Stun up to that do nothing, but for electricity; other Stun is Physical. */
  machine: v.optional(v.number()),
  /** Their hardened armor and immunities, each with the tag of the harm that it stops. */
  hardened: v.optional(v.array(v.object({ ...Part.entries, on: v.string() }))),
});
export type Target = v.InferOutput<typeof Target>;

/** Everything that an action sets out before anyone rolls. The fold needs nothing else but the steps. */
export const Declaration = v.object({
  version: v.number(),
  ruleset: v.string(),
  readings: RuleVariants,
  /** The id of the action, and the options that it was taken with. */
  action: v.string(),
  options: Options,
  /** Names the function from its outcome to its consequences, which reads `facts`. */
  kind: v.string(),
  facts: v.optional(v.unknown()),
  label: Text,
  img: v.optional(v.string()),
  details: v.array(Text),
  /** With a target's facts, where the action can harm them too. */
  actor: Target,
  helpers: v.pipe(v.array(ParticipantRef), v.maxLength(MAX_TARGETS)),
  targets: v.pipe(v.array(Target), v.maxLength(MAX_TARGETS)),
  /** Null when nothing is rolled. */
  test: v.nullable(Test),
  threshold: v.nullable(within(LIMITS.pool)),
  /** The actor from whose figures the threshold, or the opposing pool, follows. */
  setBy: v.optional(v.nullable(v.string())),
  interval: v.optional(v.picklist(INTERVALS)),
  needsHit: v.boolean(),
  /** It is measured in net hits, so that a tie with an opposing roll gives nothing. */
  needsNetHit: v.optional(v.boolean()),
  /** Immunity to normal weapons does not stop it. */
  magical: v.optional(v.boolean()),
  /** The pool is multiplied by `times` and divided into `ways`. Each of several targets gets a roll of their own. */
  split: v.optional(v.object({ ways: within(LIMITS.pool), times: within(LIMITS.pool) })),
  diceCap: v.optional(v.number()),
  /** What its ruleset needs to know of the table, beside the rest. */
  setting: v.optional(v.unknown()),
  /** Further reasons for the acting side to gain a point of Edge. */
  favours: v.optional(v.array(Text)),
  /** Edge that the ratings give is counted here too, and is the first to be spent, as it can be lost again. */
  earmark: v.optional(v.picklist(COUNTS)),
  /** It names what not every player knows of, so it goes only to the GM and those who roll on it. */
  discreet: v.optional(v.boolean()),
  /** How many dice it draws, where that is not the action's usual number. */
  draws: v.optional(v.number()),
  /** The faces of dice that are summed or looked up, under any ruleset: scatter, or how long a drug lasts. */
  drawn: v.optional(v.array(within({ min: 1, max: 6 }))),
  /** An action that the actor takes straight after it, with no dialog. */
  next: v.optional(v.object({ action: v.string(), options: Options })),
  /** The id of the card whose outcome invited it. */
  follows: v.optional(v.string()),
  /** The round of the fight that it is part of. */
  round: v.optional(v.string()),
  /** What it costs, whatever the outcome. */
  costs: v.array(Consequence),
  /** What the rules have against it. It waits until the GM waives these. */
  refusals: v.array(Text),
});
export type Declaration = v.InferOutput<typeof Declaration>;

/** Whether someone who is off stage only happens to be where one who is on stage has aimed. */
export function isHiddenBystander({ id, name }: ParticipantRef, actor: ParticipantRef): boolean {
  return id.startsWith(BYSTANDER_PREFIX) && holdsSecret(name) && !holdsSecret(actor.name);
}

export function participantRefsOf({ actor, helpers, targets }: Declaration): ParticipantRef[] {
  return [actor, ...helpers, ...targets];
}

/** An actor's own UUID begins those of its items. */
export function belongsToParticipant(uuid: string | null, { uuid: own, purse }: ParticipantRef): boolean {
  return !!uuid && !!own && (uuid === own || uuid === purse || uuid.startsWith(`${own}.`));
}
