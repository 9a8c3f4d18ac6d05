// Watches for vehicles that wait to be created. This is the only file of the importer that loads at start-up.

import { worldActorsWith } from "../../data/actors/actor-index";
import { isActiveGM, isReplacing } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { enqueue } from "../commit/queue";
import { unlessDeleted, updateUnlessDeleted } from "../commit/races";
import { vehiclesOwnedBy } from "../vehicles/occupants";
import { WAITING_VEHICLES_FLAG } from "../vehicles/owned-vehicles";
import { isMigration, onceWorldOpen } from "../world-open";

/** `data` is the actor, or a change to it. */
function createWaitingVehiclesSoon(owner: SR6Actor, data: object = owner): void {
  const waiting = foundry.utils.getProperty(data, WAITING_VEHICLES_FLAG);
  if (isActiveGM() && !owner.pack && Array.isArray(waiting) && waiting.length > 0)
    enqueue(() => unlessDeleted(owner, async () => (await import("./create-vehicles")).createWaitingVehicles(owner)));
}

/** Gives an actor's owners its vehicles, as a GM often hands out the runners after importing them. */
function grantVehicleOwnership(owner: SR6Actor, changes: object): void {
  if (!isActiveGM() || !Object.keys(changes).some((key) => key.endsWith("ownership"))) return;
  // Ownership is never revoked, as a vehicle may be shared on purpose.
  const players = game.users.filter((user) => !user.isGM && owner.testUserPermission(user, "OWNER"));
  for (const vehicle of vehiclesOwnedBy(owner)) {
    const keyless = players.filter((user) => !vehicle.testUserPermission(user, "OWNER"));
    const grants = keyless.map(({ id }) => [`ownership.${id}`, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER] as const);
    if (grants.length > 0) void tryOrNotify(() => updateUnlessDeleted(vehicle, Object.fromEntries(grants)));
  }
}

export function registerWaitingVehicleHooks(): void {
  Hooks.on("updateActor", grantVehicleOwnership);
  // Import Data replaces the flags whole, so the changes do not list the flag by its path.
  Hooks.on("updateActor", (actor, changes, options) =>
    createWaitingVehiclesSoon(actor, isReplacing(options) && !isMigration(options) ? actor : changes),
  );
  Hooks.on("createActor", (actor) => createWaitingVehiclesSoon(actor));
  onceWorldOpen(() => worldActorsWith("garage").forEach((actor) => createWaitingVehiclesSoon(actor)));
}
