// What each client does when an actor, an item or a tally changes.

import { ServantData } from "../data/servant";
import { completeTallies, overfilled, readTally, talliesOn, type Holder } from "../data/tallies";
import { isActiveGM } from "../foundry/documents";
import { attempt, warn } from "../foundry/localize";
import { phrase } from "../rules/text";
import { noteClaim, stamp, stampOn } from "./claims";
import { followMonitors } from "./conditions";
import { combatOf } from "./fight";
import { followReceipts } from "./following";
import { followInitiative } from "./initiative";
import { characterOf } from "./participants";
import { enqueue, inTurn } from "./queue";
import { followDeparture } from "./servants";
import { followSight } from "./sight";
import { followSpells } from "./sustaining";
import { windows } from "./windows";

/** The receipts of each tally holder after its last update, by card, and whether this tab made that update. */
const lastSeen = new WeakMap<Holder, { receipts: Map<string, string>; isOurs: boolean }>();

/** Runs on the client that asks for an update. A hand edit of a tally writes the whole of it, as a commit does.
 * Gives false to refuse it. */
export function beforeTallyUpdate(holder: Holder, changed: object, options: object): boolean {
  const excess = overfilled(holder, changed);
  if (excess) warn(phrase(`SR6.Invalid.${excess.counter}Max`, { name: holder.name, ...excess }));
  Object.assign(options, !stampOn(options) && stamp(), completeTallies(holder, changed) && { diff: false });
  return !excess;
}

function receiptsOn(holder: Holder): Map<string, string> {
  const receipts = new Map<string, string>();
  for (const { card, entries } of talliesOn(holder).flatMap((name) => readTally(holder, name).receipts)) {
    receipts.set(card, (receipts.get(card) ?? "") + JSON.stringify(entries));
  }
  return receipts;
}

export function onTalliesUpdated(holder: Holder, options: object): void {
  const seen = stampOn(options);
  if (seen) noteClaim(holder, seen);
  const before = lastSeen.get(holder);
  const receipts = receiptsOn(holder);
  const isOurs = seen?.isOurs === true;
  lastSeen.set(holder, { receipts, isOurs });

  const committed = seen?.claim?.card;
  const cards = new Set([...receipts.keys(), ...(before?.receipts.keys() ?? [])]);
  const changed = [...cards].filter((card) => before && before.receipts.get(card) !== receipts.get(card));
  const overwritten = before?.isOurs && !isOurs ? changed : [];
  const shown = [...new Set(committed ? [committed, ...changed] : changed)].flatMap(
    (id) => game.messages.get(id) ?? [],
  );
  if (shown.length > 0) void attempt(() => followReceipts(holder, shown, overwritten, committed));

  if (holder.documentName === "Actor") onActorChanged(holder, isOurs && !committed);
}

/** How each actor stood when this client last saw it. */
const collapses = new WeakMap<Actor.Implementation, string | null>();

export function noteCollapse(actor: Actor.Implementation, collapse: string | null): void {
  if (!collapses.has(actor)) collapses.set(actor, collapse);
}

/** The fights whose scores are about to be looked over, so that a hundred wounds at once have it done once. */
const stale = new Set<Combat.Implementation>();

export function reviewInitiative(combat: Combat.Implementation | undefined): void {
  if (!combat || !isActiveGM() || stale.has(combat)) return;
  stale.add(combat);
  void attempt(() =>
    inTurn(async () => {
      stale.delete(combat);
      if (game.combats.has(combat.id ?? "")) await followInitiative(combat);
    }),
  );
}

/** For a change to an actor, its items or its effects. `byHand` is for one that this client made, outside a commit. */
export function onActorChanged(actor: Actor.Implementation, byHand: boolean): void {
  const collapse = characterOf(actor)?.collapse ?? null;
  if (byHand && collapses.get(actor) !== collapse) void attempt(() => inTurn(() => followMonitors(actor)));
  collapses.set(actor, collapse);
  void attempt(() => followSight(actor, byHand));
  followSpells(actor);
  if (actor.system instanceof ServantData && isActiveGM()) enqueue(() => followDeparture(actor));
  reviewInitiative(combatOf(actor));
  windows().redrawFor(actor);
}
