// Finding an item, and buying it.

import { defineAction, type Action, type ActionContext, type Participant, type Plan } from "../actions/action";
import {
  labelledChoices,
  numberOption,
  PROMINENT,
  selectOption,
  storedOptions,
  toOptionChoices,
  type OptionChoice,
} from "../actions/options";
import { planTest } from "../actions/test-actions";
import { changeStock, freeLedgerLine, gainItem, type Consequence, type Payment } from "../changes/consequence";
import { PERSONAS } from "../character/nature";
import { traitTest } from "../character/test";
import { totalOf } from "../core/breakdown";
import { phrase, refusal, Text } from "../core/text";
import { acceptsMod, checkInstall } from "../items/mods";
import { markedUp, surchargesOn, type TradeItem } from "../items/trade-item";
import { registerResolver } from "../registry";
import { requireAssets, type CharacterAssets, type Sin } from "./assets";
import { GRADES, refusalsForImplant, surgeryWounds } from "./implants";
import { livingCost } from "./lifestyle";
import { payNuyen } from "./money";
import { addGoods, describeAvailability, nameWithCount, TRADE_OPTIONS, tradeBasics, type ShopItem } from "./trade-item";

/** Two values of the `seller` option. The others are a contact's id, or the id of a licence that is shown at a shop. */
const FOUND = "found";
const SHOP = "shop";

/** The values of the `into` option for a purchase that is not installed in another item. */
const LOOSE = "loose";
const SURGERY = "surgery";
const INSTALLED = "installed";

const GRADE_CHOICES = labelledChoices(GRADES, "SR6.Grade");

const VARIANT_OPTIONS = {
  ...TRADE_OPTIONS,
  rating: numberOption("SR6.Dialog.rating", "rating", PROMINENT),
  grade: selectOption("SR6.Dialog.grade", { ...PROMINENT, choices: GRADE_CHOICES }),
};

const PURCHASE_OPTIONS = {
  ...VARIANT_OPTIONS,
  quantity: numberOption("SR6.Dialog.quantity", "quantity"),
  seller: selectOption("SR6.Option.seller"),
  into: selectOption("SR6.Option.destination"),
  markup: numberOption("SR6.Dialog.markup", "markup"),
};

function variantIn({ ratings, ...item }: ShopItem, { rating, grade }: { rating?: number; grade?: string }): TradeItem {
  if (rating !== undefined && ratings && (rating < ratings.min || rating > ratings.max))
    throw refusal("SR6.Invalid.rating", { name: item.goods.name, ...ratings });
  return rating === undefined && grade === undefined ? item.goods : item.variant({ rating, grade });
}

/** Only an item that comes in several ratings has a `rating` to choose, and only an implant a `grade`. */
function variantOptions({ ratings, goods }: ShopItem): Partial<typeof VARIANT_OPTIONS> {
  const { rating, grade } = VARIANT_OPTIONS;
  return { rating: ratings && { ...rating, range: () => ratings }, grade: goods.implant && grade };
}

function usualRating({ ratings, goods }: ShopItem): { rating: number } | undefined {
  return ratings && { rating: goods.addOn.rating ?? ratings.min };
}

function sellersFor({ legality }: TradeItem, { contacts, sins }: CharacterAssets): OptionChoice[] {
  const sellers = [{ value: FOUND, label: phrase("SR6.Seller.found") }];
  for (const { id, name, connection } of contacts)
    sellers.push({ value: id, label: phrase("SR6.Seller.contact", { name, connection }) });
  const shops = (legality === "licensed" ? sins : []).flatMap(({ licenses, name: sin }) =>
    licenses.map(({ id, name }) => ({ value: id, label: phrase("SR6.Seller.showing", { license: name, sin }) })),
  );
  return [...sellers, ...(shops.length > 0 ? shops : [{ value: SHOP, label: phrase("SR6.Seller.shop") }])];
}

function destinationsFor(goods: TradeItem, { hosts, vehicles = [] }: CharacterAssets): OptionChoice[] {
  const { addOn, implant, model, isLifestyle } = goods;
  const ways = [...(implant && !implant.needsHost ? [SURGERY, INSTALLED] : []), LOOSE];
  const loose = labelledChoices(ways, "SR6.Into");
  const parents = toOptionChoices(hosts.filter((parent) => acceptsMod(parent, addOn)));
  const aboard = model || isLifestyle ? [] : vehicles.map(({ uuid: value, name: label }) => ({ value, label }));
  // A licence is made for one SIN, so for a licence the SINs come first in the list.
  return addOn.fitsIn.includes("sin") ? [...parents, ...loose, ...aboard] : [...loose, ...parents, ...aboard];
}

function sinShownTo(seller: string, sins: Sin[]): Sin | undefined {
  return sins.find(({ licenses }) => licenses.some(({ id }) => id === seller));
}

function refusalsForSale(goods: TradeItem, seller: string, { contacts, sins }: CharacterAssets): Text[] {
  const { name, availability, legality } = goods;
  const contact = contacts.find(({ id }) => id === seller);
  if (contact) {
    const data = { name, availability, contact: contact.name, connection: contact.connection };
    return availability > contact.connection ? [phrase("SR6.Refusal.connection", data)] : [];
  }
  if (seller === FOUND || legality === "legal") return [];
  if (legality === "illegal") return [phrase("SR6.Refusal.illegal", { name })];
  return sinShownTo(seller, sins) ? [] : [phrase("SR6.Refusal.unlicensed", { name })];
}

/** Splits a stack before a mod is installed. The mod goes onto one item, so the rest of the stack becomes a separate item. */
function splitStack({ uuid }: Participant, parent: CharacterAssets["hosts"][number]): Consequence[] {
  if (parent.quantity < 2) return [];
  return [
    changeStock("split", parent.uuid, 1 - parent.quantity),
    gainItem("spares", uuid, parent.name, parent.spares()),
  ];
}

/** Delivers a purchase to its buyer: carried, put into a vehicle, installed in another item, or implanted. */
function delivery(buyer: Participant, goods: TradeItem, quantity: number, into: string): Payment {
  const { name, implant, addOn } = goods;
  const { hosts, vehicles } = requireAssets(buyer);
  const vehicle = vehicles?.find(({ uuid }) => uuid === into);
  if (vehicle) return { costs: [addGoods(vehicle, goods, quantity, false)], refusals: [] };
  const parent = hosts.find(({ id }) => id === into);
  if ((into !== LOOSE || goods.model) && quantity > 1) throw refusal("SR6.Invalid.oneAtATime", { name });
  if (parent) {
    const { mount, refusals } = checkInstall(parent, addOn);
    const label = phrase("SR6.Consequence.fitted", { name, host: parent.name });
    const cargo = goods.cargo({ quantity, equipped: true });
    const change = { type: "gain", name, mount } as const;
    const installed = { key: "receive", uuid: parent.uuid, change, cargo, label };
    return { costs: [installed, ...splitStack(buyer, parent)], refusals };
  }
  if (!implant || into === LOOSE) return { costs: [addGoods(buyer, goods, quantity, !implant)], refusals: [] };
  const wounds = into === SURGERY ? surgeryWounds(buyer, implant.essence) : [];
  const refusals = refusalsForImplant(buyer.name, buyer.character, name, implant.essence);
  return { costs: [addGoods(buyer, goods, quantity, true), ...wounds], refusals };
}

function priceFor(buyer: Participant, goods: TradeItem, quantity: number, markup: number): number {
  const { stacks, lifestyles } = requireAssets(buyer);
  const taxed = lifestyles.some((own) => own.taxed && own.uuid === stacks.get(goods.stack ?? "")?.uuid);
  const each = goods.isLifestyle ? livingCost({ ...goods, taxed }, buyer.character) : goods.price;
  return markedUp((each * quantity * (100 + markup)) / 100, totalOf(surchargesOn(goods, buyer.character)));
}

function planPurchase(item: ShopItem, usualPlace: string, context: ActionContext<typeof PURCHASE_OPTIONS>): Plan {
  const { actor, options } = context;
  const { quantity = 1, markup = 0, seller = FOUND, into = usualPlace } = options;
  const goods = variantIn(item, options);
  const assets = requireAssets(actor);
  const note = nameWithCount(goods, quantity);
  const payment = payNuyen(actor, priceFor(actor, goods, quantity, markup), note);
  const delivered = delivery(actor, goods, quantity, into);
  const sin = sinShownTo(seller, assets.sins);
  const { rating } = goods.addOn;
  const surcharges = surchargesOn(goods, actor.character);
  return {
    details: [
      ...(item.ratings && rating !== null ? [phrase("SR6.Sheet.ratingFigure", { rating })] : []),
      ...(options.grade ? [phrase(`SR6.Grade.${options.grade}`)] : []),
      describeAvailability(goods),
      ...(goods.implant ? [phrase("SR6.Detail.essence", { essence: goods.implant.essence })] : []),
      ...surcharges.map(({ label, value }) => phrase("SR6.Detail.surcharge", { label, signed: value })),
      ...(markup === 0 ? [] : [phrase("SR6.Detail.markup", { signed: markup })]),
      ...assets.contacts.filter(({ id }) => id === seller).map(({ name }) => phrase("SR6.Money.from", { name })),
      ...(sin ? [phrase("SR6.Detail.scanned", { name: sin.name })] : []),
    ],
    // A shop that sells licensed gear checks the buyer's SIN.
    next: sin && { action: `item.${sin.id}`, options: { papers: seller } },
    costs: [...(payment.costs.length > 0 ? payment.costs : [freeLedgerLine(actor, "nuyen", note)]), ...delivered.costs],
    refusals: [...refusalsForSale(goods, seller, assets), ...payment.refusals, ...delivered.refusals],
  };
}

export function buyAction(item: ShopItem, assets: CharacterAssets): Action {
  const { goods } = item;
  const into = destinationsFor(goods, assets);
  return defineAction({
    ...tradeBasics("buy", goods),
    options: { ...PURCHASE_OPTIONS, ...variantOptions(item) },
    choicesIn: () => ({ seller: sellersFor(goods, assets), into }),
    usual: { ...usualRating(item), quantity: Math.max(1, goods.quantity) },
    audience: "quiet",
    forGM: ({ markup = 0 }) => (markup < 0 ? [phrase("SR6.Refusal.discount")] : []),
    plan: (context) => planPurchase(item, into[0]?.value ?? LOOSE, context),
  });
}

/** Takes an item for free. An item is simply dropped on a sheet, but a vehicle is an actor, which only a GM can create. */
export function takeAction({ goods }: ShopItem): Action {
  return {
    ...tradeBasics("take", goods),
    label: goods.name,
    audience: "quiet",
    whileHelpless: true,
    plan: ({ actor }) => ({ costs: [addGoods(actor, goods, 1)] }),
  };
}

/** The action that searches the Matrix for a seller. The item's Availability is the threshold. */
export function findSellerAction(item: ShopItem): Action {
  const label = phrase("SR6.Trade.matrixSearch");
  const test = { ...traitTest(["electronics", "intuition"]), label, tags: ["matrix.matrixSearch"] };
  const { rating, grade } = variantOptions(item);
  return defineAction({
    ...tradeBasics("search", item.goods),
    by: PERSONAS,
    test,
    options: { ...TRADE_OPTIONS, grade, rating },
    usual: usualRating(item),
    plan(context) {
      const goods = variantIn(item, context.options);
      const options = { threshold: Math.max(1, goods.availability), interval: "tenMinutes" } as const;
      const { details = [], ...plan } = planTest(test, { ...context, targets: [], options });
      const resolver = searchResolver(phrase("SR6.Trade.buy", { name: goods.name }));
      return { ...plan, resolver, interval: options.interval, details: [describeAvailability(goods), ...details] };
    },
  });
}

/** The facts are the label of the purchase that a successful search offers. */
const searchResolver = registerResolver("search", Text, {
  sequels(declaration, { success }) {
    const { ware, rating, grade } = storedOptions(VARIANT_OPTIONS, declaration);
    return success ? [{ label: declaration.facts, action: "gear.buy", options: { ware, rating, grade } }] : [];
  },
});
