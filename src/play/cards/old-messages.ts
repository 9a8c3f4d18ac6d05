// Which messages of the chat log can go to the archive.

import { ReplyData } from "../../data/messages";
import { repliesTo, rootMessageOf } from "./replies";
import { isCardWaiting } from "./waiting-cards";

/** How many of the latest cards and chat messages are never archived: about an evening's worth. */
export const MESSAGES_KEPT = 300;

/** A module draws its own types from data that the archive cannot put into words. */
const KNOWN_TYPES = ["base", "exchange", "item"];

/** Whether the GM may archive a message. Players' whispers to each other and self rolls are not the GM's to read or delete. */
function isReadable({ whisper, author, type }: SR6Message): boolean {
  const isTold = whisper.length === 0 || whisper.includes(game.user.id) || author === game.user;
  return isTold && KNOWN_TYPES.includes(type);
}

/** The cards and lines of chat that can go, the oldest first. */
export function oldMessages(): SR6Message[] {
  const shown = game.messages.filter(({ type }) => type !== "reply").sort((a, b) => a.timestamp - b.timestamp);
  return shown.slice(0, -MESSAGES_KEPT).filter((message) => isReadable(message) && !isCardWaiting(message));
}

export function withReplies(message: SR6Message): SR6Message[] {
  return [message, ...repliesTo(message)];
}

/** Replies whose card has been deleted. A card that Foundry has set aside as invalid may yet be repaired, so its replies stay. */
export function orphanReplies(): SR6Message[] {
  return game.messages.filter((message) => {
    const { system } = message;
    return system instanceof ReplyData && !rootMessageOf(message) && !game.messages.invalidDocumentIds.has(system.root);
  });
}
