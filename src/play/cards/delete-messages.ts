// Decides which chat messages are really deleted when a user deletes some.

import { partition } from "es-toolkit";
import { tryOrNotify } from "../../foundry/localize";
import { phrase, refusal } from "../../rules/core/text";
import { windows } from "../windows";
import { repliesTo, rootMessageOf } from "./replies";
import { isCardWaiting } from "./waiting-cards";

function mayDelete(message: SR6Message): boolean {
  return message.canUserModify(game.user, "delete");
}

function deleteMessages(messages: SR6Message[], waive: boolean): Promise<unknown> {
  const ids = messages.flatMap(({ id }) => id ?? []).filter((id) => game.messages.has(id));
  const options: object = { waive };
  return ChatMessage.implementation.deleteDocuments(ids, options);
}

/** Asks whether to delete cards that are still waiting. Only the GM may, as their outstanding costs are lost. */
async function offerToDelete(waiting: SR6Message[]): Promise<void> {
  const count = waiting.length;
  if (!game.user.isGM) throw refusal("SR6.Waiting.refused");
  const title = phrase("SR6.Waiting.title");
  if (await windows().confirm(title, phrase("SR6.Waiting.kept", { count }), phrase("SR6.Waiting.question")))
    await deleteMessages(waiting, true);
}

/**
 * Makes sure that a card is deleted whole or not at all: deleting a reply deletes its card, and deleting a card deletes its
 * replies, as far as this user may. Any other deletion is replaced by a single one that does so, as a second write may never
 * happen. Returns whether the deletion was replaced.
 */
export async function replaceDeletion(messages: SR6Message[], options: object): Promise<boolean> {
  const isWaived = game.user.isGM && foundry.utils.getProperty(options, "waive") === true;
  const roots = [...new Set(messages.flatMap((message) => rootMessageOf(message) ?? []))].filter(mayDelete);
  const [waiting, over] = partition(roots, (root) => !isWaived && isCardWaiting(root));
  const orphans = messages.filter((message) => !rootMessageOf(message));
  const going = [...orphans, ...over.flatMap((root) => [root, ...repliesTo(root).filter(mayDelete)])];
  if (waiting.length === 0 && going.length === messages.length) return false;

  if (going.length > 0) await deleteMessages(going, isWaived);
  // A macro that clears the chat does not wait for the answer.
  if (waiting.length > 0) void tryOrNotify(() => offerToDelete(waiting));
  return true;
}
