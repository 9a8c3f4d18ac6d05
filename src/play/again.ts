// Beginning a new exchange from an old one.

import { visibilityOf } from "../foundry/compat";
import { actorAt } from "../foundry/documents";
import { targetedTokens } from "../foundry/map";
import type { Party } from "../rules/exchange/declaration";
import { phrase, Refusal } from "../rules/text";
import { act } from "./act";
import { read, requireOwner, undo } from "./steps";
import type { Thread } from "./thread";

type Message = ChatMessage.Implementation;

function actorsOf(parties: Party[]): Actor.Implementation[] {
  return parties.flatMap(({ uuid }) => actorAt(uuid) ?? []);
}

export function mayRetry({ declaration, report, exchange }: Thread): boolean {
  const { success, glitch } = report.outcome;
  return exchange?.isLive === true && declaration.kind === "plain" && success === false && glitch !== "critical";
}

export async function retry(root: Message, dialog: boolean): Promise<void> {
  const thread = read(root);
  const { action, actor, targets, helpers, options } = thread.declaration;
  if (!mayRetry(thread)) throw new Refusal(phrase("SR6.Refusal.retry"));
  requireOwner(actor);
  const { boost, times, method, advantage, retries = 0, ...same } = options;
  const setup = {
    options: { ...same, retries: retries + 1 },
    helpers: actorsOf(helpers),
    targets: actorsOf(targets).length > 0 ? actorsOf(targets) : undefined,
    visibility: visibilityOf(root),
  };
  await act(actorAt(actor.uuid), action, setup, dialog);
}

export function mayRetarget({ declaration, report, exchange }: Thread): boolean {
  return exchange !== null && declaration.needsHit && report.outcome.attempts > 0;
}

/** Undoes an attack, and makes it again with the dice as they first fell. With no new token targeted, the dialog asks. */
export async function retarget(root: Message): Promise<void> {
  const thread = read(root);
  const { action, actor, targets, options, drawn } = thread.declaration;
  if (!mayRetarget(thread)) throw new Refusal(phrase("SR6.Refusal.outOfTurn"));
  const leads = thread.report.rows.filter(({ id }) => id.startsWith("lead"));
  const faces = leads.flatMap(({ dice }) => dice.map(({ was, face }) => was ?? face));
  const isAimedAnew = targetedTokens().some((token) => !targets.some(({ uuid }) => uuid === token.actor?.uuid));
  await undo(root);
  await act(actorAt(actor.uuid), action, { options, visibility: visibilityOf(root) }, !isAimedAnew, { faces, drawn });
}
