// Locks a card against undo and edits while something later depends on what would be taken back. Only the GM can waive a lock.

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
} from "../../rules/changes/undo-dependencies";
import { phrase, type Text } from "../../rules/core/text";
import type { ParticipantRef } from "../../rules/exchange/declaration";
import type { Step } from "../../rules/exchange/ruleset";
import { isOneOf } from "../../rules/util/lists";
import { cardChangesOf } from "../cards/card-changes";
import type { CardState } from "../cards/card-state";
import { currentMomentKey, messageContentsOf } from "../cards/message-data";
import { mayInspect, mayReadName, shownActor } from "../secrets/knowledge";
import { affectedDocuments, bookingsOf } from "./affected-documents";
import { createdIdOf, handlerFor } from "./change-handlers";
import { builtOnMessage, lockMessage } from "./lock-reasons";

/** A change to a card, to check for locks. Undo takes back everything; Edge or an edit, only what followed from the dice. */
interface LockQuery {
  changes: CardChanges;
  atStake: (change: Pick<Consequence, "key"> & { change?: Change }) => boolean;
  /** True if the card would be applied again, so that statuses that have ended since would come back. */
  isRedone: boolean;
  /** A document's name, or undefined if this user must not know of it. */
  nameOf: (uuid: string) => Text | undefined;
}

/** A document's receipts that came after the card's: by position within the same tally, and by date in any other. */
function receiptsAfter(document: TrackedDocument, own: Receipt & { tally: TallyName }): Receipt[] {
  const all = receiptsOn(document);
  const place = all.findIndex(({ card, tally }) => card === own.card && tally === own.tally);
  return all.filter(
    (one, index) => one.card !== own.card && (one.tally === own.tally ? index > place : one.date > own.date),
  );
}

function whyLockedBy(document: TrackedDocument, query: LockQuery): Text | undefined {
  const { changes, nameOf, isRedone } = query;
  const { card } = changes;
  const whyAltered = (entry: ReceiptEntry): Text | undefined => {
    const change = changeIn(entry);
    const context = { document, card, id: createdIdOf(card, entry.key), entry, isRedone };
    return change && handlerFor(change, document)?.whyAltered?.(change, { ...context, name: nameOf(document.uuid) });
  };
  const atStake = (entry: ReceiptEntry): boolean => query.atStake({ key: entry.key, change: changeIn(entry) });
  for (const own of receiptsOn(document).filter((receipt) => receipt.card === card.id && receipt.tally !== "rounds")) {
    const tally = readTally(document, own.tally);
    const entries = own.entries.filter(atStake);
    const later =
      dependentTallyReceipt(tally, card, atStake, boundsOf(document)) ??
      dependentDocumentReceipt(entries, receiptsAfter(document, own));
    if (later && !isTypedReceipt(later)) return builtOnMessage(later, nameOf(document.uuid));
    if (isUsedUp(tally, card, atStake)) return lockMessage("usedUp", nameOf(document.uuid));
    if (later) return lockMessage(later.entries.some(isReset) ? "trimmed" : "typed", nameOf(document.uuid));
    const altered = entries.map(whyAltered).find(Boolean);
    if (altered) return altered;
  }
  return undefined;
}

/** Whether a change locks its card once its document is deleted. A deleted token's wounds or ammunition do not. */
function mattersIfDeleted({ uuid, change }: Consequence): boolean {
  if (!uuid) return false;
  const isValuable = change.type === "stock" || (change.type === "count" && isOneOf(LEDGERS, change.count));
  if (isValuable || handlerFor(change)?.locksIfDeleted?.(uuid)) return true;
  if (uuid.includes(".Item.")) return change.type === "ammo" && !!actorAt(actorUuidOf(uuid));
  return uuid.startsWith("Actor.") && change.type !== "round";
}

/** The lock for a card whose receipts have expired. Without them nothing can be added to the card or taken back. */
export function whyReceiptsExpired(card: CardRef, bookings: TallyRef[], nameOf: LockQuery["nameOf"]): Text | undefined {
  const forgotten = bookings.find(({ uuid, tally }) => {
    const document = tally !== "rounds" && documentAt(uuid);
    return document && isReceiptExpired(readTally(document, tally), card);
  });
  return forgotten && lockMessage("forgotten", nameOf(forgotten.uuid));
}

export function whyLocked(query: LockQuery): Text | undefined {
  const { changes, nameOf } = query;
  const atStake = changes.consequences.filter(query.atStake);
  const gone = atStake.find((one) => mattersIfDeleted(one) && !documentAt(one.uuid))?.uuid;
  if (gone?.includes(".Item.")) return phrase("SR6.Lock.itemIsGone");
  if (gone) return lockMessage("gone", nameOf(gone) ?? phrase("SR6.Lock.someone"));
  const documents = new Set(affectedDocuments(changes).map(({ document }) => document));
  const expired = whyReceiptsExpired(changes.card, bookingsOf(atStake), nameOf);
  return expired ?? [...documents].map((one) => whyLockedBy(one, query)).find(Boolean);
}

/** An actor's or an item's name as this user may know it. An item goes by its owner's name if the user cannot see that sheet. */
export function knownNameAt(uuid: string, parties: readonly ParticipantRef[] = []): Text | undefined {
  const document = documentAt(uuid);
  const actor = isItem(document) ? document.actor : actorAt(uuid);
  if (isItem(document) && (document.isOwner || mayInspect(actor?.uuid ?? ""))) return document.name;
  if (document?.documentName === "Scene") return phrase("SR6.Lock.map");
  const party = parties.find((one) => one.uuid === (actor?.uuid ?? uuid)) ?? parties.find((one) => one.purse === uuid);
  if (!party) return shownActor(actor)?.name;
  return mayReadName(party.name) ? party.name : undefined;
}

export function nameLookupFor({ parties }: CardState): LockQuery["nameOf"] {
  return (uuid) => knownNameAt(uuid, parties);
}

export function whyUndoLocked(state: CardState, changes = cardChangesOf(state)): Text | undefined {
  return whyLocked({ changes, atStake: () => true, isRedone: false, nameOf: nameLookupFor(state) });
}

/** Why a card is locked against an edit, or Edge after a roll. Neither touches the action's costs or the Edge that it gave. */
export function whyEditLocked(state: CardState): Text | undefined {
  const paid = new Set(state.declaration.costs.map(({ key }) => key));
  const atStake: LockQuery["atStake"] = ({ key, change }) =>
    !paid.has(key) && !key.startsWith("edge-") && change?.type !== "round";
  return whyLocked({ changes: cardChangesOf(state), atStake, isRedone: true, nameOf: nameLookupFor(state) });
}

/** Why it is too late for Edge, or a similar choice, on one's own roll. The chance ends with the round, or as time moves on. */
export function whyTooLate(state: CardState, party: string): Text | undefined {
  const isRoll = (step: Step): boolean => step.party === party && ["roll", "attempt"].includes(step.type);
  const [message] = [...state.accepted].findLast(([, steps]) => steps.some(isRoll)) ?? [];
  if (!message) return undefined;
  if (messageContentsOf(message).moment === currentMomentKey(state.declaration)) return whyEditLocked(state);
  return phrase(state.declaration.round ? "SR6.Lock.roundIsOver" : "SR6.Lock.timeHasPassed");
}
