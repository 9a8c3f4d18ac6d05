import type { Character } from "../character/character";
import type { Test } from "../character/test";
import type { HouseRules } from "../house";
import type { Point } from "../range";
import type { Readings } from "../readings";
import type { Text } from "../text";
import type { Consequence } from "./consequence";
import type { Declaration, Party, Target } from "./declaration";
import type { Options } from "./options";
import type { Injury, Outcome, Report, Threat, Verdict } from "./report";
import type { Actions } from "./round";

/** A party, with what the rules need to know of them now. */
export interface Participant extends Party {
  character: Character | null;
  /** In metres from the one who acts, if there is a map. */
  distance?: number;
  /** On the map, in metres. */
  position?: Point;
  /** The UUID of the weapon in their hand, if that is beyond doubt. */
  wielded?: string;
  /** The armor that they wear. */
  armor?: { uuid: string; rating: number };
  /** The treatments that their present injuries have had. */
  treated?: Record<"firstAid" | "medkit", boolean>;
  /** The ids of the actions that they have taken in this round. */
  taken?: readonly string[];
}

export interface Circumstances {
  actor: Participant;
  targets: Participant[];
  helpers: Participant[];
  options: Options;
  /** For one who is in a fight. */
  fight?: { round: string; left: Actions; taken?: readonly string[] };
  /** The others of the actor's group who can act with them. */
  group?: Character[];
  /** For an action that covers an area, if there is a map. */
  map?: { uuid: string; aim?: Point; bystanders: Participant[] };
  readings: Readings;
  house: HouseRules;
}

/** An action's own share of a declaration. */
export type Plan = Pick<Declaration, "kind"> &
  Partial<
    Pick<
      Declaration,
      "facts" | "details" | "test" | "threshold" | "needsHit" | "costs" | "refusals" | "actor" | "split" | "favours"
    >
  > & {
    /** One for each participant that it is aimed at. */
    targets?: Target[];
    /** Minor actions that it takes beside its own. */
    extraMinors?: number;
    /** In place of the action's usual one. */
    cost?: keyof Actions;
    /** It is taken out of turn. */
    anytime?: boolean;
  };

/** Something that a character can do. It does not know which ruleset will resolve it. */
export interface Action {
  id: string;
  label: Text;
  img?: string;
  group: string;
  /** What it tests when nothing else is chosen. */
  test: Test | null;
  /** The options that shape it, beside those of its roll. */
  terms: readonly (keyof Options)[];
  /** Narrows an option's values, or names them where they are the actor's items. The first is the usual one. */
  choices?: Partial<Record<keyof Options, { value: string; label: Text }[]>>;
  /** The action that it takes in a fight. */
  cost?: keyof Actions;
  /** The ids of the actions that it cannot follow in a round. One that is taken only once lists itself. */
  notAfter?: readonly string[];
  /** The dice that it draws before anything else. */
  draws?: number;
  /** Whether it needs to know who else is on the map. */
  area?: boolean;
  /** Whether it is aimed at the user's targets as a matter of course. */
  aimed?: boolean;
  /** Whether it can be taken while unconscious. */
  whileHelpless?: boolean;
  /** A question to ask first, for what cannot be had back in play. */
  warning?: Text;
  plan(circumstances: Circumstances): Plan;
}

/** What follows from the outcome of one kind of action. */
export interface Kind {
  /** `hitsAgainst` tells how an optional threat was met. With `only`, no other party's threats are wanted. */
  threats?(
    declaration: Declaration,
    outcome: Outcome,
    hitsAgainst: (id: string) => number | undefined,
    only?: string,
  ): Threat[];
  /** What one of those brings after it, such as a test of nerve. */
  aftermath?(declaration: Declaration, injury: Injury): Threat[];
  /** In place of the usual ones. */
  verdicts?(declaration: Declaration, outcome: Outcome, injuries: Injury[]): Verdict[];
  /** Who is caught up in it, and how. The GM can add to them and drop them. */
  roster?(declaration: Declaration, outcome: Outcome, injuries: Injury[]): Report["roster"];
  /** Those beside the damage itself, which the exchange deals. */
  consequences?(declaration: Declaration, outcome: Outcome, injuries: Injury[]): Consequence[];
  /** The language keys for beating a target and for failing to. */
  wording?: { won: string; lost: string };
  notes?(declaration: Declaration, outcome: Outcome, injuries: Injury[]): Text[];
}

export function partyOf({
  character,
  distance,
  position,
  armor,
  wielded,
  treated,
  taken,
  ...party
}: Participant): Party {
  return party;
}
