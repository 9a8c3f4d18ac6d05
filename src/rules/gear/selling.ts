// Handing an item over, and fencing it.

import * as v from "valibot";
import { defineAction, type Action } from "../actions/action";
import { numberOption, PROMINENT, selectOption, toOptionChoices, type Option } from "../actions/options";
import { sharedOptions } from "../actions/roll-options";
import { planTest } from "../actions/test-actions";
import { changeCount, Consequence } from "../changes/consequence";
import { BEINGS, SOLID } from "../character/nature";
import { skillTest } from "../character/test";
import { phrase, refusal, Text } from "../core/text";
import type { TradeItem } from "../items/trade-item";
import { registerResolver } from "../registry";
import type { CharacterAssets } from "./assets";
import { requireRecipient } from "./money";
import { addGoods, nameWithCount, removeGoods, TRADE_OPTIONS, tradeBasics } from "./trade-item";

const FENCE_PERCENT = 10;

/** The quantity to give or sell, and any refusals against parting with the item. */
function quantityToTrade(goods: TradeItem, quantity = goods.quantity): { quantity: number; refusals: Text[] } {
  const { name, quantity: count, implant, isTriggered } = goods;
  if (quantity > count || count < 1) throw refusal("SR6.Refusal.stock", { name, count });
  const refusals = implant?.installed ? [phrase("SR6.Refusal.implanted", { name })] : [];
  if (isTriggered) refusals.push(phrase("SR6.Refusal.triggered", { name }));
  return { quantity, refusals };
}

/** How many to part with. Undefined unless there are several. */
function quantityOption({ quantity: max }: TradeItem): Option<number> | undefined {
  if (max <= 1) return undefined;
  return numberOption("SR6.Dialog.quantity", "quantity", { ...PROMINENT, range: () => ({ min: 1, max }) });
}

export function giveItemAction(goods: TradeItem): Action {
  return defineAction({
    ...tradeBasics("give", goods),
    to: [...SOLID, "matrix"],
    options: { ...TRADE_OPTIONS, quantity: quantityOption(goods) },
    usual: goods.quantity > 1 ? { quantity: goods.quantity } : {},
    aimed: true,
    whileHelpless: true,
    plan(context) {
      const { quantity, refusals } = quantityToTrade(goods, context.options.quantity);
      // The item arrives unequipped, so that it changes none of its new owner's numbers unasked.
      const received = addGoods(requireRecipient(context), goods, quantity, false);
      return { costs: [removeGoods(context.actor, goods, quantity), received], refusals };
    },
  });
}

function fencePrice(listPrice: number, extraHits: number): number {
  return Math.floor((listPrice * (FENCE_PERCENT + extraHits)) / 100);
}

const Sale = v.object({ price: v.number(), note: Text, goods: Consequence });

export function fenceAction(goods: TradeItem, { contacts }: CharacterAssets): Action {
  const test = { ...skillTest("influence"), specialization: "negotiation" };
  return defineAction({
    ...tradeBasics("fence", goods),
    by: BEINGS,
    test,
    options: {
      ...TRADE_OPTIONS,
      contact: selectOption("SR6.Dialog.contact", { ...PROMINENT, choices: toOptionChoices(contacts) }),
      quantity: quantityOption(goods),
      ...sharedOptions("threshold", "against"),
    },
    usual: goods.quantity > 1 ? { quantity: goods.quantity } : {},
    plan(context) {
      const { actor, options } = context;
      const { quantity, refusals } = quantityToTrade(goods, context.options.quantity);
      const contact = contacts.find(({ id }) => id === options.contact) ?? contacts[0];
      const price = goods.price * quantity;
      const note = phrase("SR6.Money.fenced", { goods: nameWithCount(goods, quantity) });
      const { details = [], ...plan } = planTest(test, { ...context, targets: [] }, { threshold: 0 });
      const resolver = fenceResolver({ price, note, goods: removeGoods(actor, goods, quantity) });
      const terms: Text[] = [phrase("SR6.Detail.fenced", { price, least: fencePrice(price, 0) })];
      if (contact) terms.unshift(phrase("SR6.Money.to", { name: contact.name }));
      else refusals.unshift(phrase("SR6.Refusal.noFence", { name: actor.name }));
      return { ...plan, resolver, details: options.threshold ? [...terms, ...details] : terms, refusals };
    },
  });
}

const fenceResolver = registerResolver("fence", Sale, {
  consequences: ({ actor, facts }, { success, netHits }) =>
    success ? [facts.goods, ...changeCount("sale", actor, "nuyen", fencePrice(facts.price, netHits), facts.note)] : [],
});
