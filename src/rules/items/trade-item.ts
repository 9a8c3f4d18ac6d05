import type { Character } from "../character/character";
import type { Part } from "../core/breakdown";
import type { AddOn } from "./mods";
import type { Stock } from "./stock";

export const LEGALITIES = ["legal", "licensed", "illegal"] as const;
export type Legality = (typeof LEGALITIES)[number];

/** A physical item, as it is bought, sold and handed over. */
export interface TradeItem extends Stock {
  /** The price of one, including its installed mods. */
  price: number;
  availability: number;
  legality: Legality;
  concealability: number;
  addOn: AddOn;
  /** For an item that stacks: a key that is equal for items that go in one stack. */
  stack?: string;
  implant?: { essence: number; installed: boolean; needsHost: boolean };
  isLifestyle?: boolean;
  /** The item's role in a vehicle, if it is more than cargo. */
  part?: "gun" | "modification" | "autosoft";
  isArmor?: boolean;
  /** A hacker has triggered one explosive of the stack, which has yet to go off. */
  isTriggered?: boolean;
  /** For a vehicle, which is an actor: the UUID of the actor to copy. */
  model?: string;
  /** The data for a new copy of this item. */
  cargo(changes: { quantity: number; equipped?: boolean; active?: boolean }): unknown;
}

/** Whether an item with this type and this `fitsIn` list is armor or an armor mod. */
export function isArmor(type: string, fitsIn: readonly unknown[]): boolean {
  return type === "armor" || (type === "accessory" && (fitsIn.includes("armor") || fitsIn.includes("fullBodyArmor")));
}

export const USUAL_CONCEALABILITY = { grenade: 4, other: 3 };

/** What a buyer pays above the list price, in percent. A lifestyle has surcharges of its own. */
export function surchargesOn(
  goods: Pick<TradeItem, "isArmor" | "isLifestyle">,
  buyer: Pick<Character, "modifiers"> | null,
): Part[] {
  if (!buyer || goods.isLifestyle) return [];
  return [...buyer.modifiers.counting("gearCost"), ...(goods.isArmor ? buyer.modifiers.counting("armorCost") : [])];
}

/** Adds a percentage to a price and rounds up to whole nuyen. Floating-point error is rounded away first. */
export function markedUp(price: number, percent: number): number {
  return Math.max(0, Math.ceil(Math.round(price * (100 + percent)) / 100));
}

/** Whether a consequence, or its entry in a receipt, moves an item to or from an owner. */
export function movesTradeItem({ key }: { key: string }): boolean {
  return key === "receive" || key === "part";
}
