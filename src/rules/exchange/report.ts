import * as v from "valibot";
import { TRACKS, type Track } from "../character/monitors";
import type { Test } from "../character/test";
import { Sum } from "../parts";
import { Text } from "../text";
import { Consequence } from "./consequence";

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
const Outcome = v.object({
  pool: v.number(),
  hits: v.number(),
  glitch: Glitch,
  /** Null until it is known, and for a roll with nothing to beat. */
  success: v.nullable(v.boolean()),
  netHits: v.number(),
  /** How often the acting side has rolled: once, but for an extended test. */
  attempts: v.number(),
  targets: v.array(TargetOutcome),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** A number on the card, which the GM can edit. Its parts are shown only to those who may see its party's sheet. */
const Figure = v.object({ ...Sum.entries, field: v.string(), label: Text, party: v.string() });
export type Figure = v.InferOutput<typeof Figure>;

/** Damage that an outcome threatens someone with, or a number that they must match with a test. */
export interface Threat {
  /** Unique in the exchange. */
  id: string;
  party: string;
  /** Null when what is left of it is not damage. */
  track: Track | null;
  value: Sum;
  /** Null when it cannot be resisted. */
  resistance: Test | null;
  /** The roll is on offer until its party makes another, and nothing waits for it. */
  optional?: boolean;
  /** This many Physical boxes become Stun. */
  softening?: number;
}

/** A threat with the GM's edit, as the card shows it. */
export interface Harm extends Threat {
  value: Figure;
}

/** Harm once it has been resisted. */
export interface Injury extends Harm {
  /** What is left of it. */
  boxes: number;
  hits: number;
  reaction?: string;
  boost?: string;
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
const Row = v.object({
  id: v.string(),
  party: v.string(),
  label: Text,
  dice: v.array(ShownDie),
  /** The pool or the score. */
  rating: Figure,
  hits: v.optional(Figure),
  glitch: Glitch,
  notes: v.array(Text),
});
export type Row = v.InferOutput<typeof Row>;

const Verdict = v.object({ label: Text, tone: v.picklist(["success", "failure", "neutral"]) });
export type Verdict = v.InferOutput<typeof Verdict>;

/** What a card shows. Each message stores the report as it stood, for the day when the rules have changed. */
export const Report = v.object({
  undone: v.boolean(),
  verdicts: v.array(Verdict),
  rows: v.array(Row),
  figures: v.array(Figure),
  roster: v.array(v.object({ party: v.string(), label: Text })),
  notes: v.array(Text),
  outcome: Outcome,
  injuries: v.array(v.object({ party: v.string(), track: v.picklist(TRACKS), boxes: v.number() })),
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
  verdicts: [],
  rows: [],
  figures: [],
  roster: [],
  notes: [],
  outcome: NO_OUTCOME,
  injuries: [],
  consequences: [],
};

export function figuresOf({ rows, figures }: Report): Figure[] {
  return [...rows.flatMap(({ rating, hits }) => (hits ? [rating, hits] : [rating])), ...figures];
}
