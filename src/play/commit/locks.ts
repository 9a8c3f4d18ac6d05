// Decides when a card is locked against undo and edits: while something later depends on what would be taken back. Only the
// GM can waive a lock.

import { LEDGERS } from "../../data/ledger";
import type { CardChanges } from "../../data/outbox";
import { boundsOf, readTally, receiptsOn, type TrackedDocument } from "../../data/tallies";
import { actorAt, actorUuidOf, documentAt, isItem } from "../../foundry/documents";
import type { Change, Consequence } from "../../rules/changes/consequence";
import {
  changeIn,
  isReceiptExpired,
  isTypedReceipt,
  type CardRef,
  type Receipt,
  type ReceiptEntry,
  type TallyName,
  type TallyRef,
} from "../../rules/changes/tally";
import {
  dependentDocumentReceipt,
  dependentTallyReceipt,
  isReset,
  isUsedUp,
  providedBy,
} from "../../rules/changes/undo-dependencies";
import { phrase, type Text } from "../../rules/core/text";
import type { ParticipantRef } from "../../rules/exchange/declaration";
import type { Step } from "../../rules/exchange/ruleset";
import { derivedId } from "../../rules/util/ids";
import { isOneOf } from "../../rules/util/lists";
import { actorFingerprint } from "../actors/create-actor";
import { cardChangesOf } from "../cards/card-changes";
import { CardState } from "../cards/card-state";
import { currentMomentKey, messageContentsOf } from "../cards/message-data";
import { isOutOfAction } from "../magic/sustaining";
import { mayInspect, mayReadName, shownActor } from "../secrets/knowledge";
import { bookingsOf } from "./commit";
import { containsItem, itemFingerprint, itemSystemIn, itemTextHash } from "./move-items";
import { changesByDocument } from "./pending-changes";

type Actor = Actor.Implementation;

/**
 * A proposed change to a card, to check for locks. Undo takes back everything. Edge or an edit takes back only what followed
 * from the dice.
 */
export interface LockQuery {
  changes: CardChanges;
  atStake: (change: Pick<Consequence, "key"> & { change?: Change }) => boolean;
  /** True if the card would be applied again, so that statuses that have ended since would come back. */
  isRedone: boolean;
  /** A document's name, or undefined if this user must not know of it. */
  nameOf: (uuid: string) => Text | undefined;
}

function lockMessage(key: string, name: Text | undefined): Text {
  return name === undefined ? phrase("SR6.Lock.askGM") : phrase(`SR6.Lock.${key}`, { name });
}

/** The message that a later card depends on this one. It names the later card if this user may read it. */
function builtOnMessage(later: Receipt, name: Text | undefined): Text {
  const thread = CardState.of(game.messages.get(later.card));
  if (name === undefined) return lockMessage("builtOn", name);
  // Once the later card is deleted, it can be undone only if it has a ledger line.
  if (!thread) return lockMessage(later.by === undefined ? "builtOnForGood" : "builtOn", name);
  return thread.isShownTo(game.user) && mayReadName(thread.declaration.actor.name)
    ? phrase("SR6.Lock.builtOnBy", { name, card: thread.declaration.label })
    : lockMessage("builtOn", name);
}

/**
 * The latest receipt of another card on a document that this card created. Spent actions do not count, as they change
 * nothing that lasts.
 */
function laterUseOf(made: TrackedDocument, card: CardRef): Receipt | undefined {
  const parts = made.documentName === "Actor" ? [made, ...made.items] : [made];
  return parts
    .flatMap(receiptsOn)
    .findLast((one) => one.card !== card.id && !isTypedReceipt(one) && one.tally !== "rounds");
}

function stores(holder: TrackedDocument, path: string, value: unknown): boolean {
  return JSON.stringify(foundry.utils.getProperty(holder._source, `system.${path}`)) === JSON.stringify(value);
}

/** Why a document change no longer stands as its card left it, such as a bought item that has since been modified. */
function whyAltered(
  holder: TrackedDocument,
  entry: ReceiptEntry,
  { changes: { card }, isRedone, nameOf }: LockQuery,
): Text | undefined {
  const change = changeIn(entry);
  const id = derivedId(card.id + entry.key);
  const name = nameOf(holder.uuid);
  if (holder.documentName === "Scene" || !change) return undefined;
  const actor = holder.documentName === "Actor" ? holder : undefined;

  if (change.type === "set")
    return providedBy(entry).length === 0 || stores(holder, change.path, change.value)
      ? undefined
      : lockMessage("changed", name);
  if (change.type === "gain") {
    const [item, what] = [actor?.items.get(id), name && change.name];
    if (!containsItem(holder, id)) return name && phrase("SR6.Lock.departed", { name, item: change.name });
    const later = item && laterUseOf(item, card);
    if (later) return builtOnMessage(later, what);
    const isRefitted = !!entry.replaced && entry.replaced !== itemFingerprint(itemSystemIn(holder, id));
    const isRewritten = !!entry.words && entry.words !== itemTextHash(holder, id);
    return isRefitted || isRewritten ? lockMessage("altered", what) : undefined;
  }
  if (change.type === "summon") {
    const made = game.actors.get(id);
    if (!made) return phrase("SR6.Lock.madeIsGone");
    const later = laterUseOf(made, card);
    if (later) return builtOnMessage(later, shownActor(made)?.name);
    return entry.replaced && entry.replaced !== actorFingerprint(made)
      ? lockMessage("changed", shownActor(made)?.name)
      : undefined;
  }
  if (change.type === "status" && isRedone && entry.provides && !actor?.effects.has(id))
    return lockMessage("ended", name);
  // A spell that is given back to a caster who has passed out would only be dropped again.
  const isDrop = change.type === "end" && change.link && change.status === "sustaining";
  return isDrop && actor && isOutOfAction(actor) ? lockMessage("out", name) : undefined;
}

/** A document's receipts that came after the card's: by position within the same tally, and by date in any other. */
function receiptsAfter(holder: TrackedDocument, own: Receipt & { tally: TallyName }): Receipt[] {
  const all = receiptsOn(holder);
  const place = all.findIndex(({ card, tally }) => card === own.card && tally === own.tally);
  return all.filter(
    (one, index) => one.card !== own.card && (one.tally === own.tally ? index > place : one.date > own.date),
  );
}

function whyLockedBy(holder: TrackedDocument, question: LockQuery): Text | undefined {
  const {
    changes: { card },
    nameOf,
  } = question;
  const atStake = (entry: ReceiptEntry): boolean => question.atStake({ key: entry.key, change: changeIn(entry) });
  for (const own of receiptsOn(holder).filter((receipt) => receipt.card === card.id && receipt.tally !== "rounds")) {
    const tally = readTally(holder, own.tally);
    const entries = own.entries.filter(atStake);
    const later =
      dependentTallyReceipt(tally, card, atStake, boundsOf(holder)) ??
      dependentDocumentReceipt(entries, receiptsAfter(holder, own));
    if (later && !isTypedReceipt(later)) return builtOnMessage(later, nameOf(holder.uuid));
    if (isUsedUp(tally, card, atStake)) return lockMessage("usedUp", nameOf(holder.uuid));
    if (later) return lockMessage(later.entries.some(isReset) ? "trimmed" : "typed", nameOf(holder.uuid));
    const altered = entries.map((entry) => whyAltered(holder, entry, question)).find(Boolean);
    if (altered) return altered;
  }
  return undefined;
}

/** Whether a change locks its card once its document is deleted. A deleted token's wounds or ammunition do not. */
function mattersIfDeleted({ uuid, change }: Consequence): boolean {
  const isValuable =
    ["gain", "lose", "stock"].includes(change.type) || (change.type === "count" && isOneOf(LEDGERS, change.count));
  if (uuid?.includes(".Item."))
    return isValuable || change.type === "set" || (change.type === "ammo" && !!actorAt(actorUuidOf(uuid)));
  return isValuable || (uuid?.startsWith("Actor.") === true && change.type !== "round");
}

/** The lock for a card whose receipts have expired. Without them nothing can be added to the card or taken back. */
export function whyReceiptsExpired(card: CardRef, bookings: TallyRef[], nameOf: LockQuery["nameOf"]): Text | undefined {
  const forgotten = bookings.find(({ uuid, tally }) => {
    const holder = tally !== "rounds" && documentAt(uuid);
    return holder && isReceiptExpired(readTally(holder, tally), card);
  });
  return forgotten && lockMessage("forgotten", nameOf(forgotten.uuid));
}

export function whyLocked(question: LockQuery): Text | undefined {
  const { changes, nameOf } = question;
  const atStake = changes.consequences.filter(question.atStake);
  const gone = atStake.find((one) => one.uuid && mattersIfDeleted(one) && !documentAt(one.uuid))?.uuid;
  if (gone?.includes(".Item.")) return phrase("SR6.Lock.itemIsGone");
  if (gone) return lockMessage("gone", nameOf(gone) ?? phrase("SR6.Lock.someone"));
  const holders = new Set(changesByDocument(changes).map(({ holder }) => holder));
  return (
    whyReceiptsExpired(changes.card, bookingsOf(atStake), nameOf) ??
    [...holders].map((one) => whyLockedBy(one, question)).find(Boolean)
  );
}

/**
 * The name of an actor or an item, as this user may know it. If the user cannot see the owner's sheet, an item is named by
 * its owner.
 */
export function knownNameAt(uuid: string, parties: readonly ParticipantRef[] = []): Text | undefined {
  const holder = documentAt(uuid);
  const actor: Actor | null = isItem(holder) ? holder.actor : actorAt(uuid);
  if (isItem(holder) && (holder.isOwner || mayInspect(actor?.uuid ?? ""))) return holder.name;
  if (holder?.documentName === "Scene") return phrase("SR6.Lock.map");
  const party =
    parties.find((one) => one.uuid === (actor?.uuid ?? uuid)) ?? parties.find(({ purse }) => purse === uuid);
  return party ? (mayReadName(party.name) ? party.name : undefined) : shownActor(actor)?.name;
}

export function nameLookupFor({ parties }: CardState): LockQuery["nameOf"] {
  return (uuid) => knownNameAt(uuid, parties);
}

export function whyUndoLocked(thread: CardState, changes = cardChangesOf(thread)): Text | undefined {
  return whyLocked({ changes, atStake: () => true, isRedone: false, nameOf: nameLookupFor(thread) });
}

/**
 * Why a card is locked against an edit, or against Edge after a roll. Neither touches the action's costs, or the Edge that
 * it gave.
 */
export function whyEditLocked(thread: CardState): Text | undefined {
  const paid = new Set(thread.declaration.costs.map(({ key }) => key));
  const atStake: LockQuery["atStake"] = ({ key, change }) =>
    !paid.has(key) && !key.startsWith("edge-") && change?.type !== "round";
  return whyLocked({ changes: cardChangesOf(thread), atStake, isRedone: true, nameOf: nameLookupFor(thread) });
}

/**
 * Why a participant can no longer spend Edge, or make a similar choice, on a roll that they made. The chance ends with the
 * round, or when time moves on.
 */
export function whyTooLate(thread: CardState, party: string): Text | undefined {
  const isRoll = (step: Step): boolean => step.party === party && ["roll", "attempt"].includes(step.type);
  const [message] = [...thread.accepted].findLast(([, steps]) => steps.some(isRoll)) ?? [];
  if (!message) return undefined;
  const isPast = messageContentsOf(message).moment !== currentMomentKey(thread.declaration);
  return isPast
    ? phrase(thread.declaration.round ? "SR6.Lock.roundIsOver" : "SR6.Lock.timeHasPassed")
    : whyEditLocked(thread);
}
