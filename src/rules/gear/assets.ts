// What someone owns and owes, and how they stand, as the rules between fights need to know it.

import type { Participant } from "../actions/action";
import type { LanguageLevel } from "../actions/test-actions";
import type { Stock } from "../combat/stock";
import type { Part } from "../core/breakdown";
import { phrase, Refusal } from "../core/text";
import type { ModParent } from "./mods";

export interface Contact {
  id: string;
  uuid: string;
  name: string;
  img?: string;
  connection: number;
  loyalty: number;
  /** They are in the police, or in security. */
  police: boolean;
}

/** A SIN or a licence. `path` leads from the SIN's item to it. */
export interface FakeId {
  id: string;
  uuid: string;
  path: string;
  name: string;
  rating: number;
  real: boolean;
  burned: boolean;
}

export interface Sin extends FakeId {
  img?: string;
  licenses: FakeId[];
}

export interface Lifestyle {
  uuid: string;
  name: string;
  price: number;
  /** Those that are paid for, with the present one. */
  months: number;
  /** It is to be paid for again when they run out. */
  kept: boolean;
  /** It is linked to a real SIN. */
  taxed: boolean;
}

export interface Faction {
  uuid: string;
  name: string;
  heat: number;
}

/** An item that Karma can buy. It has the optional parts that fit its type. */
export interface LearnedItem {
  id: string;
  uuid: string;
  type: string;
  key: string;
  name: string;
  chooses: string;
  choice: string;
  rating: number | null;
  karma?: number;
  isNegative?: boolean;
  level?: LanguageLevel;
  alchemical?: boolean;
  teacher?: string;
}

export interface CharacterAssets {
  nuyen: number;
  karma: number;
  reputation: number;
  heat: number;
  factions: Faction[];
  contacts: Contact[];
  sins: Sin[];
  lifestyles: Lifestyle[];
  /** What their gear costs each month. */
  upkeep: Part[];
  /** `spares` gives the data for a new item that holds all of a stack but one. */
  hosts: (ModParent & { spares(): unknown })[];
  learned: LearnedItem[];
  /** The items that more of the same are added to, by what makes them the same. */
  stacks: Map<string, Stock>;
  /** Those that they own, to which what they buy can be delivered. */
  vehicles?: { uuid: string; name: string; estate: () => CharacterAssets }[];
  /** For a vehicle's own estate. */
  carrier?: { takesGuns: boolean };
}

export function requireAssets({ estate, name }: Pick<Participant, "name" | "estate">): CharacterAssets {
  if (!estate) throw new Refusal(phrase("SR6.Invalid.someone", { name }));
  return estate();
}

export function namedChoice({ id, name }: { id: string; name: string }): { value: string; label: string } {
  return { value: id, label: name };
}
