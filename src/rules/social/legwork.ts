// Digging for information, alone or through a contact.

import type { Action, OutcomeResolver } from "../actions/action";
import { requiredTest } from "../actions/table-actions";
import { planTest } from "../actions/test-actions";
import { BEINGS, NO_NATURES } from "../character/nature";
import { barePool, skillTest } from "../character/test";
import { sum } from "../core/breakdown";
import { confidential, phrase, type Text } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import type { Outcome, ResistedDamage } from "../exchange/report";
import type { Contact } from "../gear/assets";
import { MONEY_ACTION_DEFAULTS, payNuyen, requireAmount, withUserNote } from "../gear/money";

const LEVELS = ["nothing", "public", "street", "gossip", "insider", "insider", "secret", "rare", "rare", "rare"];
const PRICE_A_LEVEL = 100;
const CONTACT = "contact";
const PRICE = "price";

/** The field name of the card's editable number for the price of an answer. */
export const LEGWORK_PRICE_FIELD = `harm.${PRICE}`;

export function informationLabel(level: number): Text {
  return phrase("SR6.Information.level", { level, what: phrase(`SR6.Information.${LEVELS[level] ?? "guarded"}`) });
}

const INFLUENCE = skillTest("influence");

export const askAround: Action = {
  id: "social.askAround",
  label: phrase("SR6.Social.askAround"),
  group: "social",
  by: BEINGS,
  to: NO_NATURES,
  test: INFLUENCE,
  terms: ["retries"],
  plan: (context) => ({ ...planTest(INFLUENCE, { ...context, targets: [] }), kind: "digging" }),
};

export const askAroundResolver: OutcomeResolver = {
  verdicts: (_declaration, { hits }) => [
    {
      tone: hits > 0 ? "success" : "failure",
      label: phrase("SR6.Information.found", { level: informationLabel(hits) }),
    },
  ],
};

function callContactAction({ id, name, img, connection, loyalty }: Contact): Action {
  const test = { ...INFLUENCE, extra: [{ label: phrase("SR6.Item.loyalty"), value: loyalty }] };
  return {
    id: `item.${id}`,
    label: name,
    img,
    group: "contact",
    by: BEINGS,
    to: NO_NATURES,
    test,
    terms: ["note"],
    plan: ({ actor, options: { note } }) => ({
      kind: "legwork",
      facts: connection,
      details: [
        confidential(actor, phrase("SR6.Sheet.contactFigure", { connection, loyalty })),
        ...(note ? [note] : []),
      ],
      // The caller rolls for the contact too, so that no GM is needed.
      targets: [{ id: CONTACT, uuid: null, name, owners: actor.owners, edgeRoom: 0 }],
    }),
  };
}

/** The levels of information that the contact knows, the levels that they share for free, and the price of the rest. */
function contactAnswer(
  { hits }: Outcome,
  [asked, charged]: ResistedDamage[],
): { known: number; free: number; price: number } | undefined {
  if (!asked) return undefined;
  const free = Math.min(hits, asked.hits);
  return { known: asked.hits, free, price: charged?.boxes ?? PRICE_A_LEVEL * (asked.hits - free) };
}

function contactNameIn({ targets }: Declaration): Text {
  return targets[0]?.name ?? "";
}

export const legworkResolver: OutcomeResolver = {
  threats: ({ facts }) => [
    requiredTest(CONTACT, CONTACT, { ...barePool(2 * Number(facts)), label: phrase("SR6.Information.digs") }, null),
  ],
  // The price is a number on the card, so that the GM can charge more for a deep secret.
  aftermath(_declaration, injury, { outcome }) {
    const value = injury.id === CONTACT && contactAnswer(outcome, [injury])?.price;
    const label = phrase("SR6.Item.price");
    return value
      ? [{ id: PRICE, party: CONTACT, track: null, resistance: null, label, value: sum([{ label, value }]) }]
      : [];
  },
  verdicts(declaration, outcome, injuries) {
    const { known, free = 0, price = 0 } = contactAnswer(outcome, injuries) ?? {};
    const name = contactNameIn(declaration);
    if (known === undefined) return [];
    const given = phrase("SR6.Information.free", { name, level: informationLabel(free) });
    const rest = phrase("SR6.Information.more", { level: informationLabel(known), price });
    return [
      { tone: free > 0 ? "success" : "failure", label: given },
      ...(known > free ? [{ tone: "neutral", label: rest } as const] : []),
    ];
  },
  sequels({ action, options: { note } }, outcome, injuries) {
    const amount = contactAnswer(outcome, injuries)?.price;
    return amount
      ? [{ label: phrase("SR6.Information.pay", { amount }), action: `${action}.pay`, options: { amount, note } }]
      : [];
  },
};

function payContactAction({ id, name, img }: Contact): Action {
  return {
    ...MONEY_ACTION_DEFAULTS,
    id: `item.${id}.pay`,
    label: phrase("SR6.Money.payContact", { name }),
    img,
    group: "bribe",
    by: BEINGS,
    to: NO_NATURES,
    plan(context) {
      const note = withUserNote(phrase("SR6.Money.to", { name }), context);
      return { kind: "plain", details: [note], ...payNuyen(context.actor, requireAmount(context), note) };
    },
  };
}

export function contactActions(contact: Contact): Action[] {
  return [callContactAction(contact), payContactAction(contact)];
}
