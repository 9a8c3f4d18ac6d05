// Finding an item, and buying it.

import * as v from "valibot";
import type { Action, ActionContext, OutcomeResolver, Participant, Plan } from "../actions/action";
import type { Options } from "../actions/options";
import { planTest } from "../actions/test-actions";
import { freeLedgerLine, type Consequence } from "../changes/consequence";
import { NATURES, NO_NATURES, PERSONAS } from "../character/nature";
import { traitTest } from "../character/test";
import { totalOf } from "../core/breakdown";
import { phrase, Refusal, Text } from "../core/text";
import { namedChoice, requireAssets, type CharacterAssets } from "./assets";
import { GRADES, refusalsForImplant, surgeryWounds } from "./implants";
import { livingCost } from "./lifestyle";
import { acceptsMod, checkInstall } from "./mods";
import { payNuyen } from "./money";
import {
  describeAvailability,
  markedUp,
  nameWithCount,
  receiveTradeItem,
  surchargesOn,
  type ShopItem,
  type TradeItem,
} from "./trade-item";

type Choices = NonNullable<Action["choices"]>;

/**
 * The values of the `seller` option that are not contacts. A licence's id is a value too, and means a shop where the buyer
 * shows that licence.
 */
const FOUND = "found";
const SHOP = "shop";

/** The values of the `into` option for a purchase that is not installed in another item. */
const LOOSE = "loose";
const SURGERY = "surgery";
const INSTALLED = "installed";

function variantIn({ ratings, ...ware }: ShopItem, { rating, grade }: Options): TradeItem {
  if (rating !== undefined && ratings && (rating < ratings.min || rating > ratings.max))
    throw new Refusal(phrase("SR6.Invalid.rating", { name: ware.goods.name, ...ratings }));
  return rating === undefined && grade === undefined ? ware.goods : ware.variant({ rating, grade });
}

function variantOptions({ ratings, goods }: ShopItem): Pick<Action, "terms" | "choices" | "usual" | "ranges"> {
  return {
    terms: ["ware", ...(ratings ? (["rating"] as const) : []), ...(goods.implant ? (["grade"] as const) : [])],
    choices: { grade: GRADES.map((value) => ({ value, label: phrase(`SR6.Grade.${value}`) })) },
    ranges: { rating: ratings },
    usual: ratings && { rating: goods.addOn.rating ?? ratings.min },
  };
}

function sellersFor({ legality }: TradeItem, { contacts, sins }: CharacterAssets): Choices["seller"] {
  const licenses =
    legality === "licensed" ? sins.flatMap((sin) => sin.licenses.map((license) => ({ sin, license }))) : [];
  return [
    { value: FOUND, label: phrase("SR6.Seller.found") },
    ...contacts.map(({ id, name, connection }) => ({
      value: id,
      label: phrase("SR6.Seller.contact", { name, connection }),
    })),
    ...licenses.map(({ sin, license }) => ({
      value: license.id,
      label: phrase("SR6.Seller.showing", { license: license.name, sin: sin.name }),
    })),
    ...(licenses.length > 0 ? [] : [{ value: SHOP, label: phrase("SR6.Seller.shop") }]),
  ];
}

function destinationsFor(
  { addOn, implant, model, isLifestyle }: TradeItem,
  { hosts, vehicles = [] }: CharacterAssets,
): NonNullable<Choices["into"]> {
  const ways = [...(implant && !implant.needsHost ? [SURGERY, INSTALLED] : []), LOOSE];
  const unfitted = ways.map((value) => ({ value, label: phrase(`SR6.Into.${value}`) }));
  const fitted = hosts.filter((host) => acceptsMod(host, addOn)).map(namedChoice);
  const aboard = model || isLifestyle ? [] : vehicles.map(({ uuid: value, name: label }) => ({ value, label }));
  // A licence is made for one SIN, so for a licence the SINs come first in the list.
  return addOn.fitsIn.includes("sin") ? [...fitted, ...unfitted, ...aboard] : [...unfitted, ...fitted, ...aboard];
}

function refusalsForSale(goods: TradeItem, seller: string, { contacts, sins }: CharacterAssets): Text[] {
  const { name, availability, legality } = goods;
  const contact = contacts.find(({ id }) => id === seller);
  if (contact && availability > contact.connection)
    return [
      phrase("SR6.Refusal.connection", { name, availability, contact: contact.name, connection: contact.connection }),
    ];
  if (contact || seller === FOUND || legality === "legal") return [];
  if (legality === "illegal") return [phrase("SR6.Refusal.illegal", { name })];
  return sins.some(({ licenses }) => licenses.some(({ id }) => id === seller))
    ? []
    : [phrase("SR6.Refusal.unlicensed", { name })];
}

/** Splits a stack before a mod is installed. The mod goes onto one item, so the rest of the stack becomes a separate item. */
function splitStack({ uuid }: Participant, host: CharacterAssets["hosts"][number]): Consequence[] {
  if (host.quantity < 2) return [];
  return [
    { key: "split", uuid: host.uuid, change: { type: "stock", amount: 1 - host.quantity } },
    { key: "spares", uuid, change: { type: "gain", name: host.name }, cargo: host.spares() },
  ];
}

/** Delivers a purchase to its buyer: carried, put into a vehicle, installed in another item, or implanted. */
function delivery(
  buyer: Participant,
  goods: TradeItem,
  quantity: number,
  into: string,
): Required<Pick<Plan, "costs" | "refusals">> {
  const { name, implant, addOn } = goods;
  const { hosts, vehicles } = requireAssets(buyer);
  const vehicle = vehicles?.find(({ uuid }) => uuid === into);
  if (vehicle) return { costs: [receiveTradeItem(vehicle, goods, quantity, false)], refusals: [] };
  const host = hosts.find(({ id }) => id === into);
  if ((into !== LOOSE || goods.model) && quantity > 1) throw new Refusal(phrase("SR6.Invalid.oneAtATime", { name }));
  if (host) {
    const { mount, refusals } = checkInstall(host, addOn);
    const label = phrase("SR6.Consequence.fitted", { name, host: host.name });
    const cargo = goods.cargo({ quantity, equipped: true });
    return {
      costs: [
        { key: "receive", uuid: host.uuid, change: { type: "gain", name, mount }, cargo, label },
        ...splitStack(buyer, host),
      ],
      refusals,
    };
  }
  if (!implant || into === LOOSE) return { costs: [receiveTradeItem(buyer, goods, quantity, !implant)], refusals: [] };
  return {
    costs: [
      receiveTradeItem(buyer, goods, quantity, true),
      ...(into === SURGERY ? surgeryWounds(buyer, implant.essence) : []),
    ],
    refusals: refusalsForImplant(buyer.name, buyer.character, name, implant.essence),
  };
}

function priceFor(buyer: Participant, goods: TradeItem, quantity: number, markup: number): number {
  const { stacks, lifestyles } = requireAssets(buyer);
  const taxed = lifestyles.some((own) => own.taxed && own.uuid === stacks.get(goods.stack ?? "")?.uuid);
  const each = goods.isLifestyle ? livingCost({ ...goods, taxed }, buyer.character) : goods.price;
  return markedUp((each * quantity * (100 + markup)) / 100, totalOf(surchargesOn(goods, buyer.character)));
}

function planPurchase(ware: ShopItem, usualPlace: string, context: ActionContext): Plan {
  const { actor, options } = context;
  const { quantity = 1, markup = 0, seller = FOUND, into = usualPlace } = options;
  const goods = variantIn(ware, options);
  const assets = requireAssets(actor);
  const payment = payNuyen(actor, priceFor(actor, goods, quantity, markup), nameWithCount(goods, quantity));
  const delivered = delivery(actor, goods, quantity, into);
  const sin = assets.sins.find(({ licenses }) => licenses.some(({ id }) => id === seller));
  const { rating } = goods.addOn;
  return {
    kind: "plain",
    details: [
      ...(ware.ratings && rating !== null ? [phrase("SR6.Sheet.ratingFigure", { rating })] : []),
      ...(options.grade ? [phrase(`SR6.Grade.${options.grade}`)] : []),
      describeAvailability(goods),
      ...(goods.implant ? [phrase("SR6.Detail.essence", { essence: goods.implant.essence })] : []),
      ...surchargesOn(goods, actor.character).map(({ label, value }) =>
        phrase("SR6.Detail.surcharge", { label, signed: value }),
      ),
      ...(markup === 0 ? [] : [phrase("SR6.Detail.markup", { signed: markup })]),
      ...assets.contacts.filter(({ id }) => id === seller).map(({ name }) => phrase("SR6.Money.from", { name })),
      ...(sin ? [phrase("SR6.Detail.scanned", { name: sin.name })] : []),
    ],
    // A shop that sells licensed gear checks the buyer's SIN.
    next: sin && { action: `item.${sin.id}`, options: { papers: seller } },
    costs: [
      ...(payment.costs.length > 0 ? payment.costs : [freeLedgerLine(actor, "nuyen", nameWithCount(goods, quantity))]),
      ...delivered.costs,
    ],
    refusals: [...refusalsForSale(goods, seller, assets), ...payment.refusals, ...delivered.refusals],
  };
}

export function buyAction(ware: ShopItem, assets: CharacterAssets): Action {
  const { goods } = ware;
  const { terms, choices, usual, ranges } = variantOptions(ware);
  const into = destinationsFor(goods, assets);
  return {
    id: "gear.buy",
    label: phrase("SR6.Trade.buy", { name: goods.name }),
    img: goods.img,
    group: "trade",
    by: NATURES,
    to: NO_NATURES,
    test: null,
    terms: [...terms, "quantity", "seller", "into", "markup"],
    choices: { ...choices, seller: sellersFor(goods, assets), into },
    ranges,
    usual: { ...usual, quantity: Math.max(1, goods.quantity) },
    audience: "quiet",
    forGM: ({ markup = 0 }) => (markup < 0 ? [phrase("SR6.Refusal.discount")] : []),
    plan: (context) => planPurchase(ware, into[0]?.value ?? LOOSE, context),
  };
}

/**
 * The action that takes an item for free. Vehicles need it: an item is simply dropped on a sheet, but a vehicle is an actor,
 * which only a GM can create.
 */
export function takeAction({ goods }: ShopItem): Action {
  return {
    id: "gear.take",
    label: goods.name,
    img: goods.img,
    group: "trade",
    by: NATURES,
    to: NO_NATURES,
    test: null,
    terms: ["ware"],
    audience: "quiet",
    whileHelpless: true,
    plan: ({ actor }) => ({ kind: "plain", costs: [receiveTradeItem(actor, goods, 1)] }),
  };
}

/** The action that searches the Matrix for a seller. The item's Availability is the threshold. */
export function findSellerAction(ware: ShopItem): Action {
  const test = {
    ...traitTest(["electronics", "intuition"]),
    label: phrase("SR6.Trade.matrixSearch"),
    tags: ["matrix.matrixSearch"],
  };
  return {
    id: "gear.search",
    label: phrase("SR6.Trade.search", { name: ware.goods.name }),
    img: ware.goods.img,
    group: "trade",
    by: PERSONAS,
    to: NO_NATURES,
    test,
    ...variantOptions(ware),
    plan(context) {
      const goods = variantIn(ware, context.options);
      const options = { threshold: Math.max(1, goods.availability), interval: "tenMinutes" } as const;
      const { details = [], ...plan } = planTest(test, { ...context, targets: [], options });
      const facts = phrase("SR6.Trade.buy", { name: goods.name });
      return {
        ...plan,
        kind: "search",
        facts,
        interval: options.interval,
        details: [describeAvailability(goods), ...details],
      };
    },
  };
}

export const searchResolver: OutcomeResolver = {
  sequels: ({ facts, options: { ware, rating, grade } }, { success }) =>
    success && v.is(Text, facts) ? [{ label: facts, action: "gear.buy", options: { ware, rating, grade } }] : [],
};
