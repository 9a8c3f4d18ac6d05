import type { Character } from "../character/character";
import type { Test } from "../character/test";
import type { Readings } from "../readings";
import type { Text } from "../text";
import type { Consequence } from "./consequence";
import type { Declaration, Party, Target } from "./declaration";
import type { Options } from "./options";
import type { Injury, Outcome, Threat } from "./report";

/** A party, with what the rules need to know of them now. */
export interface Participant extends Party {
  character: Character | null;
  /** In metres from the one who acts, if there is a map. */
  distance?: number;
}

export interface Circumstances {
  actor: Participant;
  targets: Participant[];
  helpers: Participant[];
  options: Options;
  inCombat: boolean;
  readings: Readings;
}

/** An action's own share of a declaration. */
export type Plan = Pick<Declaration, "kind"> &
  Partial<Pick<Declaration, "facts" | "details" | "test" | "threshold" | "needsHit" | "costs" | "refusals">> & {
    /** One for each participant that it is aimed at. */
    targets?: Target[];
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
  threats?(declaration: Declaration, outcome: Outcome): Threat[];
  /** Those beside the damage itself, which the exchange deals. */
  consequences?(declaration: Declaration, outcome: Outcome, injuries: Injury[]): Consequence[];
  /** The language keys for beating a target and for failing to. */
  wording?: { won: string; lost: string };
  notes?(declaration: Declaration, outcome: Outcome): Text[];
}

export function partyOf({ character, distance, ...party }: Participant): Party {
  return party;
}
