// A vehicle as it acts now: its own frame, with the skills, wounds and Edge of whoever is in control. It is worked out
// each time that it is asked for, so that it never depends on which actor was prepared first.

import { whyHelpless, type Character } from "../character/character";
import { isInVR } from "../character/persona";
import { skillLabel } from "../character/skills";
import { sum, type Part } from "../core/breakdown";
import { ANY_TEST, DICE_TARGETS, labelModifiers, type Modifier } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { bestAutosoft, type Autosoft } from "./autosofts";
import { adaptTest, DRIVING_TAG, statisticPart, VEHICLE_TAG } from "./pools";
import { speedModifiers, type ControlMode, type Vehicle } from "./vehicle";

/** Whoever has taken control of a vehicle, as they are now. */
export interface Controller {
  uuid: string;
  name: Text;
  character: Character;
  isAboard: boolean;
  isJumpedIn: boolean;
  /** Between them and the vehicle, by wireless. */
  noise: number;
}

export type ControlledVehicle = Character & { vehicle: Vehicle };

/** What of an operator's own goes with them into the vehicle. */
const OPERATOR_MODIFIER_TARGETS = ["dice", ...DICE_TARGETS, "noEdge", "noGaining", "noActions", "noAttacks"];

export function isCutOff({ drive }: Vehicle, { character: { persona }, noise }: Controller): boolean {
  return drive.mode !== "manual" && !drive.cable && noise > persona.deviceRating;
}

export function controlModeOf(vehicle: Vehicle, controller: Controller | undefined): ControlMode {
  const { mode } = vehicle.drive;
  if (!controller || whyHelpless(controller.character) || isCutOff(vehicle, controller)) return "autopilot";
  const { character, isAboard, isJumpedIn } = controller;
  const holds = {
    autopilot: true,
    manual: isAboard && !character.modifiers.cause("limp"),
    remote: character.persona.kind !== "none",
    jumpedIn: isJumpedIn && isInVR(character.persona),
  };
  return holds[mode] ? mode : "autopilot";
}

/** What touches their skill goes with them. What touches their own attacks and defense, such as cover, does not. */
function operatorModifiers({ character: { modifiers }, noise }: Controller, { mode, rig, drive }: Vehicle): Modifier[] {
  const isTheirs = ({ on }: Modifier): boolean =>
    !on || [ANY_TEST, VEHICLE_TAG].includes(on) || /^(skill|attribute)/.test(on);
  const isNoisy = mode !== "manual" && !drive.cable && noise > 0;
  const rigged = [
    { target: "dice", value: rig?.value ?? 0, on: VEHICLE_TAG },
    { target: "edge", value: 1, on: VEHICLE_TAG },
  ];
  return [
    ...OPERATOR_MODIFIER_TARGETS.flatMap((target) => modifiers.working(target).filter(isTheirs)),
    ...labelModifiers("noise", phrase("SR6.Target.noise"), isNoisy ? [{ target: "dice", value: -noise }] : []),
    ...(rig ? labelModifiers("rig", rig.label, rigged) : []),
  ];
}

function rigOf({ modifiers }: Character): Part | undefined {
  const rigs = modifiers.working("controlRig").map(({ label, value }) => ({ label, value }));
  return rigs.sort((a, b) => b.value - a.value)[0];
}

/** The skill's rating alone, or what an autopilot has for it. */
function pilotingOf(vehicle: Vehicle, operator?: Character): Part {
  if (operator) return { label: skillLabel("piloting"), value: operator.skills.piloting.value };
  const autosoft = bestAutosoft(vehicle.autosofts.running, "maneuvering");
  return autosoft ? { label: autosoft.name, value: autosoft.rating } : statisticPart(vehicle, "pilot");
}

/** `shared` are the autosofts of the console that it is slaved to. */
export function withOperator(
  frame: ControlledVehicle,
  controller?: Controller,
  shared: Autosoft[] = [],
): ControlledVehicle {
  const mode = controlModeOf(frame.vehicle, controller);
  const driver = mode === "autopilot" ? undefined : controller;
  const operator = driver?.character;
  const { autosofts, outage, mounting } = frame.vehicle;
  const vehicle: Vehicle = {
    ...frame.vehicle,
    mode,
    operator: driver && { uuid: driver.uuid, name: driver.name },
    rig: mode === "jumpedIn" && operator ? rigOf(operator) : undefined,
    autosofts: { ...autosofts, running: [...autosofts.running, ...shared] },
  };
  const piloting = pilotingOf(vehicle, operator);
  vehicle.attackRating = sum([piloting, statisticPart(vehicle, "sensor")]);
  const modifiers = frame.modifiers.with([
    ...speedModifiers(vehicle, [DRIVING_TAG, "attack", "test.defense"]),
    ...(driver ? operatorModifiers(driver, vehicle) : []),
    ...(outage ? labelModifiers("outage", outage, [{ target: "helpless", value: 1 }]) : []),
  ]);
  const own: ControlledVehicle = {
    ...frame,
    ...{ vehicle, modifiers },
    defenseRating: sum([piloting, statisticPart(vehicle, "armor"), ...modifiers.parts("defenseRating")], { min: 0 }),
    machine: {
      recast: (test) => adaptTest(vehicle, operator, test),
      obstaclesTo: ({ tags }) =>
        mounting.weapons.flatMap(({ id, fault }) => (fault && tags.includes(id) ? [fault] : [])),
    },
  };
  if (!operator) return own;
  const { attributes, skills, edge, woundModifier, initiative, actions, reserves, protection, stress, essence } =
    operator;
  return {
    ...own,
    ...{ skills, edge, woundModifier, initiative, actions, reserves, protection, stress, essence },
    essenceSpent: operator.essenceSpent,
    attributes: { ...attributes, body: frame.attributes.body },
  };
}

/** Someone who attacks from a moving vehicle. */
export function withSpeedPenalty(passenger: Character, vehicle: Vehicle): Character {
  return { ...passenger, modifiers: passenger.modifiers.with(speedModifiers(vehicle, ["attack"])) };
}
