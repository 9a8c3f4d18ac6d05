import { ReplyData } from "../data/messages";

type Message = ChatMessage.Implementation;

/** By the id of their root. A click then costs the same, however long the chat log is. */
let index: Map<string, Set<Message>> | undefined;

function file(into: Map<string, Set<Message>>, message: Message): void {
  if (!(message.system instanceof ReplyData)) return;
  const { root } = message.system;
  into.set(root, (into.get(root) ?? new Set<Message>()).add(message));
}

export function noteReply(message: Message): void {
  if (index) file(index, message);
}

export function dateOf(message: Message): number {
  return message._stats.createdTime ?? message.timestamp;
}

export function numberOf({ system }: Message): number {
  return system instanceof ReplyData ? system.number : 0;
}

/** In the order in which every client folds them. */
export function repliesTo(root: Message): Message[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) file(index, message);
  }
  return [...(index.get(root.id ?? "") ?? [])]
    .filter((reply) => game.messages.has(reply.id ?? ""))
    .sort((a, b) => numberOf(a) - numberOf(b) || dateOf(a) - dateOf(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1));
}

export function rootOf(message: Message): Message | undefined {
  return message.system instanceof ReplyData ? game.messages.get(message.system.root) : message;
}
