import type { Participant } from "../actions/action";
import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import type { Part } from "../core/breakdown";
import { LIMITS } from "../core/limits";
import { phrase, type Text } from "../core/text";
import { LEGALITIES, type Legality, type TradeItem } from "../items/trade-item";
import { requireAssets, type CharacterAssets } from "./assets";

/** The item that a trade action is about. When it is bought, `variant` gives it at another rating or grade. */
export interface ShopItem {
  goods: TradeItem;
  /** The UUID of the actor who has the item. */
  owner: string | null;
  ratings?: { min: number; max: number };
  variant(changes: { rating?: number; grade?: string }): TradeItem;
}

const FOUND_AT = ["everyday", "everyday", "specialist", "rare", "trade", "trade", "custom", "military", "military"];

/** What a buyer pays above the list price, in percent. A lifestyle has surcharges of its own. */
export function surchargesOn(
  goods: Pick<TradeItem, "isArmor" | "isLifestyle">,
  buyer: Pick<Character, "modifiers"> | null,
): Part[] {
  const targets = goods.isLifestyle ? [] : ["gearCost", ...(goods.isArmor ? ["armorCost"] : [])];
  return targets.flatMap((target) => buyer?.modifiers.counting(target) ?? []);
}

/** Adds a percentage to a price and rounds up to whole nuyen. Floating-point error is rounded away first. */
export function markedUp(price: number, percent: number): number {
  return Math.max(0, Math.ceil(Math.round(price * (100 + percent)) / 100));
}

export function availabilityCode({ availability, legality }: Pick<TradeItem, "availability" | "legality">): Text {
  return phrase(`SR6.Availability.${legality}`, { availability });
}

export function describeAvailability(goods: Pick<TradeItem, "availability" | "legality">): Text {
  const where = phrase(`SR6.FoundAt.${FOUND_AT[goods.availability] ?? "barely"}`);
  return phrase("SR6.Detail.availability", { code: availabilityCode(goods), where });
}

export function nameWithCount({ name }: TradeItem, count: number): Text {
  return count === 1 ? name : phrase("SR6.Trade.counted", { name, count });
}

/** Whether a consequence, or its entry in a receipt, moves an item to or from an owner. */
export function movesTradeItem({ key }: { key: string }): boolean {
  return key === "receive" || key === "part";
}

/**
 * The state of an item that arrives in a vehicle: the vehicle's parts are equipped at once. Undefined for cargo, which
 * includes a gun in a vehicle with no mount.
 */
export function stateAboard(
  { part }: TradeItem,
  { carrier }: CharacterAssets,
): { equipped: true; active?: true } | undefined {
  if (!carrier || !part || (part === "gun" && !carrier.takesGuns)) return undefined;
  return part === "autosoft" ? { equipped: true, active: true } : { equipped: true };
}

/** Gives items to a participant. They are added to a stack of the same item, if there is one with room. */
export function receiveTradeItem(
  to: Pick<Participant, "uuid" | "name" | "assets">,
  goods: TradeItem,
  quantity: number,
  equipped?: boolean,
): Consequence {
  const label = phrase("SR6.Consequence.gets", { name: to.name, goods: nameWithCount(goods, quantity) });
  if (goods.model)
    return {
      key: "vehicle",
      uuid: to.uuid,
      change: { type: "summon", model: goods.model, data: {}, options: [] },
      label,
    };
  const stack = requireAssets(to).stacks.get(goods.stack ?? "");
  if (stack && stack.quantity + quantity <= LIMITS.count.max)
    return { key: "receive", uuid: stack.uuid, change: { type: "stock", amount: quantity }, label };
  const cargo = goods.cargo({ quantity, equipped, ...stateAboard(goods, requireAssets(to)) });
  return { key: "receive", uuid: to.uuid, change: { type: "gain", name: goods.name }, cargo, label };
}

/** Takes items from their owner. If none would be left, the item itself is deleted. */
export function removeTradeItem(from: Participant, goods: TradeItem, quantity: number): Consequence {
  const label = phrase("SR6.Consequence.partsWith", { name: from.name, goods: nameWithCount(goods, quantity) });
  return quantity < goods.quantity
    ? { key: "part", uuid: goods.uuid, change: { type: "stock", amount: -quantity }, label }
    : { key: "part", uuid: from.uuid, change: { type: "lose", id: goods.id, quantity }, label };
}

export { LEGALITIES, type TradeItem, type Legality } from "../items/trade-item"; // TEMP
