// Beginning a new exchange from an old one.

import { visibilityOf } from "../../foundry/compat";
import { actorAt } from "../../foundry/documents";
import { targetedTokens } from "../../foundry/map";
import { keeping, LASTING } from "../../rules/actions/options";
import { phrase, Refusal, textsIn, type Text } from "../../rules/core/text";
import type { Party } from "../../rules/exchange/declaration";
import { read, requireOwner, undo } from "../cards/steps";
import { whyNotUndone, whyTooLate } from "../commit/locks";
import { allowed } from "../gear/install-mods";
import { mayRetarget, mayRetry, openSequels } from "./follow-ups";
import { act } from "./perform";

type Message = ChatMessage.Implementation;

const SPENT = ["SR6.Refusal.empty", "SR6.Refusal.stock", "SR6.Refusal.edge"];

function actorsOf(parties: Party[]): Actor.Implementation[] {
  return parties.flatMap(({ uuid }) => actorAt(uuid) ?? []);
}

export async function retry(root: Message, dialog: boolean): Promise<void> {
  const thread = read(root);
  const { action, actor, targets, helpers, options } = thread.declaration;
  if (!mayRetry(thread)) throw new Refusal(phrase("SR6.Refusal.retry"));
  requireOwner(actor);
  const setup = {
    options: { ...keeping(options, LASTING), retries: (options.retries ?? 0) + 1 },
    helpers: actorsOf(helpers),
    targets: actorsOf(targets).length > 0 ? actorsOf(targets) : undefined,
    visibility: visibilityOf(root),
  };
  await act(actorAt(actor.uuid), action, setup, dialog);
}

/** Undoes an attack, and makes it again with the dice as they first fell. With no new token targeted, the dialog asks. */
export async function retarget(root: Message): Promise<void> {
  const thread = read(root);
  const { action, actor, targets, options, drawn, follows } = thread.declaration;
  if (!mayRetarget(thread)) throw new Refusal(phrase("SR6.Refusal.outOfTurn"));
  const leads = thread.report.rows.filter(({ id }) => id.startsWith("lead"));
  const faces = leads.flatMap(({ dice }) => dice.map(({ was, face }) => was ?? face));
  const isAimedAnew = targetedTokens().some((token) => !targets.some(({ uuid }) => uuid === token.actor?.uuid));
  requireOwner(actor);
  const lock = whyNotUndone(thread) ?? whyTooLate(thread, actor.id);
  if (lock && !(await allowed([lock]))) return;
  // Undoing it gives back what it spent, such as the last round in the gun.
  const isLifted = (reason: Text): boolean =>
    textsIn(reason).some((text) => typeof text !== "string" && SPENT.includes(text.key));
  const replaced = { faces, drawn, undo: () => undo(root, lock !== undefined), isLifted };
  await act(actorAt(actor.uuid), action, { options, follows, visibility: visibilityOf(root) }, !isAimedAnew, replaced);
}

export async function followUp(root: Message, action: string, dialog: boolean): Promise<void> {
  const thread = read(root);
  const sequel = openSequels(thread).find((one) => one.action === action);
  const actor = sequel && thread.party(sequel.party);
  if (!sequel || !actor) throw new Refusal(phrase("SR6.Refusal.outOfTurn"));
  requireOwner(actor);
  await act(actorAt(actor.uuid), action, { options: sequel.options, follows: thread.card.id }, dialog);
}
