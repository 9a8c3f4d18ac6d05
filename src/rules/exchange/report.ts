import type { Track } from "../character/monitors";
import type { Test } from "../character/test";
import type { Die, Glitch } from "../dice/score";
import type { Sum } from "../parts";
import type { Text } from "../text";
import type { Consequence } from "./consequence";

/** How the action went against one target. Null means not known yet. */
export interface TargetOutcome {
  party: string;
  success: boolean | null;
  netHits: number;
  /** The target's own roll. */
  pool: number | null;
  hits: number | null;
  glitch: Glitch;
}

/** How the action went, in terms that hold under every ruleset. */
export interface Outcome {
  pool: number;
  hits: number;
  glitch: Glitch;
  /** Null until it is known, and for a roll with nothing to beat. */
  success: boolean | null;
  netHits: number;
  /** How often the acting side has rolled: once, but for an extended test. */
  attempts: number;
  targets: TargetOutcome[];
}

/** Damage that an outcome threatens someone with. */
export interface Threat {
  /** Unique in the exchange. */
  id: string;
  party: string;
  track: Track;
  value: Sum;
  resistance: Test;
}

/** A threat with the GM's edit, as the card shows it. */
export interface Harm extends Threat {
  value: Figure;
}

/** Harm once it has been resisted. */
export interface Injury extends Harm {
  boxes: number;
}

/** A number on the card, which the GM can edit. */
export interface Figure extends Sum {
  field: string;
  label: Text;
  /** Its parts are shown only to those who may see this party's sheet. */
  party: string;
}

export interface ShownDie extends Die {
  hit: boolean;
  one: boolean;
}

/** One roll, or what stands for it. */
export interface Row {
  id: string;
  party: string;
  label: Text;
  dice: ShownDie[];
  /** The pool or the score. */
  rating: Figure;
  hits?: Figure;
  glitch: Glitch;
  notes: Text[];
}

export interface Verdict {
  label: Text;
  tone: "success" | "failure" | "neutral";
}

/** What a card shows. Each message stores the report as it stood, for the day when the rules have changed. */
export interface Report {
  undone: boolean;
  verdicts: Verdict[];
  rows: Row[];
  figures: Figure[];
  notes: Text[];
  outcome: Outcome;
  injuries: Pick<Injury, "party" | "track" | "boxes">[];
  consequences: Consequence[];
}

export const NO_OUTCOME: Outcome = {
  pool: 0,
  hits: 0,
  glitch: "none",
  success: null,
  netHits: 0,
  attempts: 0,
  targets: [],
};

export function figuresOf({ rows, figures }: Report): Figure[] {
  return [...rows.flatMap(({ rating, hits }) => (hits ? [rating, hits] : [rating])), ...figures];
}
