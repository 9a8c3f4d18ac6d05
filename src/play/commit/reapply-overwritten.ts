// Reapplies tally changes that a racing write has overwritten. Any owner who notices does it, as the original writers may be
// gone.

import { worldActorsWith } from "../../data/actors/actor-index";
import { reapplyUpdate, type TrackedDocument } from "../../data/tallies";
import { documentAt } from "../../foundry/documents";
import { syncCollapseStatuses } from "../statuses/apply-statuses";
import { isWorldOpen } from "../world-open";
import { enqueue } from "./queue";
import { updateUnlessDeleted } from "./races";
import { stampOptions } from "./tab-lock";

async function reapplyOverwritten(document: TrackedDocument): Promise<void> {
  const update = documentAt(document.uuid) === document ? reapplyUpdate(document) : {};
  if (Object.keys(update).length === 0) return;
  await updateUnlessDeleted(document, update, { diff: false, ...stampOptions() });
  if (document.documentName === "Actor" && "system.tallies.monitors" in update) await syncCollapseStatuses(document);
}

/** Queues the reapplying of any overwritten changes. Call it after each update of a tracked document. */
export function reapplySoon(document: TrackedDocument): void {
  if (isWorldOpen() && document.isOwner && Object.keys(reapplyUpdate(document)).length > 0)
    enqueue(() => reapplyOverwritten(document));
}

/**
 * Checks for overwritten changes when a user joins. It takes two users to race, so only the actors that players share with
 * the GM are checked.
 */
export function reapplyOnSharedActors(): void {
  for (const actor of worldActorsWith("shared").filter(({ isOwner }) => isOwner))
    for (const document of [actor, ...actor.items]) reapplySoon(document);
}
