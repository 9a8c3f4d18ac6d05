import type { Action, ActionContext, Participant, Plan } from "../actions/action";
import { actionBase } from "../actions/action-base";
import { numberOption, PROMINENT, textOption } from "../actions/options";
import { changeCount, type Payment } from "../changes/consequence";
import { NATURES, SOLID } from "../character/nature";
import { captioned, nameForRecord, phrase, refusal, type Text } from "../core/text";
import { requireAssets } from "./assets";

export function payNuyen(payer: Participant, amount: number, note: Text): Payment {
  const { nuyen } = requireAssets(payer);
  const refusals = amount > nuyen ? [phrase("SR6.Refusal.nuyen", { name: payer.name, amount, nuyen })] : [];
  return { costs: changeCount("pay", payer, "nuyen", -amount, note), refusals };
}

export const NOTE_OPTION = textOption("SR6.Dialog.note", PROMINENT);
const MONEY_OPTIONS = { amount: numberOption("SR6.Dialog.amount", "money"), note: NOTE_OPTION };
type MoneyContext = ActionContext<typeof MONEY_OPTIONS>;

function requireAmount({ options: { amount } }: MoneyContext): number {
  if (!amount) throw refusal("SR6.Invalid.amount");
  return amount;
}

export function requireRecipient({ actor, targets: [to, ...others] }: ActionContext): Participant {
  if (!to || others.length > 0 || to.uuid === actor.uuid) throw refusal("SR6.Invalid.receiver");
  return to;
}

/** A line for the ledger, followed by the user's note if there is one. */
export function withUserNote(what: Text, { options: { note } }: MoneyContext): Text {
  return note ? captioned(what, note) : what;
}

/** An action that moves the `amount` option. `own` replaces the defaults. */
export function moneyAction(name: string, own: Partial<Action>, plan: (context: MoneyContext) => Plan): Action {
  const basics = actionBase(`money.${name}`, phrase(`SR6.Money.${name}`), "money", NATURES);
  return { ...basics, options: MONEY_OPTIONS, whileHelpless: true, ...own, plan };
}

/** Plans paying the `amount` option to someone who is not an actor. */
export function planPayment(context: MoneyContext, note: Text): Plan {
  return { details: [note], ...payNuyen(context.actor, requireAmount(context), note) };
}

const pay = moneyAction("pay", { audience: "quiet" }, (context) =>
  planPayment(context, context.options.note || phrase("SR6.Money.paid")),
);

const receive = moneyAction("receive", { audience: "quiet" }, (context) => {
  const note = context.options.note || phrase("SR6.Money.received");
  return { details: [note], costs: changeCount("receive", context.actor, "nuyen", requireAmount(context), note) };
});

const give = moneyAction("give", { to: SOLID, aimed: true }, (context) => {
  const { actor, options } = context;
  const to = requireRecipient(context);
  const amount = requireAmount(context);
  const paid = withUserNote(phrase("SR6.Money.to", { name: nameForRecord(to) }), context);
  const { costs, refusals } = payNuyen(actor, amount, paid);
  const note = withUserNote(phrase("SR6.Money.from", { name: nameForRecord(actor) }), context);
  const received = changeCount("receive", to, "nuyen", amount, note);
  return { details: options.note ? [options.note] : [], costs: [...costs, ...received], refusals };
});

export const MONEY_ACTIONS = [pay, receive, give];
