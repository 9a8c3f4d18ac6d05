// Creates the vehicles of an imported or built character. A player may not create actors, so their vehicles are stored on
// the character until a GM creates them.

import * as v from "valibot";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { actorSource, updatePaths } from "../../foundry/casts";
import { asOwnedVehicles, numberDuplicateNames } from "../../import/build/actor";
import type { DocumentSource } from "../../rules/util/document-source";
import { onceAcrossTabs } from "../commit/tab-lock";
import { readAt } from "../read-at";
import { WAITING_VEHICLES_FLAG } from "../vehicles/owned-vehicles";
import { reimportActor } from "./reimport";

const WaitingVehicle = v.looseObject({ name: v.string(), type: v.literal("vehicle"), system: v.looseObject({}) });

/** Creates or updates an owner's vehicles, and returns those that exist afterwards. */
export async function createOwnedVehicles(owner: SR6Actor, vehicles: DocumentSource[]): Promise<SR6Actor[]> {
  const fleet = asOwnedVehicles(vehicles, owner.id ?? "");
  const missing = fleet.filter(({ _id = "" }) => !game.actors.has(_id));
  for (const source of fleet) {
    const vehicle = game.actors.get(source._id ?? "");
    if (vehicle?.isOwner) await reimportActor(vehicle, source);
  }
  if (missing.length > 0 && game.user.can("ACTOR_CREATE")) {
    const own = { ownership: owner.ownership, folder: owner.folder?.id ?? null };
    const sources = missing.map((source) => actorSource({ ...source, ...own }));
    await Actor.implementation.createDocuments(sources, { keepId: true });
  } else if (missing.length > 0) await updatePaths(owner, { [WAITING_VEHICLES_FLAG]: missing });
  return fleet.flatMap(({ _id = "" }) => game.actors.get(_id) ?? []);
}

export function waitingVehiclesOf(owner: object): DocumentSource[] {
  return readAt(v.array(WaitingVehicle), owner, WAITING_VEHICLES_FLAG) ?? [];
}

export async function createWaitingVehicles(owner: SR6Actor): Promise<void> {
  const waiting = waitingVehiclesOf(owner);
  if (waiting.length === 0) return;
  await onceAcrossTabs(`garage-${owner._stats.modifiedTime ?? 0}`, async () => {
    // An owner who is restored from an export may still have their vehicles in the world.
    const isMissing = ({ _id = "" }: DocumentSource): boolean => vehicleOf(game.actors.get(_id))?.owner !== owner.uuid;
    await createOwnedVehicles(owner, numberDuplicateNames(waiting.filter(isMissing)));
    await updatePaths(owner, { [WAITING_VEHICLES_FLAG]: [] });
  });
}
