import type { Action, Circumstances, Participant } from "../actions/action";
import { counting, type Consequence } from "../changes/consequence";
import { NATURES, NOTHING, SOLID } from "../character/nature";
import { onceKnown, phrase, Refusal, type Text } from "../core/text";
import { estateOf } from "./assets";

/** What taking money from someone calls for, and why it cannot be done. */
export function paying(payer: Participant, amount: number, note: Text): { costs: Consequence[]; refusals: Text[] } {
  const { nuyen } = estateOf(payer);
  return {
    costs: counting("pay", payer, "nuyen", -amount, note),
    refusals: amount > nuyen ? [phrase("SR6.Refusal.nuyen", { name: payer.name, amount, nuyen })] : [],
  };
}

export function amountIn({ options: { amount } }: Circumstances): number {
  if (!amount) throw new Refusal(phrase("SR6.Invalid.amount"));
  return amount;
}

export function recipientIn({ actor, targets: [to, ...others] }: Circumstances): Participant {
  if (!to || others.length > 0 || to.uuid === actor.uuid) throw new Refusal(phrase("SR6.Invalid.receiver"));
  return to;
}

/** A line for the ledger, with what the user has added to it. */
export function noted(what: Text, { options: { note } }: Circumstances): Text {
  return note ? phrase("SR6.Sheet.named", { name: what, what: note }) : what;
}

export const MONEY_ACTION = {
  group: "money",
  by: NATURES,
  to: NOTHING,
  test: null,
  terms: ["amount", "note"],
  whileHelpless: true,
} as const;

const pay: Action = {
  ...MONEY_ACTION,
  id: "money.pay",
  label: phrase("SR6.Money.pay"),
  audience: "quiet",
  plan(circumstances) {
    const note = circumstances.options.note || phrase("SR6.Money.paid");
    return { kind: "plain", details: [note], ...paying(circumstances.actor, amountIn(circumstances), note) };
  },
};

const receive: Action = {
  ...MONEY_ACTION,
  id: "money.receive",
  label: phrase("SR6.Money.receive"),
  audience: "quiet",
  plan(circumstances) {
    const note = circumstances.options.note || phrase("SR6.Money.received");
    return {
      kind: "plain",
      details: [note],
      costs: counting("receive", circumstances.actor, "nuyen", amountIn(circumstances), note),
    };
  },
};

const give: Action = {
  ...MONEY_ACTION,
  id: "money.give",
  to: SOLID,
  label: phrase("SR6.Money.give"),
  aimed: true,
  plan(circumstances) {
    const { actor, options } = circumstances;
    const to = recipientIn(circumstances);
    const amount = amountIn(circumstances);
    const { costs, refusals } = paying(
      actor,
      amount,
      noted(phrase("SR6.Money.to", { name: onceKnown(to) }), circumstances),
    );
    const note = noted(phrase("SR6.Money.from", { name: onceKnown(actor) }), circumstances);
    return {
      kind: "plain",
      details: options.note ? [options.note] : [],
      costs: [...costs, ...counting("receive", to, "nuyen", amount, note)],
      refusals,
    };
  },
};

export const MONEY_ACTIONS = [pay, receive, give];
