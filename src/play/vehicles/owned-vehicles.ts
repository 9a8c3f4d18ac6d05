// Creates the vehicles that an actor buys, and those that go with a copy of the actor.

import { vehicleOf } from "../../data/vehicles/vehicle";
import { sourceOf } from "../../foundry/casts";
import { copyFor } from "../../foundry/secret-blocks";
import { withoutRelationships } from "../actors/actor-copies";
import { createWithId, inheritedOwnership } from "../actors/create-actor";
import { inventoryFingerprint } from "../commit/move-items";
import { vehiclesOfActor, vehiclesOwnedBy } from "./occupants";

/** The data that makes a vehicle an actor's own: the same owners and disposition, token vision, and the actor's network. */
export function ownedVehicleData(owner: SR6Actor): Record<string, unknown> {
  const prototypeToken = { actorLink: true, disposition: owner.prototypeToken.disposition, sight: { enabled: true } };
  const system = { owner: owner.uuid, matrix: { master: owner.uuid } };
  return { ownership: inheritedOwnership(owner), system, prototypeToken };
}

export async function createVehicle(owner: SR6Actor, _id: string, model: SR6Actor): Promise<void> {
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
export function vehicleFingerprint(actor: SR6Actor): string | undefined {
  const system = vehicleOf(actor);
  return system ? JSON.stringify([system.owner, system.vehicle.damage, inventoryFingerprint(actor)]) : undefined;
}

/** Copies of an actor's vehicles, to store on a copy of the actor. Each keeps its id, which shows whether it still exists. */
export function ownedVehicleCopies(owner: SR6Actor): object[] {
  return (owner.pack ? [] : vehiclesOwnedBy(owner)).map((vehicle) => {
    const { folder, ownership, ...source } = sourceOf(vehicle);
    return withoutRelationships(source);
  });
}

/** The flag that holds vehicles yet to be created: those of a player's import or draft, and those of a compendium character. */
export const WAITING_VEHICLES_FLAG = "flags.shadowrun6e.garage";
