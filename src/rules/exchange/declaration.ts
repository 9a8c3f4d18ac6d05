import * as v from "valibot";
import { Options } from "../actions/roll-options";
import { Consequence, COUNTS } from "../changes/consequence";
import { Test } from "../character/test";
import { Part, Sum } from "../core/breakdown";
import { INTERVALS } from "../core/clock";
import { LIMITS, MAX_TARGETS } from "../core/limits";
import { holdsSecret, Text } from "../core/text";
import { within } from "../core/validation";
import { RuleVariants } from "../settings/rule-variants";

/** Raise this when the same steps would fold to another result. Older cards then show what they stored. */
export const RULES_VERSION = 1;

/** The id prefix of a participant who is on the map, but was not targeted. */
export const BYSTANDER_PREFIX = "bystander";

const flag = v.optional(v.boolean());

/** A participant in an exchange, as they were when it began. */
export const ParticipantRef = v.object({
  /** Unique in the exchange. */
  id: v.string(),
  /** Null for a bare pool that belongs to no actor. */
  uuid: v.nullable(v.string()),
  name: Text,
  img: v.optional(v.string()),
  /** The users who can act for the participant. */
  owners: v.array(v.string()),
  /** The Edge points that the participant can still gain before their pool is full. */
  edgeRoom: v.number(),
  /** The Edge points that the participant can still gain under the limit per round, or per test. */
  edgeQuota: v.optional(v.number()),
  /** Why the participant can spend no Edge in this exchange. */
  edgeBarred: v.optional(Text),
  /** The UUID of the actor that holds the participant's Edge, if they share a team's pool. */
  purse: v.optional(v.string()),
  /** For a vehicle: the UUID of its operator, who spends the actions and reserves. */
  operator: v.optional(v.string()),
  /** Edge that the participant gains lasts only for the roll that it comes with. */
  fleeting: flag,
  /** For a helper: dice added to or taken off their helping test. */
  extra: v.optional(v.array(Part)),
});
export type ParticipantRef = v.InferOutput<typeof ParticipantRef>;

export const Target = v.object({
  ...ParticipantRef.entries,
  /** Data about the target that the action's resolver needs. */
  facts: v.optional(v.unknown()),
  opposition: v.optional(Test),
  /** The target competes with the actor, as in a race, rather than only resisting. */
  contest: flag,
  /** A `scoped` target gains no Edge from a better Defense Rating. An `unseen` one is ignored for the attacker's Edge. */
  ratings: v.optional(v.object({ attack: Sum, defense: Sum, scoped: flag, unseen: flag })),
  /** Further reasons for the target to gain a point of Edge. */
  favours: v.optional(v.array(Text)),
  /** The name of whatever takes one box off the target's Physical wounds of two or more boxes. */
  clotting: v.optional(Text),
  /** The target regenerates. Damage from magic is tracked separately, as it does not regenerate. */
  regenerates: flag,
  /** A machine's Body. Toxins do nothing, nor does Stun up to its Body unless electrical. Other Stun counts as Physical. */
  machine: v.optional(v.number()),
  /** The target's hardened armor and immunities, each with the tag of the damage that it stops. */
  hardened: v.optional(v.array(v.object({ ...Part.entries, on: v.string() }))),
});
export type Target = v.InferOutput<typeof Target>;

/** Everything that an action sets out before anyone rolls. The fold needs nothing else but the steps. */
export const Declaration = v.object({
  version: v.number(),
  ruleset: v.string(),
  readings: RuleVariants,
  /** The id of the action. `options` are the options that it was taken with. */
  action: v.string(),
  options: Options,
  /** The id of the `OutcomeResolver` that turns the outcome into consequences. The resolver reads `facts`. */
  kind: v.string(),
  facts: v.optional(v.unknown()),
  label: Text,
  img: v.optional(v.string()),
  details: v.array(Text),
  /** The acting participant. Typed as a `Target`, because some actions can damage the actor too. */
  actor: Target,
  helpers: v.pipe(v.array(ParticipantRef), v.maxLength(MAX_TARGETS)),
  targets: v.pipe(v.array(Target), v.maxLength(MAX_TARGETS)),
  /** Null when nothing is rolled. */
  test: v.nullable(Test),
  threshold: v.nullable(within(LIMITS.pool)),
  /** The UUID of the actor whose stats determine the threshold or the opposing pool. */
  setBy: v.optional(v.nullable(v.string())),
  interval: v.optional(v.picklist(INTERVALS)),
  needsHit: v.boolean(),
  /** The effect is measured in net hits, so a tie with an opposing roll fails. */
  needsNetHit: flag,
  /** Immunity to normal weapons does not stop the action's damage. */
  magical: flag,
  /** The pool is multiplied by `times` and divided into `ways`. Each of several targets gets a roll of their own. */
  split: v.optional(v.object({ ways: within(LIMITS.pool), times: within(LIMITS.pool) })),
  diceCap: v.optional(v.number()),
  /** Extra data that the ruleset stores for itself, such as the `ReservesContext`. */
  setting: v.optional(v.unknown()),
  /** Further reasons for the acting side to gain a point of Edge. */
  favours: v.optional(v.array(Text)),
  /** A second counter for Edge won by comparing ratings. Matrix Edge uses it: it can be lost again, so it is spent first. */
  earmark: v.optional(v.picklist(COUNTS)),
  /** The card names something that not every player knows of, so it is whispered to the GM and to those who roll on it. */
  discreet: flag,
  /** How many dice to draw, if that differs from the action's usual number. */
  draws: v.optional(v.number()),
  /** The faces of dice that are summed or looked up, under any ruleset: scatter, or how long a drug lasts. */
  drawn: v.optional(v.array(within({ min: 1, max: 6 }))),
  /** An action that the actor takes straight after this one, with no dialog. */
  next: v.optional(v.object({ action: v.string(), options: Options })),
  /** For a follow-up action: the id of the card that offered it. */
  follows: v.optional(v.string()),
  /** The key of the combat round in which the action is taken. */
  round: v.optional(v.string()),
  /** What the action costs, whatever the outcome. */
  costs: v.array(Consequence),
  /** The reasons why the rules forbid the action. The exchange waits until the GM waives them. */
  refusals: v.array(Text),
});
export type Declaration = v.InferOutput<typeof Declaration>;

/** A declaration as its resolver gets it, with facts that have been checked. */
export type DeclarationWith<Facts> = Declaration & (unknown extends Facts ? unknown : { facts: Facts });

/** Whether this is an off-stage bystander who happens to be in the area that an on-stage actor aimed at. */
export function isHiddenBystander({ id, name }: ParticipantRef, actor: ParticipantRef): boolean {
  return id.startsWith(BYSTANDER_PREFIX) && holdsSecret(name) && !holdsSecret(actor.name);
}

export function participantRefsOf({ actor, helpers, targets }: Declaration): ParticipantRef[] {
  return [actor, ...helpers, ...targets];
}

/** Whether the UUID is the participant's, their Edge holder's, or one of their items', which begins with their own. */
export function belongsToParticipant(uuid: string | null, { uuid: own, purse }: ParticipantRef): boolean {
  return !!uuid && !!own && (uuid === own || uuid === purse || uuid.startsWith(`${own}.`));
}
