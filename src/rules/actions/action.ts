import { pick } from "es-toolkit";
import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import type { Treatment } from "../character/monitors";
import type { Test } from "../character/test";
import type { Point } from "../core/range";
import { refusal, type Text } from "../core/text";
import { ParticipantRef, type Declaration, type DeclarationWith } from "../exchange/declaration";
import type { IncomingDamage, Outcome, Report, ResistedDamage, ResolutionProgress, Verdict } from "../exchange/report";
import type { OptionalRules } from "../settings/optional-rules";
import type { RuleVariants } from "../settings/rule-variants";
import { keysOf } from "../util/lists";
import type { ActionCounts } from "./action-economy";
import type { CompendiumLookup } from "./compendium-lookup";
import type { OptionChoice, OptionTable } from "./options";
import type { Roles } from "./roles";
import type { Options, OptionValues } from "./roll-options";

/** A `ParticipantRef`, plus the current state that the rules need to plan an action. Each subsystem declares its own part. */
export interface Participant extends ParticipantRef {
  character: Character | null;
  /** The distance from the acting participant in metres, if there is a map. */
  distance?: number;
  /** On the map, in metres. */
  position?: Point;
  /** The GM has hidden the participant's token. */
  unseen?: boolean;
  /** Walls or darkness hide the participant from the one who acts. */
  obscured?: boolean;
  /** The participant is the GM's, and acts in a private roll. */
  covert?: boolean;
  /** The user may not know the participant's ratings and wounds, so no refusal may reveal them. */
  inscrutable?: boolean;
  /** The treatments that the participant's current injuries have already had. */
  treated?: Record<Treatment, boolean>;
  /** The ids of the actions that the participant has taken in this round. */
  taken?: readonly string[];
}

export const PHASES = ["action", "legwork"] as const;
export type Phase = (typeof PHASES)[number];

/** What an action is planned from. `Own` is the table of the action's own options. */
export interface ActionContext<Own = object> {
  actor: Participant;
  targets: Participant[];
  helpers: Participant[];
  options: OptionValues<Own>;
  /** Present if the actor is in a fight. */
  fight?: { round: string; left: ActionCounts; taken?: readonly string[] };
  /** The others of the actor's group who can act with them. */
  group?: Character[];
  /** What the action costs the other group members, besides their actions. */
  groupCosts?: Consequence[];
  /** In a fight: the actions that each of the other group members has left. */
  fellows?: { uuid: string; left: ActionCounts }[];
  /** For an action that covers an area, if there is a map. */
  map?: { uuid: string; aim?: Point; level?: string; bystanders: Participant[] };
  /** For a Matrix action: the icons within reach that run silent and have not been found. */
  hiddenTargets?: () => Participant[];
  /** Costs to the actor from cards that are still waiting, which are not shown or paid yet. */
  sealedCosts?: () => Consequence[];
  readings: RuleVariants;
  house: OptionalRules;
  phase: Phase;
  /** World time, in seconds. */
  now: number;
  compendiums: CompendiumLookup;
}

/** The group of the actions that the GM takes for the table, with no actor. */
export const TABLE_GROUP = "table";

/** The fields of a declaration that are the same for every action, and those that are added after it is declared. */
type CommonField = "version" | "ruleset" | "readings" | "action" | "options" | "img" | "round";
type LaterField = "diceCap" | "setting" | "drawn" | "follows";

/** The part of a declaration that the action itself supplies. */
export interface Plan extends Partial<Omit<Declaration, CommonField | LaterField | keyof ResolverRef>> {
  /** What follows from the outcome. Without a resolver, nothing follows but the `costs`. */
  resolver?: ResolverRef;
  /** Minor actions that this takes on top of its normal cost. */
  extraMinors?: number;
  /** Replaces the action's usual cost. */
  cost?: keyof ActionCounts;
  /** An earlier card has already spent the action that this is part of. */
  prepaid?: boolean;
  /** The action is taken out of turn. */
  anytime?: boolean;
}

/** A registered resolver's kind, and the facts that it is to read. */
export type ResolverRef = Pick<Declaration, "kind" | "facts">;

/** The values that can be chosen now, for some of the options in `Own`. */
export type OptionChoices<Own = OptionTable> = { [Name in keyof Own]?: readonly OptionChoice[] };

/** Something that a character can do. It does not know which ruleset will resolve it. */
export interface Action<Own = object> extends Roles {
  id: string;
  label: Text;
  group: string;
  /** The id of the only ruleset that has this action. Most actions work under both. */
  ruleset?: string;
  /** The test that the action makes by default. */
  test: Test | null;
  /** The plan changes the test even with no options chosen (Matrix noise does), so a sheet must ask the plan for the pool. */
  plansTest?: boolean;
  /** Replaces `to` when the valid targets depend on the test that is chosen for them. */
  toWith?(options: OptionValues<Own>): Roles["to"] | undefined;
  /** Whether a sheet offers the action to this character, for when its test does not decide that. */
  isFor?: (character: Character) => boolean;
  img?: string;
  /** The options that the action accepts besides the choices of its roll, in the dialog's order. */
  options?: Own & OptionTable;
  /** The values of options that depend on the actor, the target or another option. An empty list hides the option. */
  choicesIn?(context: ActionContext<Own>): OptionChoices<Own>;
  /** The part of the `CompendiumLookup` that the action reads, which must be loaded first. */
  needsCompendium?: keyof CompendiumLookup;
  /** The options' default values. */
  usual?: OptionValues<Own>;
  /** A `quiet` card goes only to the GM, and to a player who must answer it. A `secret` one is not shown even to its author. */
  audience?: "quiet" | "secret";
  cost?: keyof ActionCounts;
  /** The ids of the actions that this one cannot follow in the same round. A once-per-round action lists itself. */
  notAfter?: readonly string[];
  /** For an attack that a group can make: whether the actor can attack the targets hand to hand, at range, or not at all. */
  reach?(context: ActionContext<Own>): "inHand" | "atRange" | undefined;
  /** What the action costs a group member who joins in without rolling. */
  joiningCosts?(context: ActionContext<Own>): Consequence[];
  /** How many dice the action draws before anything else is rolled. */
  draws?: number;
  /** The action covers an area, so it needs to know who else is on the map. */
  area?: boolean;
  isMatrixAction?: boolean;
  /** The kinds of icon that the action can target. */
  aims?: readonly string[];
  /** Whether the action is aimed at the user's targets by default. */
  aimed?: boolean;
  /** Whether the action can be taken while unconscious. */
  whileHelpless?: boolean;
  /** For a GM's table action: the world time that passes when it is taken from the GM screen. */
  seconds?(options: OptionValues<Own>): number;
  /** A confirmation to ask for first, when the action costs something that cannot be regained in play. */
  warning?: Text;
  /** Lists the options given that only the GM may decide. If a player gives any, the action becomes a request to the GM. */
  forGM?(options: OptionValues<Own>): Text[];
  plan(context: ActionContext<Own>): Plan;
}

/** Types an action's functions by its `options`, so that they can read no option that the action does not have. */
export function defineAction<Own extends OptionTable>(action: Action<NoInfer<Own>> & { options?: Own }): Action {
  return action;
}

/** Turns the outcome of one kind of action into damage, consequences and notes. */
export interface OutcomeResolver<Facts = unknown> {
  /** For a module's resolver. A card that another version resolved shows its stored result, and can only be undone. */
  version?: string;
  /** The damage and tests that follow, at least for the participant `only`. `hitsAgainst` gives the hits on an optional one. */
  threats?(
    declaration: DeclarationWith<Facts>,
    outcome: Outcome,
    hitsAgainst: (id: string) => number | undefined,
    only?: string,
  ): IncomingDamage[];
  /** Further damage or tests that follow once some damage has been resisted, such as a test of nerve. */
  aftermath?(declaration: DeclarationWith<Facts>, injury: ResistedDamage, sofar: ResolutionProgress): IncomingDamage[];
  /** Replaces the default verdicts. */
  verdicts?(declaration: DeclarationWith<Facts>, outcome: Outcome, injuries: ResistedDamage[]): Verdict[];
  /** Who is caught in the action, and how. The GM can add and drop targets of an action that has a roster. */
  roster?(declaration: DeclarationWith<Facts>, outcome: Outcome, injuries: ResistedDamage[]): Report["roster"];
  /** The consequences other than the damage itself, which the exchange deals. */
  consequences?(declaration: DeclarationWith<Facts>, outcome: Outcome, injuries: ResistedDamage[]): Consequence[];
  sequels?(declaration: DeclarationWith<Facts>, outcome: Outcome, injuries: ResistedDamage[]): Report["sequels"];
  /** The language keys for beating a target and for failing to. */
  wording?: { won: string; lost: string };
  notes?(declaration: DeclarationWith<Facts>, outcome: Outcome, injuries: ResistedDamage[]): Text[];
}

export function rolesWith(action: Action, options: Options): Roles {
  return { ...action, to: action.toWith?.(options) ?? action.to };
}

export function requireCharacter({ actor }: ActionContext): Character {
  if (!actor.character) throw refusal("SR6.Invalid.actor");
  return actor.character;
}

/** As much of a participant as a declaration stores. */
export function participantRefOf(participant: Participant): ParticipantRef {
  return pick(participant, keysOf(ParticipantRef.entries));
}
