// What each client does when a card changes.

import { actorAt, isActiveGM } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import type { Prompt } from "../../rules/exchange/ruleset";
import { emit } from "../events";
import { windows } from "../windows";
import { CardState } from "./card-state";
import { cardThatOffered, rootMessageOf, senderOf } from "./replies";
import { resolveShown } from "./steps";

export function onCardMessage(message: ChatMessage.Implementation): void {
  const root = rootMessageOf(message);
  const thread = CardState.of(root);
  const steps = thread?.accepted.get(message);
  const author = senderOf(message);
  if (!root || !thread || !steps || !author?.id) return;

  if (thread.report.undone) emit("cardUndone", thread.declaration);
  if (root !== message) windows().redrawCard(root, true);
  const invitation = cardThatOffered(root);
  if (invitation) windows().redrawCard(invitation);
  for (const step of steps)
    Hooks.callAll(
      "shadowrun6e.step",
      root,
      { type: step.type, actor: thread.party(step.party)?.uuid ?? null },
      author.id,
    );
  if (isActiveGM() && game.settings.get(SYSTEM_ID, "npcsResolve")) resolveNpcs(thread);
}

function isAutomaticNpcPrompt({ party, lead, optional, asks }: Prompt, thread: CardState): boolean {
  return !lead && !optional && !asks && actorAt(thread.party(party)?.uuid ?? null)?.hasPlayerOwner === false;
}

function resolveNpcs(thread: CardState): void {
  const ids =
    thread.exchange?.prompts().flatMap((prompt) => (isAutomaticNpcPrompt(prompt, thread) ? [prompt.id] : [])) ?? [];
  if (ids.length > 0 && thread.isShownTo(game.user))
    void tryOrNotify(() => resolveShown(thread.root, ids, isAutomaticNpcPrompt));
}
