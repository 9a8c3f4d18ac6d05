// What a user's cards call for, kept on their User until all of it is applied. A card can be deleted at any time, and a
// browser can close between two writes; this copy is what makes a change happen whole. Every user can write their own User.

import * as v from "valibot";
import { updatePaths } from "../foundry/casts";
import { deletion } from "../foundry/compat";
import { SYSTEM_ID } from "../foundry/system";
import { Consequence } from "../rules/exchange/consequence";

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

export interface Pending {
  user: User;
  changes: CardChanges;
}

/** Each is stored as one string, which an update replaces whole. */
const parsed = new WeakMap<User, Map<string, CardChanges | undefined>>();

function parse(json: string): CardChanges | undefined {
  try {
    return v.parse(
      v.custom<CardChanges>((changes) => v.is(CardChanges, changes)),
      JSON.parse(json),
    );
  } catch {
    // A user can write anything into their own flags.
    return undefined;
  }
}

function outboxOf(user: User): Pending[] {
  const stored = Object.values(foundry.utils.getProperty(user, OUTBOX) ?? {}).filter((one) => typeof one === "string");
  const known = new Map(stored.map((json) => [json, parsed.get(user)?.get(json) ?? parse(json)]));
  parsed.set(user, known);
  return [...known.values()].flatMap((changes) => (changes ? [{ user, changes }] : []));
}

/** Every user's, or those for one card. The oldest card comes first, and then its earliest revision. */
export function pendingChanges(card?: string): Pending[] {
  return game.users.contents
    .flatMap(outboxOf)
    .filter(({ changes }) => changes.card.id === (card ?? changes.card.id))
    .sort(({ changes: a }, { changes: b }) => a.card.date - b.card.date || a.revision - b.revision);
}

export function touchesOutbox(changed: object): boolean {
  return foundry.utils.hasProperty(changed, OUTBOX);
}

export function putInOutbox(changes: CardChanges): Promise<void> {
  const bare = (all: Consequence[]): Consequence[] => all.map(({ label, ...consequence }) => consequence);
  const stored = { ...changes, consequences: bare(changes.consequences), former: bare(changes.former) };
  return updatePaths(game.user, { [`${OUTBOX}.${changes.card.id}`]: JSON.stringify(stored) });
}

export function takeFromOutbox({ user, changes }: Pending): Promise<void> {
  return updatePaths(user, deletion(OUTBOX, changes.card.id));
}
