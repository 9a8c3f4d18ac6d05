import type { Visibility } from "../../foundry/compat";
import type { OptionChoices } from "../../rules/actions/action";
import type { OptionTable } from "../../rules/actions/options";
import type { Options } from "../../rules/actions/roll-options";
import type { Test } from "../../rules/character/test";
import type { Text } from "../../rules/core/text";
import type { Answer, Ruleset } from "../../rules/exchange/ruleset";
import type { ActorOrToken } from "./participants";

/** All that the roll dialog can change. */
export interface RollSetup {
  options: Options;
  targets: ActorOrToken[];
  helpers: SR6Actor[];
  visibility: Visibility;
  /** Whether to go ahead if the rules refuse: the GM waives the refusals, and a player asks the GM to. */
  overrule: boolean;
  /** The id of the card that offered this action as a follow-up. */
  follows?: string;
}

/** The roll, costs and refusals that a setup would give. */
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
  actor: SR6Actor | null;
  test: Test | null;
  /** The options of the action itself. A prompt has none. */
  options: OptionTable;
  /** The values that the action lists for its options with this setup. Throws a Refusal for bad input. */
  choicesFor?(setup: RollSetup): OptionChoices;
  /** Whether the roll begins an exchange, and so can have helpers, an audience and a request to the GM. */
  isNew: boolean;
  /** Whether the action has targets even when no opposition is chosen. */
  aimed: boolean;
  /** The actors that can be targeted. By default, everyone whom the user knows of. */
  candidates?: SR6Actor[];
  /** Whether the rules let an actor be the target, or a helper. A prompt has neither targets nor helpers. */
  canTarget?(other: SR6Actor): boolean;
  canHelp?(other: SR6Actor): boolean;
  setup: RollSetup;
  /** The targets with these options, unless the user picks some in the dialog. */
  targetsFor(options: Options): ActorOrToken[];
  /** Throws a Refusal for bad input. */
  preview(setup: RollSetup): RollPreview;
}
