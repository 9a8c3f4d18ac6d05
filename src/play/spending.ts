// Two users can spend the same money, Edge or item in the same moment, as neither has heard of the other. The server puts
// their messages in one order for everyone, so whoever's comes second can tell, and gives way before anything is written.

import { isPhysical } from "../data/items/physical";
import { pendingChanges, type CardChanges } from "../data/outbox";
import { readTally, type Holder } from "../data/tallies";
import { documentAt } from "../foundry/documents";
import { RESERVE_COUNTS, type Consequence } from "../rules/exchange/consequence";
import { isClosed, MOST, outstanding, tallyOf, type TallyName } from "../rules/exchange/tally";
import { movesGoods } from "../rules/gear/goods";
import { addUp, isOneOf } from "../rules/lists";
import { HIDDEN, phrase, textsIn, type Text } from "../rules/text";
import { heldBy } from "./belongings";
import { changesOf, filedChanges } from "./card-changes";
import { nameAt } from "./locks";
import { isImprovement } from "./marks";
import { sharesOf, unsettled } from "./shares";
import type { Thread } from "./thread";

type Message = ChatMessage.Implementation;

/** What nobody can spend more of than they have. */
const FUNDS = ["nuyen", "karma", "quantity", "ammo"];
const POINTS = ["edge", "services", ...RESERVE_COUNTS];
/** The refusals with which the GM has knowingly let someone spend more. */
const OVERDRAFTS = ["SR6.Refusal.nuyen", "SR6.Cannot.karma", "SR6.Refusal.stock", "SR6.Refusal.empty"];

/** More than can be under way at once. */
const REMEMBERED = 30;
const arrivals: { message: Message; changes: CardChanges }[] = [];

/** Call it for each message of a card as it arrives. */
export function noteArrival(message: Message, changes: CardChanges): void {
  arrivals.push({ message, changes });
  arrivals.splice(0, arrivals.length - REMEMBERED);
}

/** The last message that this client has heard of. Take it before planning, and hand it to `rivalsOf`. */
export function lastArrival(): Message | undefined {
  return arrivals.at(-1)?.message;
}

function amountsIn(consequences: readonly Consequence[]): Map<string, number> {
  const amounts = new Map<string, number>();
  for (const { change } of consequences) {
    if (change.type !== "count" && change.type !== "stock" && change.type !== "edge" && change.type !== "ammo")
      continue;
    const counter = change.type === "count" ? change.count : change.type === "stock" ? "quantity" : change.type;
    amounts.set(counter, (amounts.get(counter) ?? 0) + change.amount);
  }
  return amounts;
}

/** How far a card has still to move one of a holder's numbers. */
function stillToMove(holder: Holder, counter: string, { card, consequences }: CardChanges): number {
  const called = amountsIn(consequences.filter(({ uuid }) => uuid === holder.uuid)).get(counter) ?? 0;
  const isForgotten = isClosed(readTally(holder, tallyFor(counter)), card);
  return isForgotten ? 0 : called - (amountsIn(filedChanges(card, [holder.uuid])).get(counter) ?? 0);
}

function tallyFor(counter: string): TallyName {
  return tallyOf({ change: { type: "typed", counter, amount: 0 } });
}

function isApplied({ card }: CardChanges, one: Consequence): boolean {
  const holder = documentAt(one.uuid);
  return !!holder && outstanding(readTally(holder, tallyOf(one)), card, [one]).toApply.length === 0;
}

/** The items and the improvements that a card has still to take, fill or buy, each with whether it needs it to itself. */
function stillToClaim(changes: CardChanges): { what: string; isSole: boolean }[] {
  return changes.consequences.flatMap((one): { what: string; isSole: boolean }[] => {
    const { uuid, change } = one;
    if (!uuid || !["lose", "stock", "set"].includes(change.type) || isApplied(changes, one)) return [];
    if (change.type === "lose") return [{ what: `${uuid}.Item.${change.id}`, isSole: true }];
    if (change.type === "set" && change.from !== undefined) return [{ what: `${uuid} ${change.path}`, isSole: true }];
    return change.type === "stock" ? [{ what: uuid, isSole: false }] : [];
  });
}

/** Why something that a card is about to do was reckoned from a state that is past. */
function whyOutdated(changes: CardChanges): Text | undefined {
  for (const one of changes.consequences.filter((own) => own.uuid && !isApplied(changes, own))) {
    const { uuid, change } = one;
    const holder = documentAt(uuid);
    const isStale = (): boolean => {
      if (!holder || holder.documentName === "Scene") return movesGoods(one) || isImprovement(change);
      const held = change.type === "lose" && heldBy(holder, change.id);
      if (change.type === "lose")
        return !held || (isPhysical(held) && held.quantity !== (change.quantity ?? held.quantity));
      const stored = isImprovement(change) && foundry.utils.getProperty(holder._source, `system.${change.path}`);
      return isImprovement(change) && JSON.stringify(stored) !== JSON.stringify(change.from);
    };
    if (isStale()) return phrase(isImprovement(change) ? "SR6.Spent.price" : "SR6.Spent.item");
  }
  return undefined;
}

export interface Payment {
  thread: Pick<Thread, "declaration" | "parties">;
  changes: CardChanges;
  /** Other cards that came first, and that its author may not have known of. */
  rivals: CardChanges[];
}

/** Why a card cannot be paid for in full. */
export function whyUnpayable({ thread: { declaration, parties }, changes, rivals }: Payment): Text | undefined {
  const nameOf = (uuid: string): Text => nameAt(uuid, parties) ?? phrase(HIDDEN);
  const isOverdraft = declaration.refusals
    .flatMap(textsIn)
    .some((one) => typeof one !== "string" && OVERDRAFTS.includes(one.key));
  const costs = changes.consequences.filter(
    (one) => movesGoods(one) || declaration.costs.some(({ key }) => key === one.key),
  );

  for (const { holder, consequences, former } of sharesOf(changes).filter(({ needsGM }) => !needsGM)) {
    const name = nameOf(holder.uuid);
    for (const counter of amountsIn([...consequences, ...former]).keys()) {
      if (!isOneOf([...FUNDS, ...POINTS], counter)) continue;
      const held: Partial<Record<string, number>> = readTally(holder, tallyFor(counter)).counts;
      const most: Partial<Record<string, number>> = MOST;
      const move = stillToMove(holder, counter, changes);
      const others = rivals.filter((rival) =>
        [...rival.consequences, ...rival.former].some(({ uuid }) => uuid === holder.uuid),
      );
      const promised = addUp(others.map((rival) => Math.min(0, stillToMove(holder, counter, rival))));
      const isCost =
        FUNDS.includes(counter) && amountsIn(costs.filter(({ uuid }) => uuid === holder.uuid)).has(counter);
      const left = (held[counter] ?? 0) + move;
      if (move < 0 && left + promised < 0 && others.length > 0) return phrase("SR6.Spent.first", { name });
      if (move < 0 && left < 0 && isCost && !isOverdraft) return phrase("SR6.Spent.since", { name });
      if (move > 0 && isCost && left > (most[counter] ?? Infinity))
        return phrase("SR6.Spent.full", { name, limit: most[counter] ?? 0 });
    }
  }

  const theirs = rivals.flatMap(stillToClaim);
  const isContested = stillToClaim(changes).some((own) =>
    theirs.some(({ what, isSole }) => what === own.what && (isSole || own.isSole)),
  );
  return isContested ? phrase("SR6.Spent.contested") : whyOutdated(changes);
}

/** Why a request that waits for the GM could no longer be granted as it was made. */
export function whyLapsed(thread: Thread): Text | undefined {
  const { costs, action, options } = thread.declaration;
  if (!thread.report.awaitsWaiver) return undefined;
  // A sale names its goods only once it has been rolled.
  if (action === "gear.fence" && !documentAt(options.ware ?? null)) return phrase("SR6.Spent.item");
  return whyUnpayable({ thread, changes: { ...changesOf(thread), consequences: costs }, rivals: [] });
}

/** The cards that came before a message, and were not yet applied when its author began, after hearing of `known`. */
export function rivalsOf(message: Message, card: string, known: Message | undefined): CardChanges[] {
  const place = arrivals.findIndex((one) => one.message === message);
  const [before, after] = place < 0 ? [arrivals, []] : [arrivals.slice(0, place), arrivals.slice(place)];
  const news = before.slice(before.findIndex((one) => one.message === known) + 1).map(({ changes }) => changes);
  const isLater = ({ card: { id } }: CardChanges): boolean => after.some(({ changes }) => changes.card.id === id);
  const earlier = [
    ...pendingChanges()
      .map(({ changes }) => changes)
      .filter((changes) => !isLater(changes)),
    // One whose message is gone has given way itself, or is in the outbox.
    ...before.filter((one) => game.messages.has(one.message.id ?? "")).map(({ changes }) => changes),
  ];
  const latest = new Map(earlier.map((changes) => [changes.card.id, changes]));
  return [...latest.values()].filter(
    (changes) => changes.card.id !== card && (news.includes(changes) || isUnderWay(changes)),
  );
}

/** A tally that a racing write has just overwritten counts too, until that is mended. */
function isUnderWay(changes: CardChanges): boolean {
  return changes.consequences.length + changes.former.length > 0 && unsettled(changes).length > 0;
}
