import * as v from "valibot";
import { Options } from "../actions/options";
import { Consequence } from "../changes/consequence";
import { TRACKS, type Track } from "../character/monitors";
import type { Test } from "../character/test";
import { Sum, type Part } from "../core/breakdown";
import { Text } from "../core/text";

const Glitch = v.picklist(["none", "glitch", "critical"]);

/** How the action went against one target. Null means not known yet. */
const TargetOutcome = v.object({
  party: v.string(),
  success: v.nullable(v.boolean()),
  netHits: v.number(),
  /** The target's own roll. */
  pool: v.nullable(v.number()),
  hits: v.nullable(v.number()),
  glitch: Glitch,
  /** What they did with it. */
  reaction: v.optional(v.string()),
  boost: v.optional(v.string()),
});
export type TargetOutcome = v.InferOutput<typeof TargetOutcome>;

/** How the action went, in terms that hold under every ruleset. */
export const Outcome = v.object({
  pool: v.number(),
  hits: v.number(),
  glitch: Glitch,
  /** Null until it is known, and for a roll with nothing to beat. */
  success: v.nullable(v.boolean()),
  netHits: v.number(),
  /** How often the acting side has rolled: once, but for an extended test. */
  attempts: v.number(),
  /** The least that a success gives of anything that is measured in net hits alone. */
  atLeast: v.optional(v.number()),
  /** One of the rolls of a split pool was a critical glitch. `glitch` is that of the first. */
  anyCritical: v.optional(v.boolean()),
  targets: v.array(TargetOutcome),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** A number on the card, which the GM can edit. Its parts are shown only to those who may see its party's sheet. */
const EditableNumber = v.object({ ...Sum.entries, field: v.string(), label: Text, party: v.string() });
export type EditableNumber = v.InferOutput<typeof EditableNumber>;

/** Whether it is what the dice are rolled against, or follows from them. Any other figure is a rating of its party's. */
export function isPublicNumber({ field }: Pick<EditableNumber, "field">): boolean {
  return /^(pool|hits|score|threshold|given|difficulty|teamwork|harm|damage)\b/.test(field);
}

/** Damage that an outcome threatens someone with, or a number that they must match with a test. */
export interface IncomingDamage {
  /** Unique in the exchange. */
  id: string;
  party: string;
  /** Null when what is left of it is not damage. */
  track: Track | null;
  value: Sum;
  /** Null when it cannot be resisted. */
  resistance: Test | null;
  /** Unless it is to be soaked up: a test that is passed or failed, or one whose every hit counts. */
  tested?: "pass" | "count";
  /** It comes from outside, so that armor stands in its way. */
  blow?: boolean;
  /** It is magic's work, whatever the action is. */
  magical?: boolean;
  /** Its party is only asked, and need not try. */
  declinable?: boolean;
  /** The roll is on offer until its party makes another, and nothing waits for it. */
  optional?: boolean;
  /** This many Physical boxes become Stun. */
  softening?: number;
  /** It is drain, which only rest heals. Up to this many boxes are Stun, and any more are all Physical. */
  drain?: { stunUpTo: number };
  /** Its party has no body, so its boxes are told as Matrix damage. */
  bodiless?: boolean;
  /** Its boxes go to this device's Matrix monitor, and to neither of its party's own. */
  device?: { uuid: string; name: Text };
  /** What its value is called, in place of the usual. */
  label?: Text;
}

/** A threat with the GM's edit, as the card shows it. */
export interface ShownDamage extends IncomingDamage {
  value: EditableNumber;
  /** It is that many automatic hits, and stops a lesser value outright. */
  hardened?: Part;
}

/** Harm once it has been resisted. */
export interface ResistedDamage extends ShownDamage {
  /** What is left of it. */
  boxes: number;
  hits: number;
  reaction?: string;
  boost?: string;
}

/** How an exchange stands, short of what is still to be resisted. */
export interface ResolutionProgress {
  outcome: Outcome;
  /** What is left of the threat with this id, once it has been resisted. */
  injuryFrom: (id: string) => ResistedDamage | undefined;
}

const ShownDie = v.object({
  face: v.number(),
  was: v.optional(v.number()),
  wild: v.optional(v.boolean()),
  extra: v.optional(v.boolean()),
  hit: v.boolean(),
  one: v.boolean(),
});

/** One roll, or what stands for it. */
const RollRow = v.object({
  id: v.string(),
  party: v.string(),
  label: Text,
  dice: v.array(ShownDie),
  /** The pool or the score. */
  rating: EditableNumber,
  hits: v.optional(EditableNumber),
  glitch: Glitch,
  notes: v.array(Text),
  takesEdge: v.optional(v.boolean()),
});
export type RollRow = v.InferOutput<typeof RollRow>;

export const Verdict = v.object({ label: Text, tone: v.picklist(["success", "failure", "neutral"]) });
export type Verdict = v.InferOutput<typeof Verdict>;

/** An action that the outcome invites, such as paying for what a contact knows. It is the actor's, unless it names a party. */
const FollowUpAction = v.object({ label: Text, action: v.string(), options: Options, party: v.optional(v.string()) });
export type FollowUpAction = v.InferOutput<typeof FollowUpAction>;

const NamedParticipant = v.object({ party: v.string(), uuid: v.nullable(v.string()), name: Text });
export type NamedParticipant = v.InferOutput<typeof NamedParticipant>;

/** As much of a prompt as its buttons need. */
const ShownPrompt = v.object({
  id: v.string(),
  party: v.string(),
  label: Text,
  reactions: v.optional(v.array(v.string())),
  repeat: v.optional(v.boolean()),
  optional: v.optional(v.boolean()),
  asks: v.optional(v.boolean()),
});
export type ShownPrompt = v.InferOutput<typeof ShownPrompt>;

/** What a card shows. */
export const Report = v.object({
  undone: v.boolean(),
  awaitsWaiver: v.boolean(),
  /** The GM can add targets and drop them. */
  isOpenEnded: v.boolean(),
  verdicts: v.array(Verdict),
  rows: v.array(RollRow),
  figures: v.array(EditableNumber),
  roster: v.array(v.object({ party: v.string(), label: Text })),
  /** The targets, but for any whom a blast has not caught. */
  involved: v.array(NamedParticipant),
  prompts: v.array(ShownPrompt),
  notes: v.array(Text),
  sequels: v.optional(v.array(FollowUpAction)),
  outcome: Outcome,
  injuries: v.array(v.object({ party: v.string(), track: v.picklist([...TRACKS, "matrix"]), boxes: v.number() })),
  consequences: v.array(Consequence),
});
export type Report = v.InferOutput<typeof Report>;

export const NO_OUTCOME: Outcome = {
  pool: 0,
  hits: 0,
  glitch: "none",
  success: null,
  netHits: 0,
  attempts: 0,
  targets: [],
};

export const EMPTY_REPORT: Report = {
  undone: false,
  awaitsWaiver: false,
  isOpenEnded: false,
  verdicts: [],
  rows: [],
  figures: [],
  roster: [],
  involved: [],
  prompts: [],
  notes: [],
  outcome: NO_OUTCOME,
  injuries: [],
  consequences: [],
};

/** How much a success gives of an effect that is measured in net hits alone, against one target or overall. */
export function effectiveNetHits(
  outcome: Outcome,
  { success, netHits }: Pick<Outcome, "success" | "netHits"> = outcome,
): number {
  return success ? Math.max(netHits, outcome.atLeast ?? 0) : netHits;
}

export function editableNumbersOf({ rows, figures }: Report): EditableNumber[] {
  return [...rows.flatMap(({ rating, hits }) => (hits ? [rating, hits] : [rating])), ...figures];
}
