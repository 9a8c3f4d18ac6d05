import type { Visibility } from "../foundry/compat";
import type { Test } from "../rules/character/test";
import type { Action } from "../rules/exchange/action";
import type { Options } from "../rules/exchange/options";
import type { Answer } from "../rules/exchange/ruleset";
import type { Text } from "../rules/text";
import type { Someone } from "./participants";

/** All that the roll dialog can change. */
export interface Setup {
  options: Options;
  targets: Someone[];
  helpers: Actor.Implementation[];
  visibility: Visibility;
  /** What to do if the rules refuse: the GM waives them, and a player can ask the GM to. */
  overrule: boolean;
}

/** What a setup would come to. */
export interface Preview {
  details: Text[];
  refusals: Text[];
  warning?: Text;
  /** Null when nothing is rolled. */
  answer: Answer | null;
}

/** What the roll dialog is asked to fill in: for a new action, or for a prompt on a card. */
export interface RollForm {
  title: Text;
  actor: Actor.Implementation | null;
  test: Test | null;
  /** The options of the action itself. A prompt has none. */
  terms: readonly (keyof Options)[];
  choices?: Action["choices"];
  /** Whether it begins an exchange, and so can have helpers, an audience and a request to the GM. */
  isNew: boolean;
  /** Whether it has targets even when no opposition is chosen. */
  aimed: boolean;
  setup: Setup;
  /** Whom it is aimed at with these options, unless the dialog names someone. */
  targetsFor(options: Options): Someone[];
  /** Throws a Refusal for bad input. */
  preview(setup: Setup): Preview;
}
