// The definition of a Matrix action, as a row of a table: its pool, opposition, required access and effect.

import * as v from "valibot";
import type { Action, ActionContext, OptionChoices, OutcomeResolver, Plan, ResolverRef } from "../actions/action";
import { actionBase, type ActionBase } from "../actions/action-base";
import type { ActionEffects, ResolutionState } from "../actions/action-effects";
import { checkboxOption, numberOption, PROMINENT, selectOption, textOption, type ValuesOf } from "../actions/options";
import { MatrixAccess, type AccessLevel } from "../character/matrix-access";
import type { MatrixAttributes } from "../character/persona";
import type { Test } from "../character/test";
import type { Part } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import type { Target } from "../exchange/declaration";
import { Icon } from "../items/icon";
import type { DefensePools, MatrixDefender } from "./defense";
import type { MatrixParticipant } from "./network";
import { PersonaSnapshot, type PersonaOnCard } from "./persona-snapshot";

/** The types of target that a Matrix action can have. `network` means a persona, a host or a vehicle as a whole. */
export type MatrixTargetType = "network" | "vehicle" | "device" | "file";

/** The options that a Matrix action gets for having a target or a test, without listing them. */
export const MATRIX_OPTIONS = {
  /** The id of a device or a file in the target's network. */
  icon: selectOption("SR6.Dialog.icon", PROMINENT),
  cable: checkboxOption("SR6.Dialog.cable"),
  /** Noise that nothing else has counted. */
  noise: numberOption("SR6.Dialog.noise"),
};
type WithMatrixOptions<Own> = typeof MATRIX_OPTIONS & Own;

/** The option for the player's own words, which the card shows. */
export const NOTE = { note: textOption("SR6.Dialog.note", PROMINENT) };

/** The ActionContext of a Matrix action against one target, or against none. */
export interface MatrixContext<Own = object> extends ActionContext<WithMatrixOptions<Own>> {
  hacker: MatrixParticipant;
  /** The hacker's Matrix attributes, including any Edge boost. */
  attributes: MatrixAttributes;
  target?: MatrixParticipant;
  icon?: Icon;
  defender?: MatrixDefender;
  /** The hacker's access record for the network that covers the target. */
  link: MatrixAccess;
  access: AccessLevel;
  /** True if the target is the hacker's own network. */
  isOwn: boolean;
}

/** The part of a Plan that is specific to one Matrix action. */
export interface MatrixPlan extends Pick<
  Plan,
  "test" | "threshold" | "details" | "costs" | "refusals" | "cost" | "draws" | "interval" | "anytime" | "needsNetHit"
> {
  /** Extra dice for the hacker. */
  extra?: Part[];
  pools?: DefensePools;
  /** Replaces the usual defense test. Null means that the action is unopposed. */
  opposition?: Test | null;
  /** Bonuses to the target's dice and Defense Rating. */
  shield?: { dice: Part[]; rating: Part[] };
  attackRating?: Part[];
  access?: AccessLevel;
  /** Participants other than the targets, such as link-locks and hidden icons. */
  others?: Target[];
}

/** What a plan stores for the action's effects. */
type PlanData<Data> = undefined extends Data ? { data?: Data } : { data: Data };

export const MatrixActionFacts = v.object({
  hacker: PersonaSnapshot,
  /** `overwatch` is added to the Overwatch Score whatever is rolled. If `traced` is true, each opposing hit adds 1 more. */
  overwatch: v.number(),
  traced: v.boolean(),
  /** True if the action is an attack, which a decoy can divert. */
  harms: v.boolean(),
  data: v.optional(v.unknown()),
});
export type MatrixActionFacts = v.InferOutput<typeof MatrixActionFacts>;
export type MatrixResolver = (facts: MatrixActionFacts) => ResolverRef;

/** The facts that a card stores about one target. */
export const MatrixTargetData = v.object({
  presence: PersonaSnapshot,
  icon: v.optional(Icon),
  /** The Firewall that resists damage. */
  firewall: v.number(),
  /** The network that covers the target, with the id of the device that runs it. `link` is the hacker's access to it. */
  root: v.object({ uuid: v.string(), device: v.string(), isHost: v.boolean() }),
  link: MatrixAccess,
  data: v.optional(v.unknown()),
});
export type MatrixTargetData = v.InferOutput<typeof MatrixTargetData>;

export type MatrixTarget = PersonaOnCard & Omit<MatrixTargetData, "presence">;

export interface MatrixResult<Own = object, Data = unknown> extends ResolutionState {
  hacker: PersonaOnCard;
  options: ValuesOf<WithMatrixOptions<Own>>;
  data: Data;
  /** The Overwatch Score that the action adds. */
  drawn: number;
  won: boolean;
  netHits: number;
  /** The net hits, for an effect whose size depends on net hits alone. */
  measure: number;
}

export interface TargetResult<Own = object, Data = unknown> extends MatrixResult<Own, Data> {
  victim: MatrixTarget;
}

/** `Own` is the table of the action's own options, and `Data` what its plan stores for its effects. */
export interface MatrixAction<Own = object, Data = unknown>
  extends
    Partial<DefensePools>,
    Pick<OutcomeResolver, "verdicts" | "version">,
    Pick<Action<Own>, "isFor" | "audience" | "notAfter" | "usual" | "needsCompendium" | "options" | "img" | "cost"> {
  id: string;
  /** Replaces the label that is derived from the id. */
  label?: Text;
  test?: Test;
  illegal?: boolean;
  /** The Matrix attribute that the action is linked to. */
  link?: "attack" | "sleaze";
  threshold?: number;
  access?: AccessLevel;
  aims?: readonly MatrixTargetType[];
  /** With `ownToo`, the hacker's own network is the target if none is chosen. With `ownOnly`, it is always the target. */
  ownToo?: boolean;
  ownOnly?: boolean;
  /** True if the action can have any number of targets. */
  wide?: boolean;
  /** True if the action is an attack. A decoy can divert it, and programs add to it. */
  harms?: boolean;
  /** True if the action runs on the hacker's device: with no outside target, noise and Data Processing 0 do not block it. */
  local?: boolean;
  /** The schema of the plan's `data`. Anyone can write a message, so the effects run only if the stored data fits it. */
  data?: v.GenericSchema<Data>;
  choicesIn?(context: MatrixContext<Own>): OptionChoices<Own>;
  plan?(context: MatrixContext<Own>): MatrixPlan & PlanData<NoInfer<Data>>;
  /** `onWin` runs for each target that the hacker beats, and `onLoss` for each other target. */
  onWin?(this: void, result: TargetResult<NoInfer<Own>, NoInfer<Data>>): ActionEffects;
  onLoss?(this: void, result: TargetResult<NoInfer<Own>, NoInfer<Data>>): ActionEffects;
  /** Runs once, however many targets there are. */
  after?(this: void, result: MatrixResult<NoInfer<Own>, NoInfer<Data>>, results: TargetResult[]): ActionEffects;
}

type MatrixRow<Own, Data> = Omit<MatrixAction<Own, Data>, "id">;

/** Types a row's functions by its `options` and its `data`. The action is a Major one unless the row has its own `cost`. */
export function defineMatrixAction<Own extends object, Data = undefined>(
  id: string,
  row: MatrixRow<Own, Data>,
): MatrixAction {
  const action: MatrixAction<Own, Data> = { cost: "major", ...row, id };
  return action;
}

/** The defaults of a Matrix-related action that is not a row of the table: for the living, with no target and no test. */
export function matrixActionNamed(name: string, group: string): ActionBase {
  return actionBase(`matrix.${name}`, phrase(`SR6.MatrixAction.${name}`), group, ["living"]);
}
