// Who may take control of a vehicle, and what taking it changes.

import type { Action, Participant } from "../actions/action";
import { actionBase } from "../actions/action-base";
import { registerSettablePaths, type Consequence, type Named, type StoredValue } from "../changes/consequence";
import type { Character } from "../character/character";
import { MACHINES } from "../character/nature";
import { isInVR } from "../character/persona";
import { captioned, phrase, refusal, refusalsFor, type Text } from "../core/text";
import type { ParticipantRef } from "../exchange/declaration";
import { setMatrixValue } from "../matrix/changes";
import { CONTROL_MODES, type ControlMode, type DriveState, type VehicleParticipant } from "./vehicle";

type HasUuid = Pick<ParticipantRef, "uuid">;

/** The basics of the action `vehicle.<name>`. By default, it is for a vehicle that can move. */
export function vehicleBasics(name: string): Omit<Action, "plan"> {
  const isFor = ({ vehicle }: Character): boolean => !!vehicle && vehicle.topSpeed > 0;
  return { ...actionBase(`vehicle.${name}`, phrase(`SR6.Driving.${name}`), "driving", MACHINES), isFor };
}

export function requireVehicle(one: Participant | undefined): VehicleParticipant {
  const { character } = one ?? {};
  if (!one || !character?.vehicle) throw refusal("SR6.Cannot.noVehicle");
  return { ...one, character, vehicle: character.vehicle };
}

const setVehicleValue = registerSettablePaths("drive.*", "riding");

export function setDriveValue(
  { uuid }: HasUuid,
  field: keyof DriveState,
  value: StoredValue,
  label?: Text,
): Consequence {
  return { ...setVehicleValue(`${field}-${uuid}`, uuid, `drive.${field}`, value), label };
}

export function setRiding({ uuid }: HasUuid, vehicleUuid: string, label: Text): Consequence {
  return { ...setVehicleValue("riding", uuid, "riding", vehicleUuid), label };
}

export function clearChase(pursuer: HasUuid): Consequence[] {
  return [setDriveValue(pursuer, "quarry", ""), setDriveValue(pursuer, "gaps", [])];
}

export function takeControl(vehicle: Named, who: Named, mode: ControlMode, cable = false): Consequence[] {
  const label = phrase(`SR6.Vehicle.takes.${mode}`, { name: who.name, vehicle: vehicle.name });
  return [
    setDriveValue(vehicle, "controller", who.uuid ?? "", label),
    setDriveValue(vehicle, "mode", mode),
    setDriveValue(vehicle, "cable", cable),
    ...(mode === "jumpedIn" ? [setMatrixValue(who.uuid, "jumpedInto", vehicle.uuid ?? "")] : []),
  ];
}

export function releaseControl(vehicle: Named, rigger?: Named): Consequence[] {
  return [
    setDriveValue(vehicle, "controller", "", phrase("SR6.Vehicle.takes.autopilot", { vehicle: vehicle.name })),
    setDriveValue(vehicle, "mode", "autopilot"),
    ...(rigger ? [setMatrixValue(rigger.uuid, "jumpedInto", "")] : []),
  ];
}

/** Refuses to take a vehicle from its operator, unless the wanted control mode is higher than theirs. */
export function refusalsForControl(target: Participant, who: Named, wanted: ControlMode): Text[] {
  const { mode, operator } = requireVehicle(target).vehicle;
  const lead = CONTROL_MODES.indexOf(mode) - CONTROL_MODES.indexOf(wanted);
  const isHeld = !!operator && (lead > 0 || (lead === 0 && operator.uuid !== who.uuid));
  const data = { name: target.name, operator: operator?.name ?? "", mode: phrase(`SR6.ControlMode.${mode}`) };
  return refusalsFor({ controlled: isHeld }, data);
}

export function refusalsForJumpingIn(rigger: Participant & { character: Character }, target?: Participant): Text[] {
  const { modifiers, persona } = rigger.character;
  const own = refusalsFor({ noRig: !modifiers.cause("controlRig"), notInVR: !isInVR(persona) }, { name: rigger.name });
  if (!target) return own;
  const unrigged = refusalsFor({ noInterface: !requireVehicle(target).vehicle.hasInterface }, { name: target.name });
  return [...own, ...unrigged, ...refusalsForControl(target, rigger, "jumpedIn")];
}

export function isOnConsoleOf(rigger: Participant, vehicle: Participant): boolean {
  return rigger.character?.persona.isConsole === true && vehicle.network?.().master?.uuid === rigger.uuid;
}

/** A command counts as autopilot, and so is ignored while anyone is in control. */
export function refusalsForOrder(target: Participant): Text[] {
  return refusalsForControl(target, { uuid: null, name: "" }, "autopilot");
}

export function giveOrder(vehicle: Named, order: string, note = ""): Consequence[] {
  const label = captioned(vehicle.name, phrase(`SR6.Order.${order}`));
  return [setDriveValue(vehicle, "order", order, label), setDriveValue(vehicle, "note", note)];
}
