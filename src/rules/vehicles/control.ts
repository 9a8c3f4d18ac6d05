// Combines a vehicle's own stats with the skills, wounds and Edge of whoever controls it. The result is worked out on every
// read, so that it never depends on which actor was prepared first.

import { whyHelpless, type Character } from "../character/character";
import { isInVR, type Autosoft } from "../character/persona";
import { skillLabel } from "../character/skills";
import { sum, type Part } from "../core/breakdown";
import { DICE_TARGETS } from "../core/modifier-targets";
import { ANY_TEST, labelModifiers, type Modifier, type ModifierSpec } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { bestAutosoft } from "./autosofts";
import { adaptTest, DRIVING_TAG, statisticPart, VEHICLE_TAG } from "./pools";
import { speedModifiers, type ControlMode, type Vehicle } from "./vehicle";

/** The current state of the character who has taken control of a vehicle. */
export interface Controller {
  uuid: string;
  name: Text;
  character: Character;
  isAboard: boolean;
  isJumpedIn: boolean;
  /** The wireless noise between the controller and the vehicle. */
  noise: number;
}

export type ControlledVehicle = Character & { vehicle: Vehicle };

/** The modifier targets for which an operator's own modifiers also apply to the vehicle. */
const OPERATOR_MODIFIER_TARGETS = ["dice", ...DICE_TARGETS, "noEdge", "noGaining", "noActions", "noAttacks"] as const;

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

/**
 * The modifiers that an operator brings to a vehicle. Modifiers to their skills and attributes apply. Modifiers to their own
 * attacks and defense, such as cover, do not.
 */
function operatorModifiers({ character: { modifiers }, noise }: Controller, { mode, rig, drive }: Vehicle): Modifier[] {
  const isTheirs = ({ on }: Modifier): boolean =>
    !on || [ANY_TEST, VEHICLE_TAG].includes(on) || /^(skill|attribute)/.test(on);
  const isNoisy = mode !== "manual" && !drive.cable && noise > 0;
  const rigged: ModifierSpec[] = [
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

/** The operator's Piloting rating without an attribute. An autopilot uses its Maneuvering autosoft, or else Pilot. */
function pilotingOf(vehicle: Vehicle, operator?: Character): Part {
  if (operator) return { label: skillLabel("piloting"), value: operator.skills.piloting.value };
  const autosoft = bestAutosoft(vehicle.autosofts.running, "maneuvering");
  return autosoft ? { label: autosoft.name, value: autosoft.rating } : statisticPart(vehicle, "pilot");
}

/**
 * The vehicle as it acts under its controller or its autopilot. `shared` lists the autosofts of the console that the vehicle
 * is slaved to.
 */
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

/** Adds a vehicle's speed penalty to the attacks of a passenger. */
export function withSpeedPenalty(passenger: Character, vehicle: Vehicle): Character {
  return { ...passenger, modifiers: passenger.modifiers.with(speedModifiers(vehicle, ["attack"])) };
}
