// Combines a vehicle's own stats with the skills, wounds and Edge of whoever controls it. The result is worked out on every
// read, so that it never depends on which actor was prepared first.

import { pick } from "es-toolkit";
import { whyHelpless, type Character } from "../character/character";
import { isInVR, type Autosoft } from "../character/persona";
import { skillLabel } from "../character/skills";
import { traitTest, type Test } from "../character/test";
import { sum, type Part } from "../core/breakdown";
import { DICE_TARGETS } from "../core/modifier-targets";
import { ANY_TEST, labelModifiers, type Modifier, type ModifierSpec } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { speedModifiers, statisticLabel, type ControlMode, type Vehicle } from "./vehicle";

/** `VEHICLE_TAG` is on every test that a control rig helps with. `DRIVING_TAG` is on the tests that keep a vehicle on course. */
const VEHICLE_TAG = "vehicle";
const DRIVING_TAG = "driving";

export const PILOTING: Test = { ...traitTest(["piloting"]), tags: [DRIVING_TAG] };

const GUNNERY: Partial<Test> = { skill: "engineering", specialization: "gunnery", attributes: ["logic"] };
const CRAFT_SPECIALIZATIONS = { ground: "groundCraft", water: "watercraft", air: "aircraft" };

/** For each kind of autosoft, the vehicle statistic that is rolled with it. */
const ROLLED_WITH = {
  maneuvering: "pilot",
  evasion: "pilot",
  stealth: "pilot",
  targeting: "sensor",
  clearsight: "sensor",
  electronicWarfare: "sensor",
} as const;

const AUTOSOFT_BY_SKILL: Partial<Record<string, Autosoft["kind"]>> = {
  piloting: "maneuvering",
  stealth: "stealth",
  perception: "clearsight",
  cracking: "electronicWarfare",
};

function autosoftKindOf({ kind, skill, tags, standIns }: Test): Autosoft["kind"] | undefined {
  if (kind || standIns) return undefined;
  if (tags.includes("test.defense")) return "evasion";
  return tags.includes("attack") ? "targeting" : AUTOSOFT_BY_SKILL[skill ?? ""];
}

export function statisticPart(vehicle: Vehicle, id: "pilot" | "sensor" | "armor"): Part {
  return { label: statisticLabel(id), value: vehicle[id] };
}

function byAutopilot(vehicle: Vehicle, task: Autosoft["kind"], { tags }: Test): Partial<Test> {
  const { weapons } = vehicle.mounting;
  const weapon = weapons.find(({ id }) => tags.includes(id));
  const aimed = weapon && { name: weapon.name, isFirst: weapon === (weapons.find(({ mount }) => mount) ?? weapons[0]) };
  const autosoft = bestAutosoft(vehicle.autosofts.running, task, aimed);
  const lacking = { label: phrase("SR6.Vehicle.noAutosoft", { name: phrase(`SR6.Autosoft.${task}`) }), value: -1 };
  const skill = autosoft ? { label: autosoft.name, value: autosoft.rating } : lacking;
  return { attributes: [], standIns: { attribute: statisticPart(vehicle, ROLLED_WITH[task]), skill } };
}

function byOperator(vehicle: Vehicle, task: Autosoft["kind"], { persona, skills }: Character): Partial<Test> {
  const { mode, medium, mounting, sensor } = vehicle;
  const isImmersed = mode !== "manual" && isInVR(persona);
  if (task === "electronicWarfare") return {};
  if (task === "stealth") return { attributes: [isImmersed ? "logic" : "agility"] };
  if (task === "clearsight")
    return sensor > skills.perception.value ? { standIns: { skill: statisticPart(vehicle, "sensor") } } : {};
  if (task === "targeting") return mode === "manual" && mounting.isManual ? {} : GUNNERY;
  const specialization = CRAFT_SPECIALIZATIONS[medium];
  return { skill: "piloting", specialization, attributes: [isImmersed ? "intuition" : "reaction"] };
}

/** Adapts a test to the `operator`, or else the autopilot. A vehicle takes no reactions, and defends only if it can move. */
function adaptTest(vehicle: Vehicle, operator: Character | undefined, test: Test): Test {
  const task = autosoftKindOf(test);
  if (!task) return test;
  const { reactions, ...plain } = test;
  if (task === "evasion" && vehicle.topSpeed < 1) return { ...plain, kind: "bare", attributes: [], extra: [] };
  const isOperating = task !== "clearsight" && task !== "electronicWarfare";
  return {
    ...plain,
    ...(operator ? byOperator(vehicle, task, operator) : byAutopilot(vehicle, task, test)),
    tags: [...new Set([...test.tags, ...(isOperating ? [VEHICLE_TAG] : [])])],
  };
}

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

/** What a vehicle takes from its operator, besides their attributes. */
const OPERATOR_VALUES = ["skills", "edge", "woundModifier", "initiative", "actions"] as const;
const OPERATOR_RESERVES = ["reserves", "protection", "stress", "essence", "essenceSpent"] as const;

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

/** An operator's modifiers to skills and attributes apply to a vehicle. Those to attacks and defense, such as cover, do not. */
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

/** The vehicle as it acts under its controller or autopilot. `shared` has the autosofts of the console it is slaved to. */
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
    vehicle,
    modifiers,
    defenseRating: sum([piloting, statisticPart(vehicle, "armor"), ...modifiers.parts("defenseRating")], { min: 0 }),
    machine: {
      recast: (test) => adaptTest(vehicle, operator, test),
      obstaclesTo: ({ tags }) =>
        mounting.weapons.flatMap(({ id, fault }) => (fault && tags.includes(id) ? [fault] : [])),
    },
  };
  if (!operator) return own;
  const attributes = { ...operator.attributes, body: frame.attributes.body };
  return { ...own, ...pick(operator, [...OPERATOR_VALUES, ...OPERATOR_RESERVES]), attributes };
}

/** Adds a vehicle's speed penalty to the attacks of a passenger. */
export function withSpeedPenalty(passenger: Character, vehicle: Vehicle): Character {
  return { ...passenger, modifiers: passenger.modifiers.with(speedModifiers(vehicle, ["attack"])) };
}

/** The running autosoft of this kind with the highest rating. */
export function bestAutosoft(
  running: readonly Autosoft[],
  kind: Autosoft["kind"],
  weapon?: { name: string; isFirst: boolean },
): Autosoft | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const serves = ({ weapon: named }: Autosoft): boolean =>
    kind !== "targeting" || (!!weapon && (plain(named) ? plain(named) === plain(weapon.name) : weapon.isFirst));
  return running.filter((one) => one.kind === kind && serves(one)).sort((a, b) => b.rating - a.rating)[0];
}
