// What each client does when a card changes.

import { actorAt, isActiveGM } from "../../foundry/documents";
import { attempt } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import type { Prompt } from "../../rules/exchange/ruleset";
import { noteUndone } from "../vehicles/control-loss";
import { windows } from "../windows";
import { Thread } from "./card-state";
import { invitationTo, rootOf, senderOf } from "./replies";
import { resolveShown } from "./steps";

export function followMessage(message: ChatMessage.Implementation): void {
  const root = rootOf(message);
  const thread = Thread.of(root);
  const steps = thread?.accepted.get(message);
  const author = senderOf(message);
  if (!root || !thread || !steps || !author?.id) return;

  if (thread.report.undone) noteUndone(thread);
  if (root !== message) windows().redrawCard(root, true);
  const invitation = invitationTo(root);
  if (invitation) windows().redrawCard(invitation);
  for (const step of steps) Hooks.callAll("shadowrun6e.step", root, step, author.id);
  if (isActiveGM() && game.settings.get(SYSTEM_ID, "npcsResolve")) resolveNpcs(thread);
}

function isNpcs({ party, lead, optional, asks }: Prompt, thread: Thread): boolean {
  return !lead && !optional && !asks && actorAt(thread.party(party)?.uuid ?? null)?.hasPlayerOwner === false;
}

function resolveNpcs(thread: Thread): void {
  const ids = thread.exchange?.prompts().flatMap((prompt) => (isNpcs(prompt, thread) ? [prompt.id] : [])) ?? [];
  if (ids.length > 0 && thread.isShownTo(game.user)) void attempt(() => resolveShown(thread.root, ids, isNpcs));
}
