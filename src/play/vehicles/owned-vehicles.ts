// Creates the vehicles that an actor buys, and those that go with a copy of the actor.

import { actorsRelatedTo } from "../../data/actors/actor-index";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { sourceOf } from "../../foundry/casts";
import { copyFor } from "../../foundry/secret-blocks";
import { withoutRelationships } from "../actors/actor-copies";
import { createWithId, inheritedOwnership } from "../actors/create-actor";
import { inventoryFingerprint } from "../commit/move-items";
import { vehiclesOfActor } from "./occupants";

type Actor = Actor.Implementation;

/**
 * The data that makes a vehicle an actor's own: the same owners and disposition, token vision, and slaving to the actor's
 * network.
 */
export function ownedVehicleData(owner: Actor): Record<string, unknown> {
  const { disposition } = owner.prototypeToken;
  const system = { owner: owner.uuid, matrix: { master: owner.uuid } };
  return {
    ownership: inheritedOwnership(owner),
    system,
    prototypeToken: { actorLink: true, disposition, sight: { enabled: true } },
  };
}

export async function createVehicle(owner: Actor, _id: string, model: Actor): Promise<void> {
  const names = new Set(vehiclesOfActor(owner).map(({ name }) => name));
  let name = model.name;
  for (let number = 2; names.has(name); number++) name = `${model.name} ${number}`;
  const source = copyFor(owner, model, sourceOf(model));
  const { system } = source;
  for (const key of ["drive", "tallies", "ledger"]) Reflect.deleteProperty(system, key);
  const own = { _id, name, folder: owner.folder?.id ?? null, system, ownership: {}, prototypeToken: { name } };
  await createWithId(foundry.utils.mergeObject({ ...source, ...own }, ownedVehicleData(owner)));
}

/** Renaming a vehicle does not count as a change. */
export function vehicleFingerprint(actor: Actor): string | undefined {
  const system = vehicleOf(actor);
  return system ? JSON.stringify([system.owner, system.vehicle.damage, inventoryFingerprint(actor)]) : undefined;
}

/**
 * Copies of the vehicles that an actor owns, to be stored on a copy of the actor until they are created. Each keeps its id,
 * which shows whether that vehicle still exists.
 */
export function ownedVehicleCopies(owner: Actor): object[] {
  const vehicles = owner.pack ? [] : actorsRelatedTo(owner, "owner").filter(({ isToken }) => !isToken);
  return vehicles.map((vehicle) => {
    const { folder, ownership, ...source } = sourceOf(vehicle);
    return withoutRelationships(source);
  });
}
