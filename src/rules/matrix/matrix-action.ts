// The definition of a Matrix action, as a row of a table: its pool, its opposition, the access that it needs, and its
// effect.

import * as v from "valibot";
import type { Action, ActionContext, OptionChoices, OutcomeResolver, Plan } from "../actions/action";
import type { ActionEffects, ResolutionState } from "../actions/action-effects";
import { MatrixAccess, type AccessLevel } from "../character/matrix-access";
import type { MatrixAttributes } from "../character/persona";
import type { Test } from "../character/test";
import type { Part } from "../core/breakdown";
import type { Text } from "../core/text";
import type { Target } from "../exchange/declaration";
import type { DefensePools, MatrixDefender } from "./defense";
import { Icon, type MatrixParticipant } from "./network";
import { PersonaSnapshot, type PersonaOnCard } from "./persona-snapshot";

/** The types of target that a Matrix action can have. `network` means a persona, a host or a vehicle as a whole. */
export type MatrixTargetType = "network" | "vehicle" | "device" | "file";

/** The ActionContext of a Matrix action against one target, or against none. */
export interface MatrixContext extends ActionContext {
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
  /** Data for the action's effect functions. */
  data?: unknown;
}

/** The facts that a card stores about one target. */
export const MatrixTargetData = v.object({
  presence: PersonaSnapshot,
  icon: v.optional(Icon),
  /** The Firewall that resists damage. */
  firewall: v.number(),
  /**
   * The network that covers the target, with the id of the device that runs it. `link` is the hacker's access record for
   * that network.
   */
  root: v.object({ uuid: v.string(), device: v.string(), isHost: v.boolean() }),
  link: MatrixAccess,
  data: v.optional(v.unknown()),
});
export type MatrixTargetData = v.InferOutput<typeof MatrixTargetData>;

export type MatrixTarget = PersonaOnCard & Omit<MatrixTargetData, "presence">;

/** The result of a Matrix action. */
export interface MatrixResult extends ResolutionState {
  hacker: PersonaOnCard;
  data: unknown;
  /** The Overwatch Score that the action adds. */
  drawn: number;
  won: boolean;
  netHits: number;
  /** The net hits, for an effect whose size depends on net hits alone. */
  measure: number;
}

/** The result of a Matrix action against one target. */
export interface TargetResult extends MatrixResult {
  victim: MatrixTarget;
}

export interface MatrixAction
  extends
    Partial<DefensePools>,
    Pick<Action, "isFor" | "audience" | "notAfter" | "usual" | "needsCompendium" | "choices" | "img"> {
  id: string;
  /** Replaces the label that is derived from the id. */
  label?: Text;
  test?: Test;
  illegal?: boolean;
  /** The Matrix attribute that the action is linked to. */
  link?: "attack" | "sleaze";
  cost?: Action["cost"];
  threshold?: number;
  access?: AccessLevel;
  /** The types of target that the action can have. */
  aims?: readonly MatrixTargetType[];
  /**
   * With `ownToo`, the action targets the hacker's own network if no target is chosen. With `ownOnly`, it never targets
   * another.
   */
  ownToo?: boolean;
  ownOnly?: boolean;
  /** True if the action can have any number of targets. */
  wide?: boolean;
  /** True if the action is an attack. A decoy can divert it, and programs add to it. */
  harms?: boolean;
  /**
   * True if the action runs on the hacker's own device. Without an outside target, noise and Data Processing 0 do not block
   * it.
   */
  local?: boolean;
  terms?: Action["terms"];
  choicesIn?: (setting: MatrixContext) => OptionChoices;
  plan?: (setting: MatrixContext) => MatrixPlan;
  verdicts?: OutcomeResolver["verdicts"];
  /** `onWin` runs for each target that the hacker beats, and `onLoss` for each other target. */
  onWin?: (strike: TargetResult) => ActionEffects;
  onLoss?: (strike: TargetResult) => ActionEffects;
  /** Runs once, however many targets there are. */
  after?: (result: MatrixResult, strikes: TargetResult[]) => ActionEffects;
}
