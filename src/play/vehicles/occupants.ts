// Finds who is in each vehicle, and who controls it. Nothing here is stored twice or cached.

import { actorsRelatedTo } from "../../data/actors/actor-index";
import { actorDataOf } from "../../data/actors/models";
import { matrixDataOf } from "../../data/matrix/icons";
import { vehicleOf, type VehicleData } from "../../data/vehicles/vehicle";
import { actorAt } from "../../foundry/documents";
import { compareNames } from "../../foundry/localize";
import { activeSceneTokenOf, metresBetween } from "../../foundry/map";
import { requireMatrixParticipant } from "../../rules/matrix/network";
import { noiseOf } from "../../rules/matrix/noise";
import { controlModeOf, withOperator, type ControlledVehicle, type Controller } from "../../rules/vehicles/control";
import { autosoftsIn } from "../../rules/vehicles/vehicle";
import { AS_STORED, characterOf, operatorOf, participantOf } from "../actions/participants";
import { slavedTo } from "../matrix/network";

export function vehicleRiddenBy(actor: SR6Actor): SR6Actor | null {
  const ridden = actorAt(actorDataOf(actor)?.riding);
  return vehicleOf(ridden) ? ridden : null;
}

export function passengersOf(vehicle: SR6Actor): SR6Actor[] {
  return actorsRelatedTo(vehicle, "riding");
}

/** The character who has taken control of a vehicle, whether or not they can still control it. */
export function controllerOf({ drive, parent }: VehicleData, view = AS_STORED): Controller | undefined {
  const actor = actorAt(drive.controller);
  const character = vehicleOf(actor) ? null : characterOf(actor, view);
  if (!actor || !character) return undefined;
  const isAboard = vehicleRiddenBy(actor) === parent;
  const distance = isAboard ? 0 : metresBetween(activeSceneTokenOf(actor), activeSceneTokenOf(parent));
  const own = participantOf("operator", actor);
  return {
    uuid: actor.uuid,
    name: own.name,
    character,
    isAboard,
    isJumpedIn: matrixDataOf(actor)?.jumpedInto === parent.uuid,
    noise: drive.mode === "manual" ? 0 : noiseOf(requireMatrixParticipant(own), { uuid: parent.uuid, distance }).total,
  };
}

/** The actor who is really in control of a vehicle. Undefined on autopilot, and for any other type of actor. */
export function driverOf(actor: SR6Actor): SR6Actor | undefined {
  const system = vehicleOf(actor);
  const isHeld = system && controlModeOf(system.vehicle, controllerOf(system)) !== "autopilot";
  return (isHeld && actorAt(system.drive.controller)) || undefined;
}

export function riggerOf({ drive, parent }: VehicleData): SR6Actor | null {
  const actor = drive.mode === "jumpedIn" ? actorAt(drive.controller) : null;
  return matrixDataOf(actor)?.jumpedInto === parent.uuid ? actor : null;
}

export function controlledVehicleOf(system: VehicleData, view = AS_STORED): ControlledVehicle {
  const { persona } = characterOf(slavedTo(system.parent)) ?? {};
  const autosofts = persona?.isConsole ? autosoftsIn(persona.programs.running) : [];
  return withOperator(view(system), controllerOf(system, view), autosofts);
}

export function vehiclesOwnedBy(owner: { uuid: string }): SR6Actor[] {
  return actorsRelatedTo(owner, "owner").filter(({ isToken }) => !isToken);
}

/** The vehicles that an actor owns, controls or is in. */
export function vehiclesOfActor(actor: SR6Actor): SR6Actor[] {
  const all = [vehicleRiddenBy(actor) ?? [], vehiclesOwnedBy(actor), actorsRelatedTo(actor, "controller")].flat();
  return [...new Set(all)].sort(compareNames);
}

/** The other drones of the same owner and model that have the same command to attack. */
export function droneGroupOf(actor: SR6Actor): SR6Actor[] {
  const orderOf = (one: SR6Actor): string | undefined => {
    const { owner, key, drive } = vehicleOf(one) ?? {};
    const isFree = drive?.order === "attack" && !operatorOf(one);
    return isFree ? JSON.stringify([owner, key || one.name, drive.note]) : undefined;
  };
  const own = orderOf(actor);
  const fleet = own ? vehiclesOwnedBy({ uuid: vehicleOf(actor)?.owner ?? "" }) : [];
  return fleet.filter((other) => other !== actor && orderOf(other) === own);
}
