// What a card calls for from each actor and item, and how far their receipts match that. Nothing here writes.

import { boundsOf, hasReceipt, readTally, talliesOn, tallyUpdate, type Holder } from "../data/tallies";
import { documentAt, isActor } from "../foundry/documents";
import type { Consequence } from "../rules/exchange/consequence";
import { entriesOf, settle, tallyOf, type Card, type Entry, type TallyName } from "../rules/exchange/tally";
import { derivedId } from "../rules/ids";
import { heldBy } from "./belongings";
import { circlesOf } from "./lingering";
import { purseOf } from "./participants";
import type { Thread } from "./thread";

/** One actor or item, with what a card calls for from it. */
export interface Share {
  holder: Holder;
  consequences: Consequence[];
  /** What it called for at an earlier step, and no longer does. */
  former: Consequence[];
  /** It is the part that no owner can commit but a GM. */
  needsGM: boolean;
}

export function sharesIn(holder: Holder, consequences: Consequence[], history: Consequence[] = []): Share[] {
  const former = history.filter(({ key }) => !consequences.some((current) => current.key === key));
  return [false, ...(talliesOn(holder).includes("servants") ? [true] : [])].map((needsGM) => ({
    holder,
    consequences,
    former,
    needsGM,
  }));
}

export function talliesIn({ holder, needsGM }: Share): TallyName[] {
  return talliesOn(holder).filter((name) => (name === "servants") === needsGM);
}

export function isUsers({ holder, needsGM }: Share): boolean {
  return needsGM ? game.user.isGM : holder.isOwner;
}

/** With a reply deleted, only a receipt may tell that a card has changed someone's gear, their team's Edge or the map. */
function holdersOf({ touched, card }: Thread): Holder[] {
  const named = touched.flatMap((uuid) => documentAt(uuid) ?? []);
  const near = named.flatMap((holder): Holder[] => (isActor(holder) ? [purseOf(holder), ...holder.items] : []));
  return [...new Set([...named, ...[...near, ...game.scenes].filter((holder) => hasReceipt(holder, card.id))])];
}

export function sharesOf(thread: Thread): Share[] {
  const [now, ever] = [thread.report.consequences, thread.history].map((all) => Map.groupBy(all, ({ uuid }) => uuid));
  return holdersOf(thread).flatMap((holder) => sharesIn(holder, now?.get(holder.uuid) ?? [], ever?.get(holder.uuid)));
}

export function onTally(name: TallyName, consequences: Consequence[]): Consequence[] {
  return consequences.filter((consequence) => tallyOf(consequence) === name);
}

/** The update that settles these tallies. It is empty when they are settled. */
export function settlement({ holder, consequences }: Share, card: Card, names: TallyName[]): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  for (const name of names) {
    const tally = settle(readTally(holder, name), card, onTally(name, consequences), boundsOf(holder));
    if (tally) Object.assign(update, tallyUpdate(holder, name, tally));
  }
  return update;
}

export function markedIn({ needsGM }: Share): TallyName {
  return needsGM ? "servants" : "marks";
}

/** Whether the document that a mark makes is there. */
function isMade(holder: Holder, card: Card, { key, change }: Consequence): boolean {
  const id = derivedId(card.id + key);
  if (holder.documentName === "Scene") return change.type === "area" && circlesOf(holder, id).length > 0;
  if (change.type === "gain") return heldBy(holder, id) !== undefined;
  if (change.type === "summon") return game.actors.has(id);
  return change.type === "status" && holder.documentName === "Actor" && holder.effects.has(id);
}

/** The receipts that are missing for what was made and is no longer called for, as when a browser closed too soon. */
export function straysOf(share: Share, card: Card): Entry[] {
  const { holder, former } = share;
  const made = onTally(markedIn(share), former).filter((mark) => isMade(holder, card, mark));
  const filed = made.length > 0 ? entriesOf(readTally(holder, markedIn(share)), card) : [];
  return made
    .filter(({ key }) => !filed.some((entry) => entry.key === key))
    .map(({ key, change }) => ({ key, called: JSON.stringify(change), changed: {} }));
}

export function isSettled(share: Share, card: Card): boolean {
  return Object.keys(settlement(share, card, talliesIn(share))).length + straysOf(share, card).length === 0;
}

/** The actors and items whose receipts do not match the card, each with whether this user can mend that. */
export function unsettled(thread: Thread): { holder: Holder; isUsers: boolean }[] {
  const shares = thread.isGenuine ? sharesOf(thread) : [];
  return shares
    .filter((share) => !isSettled(share, thread.card))
    .map((share) => ({ holder: share.holder, isUsers: isUsers(share) }));
}
