// Who is in each vehicle, and who controls it. Nothing of this is stored twice or worked out ahead.

import { actorsTiedTo } from "../../data/actors/actor-index";
import { CharacterData } from "../../data/actors/character";
import { matrixOf } from "../../data/matrix/icons";
import { vehicleOf, type VehicleData } from "../../data/vehicles/vehicle";
import { actorAt } from "../../foundry/documents";
import { metresBetween, whereIs } from "../../foundry/map";
import { node } from "../../rules/matrix/network";
import { noiseOf } from "../../rules/matrix/noise";
import { autosoftsIn } from "../../rules/vehicles/autosofts";
import { modeOf, operated, type Controller, type Frame } from "../../rules/vehicles/control";
import { AS_STORED, characterOf, participant } from "../actions/participants";
import { slavedTo } from "../matrix/network";

type Actor = Actor.Implementation;

export function ridingOf({ system }: Actor): Actor | null {
  const ridden = system instanceof CharacterData ? actorAt(system.riding) : null;
  return vehicleOf(ridden) ? ridden : null;
}

export function passengersOf(vehicle: Actor): Actor[] {
  return actorsTiedTo(vehicle, "riding");
}

/** Whoever has taken control, whether or not they still can. */
export function controllerOf({ drive, parent }: VehicleData, figures = AS_STORED): Controller | undefined {
  const actor = actorAt(drive.controller);
  const character = vehicleOf(actor) ? null : characterOf(actor, figures);
  if (!actor || !character) return undefined;
  const isAboard = ridingOf(actor) === parent;
  const distance = isAboard ? 0 : metresBetween(whereIs(actor), whereIs(parent));
  const own = participant("operator", actor);
  return {
    ...{ uuid: actor.uuid, name: own.name, character, isAboard },
    isJumpedIn: matrixOf(actor)?.jumpedInto === parent.uuid,
    noise: drive.mode === "manual" ? 0 : noiseOf(node(own), { uuid: parent.uuid, distance }).total,
  };
}

/** Whoever is really in control of an actor that is a vehicle. */
export function operatorOf(actor: Actor): Actor | null {
  const system = vehicleOf(actor);
  const isHeld = system && modeOf(system.vehicle, controllerOf(system)) !== "autopilot";
  return isHeld ? actorAt(system.drive.controller) : null;
}

export function riggerOf({ drive, parent }: VehicleData): Actor | null {
  const actor = drive.mode === "jumpedIn" ? actorAt(drive.controller) : null;
  return matrixOf(actor)?.jumpedInto === parent.uuid ? actor : null;
}

export function frameOf(system: VehicleData, figures = AS_STORED): Frame {
  const { persona } = characterOf(slavedTo(system.parent)) ?? {};
  return operated(
    figures(system),
    controllerOf(system, figures),
    persona?.isConsole ? autosoftsIn(persona.programs.running) : [],
  );
}

/** Those that someone owns, controls or is in. */
export function fleetOf(actor: Actor): Actor[] {
  const ridden = ridingOf(actor);
  const owned = actorsTiedTo(actor, "owner").filter(({ isToken }) => !isToken);
  return [...new Set([...(ridden ? [ridden] : []), ...owned, ...actorsTiedTo(actor, "controller")])].sort((a, b) =>
    a.name.localeCompare(b.name, game.i18n.lang),
  );
}

/** The other drones of its owner's that are like it, and under the same command to attack. */
export function wingOf(actor: Actor): Actor[] {
  const orderOf = (one: Actor): string | undefined => {
    const { owner, key, drive } = vehicleOf(one) ?? {};
    const isFree = drive?.order === "attack" && !operatorOf(one);
    return isFree ? JSON.stringify([owner, key || one.name, drive.note]) : undefined;
  };
  const own = orderOf(actor);
  return own
    ? actorsTiedTo({ uuid: vehicleOf(actor)?.owner ?? "" }, "owner").filter(
        (other) => other !== actor && !other.isToken && orderOf(other) === own,
      )
    : [];
}
