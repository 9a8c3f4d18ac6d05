// All that start-up loads of this folder.

import { actorsTiedTo, worldActorsWith } from "../../data/actors/actor-index";
import { isActiveGM, isReplacing } from "../../foundry/documents";
import { attempt } from "../../foundry/localize";
import { enqueue } from "../commit/queue";
import { unlessDeleted, updateUnlessDeleted } from "../commit/races";
import { isMigration, onceOpen } from "../migrations/open";

/** Where the vehicles of a player's import or draft wait, and those of a compendium's character. */
export const GARAGE = "flags.shadowrun6e.garage";

/** `holder` is the actor, or a change to it. */
function attend(owner: Actor.Implementation, holder: object): void {
  const waiting = foundry.utils.getProperty(holder, GARAGE);
  if (isActiveGM() && !owner.pack && Array.isArray(waiting) && waiting.length > 0)
    enqueue(() => unlessDeleted(owner, async () => (await import("./create-vehicles")).emptyGarage(owner)));
}

/** A GM often imports a party first and hands it out later. It only grants, as a vehicle may be shared on purpose. */
function handOverKeys(owner: Actor.Implementation, changes: object): void {
  if (!isActiveGM() || !Object.keys(changes).some((key) => key.endsWith("ownership"))) return;
  const players = game.users.filter((user) => !user.isGM && owner.testUserPermission(user, "OWNER"));
  for (const vehicle of actorsTiedTo(owner, "owner").filter(({ isToken }) => !isToken)) {
    const keyless = players.filter((user) => !vehicle.testUserPermission(user, "OWNER"));
    const grants = keyless.map(({ id }) => [`ownership.${id}`, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER] as const);
    if (grants.length > 0) void attempt(() => updateUnlessDeleted(vehicle, Object.fromEntries(grants)));
  }
}

export function followGarages(): void {
  Hooks.on("updateActor", handOverKeys);
  // Import Data replaces the flags whole, which the changes do not say by their path.
  Hooks.on("updateActor", (actor, changes, options) =>
    attend(actor, isReplacing(options) && !isMigration(options) ? actor : changes),
  );
  Hooks.on("createActor", (actor) => attend(actor, actor));
  onceOpen(() => worldActorsWith("garage").forEach((actor) => attend(actor, actor)));
}
