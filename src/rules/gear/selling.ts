// Handing an item over, and fencing it.

import * as v from "valibot";
import type { Action, Circumstances, Kind } from "../actions/action";
import { planTest } from "../actions/test-actions";
import { Consequence, counting } from "../changes/consequence";
import { BEINGS, NATURES, NOTHING, SOLID } from "../character/nature";
import { skillTest } from "../character/test";
import { phrase, Refusal, Text } from "../core/text";
import { named, type Estate } from "./assets";
import { recipientIn } from "./money";
import { counted, parting, receiving, type Goods } from "./trade-item";

const FENCE_PERCENT = 10;

/** How many are to go, and why they cannot. */
function lotOf(goods: Goods, { options }: Circumstances): { quantity: number; refusals: Text[] } {
  const { name, quantity: count, implant, isTriggered } = goods;
  const { quantity = count } = options;
  if (quantity > count || count < 1) throw new Refusal(phrase("SR6.Refusal.stock", { name, count }));
  const refusals = [
    ...(implant?.installed ? [phrase("SR6.Refusal.implanted", { name })] : []),
    ...(isTriggered ? [phrase("SR6.Refusal.triggered", { name })] : []),
  ];
  return { quantity, refusals };
}

function lotTerms({ img, quantity }: Goods): Pick<Action, "img" | "group" | "terms" | "usual" | "ranges"> {
  const isMany = quantity > 1;
  return {
    img,
    group: "trade",
    terms: isMany ? ["ware", "quantity"] : ["ware"],
    usual: isMany ? { quantity } : {},
    ranges: { quantity: { min: 1, max: quantity } },
  };
}

export function giving(goods: Goods): Action {
  return {
    ...lotTerms(goods),
    id: "gear.give",
    by: NATURES,
    to: [...SOLID, "matrix"],
    label: phrase("SR6.Trade.give", { name: goods.name }),
    test: null,
    aimed: true,
    whileHelpless: true,
    plan(circumstances) {
      const { quantity, refusals } = lotOf(goods, circumstances);
      // It arrives put away, so that it changes none of its new owner's numbers unasked.
      const received = receiving(recipientIn(circumstances), goods, quantity, false);
      return { kind: "plain", costs: [parting(circumstances.actor, goods, quantity), received], refusals };
    },
  };
}

export function fencedFor(listPrice: number, extraHits: number): number {
  return Math.floor((listPrice * (FENCE_PERCENT + extraHits)) / 100);
}

const Sale = v.object({ price: v.number(), note: Text, goods: Consequence });

export function fencing(goods: Goods, { contacts }: Estate): Action {
  const test = { ...skillTest("influence"), specialization: "negotiation" };
  const lot = lotTerms(goods);
  return {
    ...lot,
    id: "gear.fence",
    by: BEINGS,
    to: NOTHING,
    label: phrase("SR6.Trade.fence", { name: goods.name }),
    test,
    terms: [...lot.terms, "contact", "threshold", "against"],
    choices: { contact: contacts.map(named) },
    plan(circumstances) {
      const { actor, options } = circumstances;
      const { quantity, refusals } = lotOf(goods, circumstances);
      const contact = contacts.find(({ id }) => id === options.contact) ?? contacts[0];
      const price = goods.price * quantity;
      const note = phrase("SR6.Money.fenced", { goods: counted(goods, quantity) });
      const { details = [], ...plan } = planTest(test, { ...circumstances, targets: [] }, { threshold: 0 });
      return {
        ...plan,
        kind: "fence",
        facts: { price, note, goods: parting(actor, goods, quantity) } satisfies v.InferOutput<typeof Sale>,
        details: [
          ...(contact ? [phrase("SR6.Money.to", { name: contact.name })] : []),
          phrase("SR6.Detail.fenced", { price, least: fencedFor(price, 0) }),
          ...(options.threshold ? details : []),
        ],
        refusals: [...(contact ? [] : [phrase("SR6.Refusal.noFence", { name: actor.name })]), ...refusals],
      };
    },
  };
}

export const fence: Kind = {
  consequences: ({ actor, facts }, { success, netHits }) =>
    success && v.is(Sale, facts)
      ? [facts.goods, ...counting("sale", actor, "nuyen", fencedFor(facts.price, netHits), facts.note)]
      : [],
};
