// When a card can no longer be changed: while something later builds on what would be taken back. Only the GM can waive that.

import { LEDGERS } from "../../data/ledger";
import type { CardChanges } from "../../data/outbox";
import { boundsOf, readTally, receiptsOn, type Holder } from "../../data/tallies";
import { actorAt, actorBehind, documentAt, isItem } from "../../foundry/documents";
import type { Change, Consequence } from "../../rules/changes/consequence";
import {
  changeIn,
  isClosed,
  isTyped,
  type Booking,
  type Card,
  type Entry,
  type Receipt,
  type TallyName,
} from "../../rules/changes/tally";
import { isReset, isUsedUp, marksBuiltOn, numbersBuiltOn, providedBy } from "../../rules/changes/undo-dependencies";
import { phrase, type Text } from "../../rules/core/text";
import type { Party } from "../../rules/exchange/declaration";
import type { Step } from "../../rules/exchange/ruleset";
import { derivedId } from "../../rules/util/ids";
import { isOneOf } from "../../rules/util/lists";
import { conditionOf } from "../actors/create-actor";
import { changesOf } from "../cards/card-changes";
import { Thread } from "../cards/card-state";
import { contentsOf, momentOf } from "../cards/message-data";
import { isOut } from "../magic/sustaining";
import { mayInspect, mayRead, shown } from "../secrets/knowledge";
import { bookingsOf } from "./commit";
import { heldBy, holds, makeUpOf, wordsOn } from "./move-items";
import { sharesOf } from "./pending-changes";

type Actor = Actor.Implementation;

/** What is asked of a card. Undo takes back everything. Edge or an edit takes back only what followed from the dice. */
export interface Question {
  changes: CardChanges;
  atStake: (change: Pick<Consequence, "key"> & { change?: Change }) => boolean;
  /** It would be worked out again, so what has ended since would come back. */
  isRedone: boolean;
  /** Undefined for one that this user is not to hear of. */
  nameOf: (uuid: string) => Text | undefined;
}

function because(key: string, name: Text | undefined): Text {
  return name === undefined ? phrase("SR6.Lock.askGM") : phrase(`SR6.Lock.${key}`, { name });
}

/** The later card is named to whoever may read it. */
function builtOn(later: Receipt, name: Text | undefined): Text {
  const thread = Thread.of(game.messages.get(later.card));
  if (name === undefined) return because("builtOn", name);
  // With its card gone, only a line of the ledger can still be undone.
  if (!thread) return because(later.by === undefined ? "builtOnForGood" : "builtOn", name);
  return thread.isShownTo(game.user) && mayRead(thread.declaration.actor.name)
    ? phrase("SR6.Lock.builtOnBy", { name, card: thread.declaration.label })
    : because("builtOn", name);
}

/** What other cards have done to something since a card made it. Spending its actions changes nothing that lasts. */
function laterUseOf(made: Holder, card: Card): Receipt | undefined {
  const parts = made.documentName === "Actor" ? [made, ...made.items] : [made];
  return parts.flatMap(receiptsOn).findLast((one) => one.card !== card.id && !isTyped(one) && one.tally !== "rounds");
}

function stores(holder: Holder, path: string, value: unknown): boolean {
  return JSON.stringify(foundry.utils.getProperty(holder._source, `system.${path}`)) === JSON.stringify(value);
}

/** Why a mark is no longer as its card left it. */
function whyAltered(holder: Holder, entry: Entry, { changes: { card }, isRedone, nameOf }: Question): Text | undefined {
  const change = changeIn(entry);
  const id = derivedId(card.id + entry.key);
  const name = nameOf(holder.uuid);
  if (holder.documentName === "Scene" || !change) return undefined;
  const actor = holder.documentName === "Actor" ? holder : undefined;

  if (change.type === "set")
    return providedBy(entry).length === 0 || stores(holder, change.path, change.value)
      ? undefined
      : because("changed", name);
  if (change.type === "gain") {
    const [item, what] = [actor?.items.get(id), name && change.name];
    if (!holds(holder, id)) return name && phrase("SR6.Lock.departed", { name, item: change.name });
    const later = item && laterUseOf(item, card);
    if (later) return builtOn(later, what);
    const isRefitted = !!entry.replaced && entry.replaced !== makeUpOf(heldBy(holder, id));
    const isRewritten = !!entry.words && entry.words !== wordsOn(holder, id);
    return isRefitted || isRewritten ? because("altered", what) : undefined;
  }
  if (change.type === "summon") {
    const made = game.actors.get(id);
    if (!made) return phrase("SR6.Lock.madeIsGone");
    const later = laterUseOf(made, card);
    if (later) return builtOn(later, shown(made)?.name);
    return entry.replaced && entry.replaced !== conditionOf(made) ? because("changed", shown(made)?.name) : undefined;
  }
  if (change.type === "status" && isRedone && entry.provides && !actor?.effects.has(id)) return because("ended", name);
  // A spell that is given back to a caster who has passed out would only be dropped again.
  const isDrop = change.type === "end" && change.link && change.status === "sustaining";
  return isDrop && actor && isOut(actor) ? because("out", name) : undefined;
}

/** A holder's receipts that came after the card's: in the same tally by their order, and in any other by their date. */
function receiptsAfter(holder: Holder, own: Receipt & { tally: TallyName }): Receipt[] {
  const all = receiptsOn(holder);
  const place = all.findIndex(({ card, tally }) => card === own.card && tally === own.tally);
  return all.filter(
    (one, index) => one.card !== own.card && (one.tally === own.tally ? index > place : one.date > own.date),
  );
}

function whyHeld(holder: Holder, question: Question): Text | undefined {
  const {
    changes: { card },
    nameOf,
  } = question;
  const atStake = (entry: Entry): boolean => question.atStake({ key: entry.key, change: changeIn(entry) });
  for (const own of receiptsOn(holder).filter((receipt) => receipt.card === card.id && receipt.tally !== "rounds")) {
    const tally = readTally(holder, own.tally);
    const entries = own.entries.filter(atStake);
    const later =
      numbersBuiltOn(tally, card, atStake, boundsOf(holder)) ?? marksBuiltOn(entries, receiptsAfter(holder, own));
    if (later && !isTyped(later)) return builtOn(later, nameOf(holder.uuid));
    if (isUsedUp(tally, card, atStake)) return because("usedUp", nameOf(holder.uuid));
    if (later) return because(later.entries.some(isReset) ? "trimmed" : "typed", nameOf(holder.uuid));
    const altered = entries.map((entry) => whyAltered(holder, entry, question)).find(Boolean);
    if (altered) return altered;
  }
  return undefined;
}

/** Whether it matters that what a change fell on is gone. It does not for the wounds or the rounds of a deleted token. */
function isMissed({ uuid, change }: Consequence): boolean {
  const isValuable =
    ["gain", "lose", "stock"].includes(change.type) || (change.type === "count" && isOneOf(LEDGERS, change.count));
  if (uuid?.includes(".Item."))
    return isValuable || change.type === "set" || (change.type === "ammo" && !!actorAt(actorBehind(uuid)));
  return isValuable || (uuid?.startsWith("Actor.") === true && change.type !== "round");
}

/** Why the receipts can no longer tell what a card did to someone, so that nothing can be added to it or taken back. */
export function whyForgotten(card: Card, bookings: Booking[], nameOf: Question["nameOf"]): Text | undefined {
  const forgotten = bookings.find(({ uuid, tally }) => {
    const holder = tally !== "rounds" && documentAt(uuid);
    return holder && isClosed(readTally(holder, tally), card);
  });
  return forgotten && because("forgotten", nameOf(forgotten.uuid));
}

export function whyLocked(question: Question): Text | undefined {
  const { changes, nameOf } = question;
  const atStake = changes.consequences.filter(question.atStake);
  const gone = atStake.find((one) => one.uuid && isMissed(one) && !documentAt(one.uuid))?.uuid;
  if (gone?.includes(".Item.")) return phrase("SR6.Lock.itemIsGone");
  if (gone) return because("gone", nameOf(gone) ?? phrase("SR6.Lock.someone"));
  const holders = new Set(sharesOf(changes).map(({ holder }) => holder));
  return (
    whyForgotten(changes.card, bookingsOf(atStake), nameOf) ??
    [...holders].map((one) => whyHeld(one, question)).find(Boolean)
  );
}

/** An actor or an item as this user may know it. The gear of someone whose sheet is closed to them goes by its owner. */
export function nameAt(uuid: string, parties: readonly Party[] = []): Text | undefined {
  const holder = documentAt(uuid);
  const actor: Actor | null = isItem(holder) ? holder.actor : actorAt(uuid);
  if (isItem(holder) && (holder.isOwner || mayInspect(actor?.uuid ?? ""))) return holder.name;
  if (holder?.documentName === "Scene") return phrase("SR6.Lock.map");
  const party =
    parties.find((one) => one.uuid === (actor?.uuid ?? uuid)) ?? parties.find(({ purse }) => purse === uuid);
  return party ? (mayRead(party.name) ? party.name : undefined) : shown(actor)?.name;
}

export function namesOn({ parties }: Thread): Question["nameOf"] {
  return (uuid) => nameAt(uuid, parties);
}

export function whyNotUndone(thread: Thread, changes = changesOf(thread)): Text | undefined {
  return whyLocked({ changes, atStake: () => true, isRedone: false, nameOf: namesOn(thread) });
}

/** For an edit, or for Edge after a roll. Neither touches what the action cost, or the Edge that it gave. */
export function whyNotChanged(thread: Thread): Text | undefined {
  const paid = new Set(thread.declaration.costs.map(({ key }) => key));
  const atStake: Question["atStake"] = ({ key, change }) =>
    !paid.has(key) && !key.startsWith("edge-") && change?.type !== "round";
  return whyLocked({ changes: changesOf(thread), atStake, isRedone: true, nameOf: namesOn(thread) });
}

/** Edge, or a like choice, on a roll that this party has made. It ends with the round, or when time moves on. */
export function whyTooLate(thread: Thread, party: string): Text | undefined {
  const isRoll = (step: Step): boolean => step.party === party && ["roll", "attempt"].includes(step.type);
  const [message] = [...thread.accepted].findLast(([, steps]) => steps.some(isRoll)) ?? [];
  if (!message) return undefined;
  const isPast = contentsOf(message).moment !== momentOf(thread.declaration);
  return isPast
    ? phrase(thread.declaration.round ? "SR6.Lock.roundIsOver" : "SR6.Lock.timeHasPassed")
    : whyNotChanged(thread);
}
