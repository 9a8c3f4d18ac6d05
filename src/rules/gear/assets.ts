// A character's assets, as the rules outside combat see them: what they own and owe, their Reputation and their Heat.

import type { Action, Participant } from "../actions/action";
import { tableActionNamed } from "../actions/table-actions";
import type { LanguageLevel } from "../actions/test-actions";
import { changeCount, type Payment } from "../changes/consequence";
import type { Part } from "../core/breakdown";
import { phrase, refusal, type Text } from "../core/text";
import type { ModParent } from "../items/mods";
import type { Stock } from "../items/stock";

interface OwnedItem {
  id: string;
  uuid: string;
  name: string;
}

export interface Contact extends OwnedItem {
  img?: string;
  connection: number;
  loyalty: number;
  /** Whether the contact is in the police or in security. */
  police: boolean;
}

/** A SIN or a licence, which is fake unless `real` is set. `path` leads to it from the SIN's item. */
export interface FakeId extends OwnedItem {
  path: string;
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
  /** The months that are paid for, including the present one. */
  months: number;
  /** Whether to renew the lifestyle when the paid months run out. */
  kept: boolean;
  /** Whether the lifestyle is linked to a real SIN, and so is taxed. */
  taxed: boolean;
}

export interface Faction {
  uuid: string;
  name: string;
  heat: number;
}

/** An item that Karma can buy. It has the optional parts that fit its type. */
export interface LearnedItem extends OwnedItem {
  type: string;
  key: string;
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
  /** The monthly costs of the character's gear. */
  upkeep: Part[];
  /** The items that can take mods. `spares` gives the data for a new item that holds all of a stack but one. */
  hosts: (ModParent & { spares(): unknown })[];
  learned: LearnedItem[];
  /** The stacks that identical items are added to, keyed by `TradeItem.stack`. */
  stacks: Map<string, Stock>;
  /** The character's own vehicles, to which purchases can be delivered. */
  vehicles?: { uuid: string; name: string; assets: () => CharacterAssets }[];
  /** Set only when these assets are a vehicle's. */
  carrier?: { takesGuns: boolean };
}

export function requireAssets({ assets, name }: Pick<Participant, "name" | "assets">): CharacterAssets {
  if (!assets) throw refusal("SR6.Invalid.someone", { name });
  return assets();
}

export function payKarma(one: Participant, amount: number, note: Text): Payment {
  const { karma } = requireAssets(one);
  const refusals = amount > karma ? [phrase("SR6.Cannot.karma", { name: one.name, amount, karma })] : [];
  return { costs: changeCount("karma", one, "karma", -amount, note), refusals };
}

/** The basics of an action that the GM takes on the assets of several characters. */
export function tableBasics(name: string): Omit<Action, "plan"> {
  return { ...tableActionNamed(name), to: ["living"] };
}

declare module "../actions/action" {
  interface Participant {
    /** The participant's money, SINs, licences and standing. A function, so that the data is gathered only when needed. */
    assets?: () => CharacterAssets;
  }
}
