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
  const state = CardState.of(root);
  const steps = state?.accepted.get(message);
  const author = senderOf(message);
  if (!root || !state || !steps || !author?.id) return;

  if (state.report.undone) emit("cardUndone", state.declaration);
  if (root !== message) windows().redrawCard(root, true);
  const offeringCard = cardThatOffered(root);
  if (offeringCard) windows().redrawCard(offeringCard);
  for (const step of steps)
    Hooks.callAll(
      "shadowrun6e.step",
      root,
      { type: step.type, actor: state.party(step.party)?.uuid ?? null },
      author.id,
    );
  if (isActiveGM() && game.settings.get(SYSTEM_ID, "npcsResolve")) resolveNpcs(state);
}

function isAutomaticNpcPrompt({ party, lead, optional, asks }: Prompt, state: CardState): boolean {
  return !lead && !optional && !asks && actorAt(state.party(party)?.uuid ?? null)?.hasPlayerOwner === false;
}

function resolveNpcs(state: CardState): void {
  const ids =
    state.exchange?.prompts().flatMap((prompt) => (isAutomaticNpcPrompt(prompt, state) ? [prompt.id] : [])) ?? [];
  if (ids.length > 0 && state.isShownTo(game.user))
    void tryOrNotify(() => resolveShown(state.root, ids, isAutomaticNpcPrompt));
}
