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
