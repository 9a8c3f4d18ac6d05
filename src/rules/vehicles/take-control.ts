// Who may take control of a vehicle, and what taking it changes.

import type { Participant } from "../actions/action";
import { refusing } from "../actions/option-choices";
import { setting, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { isInVR } from "../character/persona";
import { phrase, Refusal, type Text } from "../core/text";
import type { Party } from "../exchange/declaration";
import { marking } from "../matrix/changes";
import { CONTROL_MODES, type ControlMode, type Drive, type Vehicle } from "./vehicle";

type Named = Pick<Party, "uuid" | "name">;

export type Ride = Participant & { character: Character; vehicle: Vehicle };

export function ride(one: Participant | undefined): Ride {
  const { character } = one ?? {};
  if (!one || !character?.vehicle) throw new Refusal(phrase("SR6.Cannot.noVehicle"));
  return { ...one, character, vehicle: character.vehicle };
}

export function driving(
  { uuid }: Pick<Party, "uuid">,
  field: keyof Drive,
  value: Drive[keyof Drive],
  label?: Text,
): Consequence {
  return { ...setting(`${field}-${uuid}`, uuid, `drive.${field}`, value), label };
}

export function endingChase(pursuer: Pick<Party, "uuid">): Consequence[] {
  return [driving(pursuer, "quarry", ""), driving(pursuer, "gaps", [])];
}

export function takingControl(vehicle: Named, who: Named, mode: ControlMode, cable = false): Consequence[] {
  return [
    driving(
      vehicle,
      "controller",
      who.uuid ?? "",
      phrase(`SR6.Vehicle.takes.${mode}`, { name: who.name, vehicle: vehicle.name }),
    ),
    driving(vehicle, "mode", mode),
    driving(vehicle, "cable", cable),
    ...(mode === "jumpedIn" ? [marking(who.uuid, "jumpedInto", vehicle.uuid ?? "")] : []),
  ];
}

export function releasing(vehicle: Named, rigger?: Named): Consequence[] {
  return [
    driving(vehicle, "controller", "", phrase("SR6.Vehicle.takes.autopilot", { vehicle: vehicle.name })),
    driving(vehicle, "mode", "autopilot"),
    ...(rigger ? [marking(rigger.uuid, "jumpedInto", "")] : []),
  ];
}

/** A higher mode takes over from a lower. At the same one, whoever has it keeps it. */
export function obstaclesToControl(target: Participant, who: Named, wanted: ControlMode): Text[] {
  const { mode, operator } = ride(target).vehicle;
  const lead = CONTROL_MODES.indexOf(mode) - CONTROL_MODES.indexOf(wanted);
  const isHeld = !!operator && (lead > 0 || (lead === 0 && operator.uuid !== who.uuid));
  const data = { name: target.name, operator: operator?.name ?? "", mode: phrase(`SR6.ControlMode.${mode}`) };
  return refusing({ controlled: isHeld }, data);
}

export function obstaclesToJumping(rigger: Participant & { character: Character }, target?: Participant): Text[] {
  const { modifiers, persona } = rigger.character;
  return [
    ...refusing({ noRig: !modifiers.cause("controlRig"), notInVR: !isInVR(persona) }, { name: rigger.name }),
    ...(target ? refusing({ noInterface: !ride(target).vehicle.hasInterface }, { name: target.name }) : []),
    ...(target ? obstaclesToControl(target, rigger, "jumpedIn") : []),
  ];
}

export function isOnConsoleOf(rigger: Participant, vehicle: Participant): boolean {
  return rigger.character?.persona.isConsole === true && vehicle.network?.().master?.uuid === rigger.uuid;
}

/** A command counts as autopilot, and so is ignored while anyone is in control. */
export function obstaclesToOrder(target: Participant): Text[] {
  return obstaclesToControl(target, { uuid: null, name: "" }, "autopilot");
}

export function ordering(vehicle: Named, order: string, note = ""): Consequence[] {
  const label = phrase("SR6.Sheet.named", { name: vehicle.name, what: phrase(`SR6.Order.${order}`) });
  return [driving(vehicle, "order", order, label), driving(vehicle, "note", note)];
}

export function isMobile({ vehicle }: Character): boolean {
  return !!vehicle && vehicle.topSpeed > 0;
}
