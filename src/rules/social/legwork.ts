// Digging for information, alone or through a contact.

import * as v from "valibot";
import { defineAction, type Action } from "../actions/action";
import { itemActionBase } from "../actions/action-base";
import { storedOptions } from "../actions/options";
import { sharedOptions } from "../actions/roll-options";
import { requiredTest } from "../actions/table-actions";
import { planTest } from "../actions/test-actions";
import { BEINGS, NO_NATURES } from "../character/nature";
import { barePool, skillTest } from "../character/test";
import { sum } from "../core/breakdown";
import { confidential, phrase, type Text } from "../core/text";
import type { Outcome, ResistedDamage } from "../exchange/report";
import type { Contact } from "../gear/assets";
import { moneyAction, NOTE_OPTION, planPayment, withUserNote } from "../gear/money";
import { NO_FACTS, registerResolver } from "../registry";
import { socialBasics } from "./encounters";

const LEVELS = ["nothing", "public", "street", "gossip", "insider", "insider", "secret", "rare", "rare", "rare"];
const PRICE_A_LEVEL = 100;
const CONTACT = "contact";

export function informationLabel(level: number): Text {
  return phrase("SR6.Information.level", { level, what: phrase(`SR6.Information.${LEVELS[level] ?? "guarded"}`) });
}

const INFLUENCE = skillTest("influence");

export const askAround: Action = {
  ...socialBasics("askAround", INFLUENCE),
  to: NO_NATURES,
  options: sharedOptions("retries"),
  plan: (context) => ({ ...planTest(INFLUENCE, { ...context, targets: [] }), resolver: askAroundResolver() }),
};

const askAroundResolver = registerResolver("digging", NO_FACTS, {
  verdicts(_declaration, { hits }) {
    const label = phrase("SR6.Information.found", { level: informationLabel(hits) });
    return [{ tone: hits > 0 ? "success" : "failure", label }];
  },
});

const CALL_OPTIONS = { note: NOTE_OPTION };

function callContactAction({ id, name, img, connection, loyalty }: Contact): Action {
  const test = { ...INFLUENCE, extra: [{ label: phrase("SR6.Item.loyalty"), value: loyalty }] };
  const figures = phrase("SR6.Sheet.contactFigure", { connection, loyalty });
  return defineAction({
    ...itemActionBase({ id, name, img }, "contact", BEINGS),
    test,
    options: CALL_OPTIONS,
    plan: ({ actor, options: { note } }) => ({
      resolver: legworkResolver(connection),
      details: [confidential(actor, figures), ...(note ? [note] : [])],
      // The caller rolls for the contact too, so that no GM is needed.
      targets: [{ id: CONTACT, uuid: null, name, owners: actor.owners, edgeRoom: 0 }],
    }),
  });
}

/** The levels of information that the contact knows, the levels that they share for free, and the price of the rest. */
type Answer = Record<"known" | "free" | "price", number>;

function contactAnswer({ hits }: Outcome, [asked, charged]: ResistedDamage[]): Answer | undefined {
  if (!asked) return undefined;
  const free = Math.min(hits, asked.hits);
  return { known: asked.hits, free, price: charged?.boxes ?? PRICE_A_LEVEL * (asked.hits - free) };
}

/** The facts are the contact's Connection. */
const legworkResolver = registerResolver("legwork", v.number(), {
  threats: ({ facts }) => [
    requiredTest(CONTACT, CONTACT, { ...barePool(2 * facts), label: phrase("SR6.Information.digs") }, null),
  ],
  // The price is a number on the card, so that the GM can charge more for a deep secret.
  aftermath(_declaration, injury, { outcome }) {
    const price = injury.id === CONTACT && contactAnswer(outcome, [injury])?.price;
    if (!price) return [];
    const label = phrase("SR6.Item.price");
    const value = sum([{ label, value: price }]);
    return [{ id: "price", party: CONTACT, track: null, resistance: null, label, isMoney: true, value }];
  },
  verdicts({ targets }, outcome, injuries) {
    const { known, free = 0, price = 0 } = contactAnswer(outcome, injuries) ?? {};
    const name = targets[0]?.name ?? "";
    if (known === undefined) return [];
    const given = phrase("SR6.Information.free", { name, level: informationLabel(free) });
    const rest = phrase("SR6.Information.more", { level: informationLabel(known), price });
    const verdict = { tone: free > 0 ? "success" : "failure", label: given } as const;
    return known > free ? [verdict, { tone: "neutral", label: rest }] : [verdict];
  },
  sequels(declaration, outcome, injuries) {
    const amount = contactAnswer(outcome, injuries)?.price;
    if (!amount) return [];
    const options = { amount, note: storedOptions(CALL_OPTIONS, declaration).note };
    return [{ label: phrase("SR6.Information.pay", { amount }), action: `${declaration.action}.pay`, options }];
  },
});

export function contactActions(contact: Contact): Action[] {
  const { id, name, img } = contact;
  const label = phrase("SR6.Money.payContact", { name });
  const pay = moneyAction("pay", { id: `item.${id}.pay`, label, img, group: "bribe", by: BEINGS }, (context) =>
    planPayment(context, withUserNote(phrase("SR6.Money.to", { name }), context)),
  );
  return [callContactAction(contact), pay];
}
