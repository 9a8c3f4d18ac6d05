import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import type { Test } from "../character/test";
import type { Treatment } from "../combat/healing/healing";
import type { ElementalProtection } from "../combat/victim";
import type { Limit } from "../core/limits";
import type { Point } from "../core/range";
import type { Text } from "../core/text";
import type { Declaration, ParticipantRef, Target } from "../exchange/declaration";
import type {
  FollowUpAction,
  IncomingDamage,
  Outcome,
  Report,
  ResistedDamage,
  ResolutionProgress,
  Verdict,
} from "../exchange/report";
import type { CharacterAssets } from "../gear/assets";
import type { CompendiumLookup, MagicState } from "../magic/magic-state";
import type { Network } from "../matrix/network";
import type { OptionalRules } from "../settings/optional-rules";
import type { RuleVariants } from "../settings/rule-variants";
import type { ActionCounts } from "./action-economy";
import type { Options } from "./options";
import type { Roles } from "./roles";

/** A party, with what the rules need to know of them now. */
export interface Participant extends ParticipantRef {
  character: Character | null;
  /** In metres from the one who acts, if there is a map. */
  distance?: number;
  /** On the map, in metres. */
  position?: Point;
  /** The GM has hidden their token. */
  unseen?: boolean;
  /** Walls or darkness keep them from the sight of the one who acts. */
  obscured?: boolean;
  /** They are the GM's, and act in a private roll. */
  covert?: boolean;
  /** The user may not know their ratings and wounds, so no refusal may tell of those. */
  inscrutable?: boolean;
  /** The UUID of the weapon in their hand, if that is beyond doubt. */
  wielded?: string;
  /** The armor that they wear. */
  armor?: { uuid: string; rating: number };
  /** The treatments that their present injuries have had. */
  treated?: Record<Treatment, boolean>;
  /** The ids of the actions that they have taken in this round. */
  taken?: readonly string[];
  /** What their armor can still cancel. */
  wards?: ElementalProtection[];
  /** Their money, papers and standing. It is gathered only when asked for. */
  estate?: () => CharacterAssets;
  /** Their spells, spirits, foci and the like, gathered in the same way. */
  arcana?: () => MagicState;
  /** Their devices and files, and how they stand in the Matrix, gathered in the same way. */
  network?: () => Network;
  /** For a vehicle: those in it, whoever is jumped into it, and the UUIDs of those that chase it. */
  crew?: () => { aboard: Participant[]; rigger?: Participant; pursuers: string[] };
}

export const PHASES = ["action", "legwork"] as const;
export type Phase = (typeof PHASES)[number];

export interface ActionContext {
  actor: Participant;
  targets: Participant[];
  helpers: Participant[];
  options: Options;
  /** For one who is in a fight. */
  fight?: { round: string; left: ActionCounts; taken?: readonly string[] };
  /** The others of the actor's group who can act with them. */
  group?: Character[];
  /** What it costs those others, beside their actions. */
  groupCosts?: Consequence[];
  /** In a fight, the actions that each of those has left. */
  fellows?: { uuid: string; left: ActionCounts }[];
  /** For an action that covers an area, if there is a map. */
  map?: { uuid: string; aim?: Point; level?: string; bystanders: Participant[] };
  /** For an action in the Matrix: those who run silent within reach, and have not been found. */
  lurking?: () => Participant[];
  /** What waiting cards will cost the actor, and do not show yet. */
  sealedCosts?: () => Consequence[];
  readings: RuleVariants;
  house: OptionalRules;
  /** What the GM has said that the table is in the middle of. */
  phase: Phase;
  /** World time, in seconds. */
  now: number;
  /** What the world and its compendiums have to be summoned, made or learned. */
  catalogue: CompendiumLookup;
}

/** The group of the actions that the GM takes for the table, with no actor. */
export const TABLE_GROUP = "table";

/** An action's own share of a declaration. */
export type Plan = Pick<Declaration, "kind"> &
  Partial<
    Pick<
      Declaration,
      | "label"
      | "draws"
      | "interval"
      | "next"
      | "facts"
      | "details"
      | "test"
      | "threshold"
      | "setBy"
      | "needsHit"
      | "needsNetHit"
      | "costs"
      | "refusals"
      | "actor"
      | "split"
      | "favours"
      | "helpers"
      | "magical"
      | "earmark"
      | "discreet"
    >
  > & {
    /** One for each participant that it is aimed at. */
    targets?: Target[];
    /** Minor actions that it takes beside its own. */
    extraMinors?: number;
    /** In place of the action's usual one. */
    cost?: keyof ActionCounts;
    /** An earlier card has spent the action that it is part of. */
    prepaid?: boolean;
    /** It is taken out of turn. */
    anytime?: boolean;
  };

export type OptionChoices = Partial<Record<keyof Options, { value: string; label: Text }[]>>;

/** Something that a character can do. It does not know which ruleset will resolve it. */
export interface Action extends Roles {
  id: string;
  label: Text;
  group: string;
  /** What it tests when nothing else is chosen. */
  test: Test | null;
  /** Its plan changes that test even with nothing chosen, as noise does, so a sheet must ask the plan for the pool. */
  plansTest?: boolean;
  /** What it can be done to, where that depends on the test that is chosen for its targets. */
  toWith?: (options: Options) => Roles["to"] | undefined;
  /** Whom a sheet offers it to, where its test does not tell. */
  isFor?: (character: Character) => boolean;
  img?: string;
  /** The options that shape it, beside those of its roll. */
  terms: readonly (keyof Options)[];
  /** Narrows an option's values, or names them where they are the actor's items. The first is the usual one. */
  choices?: OptionChoices;
  /** Those that depend on who acts, on the target, or on another option. An empty list hides its term. */
  choicesIn?: (circumstances: ActionContext) => OptionChoices;
  /** The part of the catalogue that it reads, which must be loaded first. */
  browses?: keyof CompendiumLookup;
  /** The limits of its numbers, where they are narrower than any action's. The dialog names these and no others. */
  ranges?: Partial<Record<keyof Options, Limit>>;
  /** What its options are unless others are given. */
  usual?: Options;
  /** A `quiet` card goes only to the GM, and to a player who must answer it. A `secret` one is not shown even to its author. */
  audience?: "quiet" | "secret";
  /** The action that it takes in a fight. */
  cost?: keyof ActionCounts;
  /** The ids of the actions that it cannot follow in a round. One that is taken only once lists itself. */
  notAfter?: readonly string[];
  /** For an attack that a group can make: how the actor could bring it to bear on the targets, if at all. */
  reach?: (circumstances: ActionContext) => "inHand" | "atRange" | undefined;
  /** What it uses up for one who joins in, and does not roll. */
  joiningCosts?: (circumstances: ActionContext) => Consequence[];
  /** The dice that it draws before anything else. */
  draws?: number;
  /** Whether it needs to know who else is on the map. */
  area?: boolean;
  /** It is taken in the Matrix, where its targets are icons. */
  virtual?: boolean;
  /** The sorts of icon that it can be aimed at. */
  aims?: readonly string[];
  /** Whether it is aimed at the user's targets as a matter of course. */
  aimed?: boolean;
  /** Whether it can be taken while unconscious. */
  whileHelpless?: boolean;
  /** A question to ask first, for what cannot be had back in play. */
  warning?: Text;
  /** What only the GM may decide. From a player, these options make it a request. */
  forGM?: (options: Options) => Text[];
  plan(circumstances: ActionContext): Plan;
}

/** What follows from the outcome of one kind of action. */
export interface OutcomeResolver {
  /** `hitsAgainst` tells how an optional threat was met. With `only`, no other party's threats are wanted. */
  threats?(
    declaration: Declaration,
    outcome: Outcome,
    hitsAgainst: (id: string) => number | undefined,
    only?: string,
  ): IncomingDamage[];
  /** What one of those brings after it, such as a test of nerve. */
  aftermath?(declaration: Declaration, injury: ResistedDamage, sofar: ResolutionProgress): IncomingDamage[];
  /** In place of the usual ones. */
  verdicts?(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): Verdict[];
  /** Who is caught up in it, and how. The GM can add to them and drop them. */
  roster?(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): Report["roster"];
  /** Those beside the damage itself, which the exchange deals. */
  consequences?(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): Consequence[];
  sequels?(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): FollowUpAction[];
  /** The language keys for beating a target and for failing to. */
  wording?: { won: string; lost: string };
  notes?(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): Text[];
}

export function rolesWith(action: Action, options: Options): Roles {
  return { ...action, to: action.toWith?.(options) ?? action.to };
}

export function optionChoicesOf({ choices, choicesIn }: Action, circumstances: ActionContext): OptionChoices {
  return { ...choices, ...choicesIn?.(circumstances) };
}

export function participantRefOf({
  character,
  distance,
  position,
  unseen,
  obscured,
  covert,
  inscrutable,
  armor,
  wielded,
  treated,
  taken,
  wards,
  estate,
  arcana,
  network,
  crew,
  ...party
}: Participant): ParticipantRef {
  return party;
}
