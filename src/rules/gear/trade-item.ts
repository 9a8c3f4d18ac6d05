import * as v from "valibot";
import type { Participant } from "../actions/action";
import { hiddenOption } from "../actions/options";
import type { Consequence } from "../changes/consequence";
import { NATURES, NO_NATURES } from "../character/nature";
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

/** `ware` is the UUID of the item that a trade action is about. */
export const TRADE_OPTIONS = { ware: hiddenOption(v.string()) };

export const TRADE_DEFAULTS = { group: "trade", by: NATURES, to: NO_NATURES, test: null, options: TRADE_OPTIONS };

const FOUND_AT = ["everyday", "everyday", "specialist", "rare", "trade", "trade", "custom", "military", "military"];

export function describeAvailability({ availability, legality }: Pick<TradeItem, "availability" | "legality">): Text {
  const code = phrase(`SR6.Availability.${legality}`, { availability });
  return phrase("SR6.Detail.availability", {
    code,
    where: phrase(`SR6.FoundAt.${FOUND_AT[availability] ?? "barely"}`),
  });
}

export function nameWithCount({ name }: TradeItem, count: number): Text {
  return count === 1 ? name : phrase("SR6.Trade.counted", { name, count });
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
  const { model } = goods;
  if (model) return { key: "vehicle", uuid: to.uuid, change: { type: "summon", model, data: {}, options: [] }, label };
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

export { LEGALITIES, type TradeItem, type Legality } from "../items/trade-item";
