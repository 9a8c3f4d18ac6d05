// Starts a new exchange from an old card: a retry, or an attack on a new target.

import { visibilityOf } from "../../foundry/compat";
import { actorAt } from "../../foundry/documents";
import { targetedTokens } from "../../foundry/map";
import { keepOnlyChoices, LASTING_CHOICES } from "../../rules/actions/roll-options";
import { refusal, textsIn, type Text } from "../../rules/core/text";
import type { ParticipantRef } from "../../rules/exchange/declaration";
import { readCardState, requireOwner, undoCard } from "../cards/steps";
import { whyTooLate, whyUndoLocked } from "../commit/locks";
import { confirmWaiver } from "../commit/waive-locks";
import { mayRetarget, mayRetry } from "./follow-ups";
import { performAction } from "./perform";

const SPENT_REFUSALS = ["SR6.Refusal.empty", "SR6.Refusal.stock", "SR6.Refusal.edge"];

function actorsOf(parties: ParticipantRef[]): SR6Actor[] {
  return parties.flatMap(({ uuid }) => actorAt(uuid) ?? []);
}

export async function retryTest(root: SR6Message, dialog: boolean): Promise<void> {
  const state = readCardState(root);
  const { action, actor, targets, helpers, options } = state.declaration;
  if (!mayRetry(state)) throw refusal("SR6.Refusal.retry");
  requireOwner(actor);
  const setup = {
    options: { ...keepOnlyChoices(options, LASTING_CHOICES), retries: (options.retries ?? 0) + 1 },
    helpers: actorsOf(helpers),
    targets: actorsOf(targets).length > 0 ? actorsOf(targets) : undefined,
    visibility: visibilityOf(root),
  };
  await performAction(actorAt(actor.uuid), action, setup, dialog);
}

/** Undoes an attack, and makes it again with the dice as they first fell. With no new token targeted, the dialog asks. */
export async function retargetAttack(root: SR6Message): Promise<void> {
  const state = readCardState(root);
  const { action, actor, targets, options, drawn, follows } = state.declaration;
  if (!mayRetarget(state)) throw refusal("SR6.Refusal.outOfTurn");
  const leads = state.report.rows.filter(({ id }) => id.startsWith("lead"));
  const faces = leads.flatMap(({ dice }) => dice.map(({ was, face }) => was ?? face));
  const isAimedAnew = targetedTokens().some((token) => !targets.some(({ uuid }) => uuid === token.actor?.uuid));
  requireOwner(actor);
  const lock = whyUndoLocked(state) ?? whyTooLate(state, actor.id);
  if (lock && !(await confirmWaiver([lock]))) return;
  // Undoing the attack gives back what it spent, such as the last round in the gun, so those refusals do not count.
  const isLifted = (reason: Text): boolean =>
    textsIn(reason).some((text) => typeof text !== "string" && SPENT_REFUSALS.includes(text.key));
  const replaced = { faces, drawn, undo: () => undoCard(root, lock !== undefined), isLifted };
  const setup = { options, follows, visibility: visibilityOf(root) };
  await performAction(actorAt(actor.uuid), action, setup, !isAimedAnew, replaced);
}
