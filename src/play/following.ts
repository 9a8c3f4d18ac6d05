// What each client does when a card, or one of its receipts, changes.

import type { Holder } from "../data/tallies";
import { actorAt, isActiveGM } from "../foundry/documents";
import { attempt } from "../foundry/localize";
import { SYSTEM_ID } from "../foundry/system";
import type { Consequence } from "../rules/exchange/consequence";
import type { Prompt } from "../rules/exchange/ruleset";
import { commit, type CommitOptions } from "./commit";
import { cardsUnder } from "./improvements";
import { inTurn } from "./queue";
import { invitationTo, rootOf } from "./replies";
import { unsettled } from "./shares";
import { resolveShown } from "./steps";
import { sweepSpells } from "./sustaining";
import { Thread } from "./thread";
import { windows } from "./windows";

function commitLater(root: ChatMessage.Implementation, options: CommitOptions): void {
  void attempt(() =>
    inTurn(async () => {
      const thread = Thread.of(root);
      if (thread) await commit(thread, options);
    }),
  );
}

/** A step's author commits it to what they own, and the active GM to the rest. */
export function followMessage(message: ChatMessage.Implementation): void {
  const root = rootOf(message);
  const thread = Thread.of(root);
  const steps = thread?.accepted.get(message);
  const { author } = message;
  if (!root || !thread || !steps || !author) return;

  if (root !== message) windows().redrawCard(root, true);
  const invitation = invitationTo(root);
  if (invitation) windows().redrawCard(invitation);
  for (const step of steps) Hooks.callAll("shadowrun6e.step", root, step, author.id);
  if (isActiveGM() && !author.isGM)
    commitLater(root, { only: (holder, needsGM) => needsGM || !holder.testUserPermission(author, "OWNER") });
  if (isActiveGM() && game.settings.get(SYSTEM_ID, "npcsResolve")) resolveNpcs(thread);
}

function isNpcs({ party, lead, optional, asks }: Prompt, thread: Thread): boolean {
  return !lead && !optional && !asks && actorAt(thread.party(party)?.uuid ?? null)?.hasPlayerOwner === false;
}

function resolveNpcs(thread: Thread): void {
  const ids = thread.exchange?.prompts().flatMap((prompt) => (isNpcs(prompt, thread) ? [prompt.id] : [])) ?? [];
  if (ids.length > 0 && thread.isShownTo(game.user)) void attempt(() => resolveShown(thread.root, ids, isNpcs));
}

/** Redraws these cards. Those whose receipts a racing write has `overwritten` are committed again. */
export function followReceipts(
  holder: Holder,
  roots: ChatMessage.Implementation[],
  overwritten: string[],
  committed?: string,
): void {
  for (const root of roots) {
    for (const other of new Set([root, ...cardsUnder(root).flatMap((id) => game.messages.get(id) ?? [])]))
      windows().redrawCard(other);
    if (overwritten.includes(root.id ?? ""))
      commitLater(root, { only: (other) => other === holder, mending: root.id !== committed });
  }
}

/** A casting that is applied late must not leave its effect on someone once its caster has let it go. */
export function sweepAfter(root: ChatMessage.Implementation, consequences: Consequence[]): void {
  const isSettled = (): boolean => {
    const thread = Thread.of(root);
    return thread !== null && unsettled(thread).every(({ holder }) => holder.uuid !== thread.declaration.actor.uuid);
  };
  if (consequences.some(({ change }) => "sustainer" in change && change.sustainer))
    sweepSpells((link) => link === root.id && isSettled());
}
