// What a user's cards call for, kept on their User until all of it is applied. A card can be deleted at any time, and a
// browser can close between two writes; this copy is what makes a change happen whole. Every user can write their own User.

import * as v from "valibot";
import { updatePaths } from "../foundry/casts";
import { deleteKeyUpdate } from "../foundry/compat";
import { SYSTEM_ID } from "../foundry/system";
import { Consequence } from "../rules/changes/consequence";

type User = User.Implementation;

const OUTBOX = `flags.${SYSTEM_ID}.outbox`;

/** All that one card calls for, after some number of its messages. */
export const CardChanges = v.object({
  card: v.object({ id: v.string(), date: v.number() }),
  /** Of two for one card, the higher is the later. */
  revision: v.number(),
  /** The UUID of the one who acted. */
  by: v.nullable(v.string()),
  consequences: v.array(Consequence),
  /** What it called for earlier, and may have to take back. */
  former: v.array(Consequence),
  /** The UUIDs of any others who may have a receipt of it. */
  touched: v.array(v.string()),
});
export type CardChanges = v.InferOutput<typeof CardChanges>;

/** What a change needs, and nobody else may have meanwhile. */
const HeldResources = v.object({
  /** Money, Edge and the like. */
  amounts: v.array(v.object({ uuid: v.string(), counter: v.string(), amount: v.number() })),
  /** Items and ratings, each with whether it needs it to itself. */
  things: v.array(v.object({ what: v.string(), isSole: v.boolean() })),
});
export type HeldResources = v.InferOutput<typeof HeldResources>;

/** Tells everyone that a tab is at work on a card, so that a write of its may still be on the way. */
const Hold = v.object({ id: v.string(), on: v.string(), needs: HeldResources });
export type Hold = v.InferOutput<typeof Hold>;

/** Where something is in the outboxes. A key is never used for anything else, so removing one cannot remove its successor. */
export interface OutboxSlot {
  user: User;
  key: string;
}

export type OutboxChanges = OutboxSlot & { changes: CardChanges };
export type OutboxHold = OutboxSlot & Hold & { /** When this tab first saw it. */ since: number };

function parse(place: OutboxSlot, json: string): OutboxChanges | OutboxHold | undefined {
  try {
    const stored: unknown = JSON.parse(json);
    if (v.is(CardChanges, stored)) return { ...place, changes: stored };
    return { ...v.parse(Hold, stored), ...place, since: Date.now() };
  } catch {
    // A user can write anything into their own flags.
    return undefined;
  }
}

/** Each is stored as one string, which an update replaces whole. */
const parsed = new WeakMap<User, Map<string, OutboxChanges | OutboxHold | undefined>>();

function outboxOf(user: User): (OutboxChanges | OutboxHold)[] {
  const stored = Object.entries(foundry.utils.getProperty(user, OUTBOX) ?? {});
  const known = new Map<string, OutboxChanges | OutboxHold | undefined>();
  for (const [key, json] of stored)
    if (typeof json === "string") known.set(json, parsed.get(user)?.get(json) ?? parse({ user, key }, json));
  parsed.set(user, known);
  return [...known.values()].filter((one) => one !== undefined);
}

/** Every user's, or those for one card. The oldest card comes first, and then its earliest revision. */
export function outboxChanges(card?: string): OutboxChanges[] {
  return game.users.contents
    .flatMap(outboxOf)
    .filter((one) => "changes" in one)
    .filter(({ changes }) => changes.card.id === (card ?? changes.card.id))
    .sort(({ changes: a }, { changes: b }) => a.card.date - b.card.date || a.revision - b.revision);
}

/** Every user's, or those on one card. */
export function holdsOn(card?: string): OutboxHold[] {
  return game.users.contents
    .flatMap(outboxOf)
    .filter((one) => "on" in one)
    .filter(({ on }) => on === (card ?? on));
}

/** The ids of the holds that this user had before this tab joined. */
const leftOver = new Set<string>();

export function noteLeftOverHolds(): void {
  for (const { id, user } of holdsOn()) if (user === game.user) leftOver.add(id);
}

/** Foundry does not tell when one of a user's two tabs closes, so a hold that is far older than any step takes lapses. */
const LONGEST_HOLD = 60_000;

export function isAbandoned({ id, user, since }: OutboxHold): boolean {
  return !user.active || leftOver.has(id) || Date.now() - since > LONGEST_HOLD;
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
