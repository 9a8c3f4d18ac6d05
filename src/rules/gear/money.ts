import { defineAction, type ActionContext, type Participant, type Plan } from "../actions/action";
import { numberOption, PROMINENT, textOption } from "../actions/options";
import { changeCount, type Consequence } from "../changes/consequence";
import { NATURES, NO_NATURES, SOLID } from "../character/nature";
import { nameForRecord, phrase, Refusal, type Text } from "../core/text";
import { requireAssets } from "./assets";

/** The consequences of paying nuyen, and a refusal if the payer has too little. */
export function payNuyen(payer: Participant, amount: number, note: Text): { costs: Consequence[]; refusals: Text[] } {
  const { nuyen } = requireAssets(payer);
  return {
    costs: changeCount("pay", payer, "nuyen", -amount, note),
    refusals: amount > nuyen ? [phrase("SR6.Refusal.nuyen", { name: payer.name, amount, nuyen })] : [],
  };
}

export const NOTE_OPTION = textOption("SR6.Dialog.note", PROMINENT);
const MONEY_OPTIONS = { amount: numberOption("SR6.Dialog.amount", "money"), note: NOTE_OPTION };
type MoneyContext = ActionContext<typeof MONEY_OPTIONS>;

function requireAmount({ options: { amount } }: MoneyContext): number {
  if (!amount) throw new Refusal(phrase("SR6.Invalid.amount"));
  return amount;
}

export function requireRecipient({ actor, targets: [to, ...others] }: ActionContext): Participant {
  if (!to || others.length > 0 || to.uuid === actor.uuid) throw new Refusal(phrase("SR6.Invalid.receiver"));
  return to;
}

/** A line for the ledger, followed by the user's note if there is one. */
export function withUserNote(what: Text, { options: { note } }: MoneyContext): Text {
  return note ? phrase("SR6.Sheet.named", { name: what, what: note }) : what;
}

export const MONEY_ACTION_DEFAULTS = {
  group: "money",
  by: NATURES,
  to: NO_NATURES,
  test: null,
  options: MONEY_OPTIONS,
  whileHelpless: true,
};

/** Plans paying the `amount` option to someone who is not an actor. */
export function planPayment(context: MoneyContext, note: Text): Plan {
  return { details: [note], ...payNuyen(context.actor, requireAmount(context), note) };
}

const pay = defineAction({
  ...MONEY_ACTION_DEFAULTS,
  id: "money.pay",
  label: phrase("SR6.Money.pay"),
  audience: "quiet",
  plan: (context) => planPayment(context, context.options.note || phrase("SR6.Money.paid")),
});

const receive = defineAction({
  ...MONEY_ACTION_DEFAULTS,
  id: "money.receive",
  label: phrase("SR6.Money.receive"),
  audience: "quiet",
  plan(context) {
    const note = context.options.note || phrase("SR6.Money.received");
    return { details: [note], costs: changeCount("receive", context.actor, "nuyen", requireAmount(context), note) };
  },
});

const give = defineAction({
  ...MONEY_ACTION_DEFAULTS,
  id: "money.give",
  to: SOLID,
  label: phrase("SR6.Money.give"),
  aimed: true,
  plan(context) {
    const { actor, options } = context;
    const to = requireRecipient(context);
    const amount = requireAmount(context);
    const paid = withUserNote(phrase("SR6.Money.to", { name: nameForRecord(to) }), context);
    const { costs, refusals } = payNuyen(actor, amount, paid);
    const note = withUserNote(phrase("SR6.Money.from", { name: nameForRecord(actor) }), context);
    return {
      details: options.note ? [options.note] : [],
      costs: [...costs, ...changeCount("receive", to, "nuyen", amount, note)],
      refusals,
    };
  },
});

export const MONEY_ACTIONS = [pay, receive, give];
