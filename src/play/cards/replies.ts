import { ExchangeData, ReplyData } from "../../data/messages";

/** Replies and follow-up cards, by the id of their parent card. A click then costs the same, however long the chat log is. */
let index: Map<string, Set<SR6Message>> | undefined;

/** The id of the card that a message replies to, or whose follow-up action it takes. */
function parentOf({ system }: SR6Message): unknown {
  if (system instanceof ReplyData) return system.root;
  return system instanceof ExchangeData && foundry.utils.getProperty(system.declaration, "follows");
}

export function indexMessage(message: SR6Message): void {
  const parent = index && parentOf(message);
  if (typeof parent === "string") index?.set(parent, (index.get(parent) ?? new Set<SR6Message>()).add(message));
}

function messagesUnder(root: SR6Message, type: "reply" | "exchange"): SR6Message[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) indexMessage(message);
  }
  return [...(index.get(root.id ?? "") ?? [])].filter((one) => one.type === type && game.messages.has(one.id ?? ""));
}

export function followUpsTo(root: SR6Message): SR6Message[] {
  return messagesUnder(root, "exchange");
}

/** The card that offered this one as a follow-up action. */
export function cardThatOffered(root: SR6Message): SR6Message | undefined {
  const id = parentOf(root);
  return typeof id === "string" ? game.messages.get(id) : undefined;
}

export function dateOf(message: SR6Message): number {
  return message._stats.createdTime ?? message.timestamp;
}

/** In milliseconds: the server may read its clock twice as it stores a new message. */
const AT_CREATION = 1000;

/** Who wrote a message. A GM may post for someone else, but a player's is their own, whatever author it names. */
export function senderOf({ author, _stats }: SR6Message): User | null {
  const { lastModifiedBy, createdTime, modifiedTime } = _stats;
  const isEdited = (modifiedTime ?? 0) - (createdTime ?? Infinity) > AT_CREATION;
  const sender = isEdited ? undefined : game.users.get(lastModifiedBy ?? "");
  return sender && !sender.isGM ? sender : author;
}

export function replyNumberOf({ system }: SR6Message): number {
  return system instanceof ReplyData ? system.number : 0;
}

/** A card's replies, in the order in which every client replays them. */
export function repliesTo(root: SR6Message): SR6Message[] {
  return messagesUnder(root, "reply").sort(
    (a, b) => replyNumberOf(a) - replyNumberOf(b) || dateOf(a) - dateOf(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1),
  );
}

export function rootMessageOf(message: SR6Message): SR6Message | undefined {
  return message.system instanceof ReplyData ? game.messages.get(message.system.root) : message;
}
