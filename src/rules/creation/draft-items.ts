import type { Character } from "../character/character";
import type { Text } from "../core/text";
import type { Legality } from "../gear/trade-item";
import type { OptionalRules } from "../settings/optional-rules";
import type { Draft } from "./draft";

interface BoughtPart {
  name: string;
  availability: number;
  legality: Legality;
  quantity: number;
}

/** An item or a vehicle of a draft, as creation needs to know it. It has the one part that fits its type. */
export interface DraftItem {
  id: string;
  name: string;
  type: string;
  /** What makes another the same as it: its entry, and what is chosen on it. */
  likeness: string;
  /** How many of its likeness can be had, if there is a limit. */
  most?: number;
  /** It is of a type that this world lacks, as when its module is off. */
  isUnknown?: boolean;
  /** It asks for a choice, and has none. */
  isUnchosen?: boolean;
  /** A negative quality's Karma is below 0. */
  quality?: { karma: number; allowsMentor?: boolean };
  /** The price is for all of them, with what is fitted. `parts` are it and its add-ons. */
  ware?: { price: number; parts: BoughtPart[]; faults: Text[] };
  /** An implant does not combine with another that has one of these tags. */
  exclusive?: readonly string[];
  combines?: string;
  /** For a bonded focus: what that has cost, and its Force. */
  bond?: { karma: number; force: number };
  contact?: { connection: number; loyalty: number };
  /** The picks that it takes. A native language takes none. */
  learning?: { picks: number; isNative: boolean };
  adeptsOnly?: boolean;
  /** Why a power that a qi focus is to pay for would not work. */
  hindrance?: Text;
}

/** A draft, with what the rules make of it. */
export interface Build {
  draft: Draft;
  picks: readonly DraftItem[];
  character: Character;
  house?: OptionalRules;
}

export const FORMULA_TYPES: readonly string[] = ["spell", "ritual"];

export function ofType(picks: readonly DraftItem[], ...types: readonly string[]): DraftItem[] {
  return picks.filter(({ type }) => types.includes(type));
}
