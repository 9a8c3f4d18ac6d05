import * as v from "valibot";
import { Options } from "../actions/roll-options";
import { Consequence } from "../changes/consequence";
import { TRACKS, type Track } from "../character/monitors";
import type { Test } from "../character/test";
import { Sum, type Part } from "../core/breakdown";
import { Text } from "../core/text";

const flag = v.optional(v.boolean());
const Glitch = v.picklist(["none", "glitch", "critical"]);

/** How the action went against one target. Null means not known yet. */
const TargetOutcome = v.object({
  party: v.string(),
  success: v.nullable(v.boolean()),
  netHits: v.number(),
  /** The pool of the target's own roll. */
  pool: v.nullable(v.number()),
  hits: v.nullable(v.number()),
  glitch: Glitch,
  /** The reaction and the Edge boost that the target used on their roll. */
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
  /** How many times the acting side has rolled. Only an extended test has more than one. */
  attempts: v.number(),
  /** The minimum net hits that a success counts as, for an effect that is measured only in net hits. */
  atLeast: v.optional(v.number()),
  /** One of the rolls of a split pool was a critical glitch. `glitch` is that of the first. */
  anyCritical: flag,
  targets: v.array(TargetOutcome),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** A number on the card that the GM can edit. Its parts are shown only to users who may see its participant's sheet. */
const EditableNumber = v.object({ ...Sum.entries, field: v.string(), label: Text, party: v.string(), isMoney: flag });
export type EditableNumber = v.InferOutput<typeof EditableNumber>;

/** Whether the dice are rolled against the number, or it follows from them. Any other is one of its participant's ratings. */
export function isPublicNumber({ field }: Pick<EditableNumber, "field">): boolean {
  return /^(pool|hits|score|threshold|given|difficulty|teamwork|harm|damage)\b/.test(field);
}

/** Damage that an outcome deals to a participant before resistance, or a number that they must match with a test. */
export interface IncomingDamage {
  /** Unique in the exchange. */
  id: string;
  party: string;
  /** The condition monitor that takes the damage. Null if this is a test rather than damage. */
  track: Track | null;
  value: Sum;
  /** The resistance test. Null if the damage cannot be resisted. */
  resistance: Test | null;
  /** Set for a test that does not soak damage: `pass` is passed or failed, and for `count` every hit counts. */
  tested?: "pass" | "count";
  /** The damage comes from outside the body, so armor applies. */
  blow?: boolean;
  /** The damage is magical, even if the action is not. */
  magical?: boolean;
  /** The test is only a request, which the participant can decline. */
  declinable?: boolean;
  /** The roll is offered until the participant makes another, and the card does not wait for it. */
  optional?: boolean;
  /** This many Physical boxes become Stun. */
  softening?: number;
  /** The damage is drain, which only rest heals. Up to `stunUpTo` boxes are Stun; with more, all of them are Physical. */
  drain?: { stunUpTo: number };
  /** The participant has no body, so the boxes are described as Matrix damage. */
  bodiless?: boolean;
  /** The boxes go to this device's Matrix monitor, instead of the participant's own monitors. */
  device?: { uuid: string; name: Text };
  /** Replaces the default label of `value`. */
  label?: Text;
  /** The value is a price in nuyen, which can be far larger than a pool. */
  isMoney?: boolean;
}

/** Incoming damage with the GM's edit applied, as the card shows it. */
export interface ShownDamage extends IncomingDamage {
  value: EditableNumber;
  /** Hardened armor or an immunity. It counts as that many automatic hits, and stops damage up to its value outright. */
  hardened?: Part;
}

/** Damage after the resistance test. */
export interface ResistedDamage extends ShownDamage {
  /** The boxes left after resistance. */
  boxes: number;
  hits: number;
  reaction?: string;
  boost?: string;
}

/** The outcome of an exchange, and the damage that has been resisted so far. */
export interface ResolutionProgress {
  outcome: Outcome;
  /** The incoming damage with this id after resistance, or undefined until it has been resisted. */
  injuryFrom: (id: string) => ResistedDamage | undefined;
}

const ShownDie = v.object({
  face: v.number(),
  was: v.optional(v.number()),
  wild: flag,
  extra: flag,
  hit: v.boolean(),
  one: v.boolean(),
});

/** One roll as the card shows it, or one attempt under Reserves. */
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
  takesEdge: flag,
});
export type RollRow = v.InferOutput<typeof RollRow>;

export const Verdict = v.object({ label: Text, tone: v.picklist(["success", "failure", "neutral"]) });
export type Verdict = v.InferOutput<typeof Verdict>;

/** An action that the card offers afterwards, such as paying a contact. The actor takes it, unless `party` names another. */
const FollowUpAction = v.object({ label: Text, action: v.string(), options: Options, party: v.optional(v.string()) });
export type FollowUpAction = v.InferOutput<typeof FollowUpAction>;

/** The fields of a prompt that the card's buttons need. */
const ShownPrompt = v.object({
  id: v.string(),
  party: v.string(),
  label: Text,
  reactions: v.optional(v.array(v.string())),
  repeat: flag,
  optional: flag,
  asks: flag,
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
  /** The targets, except any that a blast missed. */
  involved: v.array(v.object({ party: v.string(), uuid: v.nullable(v.string()), name: Text })),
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

/** The net hits, against one target or overall, for an effect measured only in them. A success gives `atLeast` or more. */
export function effectiveNetHits(outcome: Outcome, against: Pick<Outcome, "success" | "netHits"> = outcome): number {
  return against.success ? Math.max(against.netHits, outcome.atLeast ?? 0) : against.netHits;
}

export function editableNumbersOf({ rows, figures }: Report): EditableNumber[] {
  return [...rows.flatMap(({ rating, hits }) => (hits ? [rating, hits] : [rating])), ...figures];
}
