// Handing an item over, and fencing it.

import * as v from "valibot";
import type { Action, ActionContext, OutcomeResolver } from "../actions/action";
import { planTest } from "../actions/test-actions";
import { changeCount, Consequence } from "../changes/consequence";
import { BEINGS, NATURES, NO_NATURES, SOLID } from "../character/nature";
import { skillTest } from "../character/test";
import { phrase, Refusal, Text } from "../core/text";
import { namedChoice, type CharacterAssets } from "./assets";
import { requireRecipient } from "./money";
import { nameWithCount, receiveTradeItem, removeTradeItem, type TradeItem } from "./trade-item";

const FENCE_PERCENT = 10;

/** The quantity to give or sell, and any refusals against parting with the item. */
function quantityToTrade(goods: TradeItem, { options }: ActionContext): { quantity: number; refusals: Text[] } {
  const { name, quantity: count, implant, isTriggered } = goods;
  const { quantity = count } = options;
  if (quantity > count || count < 1) throw new Refusal(phrase("SR6.Refusal.stock", { name, count }));
  const refusals = [
    ...(implant?.installed ? [phrase("SR6.Refusal.implanted", { name })] : []),
    ...(isTriggered ? [phrase("SR6.Refusal.triggered", { name })] : []),
  ];
  return { quantity, refusals };
}

function quantityOptions({ img, quantity }: TradeItem): Pick<Action, "img" | "group" | "terms" | "usual" | "ranges"> {
  const isMany = quantity > 1;
  return {
    img,
    group: "trade",
    terms: isMany ? ["ware", "quantity"] : ["ware"],
    usual: isMany ? { quantity } : {},
    ranges: { quantity: { min: 1, max: quantity } },
  };
}

export function giveItemAction(goods: TradeItem): Action {
  return {
    ...quantityOptions(goods),
    id: "gear.give",
    by: NATURES,
    to: [...SOLID, "matrix"],
    label: phrase("SR6.Trade.give", { name: goods.name }),
    test: null,
    aimed: true,
    whileHelpless: true,
    plan(context) {
      const { quantity, refusals } = quantityToTrade(goods, context);
      // The item arrives unequipped, so that it changes none of its new owner's numbers unasked.
      const received = receiveTradeItem(requireRecipient(context), goods, quantity, false);
      return { kind: "plain", costs: [removeTradeItem(context.actor, goods, quantity), received], refusals };
    },
  };
}

export function fencePrice(listPrice: number, extraHits: number): number {
  return Math.floor((listPrice * (FENCE_PERCENT + extraHits)) / 100);
}

const Sale = v.object({ price: v.number(), note: Text, goods: Consequence });

export function fenceAction(goods: TradeItem, { contacts }: CharacterAssets): Action {
  const test = { ...skillTest("influence"), specialization: "negotiation" };
  const lot = quantityOptions(goods);
  return {
    ...lot,
    id: "gear.fence",
    by: BEINGS,
    to: NO_NATURES,
    label: phrase("SR6.Trade.fence", { name: goods.name }),
    test,
    terms: [...lot.terms, "contact", "threshold", "against"],
    choices: { contact: contacts.map(namedChoice) },
    plan(context) {
      const { actor, options } = context;
      const { quantity, refusals } = quantityToTrade(goods, context);
      const contact = contacts.find(({ id }) => id === options.contact) ?? contacts[0];
      const price = goods.price * quantity;
      const note = phrase("SR6.Money.fenced", { goods: nameWithCount(goods, quantity) });
      const { details = [], ...plan } = planTest(test, { ...context, targets: [] }, { threshold: 0 });
      return {
        ...plan,
        kind: "fence",
        facts: { price, note, goods: removeTradeItem(actor, goods, quantity) } satisfies v.InferOutput<typeof Sale>,
        details: [
          ...(contact ? [phrase("SR6.Money.to", { name: contact.name })] : []),
          phrase("SR6.Detail.fenced", { price, least: fencePrice(price, 0) }),
          ...(options.threshold ? details : []),
        ],
        refusals: [...(contact ? [] : [phrase("SR6.Refusal.noFence", { name: actor.name })]), ...refusals],
      };
    },
  };
}

export const fenceResolver: OutcomeResolver = {
  consequences: ({ actor, facts }, { success, netHits }) =>
    success && v.is(Sale, facts)
      ? [facts.goods, ...changeCount("sale", actor, "nuyen", fencePrice(facts.price, netHits), facts.note)]
      : [],
};
