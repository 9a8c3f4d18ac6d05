// One thing done in the Matrix, as a row of a table: its pool, what opposes it, the access that it takes, and its effect.

import * as v from "valibot";
import type { Action, Circumstances, Kind, Listed, Plan } from "../actions/action";
import type { Fallout, Unfolding } from "../actions/action-effects";
import { Link, type Access } from "../character/matrix-access";
import type { Spread } from "../character/persona";
import type { Test } from "../character/test";
import type { Part } from "../core/breakdown";
import type { Text } from "../core/text";
import type { Target } from "../exchange/declaration";
import type { Defender, Pools } from "./defense";
import { Icon, type Node } from "./network";
import { Presence, type Present } from "./persona-snapshot";

/** `network` is a persona, a host or a vehicle as a whole. */
export type Aim = "network" | "vehicle" | "device" | "file";

/** The table as it is for one target, or for none. */
export interface Setting extends Circumstances {
  hacker: Node;
  /** The hacker's, with any boost. */
  attributes: Spread;
  target?: Node;
  icon?: Icon;
  defender?: Defender;
  /** With the network that covers the target. */
  link: Link;
  access: Access;
  /** It is the hacker's own. */
  isOwn: boolean;
}

/** A deed's own share of its plan. */
export interface Share extends Pick<
  Plan,
  "test" | "threshold" | "details" | "costs" | "refusals" | "cost" | "draws" | "interval" | "anytime" | "needsNetHit"
> {
  /** Dice for the hacker. */
  extra?: Part[];
  pools?: Pools;
  /** In place of the usual. Null is none. */
  opposition?: Test | null;
  /** What the target adds to its dice and its Defense Rating. */
  shield?: { dice: Part[]; rating: Part[] };
  attackRating?: Part[];
  access?: Access;
  /** Those who take part beside any target. */
  others?: Target[];
  /** What its effect needs to know. */
  data?: unknown;
}

/** What a card keeps of one target. */
export const Mark = v.object({
  presence: Presence,
  icon: v.optional(Icon),
  /** The Firewall that resists damage. */
  firewall: v.number(),
  /** The network that covers it, with the id of the device that carries that, and the hacker's link to it. */
  root: v.object({ uuid: v.string(), device: v.string(), isHost: v.boolean() }),
  link: Link,
  data: v.optional(v.unknown()),
});
export type Mark = v.InferOutput<typeof Mark>;

export type Victim = Present & Omit<Mark, "presence">;

/** How a deed went. */
export interface Result extends Unfolding {
  hacker: Present;
  data: unknown;
  /** The Overwatch that it adds. */
  drawn: number;
  won: boolean;
  netHits: number;
  /** Its net hits, for an effect that is measured in those alone. */
  measure: number;
}

/** How it went against one target. */
export interface Strike extends Result {
  victim: Victim;
}

export interface Deed
  extends Partial<Pools>, Pick<Action, "isFor" | "audience" | "notAfter" | "usual" | "browses" | "choices" | "img"> {
  id: string;
  /** In place of the one that its id names. */
  label?: Text;
  test?: Test;
  illegal?: boolean;
  /** The attribute that it is linked to. */
  link?: "attack" | "sleaze";
  cost?: Action["cost"];
  threshold?: number;
  access?: Access;
  /** What it can be aimed at. */
  aims?: readonly Aim[];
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
  choicesIn?: (setting: Setting) => Listed;
  plan?: (setting: Setting) => Share;
  verdicts?: Kind["verdicts"];
  /** For each target that it beats, and for each that it does not. */
  onWin?: (strike: Strike) => Fallout;
  onLoss?: (strike: Strike) => Fallout;
  /** Once, whatever its targets. */
  after?: (result: Result, strikes: Strike[]) => Fallout;
}
