import * as v from "valibot";
import type { Action, Participant } from "../actions/action";
import { actionBase } from "../actions/action-base";
import { hiddenOption } from "../actions/options";
import { changeStock, gainItem, type Consequence } from "../changes/consequence";
import { NATURES } from "../character/nature";
import { LIMITS } from "../core/limits";
import { phrase, type Text } from "../core/text";
import type { TradeItem } from "../items/trade-item";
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

export function tradeBasics(verb: string, { name, img }: TradeItem): Omit<Action, "plan"> {
  return {
    ...actionBase(`gear.${verb}`, phrase(`SR6.Trade.${verb}`, { name }), "trade", NATURES),
    img,
    options: TRADE_OPTIONS,
  };
}

const FOUND_AT = ["everyday", "everyday", "specialist", "rare", "trade", "trade", "custom", "military", "military"];

export function describeAvailability({ availability, legality }: Pick<TradeItem, "availability" | "legality">): Text {
  const code = phrase(`SR6.Availability.${legality}`, { availability });
  const where = phrase(`SR6.FoundAt.${FOUND_AT[availability] ?? "barely"}`);
  return phrase("SR6.Detail.availability", { code, where });
}

export function nameWithCount({ name }: TradeItem, count: number): Text {
  return count === 1 ? name : phrase("SR6.Trade.counted", { name, count });
}

type Equipped = { equipped: true; active?: true };
type Recipient = Pick<Participant, "uuid" | "name" | "assets">;

/** How a vehicle's part arrives in it: equipped at once. Undefined for cargo, which includes a gun that has no mount. */
export function stateAboard({ part }: TradeItem, { carrier }: CharacterAssets): Equipped | undefined {
  if (!carrier || !part || (part === "gun" && !carrier.takesGuns)) return undefined;
  return part === "autosoft" ? { equipped: true, active: true } : { equipped: true };
}

/** Gives items to a participant. They are added to a stack of the same item, if there is one with room. */
export function addGoods(to: Recipient, goods: TradeItem, quantity: number, equipped?: boolean): Consequence {
  const label = phrase("SR6.Consequence.gets", { name: to.name, goods: nameWithCount(goods, quantity) });
  const { model } = goods;
  if (model) return { key: "vehicle", uuid: to.uuid, change: { type: "summon", model, data: {}, options: [] }, label };
  const stack = requireAssets(to).stacks.get(goods.stack ?? "");
  if (stack && stack.quantity + quantity <= LIMITS.count.max)
    return changeStock("receive", stack.uuid, quantity, label);
  const cargo = goods.cargo({ quantity, equipped, ...stateAboard(goods, requireAssets(to)) });
  return gainItem("receive", to.uuid, goods.name, cargo, label);
}

/** Takes items from their owner. If none would be left, the item itself is deleted. */
export function removeGoods(from: Participant, goods: TradeItem, quantity: number): Consequence {
  const label = phrase("SR6.Consequence.partsWith", { name: from.name, goods: nameWithCount(goods, quantity) });
  return quantity < goods.quantity
    ? changeStock("part", goods.uuid, -quantity, label)
    : { key: "part", uuid: from.uuid, change: { type: "lose", id: goods.id, quantity }, label };
}

export type { Legality, TradeItem } from "../items/trade-item";
