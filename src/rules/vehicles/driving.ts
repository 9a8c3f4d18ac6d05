// The everyday use of a vehicle: driving it and its tests, getting in and out, commanding it, and repairing it.

import * as v from "valibot";
import { defineAction, participantRefOf, type Action, type ActionContext, type Participant } from "../actions/action";
import { checkboxOption, labelledChoices, numberOption, selectOption } from "../actions/options";
import { planRepair, planTest, testAction } from "../actions/test-actions";
import { meetsAccessLevel } from "../character/matrix-access";
import { EMBODIED, MACHINES, NATURES, PERSONAS } from "../character/nature";
import { skillTest, traitTest, type Test } from "../character/test";
import { phrase, refusal, refusalsFor, Text } from "../core/text";
import { NOTE_OPTION, payNuyen } from "../gear/money";
import { hasPersona, requireMatrixParticipant } from "../matrix/network";
import { noiseOf } from "../matrix/noise";
import { ELECTRONIC_WARFARE } from "../matrix/pools";
import { accessTo } from "../matrix/visibility";
import { registerResolver } from "../registry";
import { statisticPart } from "./control";
import { breakdownAction } from "./crashes";
import {
  giveOrder,
  isOnConsoleOf,
  refusalsForControl,
  refusalsForOrder,
  releaseControl,
  requireVehicle,
  setDriveValue,
  setRiding,
  takeControl,
  vehicleBasics,
} from "./take-control";
import { describeSpeed, speedIntervalsOf, type VehicleParticipant } from "./vehicle";

/** Changes a vehicle's speed or surface. With no speed given, the action only keeps the vehicle under control. */
export const driveAction = defineAction({
  ...vehicleBasics("drive"),
  options: {
    /** In metres a round. */
    speed: numberOption("SR6.Dialog.speed", "count", {
      range: (actor) => actor?.vehicle && { min: 0, max: actor.vehicle.topSpeed },
    }),
    way: selectOption("SR6.Option.surface"),
  },
  cost: "minor",
  choicesIn({ actor }) {
    const { drive: now, handlingOffRoad } = requireVehicle(actor).vehicle;
    const surfaces = now.offRoad ? ["offRoad", "road"] : ["road", "offRoad"];
    return { way: handlingOffRoad === null ? [] : labelledChoices(surfaces, "SR6.Surface") };
  },
  plan({ actor, options, fight }) {
    const { vehicle, name } = requireVehicle(actor);
    const { drive: now, acceleration, topSpeed } = vehicle;
    const { speed = now.speed, way } = options;
    // A vehicle that has crashed this round starts from a standstill.
    const from = fight?.round === now.round && now.speed > 0 ? now.from : now.speed;
    const intervals = speedIntervalsOf({ ...vehicle, drive: { ...now, speed } });
    if (speed > topSpeed) throw refusal("SR6.Cannot.topSpeed", { name, topSpeed });
    const reasons = { acceleration: Math.abs(speed - from) > acceleration };
    const [least, most] = [Math.max(0, from - acceleration), Math.min(topSpeed, from + acceleration)];
    const details = [describeSpeed(speed), phrase("SR6.Vehicle.covers", { metres: (from + speed) / 2 })];
    if (intervals > 0) details.push(phrase("SR6.Vehicle.penalty", { count: intervals }));
    if (way) details.push(phrase(`SR6.Surface.${way}`));
    const costs = [setDriveValue(actor, "speed", speed)];
    if (fight) costs.push(setDriveValue(actor, "round", fight.round), setDriveValue(actor, "from", from));
    if (way) costs.push(setDriveValue(actor, "offRoad", way === "offRoad"));
    return { details, costs, refusals: refusalsFor(reasons, { name, acceleration, topSpeed, least, most }) };
  },
});

function vehicleTestAction(name: string, test: Test): Action {
  const action = testAction(`vehicle.${name}`, "driving", { ...test, label: phrase(`SR6.Driving.${name}`) });
  return { ...action, by: MACHINES, isFor: ({ vehicle }) => !!vehicle };
}

const sneak: Action = { ...vehicleTestAction("stealth", skillTest("stealth")), cost: "major" };
const perceive = vehicleTestAction("perception", skillTest("perception"));
const jam: Action = { ...vehicleTestAction("electronicWarfare", ELECTRONIC_WARFARE), cost: "major" };

/** The autopilot's test to understand a strange or unclear command. */
const comprehend: Action = {
  ...vehicleTestAction("comprehend", traitTest(["logic", "intuition"])),
  isFor: ({ vehicle }) => vehicle?.mode === "autopilot",
  plan(context) {
    const pilot = statisticPart(requireVehicle(context.actor).vehicle, "pilot");
    const test = { label: comprehend.label, attributes: [], tags: [], standIns: { attribute: pilot, skill: pilot } };
    return planTest(test, context);
  },
};

/** Returns a vehicle to its autopilot. With the `severed` option, a rigger is dumped instead of jumping out. */
export const releaseControlAction = defineAction({
  ...vehicleBasics("letGo"),
  isFor: ({ vehicle }) => !!vehicle?.drive.controller,
  options: { severed: checkboxOption("SR6.Dialog.severed") },
  whileHelpless: true,
  choicesIn: ({ actor }) => (requireVehicle(actor).vehicle.drive.mode === "jumpedIn" ? {} : { severed: [] }),
  plan(context) {
    const one = requireVehicle(context.actor);
    const { rigger } = one.crew?.() ?? {};
    if (rigger && context.options.severed) return breakdownAction.plan(context);
    return { cost: rigger && "minor", costs: releaseControl(one, rigger && participantRefOf(rigger)) };
  },
});

export const VEHICLE_TEST_ACTIONS = [sneak, perceive, jam, comprehend];

const PARTS_PERCENT_A_BOX = 1;
const ORDERS = labelledChoices(["attack", "follow", "watch", "return", "plain"], "SR6.Order");

/** The basics of an action that a person takes with the vehicle that they target. */
function crewBasics(name: string, group: string, by: Action["by"]): Omit<Action, "plan"> {
  const isFor: Action["isFor"] = ({ vehicle, persona }) => !vehicle && !["host", "ic", "sprite"].includes(persona.kind);
  return { ...vehicleBasics(name), group, by, to: MACHINES, isFor, aimed: true };
}

function requireVehicleTarget({ targets: [target, other] }: ActionContext): VehicleParticipant {
  return requireVehicle(other ? undefined : target);
}

function isAboard({ uuid }: Participant, { crew }: VehicleParticipant): boolean {
  return crew?.().aboard.some((passenger) => passenger.uuid === uuid) === true;
}

const board = defineAction({
  ...crewBasics("board", "riding", EMBODIED),
  options: { way: selectOption("SR6.Option.seat", { choices: labelledChoices(["drive", "ride"], "SR6.Seat") }) },
  cost: "minor",
  plan(context) {
    const { actor, options } = context;
    const target = requireVehicleTarget(context);
    const { uuid, name, vehicle } = target;
    const isIn = isAboard(actor, target);
    const label = phrase("SR6.Vehicle.boards", { name: actor.name, vehicle: name });
    const isFull = !isIn && (target.crew?.().aboard.length ?? 0) >= vehicle.seats;
    const costs = isIn ? [] : [setRiding(actor, uuid ?? "", label)];
    const refusals = refusalsFor({ seats: isFull }, { name, count: vehicle.seats });
    if (options.way === "ride") return { costs, refusals };
    const limp = refusalsFor({ limp: actor.character?.modifiers.cause("limp") }, { name: actor.name });
    return {
      costs: [...costs, ...takeControl(target, actor, "manual")],
      refusals: [...refusals, ...refusalsForControl(target, actor, "manual"), ...limp],
    };
  },
});

const alight: Action = {
  ...crewBasics("alight", "aboard", NATURES),
  cost: "minor",
  whileHelpless: true,
  plan(context) {
    const { actor } = context;
    const target = requireVehicleTarget(context);
    const { mode, controller } = target.vehicle.drive;
    const names = { name: actor.name, vehicle: target.name };
    const left = setRiding(actor, "", phrase("SR6.Vehicle.alights", names));
    const released = mode === "manual" && controller === actor.uuid ? releaseControl(target) : [];
    return { costs: [left, ...released], refusals: refusalsFor({ notAboard: !isAboard(actor, target) }, names) };
  },
};

/** Gives a drone a command. A rigger command console can give the same command to any number of its drones. */
const command = defineAction({
  ...crewBasics("command", "aboard", PERSONAS),
  isFor: hasPersona,
  options: { way: selectOption("SR6.Option.droneCommand", { choices: ORDERS }), note: NOTE_OPTION },
  cost: "minor",
  plan({ actor, targets, options: { way = "attack", note } }) {
    if (targets.length === 0) throw refusal("SR6.Cannot.noVehicle");
    const rigger = requireMatrixParticipant(actor);
    const drones = targets.map(requireVehicle);
    const { kind, deviceRating } = rigger.character.persona;
    const obstacles = (drone: VehicleParticipant): Text[] => {
      const icon = requireMatrixParticipant(drone);
      const noise = noiseOf(rigger, icon).total;
      const reasons = { access: !meetsAccessLevel(accessTo(rigger, icon), "user"), cutOff: noise > deviceRating };
      const data = { needed: phrase("SR6.Access.user"), noise, deviceRating };
      return [...refusalsFor(reasons, data), ...refusalsForOrder(drone)];
    };
    const oneDrone = drones.length > 1 && !drones.every((drone) => isOnConsoleOf(rigger, drone));
    const own = refusalsFor({ noPersona: kind === "none", oneDrone }, { name: rigger.name });
    const costs = drones.flatMap((drone) => giveOrder(drone, way, note));
    return { details: note ? [note] : [], costs, refusals: [...own, ...drones.flatMap(obstacles)] };
  },
});

const RepairFacts = v.object({ uuid: v.nullable(v.string()), name: Text, boxes: v.number() });

const repair: Action = {
  ...crewBasics("repair", "riding", ["living"]),
  test: traitTest(["engineering", "logic"]),
  plan(context) {
    const { uuid, name, vehicle, character, inscrutable } = requireVehicleTarget(context);
    // The price of the parts would tell a player the vehicle's damage.
    if (inscrutable) throw refusal("SR6.Cannot.unknownDamage", { name });
    const { damage: boxes, price, kind } = vehicle;
    const cost = Math.ceil((price * boxes * PARTS_PERCENT_A_BOX) / 100);
    const paid = payNuyen(context.actor, cost, phrase("SR6.Vehicle.parts", { name }));
    return {
      ...planRepair(name, Math.max(1, boxes), kind === "vehicle" ? "SR6.Vehicle.needsShop" : "SR6.Matrix.needsKit"),
      resolver: repairResolver({ uuid, name, boxes: character.monitors.physical.damage }),
      costs: paid.costs,
      refusals: [...refusalsFor({ undamaged: boxes < 1 }, { name }), ...paid.refusals],
    };
  },
};

const repairResolver = registerResolver("mending", RepairFacts, {
  consequences({ facts: { uuid, name, boxes } }, { success }) {
    const label = phrase("SR6.Vehicle.mended", { name });
    return success ? [{ key: "mended", uuid, change: { type: "heal", track: "physical", amount: boxes }, label }] : [];
  },
});

export const CREW_ACTIONS = [board, alight, command, repair];
