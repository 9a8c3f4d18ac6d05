import type { Action } from "../actions/action";
import { phrase, Refusal } from "../core/text";
import { concealing } from "../social/concealment";
import { isOneOf, keysOf } from "../util/lists";
import type { Estate } from "./assets";
import { buying, searching, taking } from "./buying";
import { surgery } from "./implants";
import { fencing, giving } from "./selling";
import type { Ware } from "./trade-item";

/** The actions that are about any one item, which the option `ware` names. */
export const DEALS = {
  "gear.buy": buying,
  "gear.search": searching,
  "gear.take": taking,
  "gear.give": ({ goods }) => giving(goods),
  "gear.fence": ({ goods }, estate) => fencing(goods, estate),
  "gear.surgery": ({ goods }) => surgery(goods),
  "gear.conceal": ({ goods }) => concealing(goods),
} satisfies Record<string, (ware: Ware, estate: Estate) => Action>;

export function isDeal(id: unknown): id is keyof typeof DEALS {
  return isOneOf(keysOf(DEALS), id);
}

/** Only buying, taking and searching can be about an item that is not the actor's own. */
export function dealIn(
  id: keyof typeof DEALS,
  ware: Ware,
  actor: { uuid: string; name: string },
  estate: Estate,
): Action {
  if (ware.owner !== actor.uuid && !["gear.buy", "gear.take", "gear.search"].includes(id))
    throw new Refusal(phrase("SR6.Invalid.notOwned", { item: ware.goods.name, name: actor.name }));
  return DEALS[id](ware, estate);
}
