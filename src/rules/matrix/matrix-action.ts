// One thing done in the Matrix, as a row of a table: its pool, what opposes it, the access that it takes, and its effect.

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

/** `network` is a persona, a host or a vehicle as a whole. */
export type MatrixTargetType = "network" | "vehicle" | "device" | "file";

/** The table as it is for one target, or for none. */
export interface MatrixContext extends ActionContext {
  hacker: MatrixParticipant;
  /** The hacker's, with any boost. */
  attributes: MatrixAttributes;
  target?: MatrixParticipant;
  icon?: Icon;
  defender?: MatrixDefender;
  /** With the network that covers the target. */
  link: MatrixAccess;
  access: AccessLevel;
  /** It is the hacker's own. */
  isOwn: boolean;
}

/** A deed's own share of its plan. */
export interface MatrixPlan extends Pick<
  Plan,
  "test" | "threshold" | "details" | "costs" | "refusals" | "cost" | "draws" | "interval" | "anytime" | "needsNetHit"
> {
  /** Dice for the hacker. */
  extra?: Part[];
  pools?: DefensePools;
  /** In place of the usual. Null is none. */
  opposition?: Test | null;
  /** What the target adds to its dice and its Defense Rating. */
  shield?: { dice: Part[]; rating: Part[] };
  attackRating?: Part[];
  access?: AccessLevel;
  /** Those who take part beside any target. */
  others?: Target[];
  /** What its effect needs to know. */
  data?: unknown;
}

/** What a card keeps of one target. */
export const MatrixTargetData = v.object({
  presence: PersonaSnapshot,
  icon: v.optional(Icon),
  /** The Firewall that resists damage. */
  firewall: v.number(),
  /** The network that covers it, with the id of the device that carries that, and the hacker's link to it. */
  root: v.object({ uuid: v.string(), device: v.string(), isHost: v.boolean() }),
  link: MatrixAccess,
  data: v.optional(v.unknown()),
});
export type MatrixTargetData = v.InferOutput<typeof MatrixTargetData>;

export type MatrixTarget = PersonaOnCard & Omit<MatrixTargetData, "presence">;

/** How a deed went. */
export interface MatrixResult extends ResolutionState {
  hacker: PersonaOnCard;
  data: unknown;
  /** The Overwatch that it adds. */
  drawn: number;
  won: boolean;
  netHits: number;
  /** Its net hits, for an effect that is measured in those alone. */
  measure: number;
}

/** How it went against one target. */
export interface TargetResult extends MatrixResult {
  victim: MatrixTarget;
}

export interface MatrixAction
  extends
    Partial<DefensePools>,
    Pick<Action, "isFor" | "audience" | "notAfter" | "usual" | "browses" | "choices" | "img"> {
  id: string;
  /** In place of the one that its id names. */
  label?: Text;
  test?: Test;
  illegal?: boolean;
  /** The attribute that it is linked to. */
  link?: "attack" | "sleaze";
  cost?: Action["cost"];
  threshold?: number;
  access?: AccessLevel;
  /** What it can be aimed at. */
  aims?: readonly MatrixTargetType[];
  /** With no target it is aimed at the hacker's own network, and with `ownOnly` never at another. */
  ownToo?: boolean;
  ownOnly?: boolean;
  /** It has any number of targets. */
  wide?: boolean;
  /** It is an attack, which a decoy can draw off and which programs add to. */
  harms?: boolean;
  /** Unless it is aimed at another it goes nowhere, so that neither noise nor a stalled persona stops it. */
  local?: boolean;
  terms?: Action["terms"];
  choicesIn?: (setting: MatrixContext) => OptionChoices;
  plan?: (setting: MatrixContext) => MatrixPlan;
  verdicts?: OutcomeResolver["verdicts"];
  /** For each target that it beats, and for each that it does not. */
  onWin?: (strike: TargetResult) => ActionEffects;
  onLoss?: (strike: TargetResult) => ActionEffects;
  /** Once, whatever its targets. */
  after?: (result: MatrixResult, strikes: TargetResult[]) => ActionEffects;
}
