// Dropping a vehicle on a person, and a person on a vehicle.

import { vehicleOf } from "../../data/vehicles/vehicle";
import { updatePaths } from "../../foundry/casts";
import { operatorOf } from "../../play/actions/participants";
import { performAction } from "../../play/actions/perform";
import { passengersOf } from "../../play/vehicles/occupants";
import { ownedVehicleData } from "../../play/vehicles/owned-vehicles";
import { refusal } from "../../rules/core/text";

/** Gives a vehicle to a character. A compendium vehicle is copied. A world vehicle changes owner, which only a GM may do. */
export async function acquireVehicle(owner: SR6Actor, vehicle: SR6Actor): Promise<void> {
  if (owner.type !== "character" && owner.type !== "npc") return;
  if (vehicle.pack) await performAction(owner, "gear.take", { options: { ware: vehicle.uuid } }, false);
  else if (game.user.isGM) await updatePaths(vehicle, ownedVehicleData(owner));
  else throw refusal("SR6.Refusal.onlyGM");
}

/** Puts a person in a vehicle. The first person in drives, unless someone controls the vehicle remotely. */
export async function boardVehicle(vehicle: SR6Actor, person: SR6Actor | null): Promise<void> {
  if (!vehicleOf(vehicle) || !person) return;
  const way = passengersOf(vehicle).length === 0 && !operatorOf(vehicle) ? "drive" : "ride";
  await performAction(person, "vehicle.board", { targets: [vehicle], options: { way } }, false);
}
