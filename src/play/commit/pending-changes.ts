// What a card calls for from each actor and item, and how far their receipts match that. Nothing here writes.

import type { CardChanges } from "../../data/outbox";
import { readTally, talliesOn, type Holder } from "../../data/tallies";
import { documentAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import {
  entriesOf,
  isClosed,
  outstanding,
  tallyOf,
  type Card,
  type Entry,
  type TallyName,
} from "../../rules/changes/tally";
import { derivedId } from "../../rules/util/ids";
import { circlesOf } from "../combat/map-areas";
import { heldBy } from "./move-items";

/** One actor or item, with what a card calls for from it. */
export interface Share {
  holder: Holder;
  consequences: Consequence[];
  /** What it called for at an earlier step, and no longer does. */
  former: Consequence[];
  /** It is the part that no owner can commit but a GM. */
  needsGM: boolean;
}

function sharesIn(holder: Holder, consequences: Consequence[], former: Consequence[]): Share[] {
  const parts = [false, ...(talliesOn(holder).includes("servants") ? [true] : [])];
  return parts.map((needsGM) => ({ holder, consequences, former, needsGM }));
}

export function talliesIn({ holder, needsGM }: Share): TallyName[] {
  return talliesOn(holder).filter((name) => (name === "servants") === needsGM);
}

export function mayCommit({ holder, needsGM }: Share, user: User.Implementation = game.user): boolean {
  return needsGM ? user.isGM : holder.testUserPermission(user, "OWNER");
}

export function sharesOf({ consequences, former, touched }: CardChanges): Share[] {
  const [now, before] = [consequences, former].map((all) => Map.groupBy(all, ({ uuid }) => uuid));
  const uuids = new Set([...[...consequences, ...former].map(({ uuid }) => uuid), ...touched]);
  return [...uuids].flatMap((uuid) => {
    const holder = documentAt(uuid);
    return holder ? sharesIn(holder, now?.get(uuid) ?? [], before?.get(uuid) ?? []) : [];
  });
}

export function onTally(name: TallyName, consequences: Consequence[]): Consequence[] {
  return consequences.filter((consequence) => tallyOf(consequence) === name);
}

/** Whether one of a share's tallies does not match the card. */
export function isBehind({ holder, consequences }: Share, card: Card, name: TallyName): boolean {
  const filed = readTally(holder, name);
  const { toReverse, toApply } = outstanding(filed, card, onTally(name, consequences));
  return toReverse.length + toApply.length > 0 && !isClosed(filed, card);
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

/** The shares whose receipts do not match the card. */
export function unsettled(changes: CardChanges): Share[] {
  const { card } = changes;
  return sharesOf(changes).filter(
    (share) => talliesIn(share).some((name) => isBehind(share, card, name)) || straysOf(share, card).length > 0,
  );
}
