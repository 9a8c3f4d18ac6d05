// Storing what a racing write has overwritten. Any owner who notices does it, as its writers may be gone.

import { worldActorsWith } from "../../data/actors/actor-index";
import { mendingUpdate, type Holder } from "../../data/tallies";
import { documentAt } from "../../foundry/documents";
import { isOpen } from "../migrations/open";
import { followMonitors } from "../statuses/apply-statuses";
import { enqueue } from "./queue";
import { updateUnlessDeleted } from "./races";
import { stamp } from "./tab-lock";

async function mend(holder: Holder): Promise<void> {
  const update = documentAt(holder.uuid) === holder ? mendingUpdate(holder) : {};
  if (Object.keys(update).length === 0) return;
  await updateUnlessDeleted(holder, update, { diff: false, ...stamp() });
  if (holder.documentName === "Actor" && "system.tallies.monitors" in update) await followMonitors(holder);
}

/** Call it after each update of a holder. */
export function mendSoon(holder: Holder): void {
  if (isOpen() && holder.isOwner && Object.keys(mendingUpdate(holder)).length > 0) enqueue(() => mend(holder));
}

/** For a user who joins. It takes two users to race, so only what the players share with the GM is looked at. */
export function mendShared(): void {
  for (const actor of worldActorsWith("shared").filter(({ isOwner }) => isOwner))
    for (const holder of [actor, ...actor.items]) mendSoon(holder);
}
