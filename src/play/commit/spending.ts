// Two users can spend the same money, Edge or item in the same moment, as neither has heard of the other. So each first puts
// a hold on what they need. The server puts the holds in one order for everyone, and whoever's comes second gives way.

import { differenceBy } from "es-toolkit";
import { holdsOn, type CardChanges, type HeldResources, type Hold } from "../../data/outbox";
import { readTally, type TrackedDocument } from "../../data/tallies";
import { documentAt } from "../../foundry/documents";
import { RESERVE_COUNTS, type Consequence } from "../../rules/changes/consequence";
import { consequencesIn, COUNTER_MAXIMUMS, tallyOf, type CardRef } from "../../rules/changes/tally";
import { HIDDEN_NAME_KEY, phrase, textsIn, type Text } from "../../rules/core/text";
import type { Declaration, ParticipantRef } from "../../rules/exchange/declaration";
import { movesTradeItem } from "../../rules/items/trade-item";
import { addUp, isOneOf } from "../../rules/util/lists";
import { actionExtensions } from "../actions/action-extensions";
import { firstOf } from "../actors/actor-extensions";
import { allRecordedChanges, changesFromReceipts } from "../cards/card-changes";
import type { CardState } from "../cards/card-state";
import { orphanedChangesOf, unsettledDocuments } from "./affected-documents";
import { createdIdOf, handlerFor } from "./change-handlers";
import { knownNameAt } from "./locks";

type Amount = HeldResources["amounts"][number];
type Counts = Partial<Record<string, number>>;

/** What nobody can spend more of than they have. */
const FUNDS = ["nuyen", "karma", "quantity", "ammo"];
const POINTS = ["edge", "services", ...RESERVE_COUNTS];
/** The refusals with which the GM has knowingly let someone spend more. */
const OVERDRAFTS = ["SR6.Refusal.nuyen", "SR6.Cannot.karma", "SR6.Refusal.stock", "SR6.Refusal.empty"];

let writes = 0;
const lastWrites = new WeakMap<TrackedDocument, number>();

/** Counts a write. Call it after each update of a tracked document. */
export function noteWrite(document: TrackedDocument): void {
  lastWrites.set(document, ++writes);
}

/** How many writes this client has received. Read it before planning a step. */
export function currentWriteCount(): number {
  return writes;
}

function amountOf({ uuid, change }: Consequence): Amount[] {
  if (change.type !== "count" && change.type !== "stock" && change.type !== "edge" && change.type !== "ammo") return [];
  const counter = change.type === "count" ? change.count : change.type === "stock" ? "quantity" : change.type;
  return uuid && isOneOf([...FUNDS, ...POINTS], counter) ? [{ uuid, counter, amount: change.amount }] : [];
}

/** How far each number moves when a card's consequences change from `before` to `after`. */
function movesBetween(before: Consequence[], after: Consequence[]): Amount[] {
  const back = before.flatMap(amountOf).map((one) => ({ ...one, amount: -one.amount }));
  const moves = new Map<string, Amount>();
  for (const { uuid, counter, amount } of [...back, ...after.flatMap(amountOf)])
    moves.set(`${uuid} ${counter}`, { uuid, counter, amount: amount + (moves.get(`${uuid} ${counter}`)?.amount ?? 0) });
  return [...moves.values()];
}

/** What a consequence needs a hold on. An item gained or lost, or a rating bought, is held alone; a changed item is shared. */
function heldThingsOf(card: CardRef, { key, uuid, change }: Consequence): HeldResources["things"] {
  if (!uuid) return [];
  const shared = uuid.includes(".Item.") ? [{ what: uuid, isSole: false }] : [];
  const what = handlerFor(change)?.soleHold?.(change, uuid, createdIdOf(card, key));
  return what ? [...shared, { what, isSole: true }] : shared;
}

function idOf({ key, uuid, change }: Consequence): string {
  return JSON.stringify([key, uuid, change]);
}

export function needsOf(card: CardRef, before: Consequence[], after: Consequence[]): HeldResources {
  const changed = [...differenceBy(before, after, idOf), ...differenceBy(after, before, idOf)];
  const amounts = movesBetween(before, after).filter(({ amount }) => amount < 0);
  return { amounts, things: changed.flatMap((one) => heldThingsOf(card, one)) };
}

/** What a recorded card has applied so far and what it calls for, on the documents where those differ. */
function progressOf(changes: CardChanges): [before: Consequence[], after: Consequence[]] {
  const unsettled = unsettledDocuments(changes);
  const uuids = unsettled.map(({ document }) => document.uuid);
  const orphans = unsettled.flatMap((one) => consequencesIn(orphanedChangesOf(one, changes.card), one.document.uuid));
  const before = [...changesFromReceipts(changes.card, uuids), ...orphans];
  return [before, changes.consequences.filter(({ uuid }) => isOneOf(uuids, uuid))];
}

function amountHeld(document: TrackedDocument, counter: string): number {
  const tally = tallyOf({ change: { type: "typed", counter, amount: 0 } });
  const counts: Counts = readTally(document, tally).counts;
  return counts[counter] ?? 0;
}

/** A step that is about to be taken. */
export interface SpendingPlan {
  card: CardRef;
  /** The card's consequences before the step, and after it. */
  before: Consequence[];
  consequences: Consequence[];
  parties: ParticipantRef[];
  /** The value of `currentWriteCount` before the step was planned. */
  known: number;
}

/** Why a hold comes too late: what it needs is promised to another card, or has gone since the write that was `known`. */
export function whyHoldLost({ card, parties, known }: SpendingPlan, hold: Hold): Text | undefined {
  const recorded = allRecordedChanges();
  const holds = holdsOn().filter(({ id }) => id !== hold.id);
  const rivals = recorded.filter((one) => one.card.id !== card.id).map((one) => needsOf(one.card, ...progressOf(one)));
  const promises = [...holds.map(({ needs }) => needs), ...rivals].flatMap(({ amounts }) => amounts);
  const underWay = recorded.filter((one) => one.card.id === card.id).flatMap((one) => movesBetween(...progressOf(one)));

  for (const { uuid, counter, amount } of hold.needs.amounts) {
    const document = documentAt(uuid);
    if (!document) continue;
    const sumOf = (all: Amount[]): number =>
      addUp(all.map((one) => (one.uuid === uuid && one.counter === counter ? one.amount : 0)));
    const left = amountHeld(document, counter) + sumOf(underWay) + sumOf(promises) + amount;
    // With no rival and no new write, the author knew that there was too little, as a GM does who waives the cost.
    const isNews = sumOf(promises) < 0 || (lastWrites.get(document) ?? 0) > known;
    if (left < 0 && isNews)
      return phrase("SR6.Spent.first", { name: knownNameAt(uuid, parties) ?? phrase(HIDDEN_NAME_KEY) });
  }

  const others = [...holds.filter(({ on }) => on !== card.id).map(({ needs }) => needs), ...rivals];
  const theirs = others.flatMap(({ things }) => things);
  const isContested = hold.needs.things.some((own) =>
    theirs.some(({ what, isSole }) => what === own.what && (isSole || own.isSole)),
  );
  return isContested ? phrase("SR6.Spent.contested") : undefined;
}

/** Why a consequence was worked out from data that has changed since. */
function whyOutdated(one: Consequence): Text | undefined {
  const { uuid, change } = one;
  if (!uuid) return undefined;
  const document = documentAt(uuid);
  if (!document && (movesTradeItem(one) || change.type === "stock")) return phrase("SR6.Spent.item");
  return handlerFor(change, document)?.whyOutdated?.(change, document);
}

type Payment = Pick<SpendingPlan, "before" | "consequences" | "parties">;

/** Why a step cannot be paid for in full. */
export function whyUnpayable(declaration: Declaration, { before, consequences, parties }: Payment): Text | undefined {
  const maximums: Counts = COUNTER_MAXIMUMS;
  const refusals = declaration.refusals.flatMap(textsIn);
  const isOverdraft = refusals.some((one) => typeof one !== "string" && OVERDRAFTS.includes(one.key));
  const costs = consequences
    .filter((one) => movesTradeItem(one) || declaration.costs.some(({ key }) => key === one.key))
    .flatMap(amountOf)
    .filter(({ counter }) => FUNDS.includes(counter));

  for (const { uuid, counter, amount } of movesBetween(before, consequences)) {
    const document = costs.some((cost) => cost.uuid === uuid && cost.counter === counter) && documentAt(uuid);
    if (!document) continue;
    const name = knownNameAt(uuid, parties) ?? phrase(HIDDEN_NAME_KEY);
    const [left, limit] = [amountHeld(document, counter) + amount, maximums[counter] ?? 0];
    if (amount < 0 && left < 0 && !isOverdraft) return phrase("SR6.Spent.since", { name });
    if (amount > 0 && limit > 0 && left > limit) return phrase("SR6.Spent.full", { name, limit });
  }
  return differenceBy(consequences, before, idOf).map(whyOutdated).find(Boolean);
}

/** Why a request that waits for the GM could no longer be granted as it was made. */
export function whyRequestLapsed({ declaration, parties, report }: CardState): Text | undefined {
  if (!report.awaitsWaiver) return undefined;
  const lapsed = firstOf(actionExtensions, (one) => one.whyLapsed?.(declaration));
  return lapsed ?? whyUnpayable(declaration, { before: [], consequences: declaration.costs, parties });
}
