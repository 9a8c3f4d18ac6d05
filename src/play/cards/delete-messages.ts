// Which messages go when some are deleted.

import { partition } from "es-toolkit";
import { tryOrNotify } from "../../foundry/localize";
import { phrase, Refusal } from "../../rules/core/text";
import { windows } from "../windows";
import { repliesTo, rootMessageOf } from "./replies";
import { isCardWaiting } from "./waiting-cards";

type Message = ChatMessage.Implementation;

function mayDelete(message: Message): boolean {
  return message.canUserModify(game.user, "delete");
}

function idsOf(messages: Message[]): string[] {
  return messages.flatMap(({ id }) => id ?? []).filter((id) => game.messages.has(id));
}

/** Only the GM can let a card go with what it still owes. */
async function offerToDelete(waiting: Message[]): Promise<void> {
  const count = waiting.length;
  if (!game.user.isGM) throw new Refusal(phrase("SR6.Waiting.refused"));
  const title = phrase("SR6.Waiting.title");
  if (await windows().confirm(title, phrase("SR6.Waiting.kept", { count }), phrase("SR6.Waiting.question")))
    await deleteMessages(idsOf(waiting), true);
}

function deleteMessages(ids: string[], waive: boolean): Promise<unknown> {
  const options: object = { waive };
  return ChatMessage.implementation.deleteDocuments(ids, options);
}

/**
 * A card goes whole or stays whole: a reply takes its card along, and a card its replies, as far as this user may delete them.
 * Any other deletion is replaced by one that does so, as there may be no second write. Gives whether it has been replaced.
 */
export async function replaceDeletion(messages: Message[], options: object): Promise<boolean> {
  const isWaived = game.user.isGM && foundry.utils.getProperty(options, "waive") === true;
  const roots = [...new Set(messages.flatMap((message) => rootMessageOf(message) ?? []))].filter(mayDelete);
  const [waiting, over] = partition(roots, (root) => !isWaived && isCardWaiting(root));
  const orphans = messages.filter((message) => !rootMessageOf(message));
  const going = [...orphans, ...over.flatMap((root) => [root, ...repliesTo(root).filter(mayDelete)])];
  if (waiting.length === 0 && going.length === messages.length) return false;

  if (going.length > 0) await deleteMessages(idsOf(going), isWaived);
  // A macro that clears the chat does not wait for the answer.
  if (waiting.length > 0) void tryOrNotify(() => offerToDelete(waiting));
  return true;
}
