import type { Visibility } from "../../foundry/compat";
import type { Action, OptionChoices } from "../../rules/actions/action";
import type { Options } from "../../rules/actions/options";
import type { Test } from "../../rules/character/test";
import type { Text } from "../../rules/core/text";
import type { Answer, Ruleset } from "../../rules/exchange/ruleset";
import type { ActorOrToken } from "./participants";

/** All that the roll dialog can change. */
export interface RollSetup {
  options: Options;
  targets: ActorOrToken[];
  helpers: Actor.Implementation[];
  visibility: Visibility;
  /** What to do if the rules refuse: the GM waives them, and a player can ask the GM to. */
  overrule: boolean;
  /** The id of the card whose outcome invited it. */
  follows?: string;
}

/** What a setup would come to. */
export interface RollPreview {
  details: Text[];
  costs?: Text[];
  refusals: Text[];
  warning?: Text;
  /** Null when nothing is rolled. */
  answer: Answer | null;
}

/** What the roll dialog is asked to fill in: for a new action, or for a prompt on a card. */
export interface RollForm {
  title: Text;
  ruleset: Ruleset;
  actor: Actor.Implementation | null;
  test: Test | null;
  /** The options of the action itself. A prompt has none. */
  terms: readonly (keyof Options)[];
  ranges?: Action["ranges"];
  /** The values that the action lists for them. Throws a Refusal for bad input. */
  choicesFor?(setup: RollSetup): OptionChoices;
  /** Whether it begins an exchange, and so can have helpers, an audience and a request to the GM. */
  isNew: boolean;
  /** Whether it has targets even when no opposition is chosen. */
  aimed: boolean;
  /** Whom it can be aimed at, where that is not whoever the user knows of. */
  candidates?: Actor.Implementation[];
  /** Whether the rules let it be done to someone, and let someone help with it. A prompt has neither targets nor helpers. */
  canTarget?(other: Actor.Implementation): boolean;
  canHelp?(other: Actor.Implementation): boolean;
  setup: RollSetup;
  /** Whom it is aimed at with these options, unless the dialog names someone. */
  targetsFor(options: Options): ActorOrToken[];
  /** Throws a Refusal for bad input. */
  preview(setup: RollSetup): RollPreview;
}
