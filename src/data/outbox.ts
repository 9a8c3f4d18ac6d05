// The outbox keeps the changes that a user's cards call for, in a flag on their User, until all of them are applied. A card
// can be deleted at any time, and a browser can close between two writes, so this copy is what lets a change be completed.
// Every user can write to their own User.

import * as v from "valibot";
import { updatePaths } from "../foundry/casts";
import { deleteKeyUpdate } from "../foundry/compat";
import { SYSTEM_ID } from "../foundry/system";
import { Consequence } from "../rules/changes/consequence";

const OUTBOX = `flags.${SYSTEM_ID}.outbox`;

/** All the changes that one card calls for, as of one revision. */
export const CardChanges = v.object({
  card: v.object({ id: v.string(), date: v.number() }),
  /** Orders the entries for one card: a higher revision is later. */
  revision: v.number(),
  /** The UUID of the acting actor. */
  by: v.nullable(v.string()),
  consequences: v.array(Consequence),
  /** The consequences of earlier revisions, which may have to be reverted. */
  former: v.array(Consequence),
  /** The UUIDs of any other documents that may hold a receipt for the card. */
  touched: v.array(v.string()),
});
export type CardChanges = v.InferOutput<typeof CardChanges>;

/** The resources that a change needs, and that no other change may use meanwhile. */
const HeldResources = v.object({
  /** Amounts of nuyen, Edge and the like. */
  amounts: v.array(v.object({ uuid: v.string(), counter: v.string(), amount: v.number() })),
  /** Items and ratings. `isSole` is true if the change needs exclusive use. */
  things: v.array(v.object({ what: v.string(), isSole: v.boolean() })),
});
export type HeldResources = v.InferOutput<typeof HeldResources>;

/** Tells every client that a tab is working on a card, so that a write from that tab may still be on its way. */
const Hold = v.object({ id: v.string(), on: v.string(), needs: HeldResources });
export type Hold = v.InferOutput<typeof Hold>;

/** The location of an outbox entry. Keys are never reused, so removing an entry cannot remove a later one. */
interface OutboxSlot {
  user: User;
  key: string;
}

export type OutboxChanges = OutboxSlot & { changes: CardChanges };
type OutboxHold = OutboxSlot & Hold & { /** When this tab first saw it. */ since: number };
type Entry = OutboxChanges | OutboxHold;

function parse(slot: OutboxSlot, json: string): Entry | undefined {
  try {
    const stored: unknown = JSON.parse(json);
    if (v.is(CardChanges, stored)) return { ...slot, changes: stored };
    return { ...v.parse(Hold, stored), ...slot, since: Date.now() };
  } catch {
    // A user can write anything into their own flags.
    return undefined;
  }
}

/** A cache of parsed entries, by their JSON. Each entry is stored as one string, so that an update replaces it whole. */
const parsed = new WeakMap<User, Map<string, Entry | undefined>>();

function outboxOf(user: User): Entry[] {
  const stored = Object.entries(foundry.utils.getProperty(user, OUTBOX) ?? {});
  const known = new Map<string, Entry | undefined>();
  for (const [key, json] of stored)
    if (typeof json === "string") known.set(json, parsed.get(user)?.get(json) ?? parse({ user, key }, json));
  parsed.set(user, known);
  return [...known.values()].filter((one) => one !== undefined);
}

/** The changes waiting in all users' outboxes, or only those for one card. Oldest card first, then by revision. */
export function outboxChanges(card?: string): OutboxChanges[] {
  const all = game.users.contents.flatMap(outboxOf).filter((one) => "changes" in one);
  return all
    .filter(({ changes }) => changes.card.id === (card ?? changes.card.id))
    .sort(({ changes: a }, { changes: b }) => a.card.date - b.card.date || a.revision - b.revision);
}

/** The holds in all users' outboxes, or only those on one card. */
export function holdsOn(card?: string): OutboxHold[] {
  const all = game.users.contents.flatMap(outboxOf).filter((one) => "on" in one);
  return all.filter(({ on }) => on === (card ?? on));
}

/** The ids of the holds that this user had before this tab joined. */
const leftOver = new Set<string>();

export function noteLeftOverHolds(): void {
  for (const { id, user } of holdsOn()) if (user === game.user) leftOver.add(id);
}

/** Far longer than any step takes. Holds must lapse, as Foundry does not report when one of a user's two tabs closes. */
const LONGEST_HOLD_MS = 60_000;

export function isAbandoned({ id, user, since }: OutboxHold): boolean {
  return !user.active || leftOver.has(id) || Date.now() - since > LONGEST_HOLD_MS;
}

export function touchesOutbox(changed: object): boolean {
  return foundry.utils.hasProperty(changed, OUTBOX);
}

function serializeEntry(entry: CardChanges | Hold): [path: string, json: string] {
  if ("on" in entry) return [`${OUTBOX}.${entry.id}`, JSON.stringify(entry)];
  const bare = (all: Consequence[]): Consequence[] => all.map(({ label, ...consequence }) => consequence);
  const stored = { ...entry, consequences: bare(entry.consequences), former: bare(entry.former) };
  return [`${OUTBOX}.${entry.card.id}-${entry.revision}`, JSON.stringify(stored)];
}

export function putInOutbox(...entries: (CardChanges | Hold)[]): Promise<void> {
  return updatePaths(game.user, Object.fromEntries(entries.map(serializeEntry)));
}

export function takeFromOutbox(user: User, keys: string[]): Promise<void> {
  return updatePaths(user, Object.fromEntries(keys.flatMap((key) => Object.entries(deleteKeyUpdate(OUTBOX, key)))));
}
