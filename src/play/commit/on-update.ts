// What each client does when an actor, an item or a tally changes.

import { worldActorsWith } from "../../data/actors/actor-index";
import { SummonedData } from "../../data/actors/summoned";
import { firstOverLimit, hasReceipt, reapplyUpdate, receiptsOn, type TrackedDocument } from "../../data/tallies";
import { documentAt, isActiveGM } from "../../foundry/documents";
import { tryOrNotify, warn } from "../../foundry/localize";
import { phrase } from "../../rules/core/text";
import { characterOf } from "../actions/participants";
import { syncDepartedTokens } from "../actors/create-actor";
import { syncTokenVision } from "../actors/token-vision";
import { emit } from "../events";
import { syncCollapseStatuses } from "../statuses/apply-statuses";
import { combatOf } from "../turns/combats";
import { syncInitiative } from "../turns/initiative";
import { windows } from "../windows";
import { isMigration, isWorldOpen } from "../world-open";
import { addManualEditReceipts } from "./manual-edits";
import { enqueue, enqueueOnce } from "./queue";
import { retryOnRace, unlessDeleted, updateUnlessDeleted } from "./races";
import { noteWrite } from "./spending";
import { noteClaim, stampOn, stampOptions } from "./tab-lock";

/** Runs on the client that asks for an update. Gives false to refuse it. */
export function beforeTallyUpdate(document: TrackedDocument, changed: object, options: object): boolean {
  const excess = firstOverLimit(document, changed);
  if (excess) warn(phrase(`SR6.Invalid.${excess.counter}Max`, { name: document.name, ...excess }));
  if (stampOn(options)?.card) return !excess;

  const isTyped = addManualEditReceipts(document, changed, options);
  Object.assign(options, stampOptions({ isTyped }), isTyped && { diff: false });
  return !excess;
}

/** Reapplies tally changes that a racing write has overwritten. Any owner who notices does, as their writers may be gone. */
async function reapplyOverwritten(document: TrackedDocument): Promise<void> {
  const update = documentAt(document.uuid) === document ? reapplyUpdate(document) : {};
  if (Object.keys(update).length === 0) return;
  await updateUnlessDeleted(document, update, { diff: false, ...stampOptions() });
  if (document.documentName === "Actor" && "system.tallies.monitors" in update) await syncCollapseStatuses(document);
}

function reapplySoon(document: TrackedDocument): void {
  if (isWorldOpen() && document.isOwner && Object.keys(reapplyUpdate(document)).length > 0)
    enqueue(() => reapplyOverwritten(document));
}

/** Checks for overwritten changes when a user joins. A race takes two, so only actors that players share with the GM count. */
export function reapplyOnSharedActors(): void {
  for (const actor of worldActorsWith("shared").filter(({ isOwner }) => isOwner))
    for (const document of [actor, ...actor.items]) reapplySoon(document);
}

export function onTalliesUpdated(document: TrackedDocument, options: object): void {
  // A migration changes the form of what is stored, and nothing that play follows.
  if (isMigration(options)) return;
  const seen = stampOn(options);
  reapplySoon(document);
  if (seen?.card) {
    noteClaim(document, seen);
    const root = game.messages.get(seen.card);
    if (root) windows().redrawCard(root);
    // The undone card may have been all that locked another card.
    if (!hasReceipt(document, seen.card)) windows().redrawLocked(receiptsOn(document).map(({ card }) => card));
  }
  noteWrite(document);
  if (document.documentName === "Actor") onActorChanged(document, seen?.isOurs === true && !seen.card);
}

/** Each actor's collapse status, such as Unconscious, when this client last saw it. */
const collapses = new WeakMap<SR6Actor, string | null>();

export function noteCollapse(actor: SR6Actor, collapse: string | null): void {
  if (!collapses.has(actor)) collapses.set(actor, collapse);
}

export function syncInitiativeSoon(combat: SR6Combat | undefined): void {
  if (combat && isActiveGM())
    enqueueOnce(combat, () => retryOnRace(() => unlessDeleted(combat, () => syncInitiative(combat))));
}

/** Reacts to a change to an actor, its items or its effects. `byHand` is true if this client made the change outside a commit. */
export function onActorChanged(actor: SR6Actor, byHand: boolean): void {
  const collapse = characterOf(actor)?.collapse ?? null;
  if (byHand && collapses.get(actor) !== collapse) enqueue(() => syncCollapseStatuses(actor));
  collapses.set(actor, collapse);
  void tryOrNotify(() => syncTokenVision(actor, byHand));
  emit("actorChanged", actor);
  if (actor.system instanceof SummonedData && isActiveGM()) enqueue(() => syncDepartedTokens(actor));
  syncInitiativeSoon(combatOf(actor));
  windows().redrawFor(actor);
}
