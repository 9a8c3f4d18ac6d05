// Finding an item, and buying it.

import * as v from "valibot";
import type { Action, Circumstances, Kind, Participant, Plan } from "../actions/action";
import type { Options } from "../actions/options";
import { planTest } from "../actions/test-actions";
import { forFree, type Consequence } from "../changes/consequence";
import { NATURES, NOTHING, PERSONAS } from "../character/nature";
import { traitTest } from "../character/test";
import { totalOf } from "../core/breakdown";
import { phrase, Refusal, Text } from "../core/text";
import { estateOf, named, type Estate } from "./assets";
import { GRADES, obstaclesToImplant, surgeryWounds } from "./implants";
import { livingCost } from "./lifestyle";
import { fitting, suits } from "./mods";
import { paying } from "./money";
import { counted, describeAvailability, markedUp, receiving, surchargesOn, type Goods, type Ware } from "./trade-item";

type Choices = NonNullable<Action["choices"]>;

/** The sellers that are no contact of the buyer's. A licence's id stands for a shop that is shown it. */
const FOUND = "found";
const SHOP = "shop";

/** Where it goes, if not into a host. */
const LOOSE = "loose";
const SURGERY = "surgery";
const INSTALLED = "installed";

function variantIn({ ratings, ...ware }: Ware, { rating, grade }: Options): Goods {
  if (rating !== undefined && ratings && (rating < ratings.min || rating > ratings.max))
    throw new Refusal(phrase("SR6.Invalid.rating", { name: ware.goods.name, ...ratings }));
  return rating === undefined && grade === undefined ? ware.goods : ware.variant({ rating, grade });
}

function variantTerms({ ratings, goods }: Ware): Pick<Action, "terms" | "choices" | "usual" | "ranges"> {
  return {
    terms: ["ware", ...(ratings ? (["rating"] as const) : []), ...(goods.implant ? (["grade"] as const) : [])],
    choices: { grade: GRADES.map((value) => ({ value, label: phrase(`SR6.Grade.${value}`) })) },
    ranges: { rating: ratings },
    usual: ratings && { rating: goods.addOn.rating ?? ratings.min },
  };
}

function sellersFor({ legality }: Goods, { contacts, sins }: Estate): Choices["seller"] {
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

function placesFor(
  { addOn, implant, model, isLifestyle }: Goods,
  { hosts, vehicles = [] }: Estate,
): NonNullable<Choices["into"]> {
  const ways = [...(implant && !implant.needsHost ? [SURGERY, INSTALLED] : []), LOOSE];
  const unfitted = ways.map((value) => ({ value, label: phrase(`SR6.Into.${value}`) }));
  const fitted = hosts.filter((host) => suits(host, addOn)).map(named);
  const aboard = model || isLifestyle ? [] : vehicles.map(({ uuid: value, name: label }) => ({ value, label }));
  // A licence is made for one SIN.
  return addOn.fitsIn.includes("sin") ? [...fitted, ...unfitted, ...aboard] : [...unfitted, ...fitted, ...aboard];
}

function obstaclesToSale(goods: Goods, seller: string, { contacts, sins }: Estate): Text[] {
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

/** An add-on goes onto one of a stack, so the others become an item of their own. */
function splitting({ uuid }: Participant, host: Estate["hosts"][number]): Consequence[] {
  if (host.quantity < 2) return [];
  return [
    { key: "split", uuid: host.uuid, change: { type: "stock", amount: 1 - host.quantity } },
    { key: "spares", uuid, change: { type: "gain", name: host.name }, cargo: host.spares() },
  ];
}

/** How it reaches its buyer: carried, put into a vehicle, fitted to something, or implanted. */
function delivery(
  buyer: Participant,
  goods: Goods,
  quantity: number,
  into: string,
): Required<Pick<Plan, "costs" | "refusals">> {
  const { name, implant, addOn } = goods;
  const { hosts, vehicles } = estateOf(buyer);
  const vehicle = vehicles?.find(({ uuid }) => uuid === into);
  if (vehicle) return { costs: [receiving(vehicle, goods, quantity, false)], refusals: [] };
  const host = hosts.find(({ id }) => id === into);
  if ((into !== LOOSE || goods.model) && quantity > 1) throw new Refusal(phrase("SR6.Invalid.oneAtATime", { name }));
  if (host) {
    const { mount, refusals } = fitting(host, addOn);
    const label = phrase("SR6.Consequence.fitted", { name, host: host.name });
    const cargo = goods.cargo({ quantity, equipped: true });
    return {
      costs: [
        { key: "receive", uuid: host.uuid, change: { type: "gain", name, mount }, cargo, label },
        ...splitting(buyer, host),
      ],
      refusals,
    };
  }
  if (!implant || into === LOOSE) return { costs: [receiving(buyer, goods, quantity, !implant)], refusals: [] };
  return {
    costs: [
      receiving(buyer, goods, quantity, true),
      ...(into === SURGERY ? surgeryWounds(buyer, implant.essence) : []),
    ],
    refusals: obstaclesToImplant(buyer.name, buyer.character, name, implant.essence),
  };
}

function priceFor(buyer: Participant, goods: Goods, quantity: number, markup: number): number {
  const { stacks, lifestyles } = estateOf(buyer);
  const taxed = lifestyles.some((own) => own.taxed && own.uuid === stacks.get(goods.stack ?? "")?.uuid);
  const each = goods.isLifestyle ? livingCost({ ...goods, taxed }, buyer.character) : goods.price;
  return markedUp((each * quantity * (100 + markup)) / 100, totalOf(surchargesOn(goods, buyer.character)));
}

function planPurchase(ware: Ware, usualPlace: string, circumstances: Circumstances): Plan {
  const { actor, options } = circumstances;
  const { quantity = 1, markup = 0, seller = FOUND, into = usualPlace } = options;
  const goods = variantIn(ware, options);
  const estate = estateOf(actor);
  const payment = paying(actor, priceFor(actor, goods, quantity, markup), counted(goods, quantity));
  const delivered = delivery(actor, goods, quantity, into);
  const sin = estate.sins.find(({ licenses }) => licenses.some(({ id }) => id === seller));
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
      ...estate.contacts.filter(({ id }) => id === seller).map(({ name }) => phrase("SR6.Money.from", { name })),
      ...(sin ? [phrase("SR6.Detail.scanned", { name: sin.name })] : []),
    ],
    // A shop that sells licensed gear checks its buyer.
    next: sin && { action: `item.${sin.id}`, options: { papers: seller } },
    costs: [
      ...(payment.costs.length > 0 ? payment.costs : [forFree(actor, "nuyen", counted(goods, quantity))]),
      ...delivered.costs,
    ],
    refusals: [...obstaclesToSale(goods, seller, estate), ...payment.refusals, ...delivered.refusals],
  };
}

export function buying(ware: Ware, estate: Estate): Action {
  const { goods } = ware;
  const { terms, choices, usual, ranges } = variantTerms(ware);
  const into = placesFor(goods, estate);
  return {
    id: "gear.buy",
    label: phrase("SR6.Trade.buy", { name: goods.name }),
    img: goods.img,
    group: "trade",
    by: NATURES,
    to: NOTHING,
    test: null,
    terms: [...terms, "quantity", "seller", "into", "markup"],
    choices: { ...choices, seller: sellersFor(goods, estate), into },
    ranges,
    usual: { ...usual, quantity: Math.max(1, goods.quantity) },
    audience: "quiet",
    forGM: ({ markup = 0 }) => (markup < 0 ? [phrase("SR6.Refusal.discount")] : []),
    plan: (circumstances) => planPurchase(ware, into[0]?.value ?? LOOSE, circumstances),
  };
}

/** Has it for nothing. An item is simply dropped on a sheet, but only a GM can make the actor that a vehicle is. */
export function taking({ goods }: Ware): Action {
  return {
    id: "gear.take",
    label: goods.name,
    img: goods.img,
    group: "trade",
    by: NATURES,
    to: NOTHING,
    test: null,
    terms: ["ware"],
    audience: "quiet",
    whileHelpless: true,
    plan: ({ actor }) => ({ kind: "plain", costs: [receiving(actor, goods, 1)] }),
  };
}

/** A Matrix search for a seller. The Availability is its threshold. */
export function searching(ware: Ware): Action {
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
    to: NOTHING,
    test,
    ...variantTerms(ware),
    plan(circumstances) {
      const goods = variantIn(ware, circumstances.options);
      const options = { threshold: Math.max(1, goods.availability), interval: "tenMinutes" } as const;
      const { details = [], ...plan } = planTest(test, { ...circumstances, targets: [], options });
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

export const search: Kind = {
  sequels: ({ facts, options: { ware, rating, grade } }, { success }) =>
    success && v.is(Text, facts) ? [{ label: facts, action: "gear.buy", options: { ware, rating, grade } }] : [],
};
