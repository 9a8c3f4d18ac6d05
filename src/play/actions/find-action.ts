import { ActorData } from "../../data/actors/character";
import { assetsFromData, shopItemOf } from "../../data/gear/assets";
import { vehicleOf, type VehicleData } from "../../data/vehicles/vehicle";
import { isActor, isItem } from "../../foundry/documents";
import { TABLE_GROUP, type Action } from "../../rules/actions/action";
import { testNamed } from "../../rules/actions/test-actions";
import { phrase, Refusal } from "../../rules/core/text";
import { isTradeActionId, tradeActionFor } from "../../rules/gear/trade-actions";
import { mayBrowse } from "../secrets/knowledge";
import { actionsOfItem, allActions, needsActor } from "./available-actions";

type ForSale = Item.Implementation | VehicleData;

/** The item or the vehicle that a deal is about, from the world or from a compendium. */
export async function shopItemAt(uuid: string | undefined): Promise<ForSale | undefined> {
  if (uuid === undefined) return undefined;
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  const ware = isItem(found) ? found : isActor(found) && vehicleOf(found);
  if (!ware || !mayBrowse(isItem(ware) ? ware : ware.parent)) throw new Refusal(phrase("SR6.Invalid.ware", { uuid }));
  return ware;
}

function actionNamed(actor: Actor.Implementation | null, id: string, ware?: ForSale): Action | undefined {
  if (!isTradeActionId(id)) return allActions(actor).find((action) => action.id === id) ?? testNamed(id);
  if (!(actor?.system instanceof ActorData)) throw new Refusal(phrase("SR6.Invalid.actor"));
  if (!ware) throw new Refusal(phrase("SR6.Invalid.ware", { uuid: "" }));
  return tradeActionFor(id, shopItemOf(ware), actor, assetsFromData(actor.system));
}

/** `wanted` is an action's id, or an item of the actor's. */
export function findAction(
  actor: Actor.Implementation | null,
  wanted: string | Item.Implementation,
  ware?: ForSale,
): Action {
  if (typeof wanted !== "string" && wanted.parent !== actor) {
    throw new Refusal(phrase("SR6.Invalid.notOwned", { item: wanted.name, name: actor?.name ?? game.user.name }));
  }
  const action = typeof wanted === "string" ? actionNamed(actor, wanted, ware) : actionsOfItem(wanted)[0];
  if (!action && typeof wanted === "string" && wanted.startsWith("item."))
    throw new Refusal(phrase("SR6.Invalid.itemGone", { action: wanted }));
  if (!action)
    throw new Refusal(phrase("SR6.Invalid.action", { action: typeof wanted === "string" ? wanted : wanted.name }));
  if (!actor && needsActor(action)) throw new Refusal(phrase("SR6.Invalid.actor"));
  if (action.group === TABLE_GROUP && !game.user.isGM) throw new Refusal(phrase("SR6.Refusal.onlyGM"));
  return action;
}
