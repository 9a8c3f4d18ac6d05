import type { Action } from "../actions/action";
import { refusal } from "../core/text";
import { concealAction } from "../social/concealment";
import { isOneOf, keysOf } from "../util/lists";
import type { CharacterAssets } from "./assets";
import { buyAction, findSellerAction, takeAction } from "./buying";
import { surgeryAction } from "./implants";
import { fenceAction, giveItemAction } from "./selling";
import type { ShopItem } from "./trade-item";

/** The actions that can be taken on any one item. The `ware` option names the item. */
export const TRADE_ACTIONS = {
  "gear.buy": buyAction,
  "gear.search": findSellerAction,
  "gear.take": takeAction,
  "gear.give": ({ goods }) => giveItemAction(goods),
  "gear.fence": ({ goods }, assets) => fenceAction(goods, assets),
  "gear.surgery": ({ goods }) => surgeryAction(goods),
  "gear.conceal": ({ goods }) => concealAction(goods),
} satisfies Record<string, (item: ShopItem, assets: CharacterAssets) => Action>;

export function isTradeActionId(id: unknown): id is keyof typeof TRADE_ACTIONS {
  return isOneOf(keysOf(TRADE_ACTIONS), id);
}

/** Builds a trade action for an item. The actor must own the item, except for buying, taking and searching. */
export function tradeActionFor(
  id: keyof typeof TRADE_ACTIONS,
  item: ShopItem,
  actor: { uuid: string; name: string },
  assets: CharacterAssets,
): Action {
  if (item.owner !== actor.uuid && !["gear.buy", "gear.take", "gear.search"].includes(id))
    throw refusal("SR6.Invalid.notOwned", { item: item.goods.name, name: actor.name });
  return TRADE_ACTIONS[id](item, assets);
}
