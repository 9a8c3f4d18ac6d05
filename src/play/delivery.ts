// Seeing a card through. Its author puts what it calls for in their outbox, and applies what they may. The rest is applied
// by whoever may, at once or when they join. Nothing here needs the card to be in the chat still.

import { pendingChanges, putInOutbox, takeFromOutbox, type CardChanges } from "../data/outbox";
import { isActiveGM } from "../foundry/documents";
import { attempt } from "../foundry/localize";
import { Refusal } from "../rules/text";
import { changesOf, currentChanges, reversalOf } from "./card-changes";
import { commit, type CommitOptions } from "./commit";
import { followMonitors } from "./conditions";
import { isOpen } from "./migrating/open";
import { enqueue } from "./queue";
import { despiteRace } from "./races";
import { repliesTo, rootOf } from "./replies";
import { isBehind, markedIn, mayCommit, sharesOf, unsettled, type Share } from "./shares";
import { rivalsOf, whyUnpayable } from "./spending";
import { Thread } from "./thread";

type Message = ChatMessage.Implementation;
type User = User.Implementation;

/** Marks the deletion of a message that gave way to another. */
export const GAVE_WAY = "shadowrun6eGaveWay";

/** Empties the outboxes of a card, as far as this user may. The latest revision goes last, or an earlier one would count. */
async function tidy(card: string): Promise<void> {
  const changes = currentChanges(card);
  const isDone = !changes || unsettled(changes).length === 0;
  for (const pending of isDone ? pendingChanges(card) : []) {
    if (pending.user !== game.user && !game.user.isGM) return;
    // Its user may have put a later revision there meanwhile.
    if (pending.user === game.user || !pending.user.active) await takeFromOutbox(pending);
    else return;
  }
}

/** Records what a card calls for, and applies this user's part of it. Call it in turn. */
export async function deliver(changes: CardChanges, options?: CommitOptions): Promise<void> {
  const { id } = changes.card;
  const [first, ...others] = unsettled(changes);
  // One write happens whole by itself.
  const isOneWrite = !first || (others.length === 0 && mayCommit(first) && isPlain(first, changes));
  if (!isOneWrite || pendingChanges(id).length > 0) await putInOutbox(changes);
  // A step by someone else may have come in meanwhile.
  await commit(latestOf(changes), options);
  await tidy(id);
}

function isPlain(share: Share, { card }: CardChanges): boolean {
  return (
    ![markedIn(share), "monitors" as const].some((name) => isBehind(share, card, name)) && share.former.length === 0
  );
}

function latestOf(changes: CardChanges): CardChanges {
  const root = game.messages.get(changes.card.id);
  const current = !root || repliesTo(root).length >= changes.revision ? currentChanges(changes.card.id) : undefined;
  return current && current.revision > changes.revision ? current : changes;
}

/** Takes back a message that cannot be paid for. Another user's step may have applied some of it, so that is put right. */
async function giveWay(message: Message, changes: CardChanges): Promise<void> {
  const root = rootOf(message);
  await despiteRace(() => message.delete({ ...GIVING_WAY }));
  const thread = root === message ? null : Thread.of(root);
  const rest = thread ? { ...changesOf(thread), former: [] } : { ...reversalOf(changes), former: [] };
  if (pendingChanges(changes.card.id).length > 0 || unsettled(rest).length > 0) await deliver(rest, { again: true });
}
const GIVING_WAY: object = { [GAVE_WAY]: true };

/**
 * Sees through a message that has just been posted, or throws why it cannot be paid for. `known` is the last message
 * that its author had heard of when they began. Call it in turn.
 */
export async function seeThrough(message: Message, known: Message | undefined, options?: CommitOptions): Promise<void> {
  const root = rootOf(message);
  // Someone may have cleared the chat already.
  const thread = Thread.of(root && game.messages.has(root.id ?? "") ? root : undefined);
  if (!thread) return;
  const changes = changesOf(thread, true);
  const isRecorded = pendingChanges(changes.card.id).some((one) => one.changes.revision >= changes.revision);
  const mayGiveWay = !isRecorded && thread.accepted.has(message) && message.canUserModify(game.user, "delete");
  const reason = mayGiveWay && whyUnpayable({ thread, changes, rivals: rivalsOf(message, changes.card.id, known) });
  if (!reason) return deliver(changes, options);
  await giveWay(message, changes);
  throw new Refusal(reason);
}

/** The active GM applies what its author cannot. With none, the first user who is here and may. */
function fallsToUser(share: Share, author: User): boolean {
  if (author.active && mayCommit(share, author)) return false;
  return (game.users.activeGM ?? game.users.find((user) => user.active && mayCommit(share, user))) === game.user;
}

/** Applies what falls to this user of everything in the outboxes. `isOwnCutOff` also takes up their own. Call it in turn. */
async function collect(isOwnCutOff: boolean): Promise<void> {
  for (const [card, pending] of Map.groupBy(pendingChanges(), ({ changes }) => changes.card.id)) {
    const changes = currentChanges(card);
    const author = pending.at(-1)?.user;
    if (!changes || !author) continue;
    const isCutOff = !author.active || (isOwnCutOff && author === game.user);
    const only = (share: Share): boolean => (isOwnCutOff && author === game.user) || fallsToUser(share, author);
    const wounded = isCutOff
      ? sharesOf(changes).filter((share) => !share.needsGM && mayCommit(share) && only(share))
      : [];
    await attempt(async () => {
      await commit(changes, { only, again: isCutOff && isOwnCutOff });
      // The cut may have come between a wound and the collapse that it brings.
      for (const { holder } of wounded) if (holder.documentName === "Actor") await followMonitors(holder);
      await tidy(card);
    });
  }
}

let isCollecting = false;

/** For a change to an outbox, or to what one waits for. A hundred at once have it done once. */
export function collectSoon(): void {
  if (isCollecting || !isOpen() || pendingChanges().length === 0) return;
  isCollecting = true;
  enqueue(() => {
    isCollecting = false;
    return collect(false);
  });
}

/** A user's browser posts one message at a time, so only their last can have been cut off before it was recorded. */
function lastMessagesOf(users: User[]): Message[] {
  const all = users.length > 0 ? game.messages.contents : [];
  const isStep = ({ type }: Message): boolean => type === "exchange" || type === "reply";
  return users.flatMap((user) => all.findLast((one) => one._source.author === user.id && isStep(one)) ?? []);
}

/** Finishes what these users left half done, and applies what has waited for this one. Call it in turn. */
export async function catchUp(absent: User[], hasJoined: boolean): Promise<void> {
  await collect(hasJoined);
  const users = [...(isActiveGM() ? absent : []), ...(hasJoined ? [game.user] : [])];
  for (const message of lastMessagesOf(users)) {
    const thread = Thread.of(rootOf(message));
    const isLeft =
      thread && pendingChanges(thread.card.id).length === 0 && unsettled(changesOf(thread, true)).length > 0;
    if (isLeft) await attempt(() => seeThrough(message, undefined, { again: true }));
  }
}
