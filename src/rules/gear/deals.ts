import type { Action } from "../exchange/action";
import { isOneOf, keysOf } from "../lists";
import { concealing } from "../social/noticing";
import { phrase, Refusal } from "../text";
import { buying, searching, taking } from "./buying";
import type { Estate } from "./estate";
import type { Ware } from "./goods";
import { surgery } from "./implants";
import { fencing, giving } from "./parting";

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
