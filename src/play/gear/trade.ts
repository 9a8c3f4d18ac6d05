// Builds the actions that buy, sell and hand over an item or a vehicle.

import * as v from "valibot";
import { ActorData } from "../../data/actors/character";
import { assetsFromData, shopItemOf } from "../../data/gear/assets";
import { vehicleOf, type VehicleData } from "../../data/vehicles/vehicle";
import { isActor, isItem } from "../../foundry/documents";
import { schemasOf } from "../../rules/actions/options";
import type { Options } from "../../rules/actions/roll-options";
import { refusal } from "../../rules/core/text";
import { parseOrRefuse } from "../../rules/core/validation";
import { isTradeActionId, tradeActionFor } from "../../rules/gear/trade-actions";
import { TRADE_OPTIONS } from "../../rules/gear/trade-item";
import type { LoadedAction } from "../actions/action-extensions";
import { mayBrowse } from "../secrets/knowledge";

/** The item or the vehicle that a deal is about, from the world or from a compendium. */
export async function shopItemAt(uuid: string | undefined): Promise<SR6Item | VehicleData | undefined> {
  if (uuid === undefined) return undefined;
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  const goods = isItem(found) ? found : isActor(found) && vehicleOf(found);
  if (!goods || !mayBrowse(isItem(goods) ? goods : goods.parent)) throw refusal("SR6.Invalid.ware", { uuid });
  return goods;
}

export async function loadTradeAction(id: string, options: Options): Promise<LoadedAction | undefined> {
  const goods = await shopItemAt(parseOrRefuse(v.object(schemasOf(TRADE_OPTIONS)), options).ware);
  if (!isTradeActionId(id)) return undefined;
  return {
    owner: isItem(goods) ? goods.actor : null,
    actionFor(actor) {
      if (!(actor?.system instanceof ActorData)) throw refusal("SR6.Invalid.actor");
      if (!goods) throw refusal("SR6.Invalid.ware", { uuid: "" });
      return tradeActionFor(id, shopItemOf(goods), actor, assetsFromData(actor.system));
    },
  };
}
