// Seeing a step through. Its author puts a hold on the card, posts the step, records what the card then calls for, and
// applies what they may. The rest is applied by whoever may, at once or when they join, with no need of the chat.

import { once, takeWhile } from "es-toolkit";
import {
  holdsOn,
  isAbandoned,
  outboxChanges,
  putInOutbox,
  takeFromOutbox,
  type CardChanges,
  type HeldResources,
  type Hold,
  type OutboxChanges,
} from "../../data/outbox";
import { isActiveGM } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import { participantRefsOf } from "../../rules/exchange/declaration";
import type { Exchange } from "../../rules/exchange/exchange";
import { cardChangesOf, recordedChanges } from "../cards/card-changes";
import { CardState } from "../cards/card-state";
import { rootMessageOf } from "../cards/replies";
import { isWorldOpen } from "../migrations/open";
import { syncCollapseStatuses } from "../statuses/apply-statuses";
import { commit, isBeingChangedElsewhere, type CommitOptions } from "./commit";
import { changesByDocument, mayCommit, unsettledChanges, type PendingChanges } from "./pending-changes";
import { enqueue } from "./queue";
import { needsOf, whyHoldLost, whyUnpayable, type SpendingPlan } from "./spending";

type Message = ChatMessage.Implementation;
type User = User.Implementation;

const NO_NEEDS: HeldResources = { amounts: [], things: [] };

/** A user sees to their own outbox, and the active GM to those of the absent. */
function managesOutboxOf(user: User): boolean {
  return user === game.user || (isActiveGM() && !user.active);
}

/**
 * What can leave the outboxes now, in its order: the latest revision goes last, or an earlier one would count. While another
 * tab has a hold on the card, a stale write may still land, and have to be put right.
 */
function finishedEntries(card: string, own?: Hold): OutboxChanges[] {
  const changes = recordedChanges(card);
  const isDone = changes && holdsOn(card).every(({ id }) => id === own?.id) && unsettledChanges(changes).length === 0;
  return isDone ? outboxChanges(card) : [];
}

/** Does some work under a hold. It begins once this tab has heard of every hold that came before. */
async function withHold<Result>(
  card: string,
  needs: HeldResources,
  work: (hold: Hold) => Promise<Result>,
): Promise<Result> {
  const hold = { id: foundry.utils.randomID(), on: card, needs };
  await putInOutbox(hold);
  try {
    return await work(hold);
  } finally {
    const done = takeWhile(finishedEntries(card, hold), ({ user }) => user === game.user);
    await takeFromOutbox(game.user, [hold.id, ...done.map(({ key }) => key)]);
  }
}

/** The revisions that this tab could not apply. It tries one again only when it is asked to. */
const failed = new Set<string>();

function revisionKey({ card, revision }: CardChanges): string {
  return `${card.id} ${revision}`;
}

async function commitRecorded(card: string, options: CommitOptions): Promise<void> {
  const changes = recordedChanges(card);
  if (!changes) return;
  try {
    await commit(changes, options);
  } catch (error) {
    failed.add(revisionKey(changes));
    throw error;
  }
}

/** From here on it is the record that tells what is still to be paid. */
async function recordInOutbox(changes: CardChanges, hold: Hold): Promise<void> {
  const { id } = changes.card;
  const isAlone = holdsOn(id).every((one) => one.id === hold.id) && outboxChanges(id).length === 0;
  if (isAlone && unsettledChanges(changes).length === 0) return;
  await putInOutbox(changes, { ...hold, needs: { ...hold.needs, amounts: [] } });
}

/** Gives a lock, if there is one. It is looked at once nothing else can come between. */
type WhyNot = () => Text | undefined;

/** Takes a step unless another user has been quicker. `take` gives what the card then calls for. Call it in turn. */
export function deliverStep(
  plan: SpendingPlan,
  whyNot: WhyNot,
  take: () => CardChanges | Promise<CardChanges>,
): Promise<void> {
  const { card, before, consequences } = plan;
  return withHold(card.id, needsOf(card, before, consequences), async (hold) => {
    const reason = whyHoldLost(plan, hold) ?? whyNot();
    if (reason) throw new Refusal(reason);
    await recordInOutbox(await take(), hold);
    await commitRecorded(card.id, { hold: hold.id });
  });
}

/** Read it as soon as it has been posted, before anyone can have cleared the chat. */
function changesWith(message: Message): CardChanges {
  const thread = CardState.of(rootMessageOf(message));
  if (!thread) throw new Refusal(phrase("SR6.Spent.deleted"));
  return cardChangesOf(thread, true);
}

/** Sees a new card through. `post` is given its id. Call it in turn. */
export async function deliverCard(
  exchange: Exchange,
  known: number,
  post: (id: string) => Promise<Message>,
): Promise<Message> {
  const { declaration } = exchange;
  const { consequences } = exchange.report();
  const card = { id: foundry.utils.randomID(), date: Infinity };
  const plan = { card, before: [], consequences, parties: participantRefsOf(declaration), known };
  const posted = once(() => post(card.id));
  const whyNot: WhyNot = () => whyUnpayable(declaration, plan);
  if (consequences.length > 0) await deliverStep(plan, whyNot, async () => changesWith(await posted()));
  return posted();
}

/** The same for a reply, with which the card would call for these consequences. */
export function deliverReply(
  thread: CardState,
  { consequences, known, whyNot }: Pick<SpendingPlan, "consequences" | "known"> & { whyNot?: WhyNot },
  post: () => Promise<Message>,
): Promise<void> {
  const { card, parties } = thread;
  const plan = { card, before: cardChangesOf(thread).consequences, consequences, parties, known };
  const whyNotNow: WhyNot = () =>
    game.messages.has(card.id) ? (whyUnpayable(thread.declaration, plan) ?? whyNot?.()) : phrase("SR6.Spent.deleted");
  return deliverStep(plan, whyNotNow, async () => changesWith(await post()));
}

/** Records a card as the chat has it, if it is there. A hold does not tell whether its step was posted. */
async function recordFromChat(hold: Hold): Promise<void> {
  const thread = CardState.of(game.messages.get(hold.on));
  if (thread) await recordInOutbox(cardChangesOf(thread, true), hold);
}

/** Applies what this user may of a card, without waiting for whoever it falls to. Call it in turn. */
export function deliverNow(card: string): Promise<void> {
  return withHold(card, NO_NEEDS, async (hold) => {
    await recordFromChat(hold);
    await commitRecorded(card, { hold: hold.id, insists: true });
  });
}

/** Those who have a hold on a card, and are still there. */
function usersAtWork(card: string, own?: Hold): User[] {
  return holdsOn(card).flatMap((one) => (one.id === own?.id || isAbandoned(one) ? [] : [one.user]));
}

/** The active GM applies what nobody is at work on. With none, the first user who is here and may. */
function fallsToUser(share: PendingChanges, atWork: User[]): boolean {
  if (atWork.some((user) => mayCommit(share, user)) || isBeingChangedElsewhere(share.holder)) return false;
  return (game.users.activeGM ?? game.users.find((user) => user.active && mayCommit(share, user))) === game.user;
}

/** Finishes what a browser left half done as it closed. */
async function takeOver(card: string): Promise<void> {
  const abandoned = holdsOn(card).filter((one) => isAbandoned(one) && (one.user === game.user || isActiveGM()));
  if (abandoned.length === 0) return;
  await withHold(card, NO_NEEDS, async (hold) => {
    await recordFromChat(hold);
    // The cut may have come between a wound and the collapse that it brings.
    const changes = recordedChanges(card);
    for (const { holder, needsGM } of changes ? changesByDocument(changes) : [])
      if (holder.documentName === "Actor" && holder.isOwner && !needsGM) await syncCollapseStatuses(holder);
    for (const { user, key } of abandoned) await takeFromOutbox(user, [key]);
  });
}

/** Applies what falls to this user of a card, or else clears away what is done. */
async function processOutboxCard(card: string): Promise<void> {
  await takeOver(card);
  const changes = recordedChanges(card);
  const due = changes && !failed.has(revisionKey(changes)) ? unsettledChanges(changes) : [];
  if (due.some((share) => fallsToUser(share, usersAtWork(card)))) {
    await withHold(card, NO_NEEDS, (hold) => {
      const earlier = usersAtWork(card, hold);
      return commitRecorded(card, { hold: hold.id, only: (share) => fallsToUser(share, earlier) });
    });
  }
  const [first] = finishedEntries(card);
  if (first && managesOutboxOf(first.user)) await takeFromOutbox(first.user, [first.key]);
}

let isProcessingQueued = false;

/** For a change to an outbox, to who is here, or to what they own. A hundred at once have it done once. */
export function processOutboxesSoon(): void {
  if (isProcessingQueued || !isWorldOpen()) return;
  isProcessingQueued = true;
  enqueue(async () => {
    isProcessingQueued = false;
    const cards = [...outboxChanges().map(({ changes }) => changes.card.id), ...holdsOn().map(({ on }) => on)];
    for (const card of new Set(cards)) await tryOrNotify(() => processOutboxCard(card));
  });
}
