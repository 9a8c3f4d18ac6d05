import type { Character } from "../character/character";
import type { Text } from "../core/text";
import type { Legality } from "../gear/trade-item";
import type { ItemType } from "../items/item-types";
import type { OptionalRules } from "../settings/optional-rules";
import type { Draft } from "./draft";

export const CORE_STEPS = [
  ...(["priorities", "metatype", "magic", "attributes", "skills"] as const),
  ...(["qualities", "karma", "gear", "contacts", "knowledge"] as const),
];
export type CreationStep = (typeof CORE_STEPS)[number] | ItemType;

interface BoughtPart {
  name: string;
  availability: number;
  legality: Legality;
  quantity: number;
}

/** An item or a vehicle in a draft, as the creation rules see it. Of the optional parts, it has the one that fits its type. */
export interface DraftItem<System = unknown> {
  id: string;
  name: string;
  type: string;
  system: System;
  /** A key that is equal for duplicates. It is made of the compendium entry and any choice made on the item. */
  likeness: string;
  /** How many items with this `likeness` a character may have, if there is a limit. */
  most?: number;
  /** The item's type does not exist in this world, as when its module is off. */
  isUnknown?: boolean;
  /** The item asks for a choice, and none has been made. */
  isUnchosen?: boolean;
  /** A negative quality's Karma is below 0. */
  quality?: { karma: number; allowsMentor?: boolean };
  /** `price` is for the whole quantity, with its installed mods. `parts` are the item itself and its mods. */
  purchase?: { price: number; parts: BoughtPart[]; faults: Text[] };
  /** An implant does not combine with another that has one of these tags. */
  exclusive?: readonly string[];
  combines?: string;
  /** For a bonded focus: the Karma cost of bonding it, and its Force. */
  bond?: { karma: number; force: number };
  contact?: { connection: number; loyalty: number };
  /** For a knowledge skill or a language: how many free picks it takes. A native language takes none. */
  learning?: { picks: number; isNative: boolean };
  adeptsOnly?: boolean;
  /** For a power that a qi focus is to pay for: the reason why it would not work. */
  whyUnpaid?: Text;
}

/** A draft, with its items and the character that the rules derive from them. */
export interface Build {
  draft: Draft;
  picks: readonly DraftItem[];
  character: Character;
  house?: OptionalRules;
}

export function ofType(picks: readonly DraftItem[], ...types: readonly string[]): DraftItem[] {
  return picks.filter(({ type }) => types.includes(type));
}
