// Carries a step from posting to applying. Its author puts a hold on the card, posts the step, records the card's changes in
// the outbox, and applies those that they have permission for. Another user applies the rest, at once or on joining, without
// needing the chat.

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
import { phrase, Refusal, refusal } from "../../rules/core/text";
import { participantRefsOf } from "../../rules/exchange/declaration";
import type { Exchange } from "../../rules/exchange/exchange";
import { cardChangesOf, recordedChanges } from "../cards/card-changes";
import { CardState } from "../cards/card-state";
import { rootMessageOf } from "../cards/replies";
import { syncCollapseStatuses } from "../statuses/apply-statuses";
import { isWorldOpen } from "../world-open";
import { affectedDocuments, mayCommit, unsettledDocuments, type AffectedDocument } from "./affected-documents";
import { commit, isBeingChangedElsewhere, type CommitOptions } from "./commit";
import { enqueueOnce } from "./queue";
import { needsOf, whyHoldLost, whyUnpayable, type SpendingPlan } from "./spending";
import type { WhyNot } from "./waive-locks";

/** Posts a message. A new card is given its id. */
type Post = (id: string) => Promise<SR6Message>;

const NO_NEEDS: HeldResources = { amounts: [], things: [] };

/**
 * A card's outbox entries, if they can be removed. The latest revision goes last, or an earlier one would become current.
 * None can go while another tab has a hold on the card, as a stale write may still arrive and need correcting.
 */
function finishedEntries(card: string, own?: Hold): OutboxChanges[] {
  const changes = recordedChanges(card);
  const isDone = changes && holdsOn(card).every(({ id }) => id === own?.id) && unsettledDocuments(changes).length === 0;
  return isDone ? outboxChanges(card) : [];
}

/** Does some work under a hold. It begins once this tab has heard of every hold that came before. */
async function withHold(card: string, needs: HeldResources, work: (hold: Hold) => Promise<void>): Promise<void> {
  const hold = { id: foundry.utils.randomID(), on: card, needs };
  await putInOutbox(hold);
  try {
    await work(hold);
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

/** Records a card's changes in the outbox. From then on they show what is still to be paid, so the hold drops its amounts. */
async function recordInOutbox(changes: CardChanges, hold: Hold): Promise<void> {
  const { id } = changes.card;
  const isAlone = holdsOn(id).every((one) => one.id === hold.id) && outboxChanges(id).length === 0;
  if (isAlone && unsettledDocuments(changes).length === 0) return;
  await putInOutbox(changes, { ...hold, needs: { ...hold.needs, amounts: [] } });
}

/** Takes a step, and returns the card's changes after it. */
type Take = () => CardChanges | Promise<CardChanges>;

/**
 * Takes a step, unless another user was quicker. `whyNot` is checked once the hold is in place, so that nothing can come
 * between. Call it inside `runInQueue`.
 */
export function deliverStep(plan: SpendingPlan, whyNot: WhyNot, take: Take): Promise<void> {
  const { card, before, consequences } = plan;
  return withHold(card.id, needsOf(card, before, consequences), async (hold) => {
    const reason = whyHoldLost(plan, hold) ?? whyNot();
    if (reason) throw new Refusal(reason);
    await recordInOutbox(await take(), hold);
    await commitRecorded(card.id, { hold: hold.id });
  });
}

/** The changes of a message's card. Call it as soon as the message is posted, before anyone can clear the chat. */
function changesWith(message: SR6Message): CardChanges {
  const state = CardState.of(rootMessageOf(message));
  if (!state) throw refusal("SR6.Spent.deleted");
  return cardChangesOf(state, true);
}

/** Posts a new card and applies its changes. Call it inside `runInQueue`. */
export async function deliverCard(exchange: Exchange, known: number, post: Post): Promise<SR6Message> {
  const { declaration } = exchange;
  const { consequences } = exchange.report();
  const card = { id: foundry.utils.randomID(), date: Infinity };
  const plan = { card, before: [], consequences, parties: participantRefsOf(declaration), known };
  const posted = once(() => post(card.id));
  const whyNot: WhyNot = () => whyUnpayable(declaration, plan);
  if (consequences.length > 0) await deliverStep(plan, whyNot, async () => changesWith(await posted()));
  return posted();
}

/** `consequences` are those of the card with the reply. */
type ReplyPlan = Pick<SpendingPlan, "consequences" | "known"> & { whyNot?: WhyNot };

export function deliverReply(state: CardState, reply: ReplyPlan, post: () => Promise<SR6Message>): Promise<void> {
  const { consequences, known, whyNot } = reply;
  const { card, parties } = state;
  const plan = { card, before: cardChangesOf(state).consequences, consequences, parties, known };
  const whyNotNow: WhyNot = () =>
    game.messages.has(card.id) ? (whyUnpayable(state.declaration, plan) ?? whyNot?.()) : phrase("SR6.Spent.deleted");
  return deliverStep(plan, whyNotNow, async () => changesWith(await post()));
}

/** Records a card's changes from the chat, if the card is there. A hold alone does not show whether its step was posted. */
async function recordFromChat(hold: Hold): Promise<void> {
  const state = CardState.of(game.messages.get(hold.on));
  if (state) await recordInOutbox(cardChangesOf(state, true), hold);
}

/** Applies all of a card's changes that this user may, without waiting for the responsible user. Call it in `runInQueue`. */
export function deliverNow(card: string): Promise<void> {
  return withHold(card, NO_NEEDS, async (hold) => {
    await recordFromChat(hold);
    await commitRecorded(card, { hold: hold.id, insists: true });
  });
}

/** The connected users who have a hold on a card. */
function usersAtWork(card: string, own?: Hold): User[] {
  return holdsOn(card).flatMap((one) => (one.id === own?.id || isAbandoned(one) ? [] : [one.user]));
}

/** Whether a document that nobody is working on falls to this user: the active GM, or else the first online user who may. */
function fallsToUser(affected: AffectedDocument, atWork: User[]): boolean {
  if (atWork.some((user) => mayCommit(affected, user)) || isBeingChangedElsewhere(affected.document)) return false;
  return (game.users.activeGM ?? game.users.find((user) => user.active && mayCommit(affected, user))) === game.user;
}

/** Finishes a commit that was interrupted when a browser closed. */
async function takeOver(card: string): Promise<void> {
  const abandoned = holdsOn(card).filter((one) => isAbandoned(one) && (one.user === game.user || isActiveGM()));
  if (abandoned.length === 0) return;
  await withHold(card, NO_NEEDS, async (hold) => {
    await recordFromChat(hold);
    // The interruption may have come between a wound and the collapse that it causes.
    const changes = recordedChanges(card);
    for (const { document, needsGM } of changes ? affectedDocuments(changes) : [])
      if (document.documentName === "Actor" && document.isOwner && !needsGM) await syncCollapseStatuses(document);
    for (const { user, key } of abandoned) await takeFromOutbox(user, [key]);
  });
}

/** Applies the changes of a card that this user is responsible for, and clears a finished outbox entry. */
async function processOutboxCard(card: string): Promise<void> {
  await takeOver(card);
  const changes = recordedChanges(card);
  const due = changes && !failed.has(revisionKey(changes)) ? unsettledDocuments(changes) : [];
  if (due.some((affected) => fallsToUser(affected, usersAtWork(card)))) {
    await withHold(card, NO_NEEDS, (hold) => {
      const earlier = usersAtWork(card, hold);
      return commitRecorded(card, { hold: hold.id, only: (affected) => fallsToUser(affected, earlier) });
    });
  }
  const [first] = finishedEntries(card);
  // Each user clears their own outbox, and the active GM clears those of users who are offline.
  const isOurs = first && (first.user === game.user || (isActiveGM() && !first.user.active));
  if (isOurs) await takeFromOutbox(first.user, [first.key]);
}

/** Queues a pass over the outboxes. Call it when an outbox, the connected users or ownership changes. */
export function processOutboxesSoon(): void {
  if (!isWorldOpen()) return;
  enqueueOnce("outboxes", async () => {
    const cards = [...outboxChanges().map(({ changes }) => changes.card.id), ...holdsOn().map(({ on }) => on)];
    for (const card of new Set(cards)) await tryOrNotify(() => processOutboxCard(card));
  });
}
