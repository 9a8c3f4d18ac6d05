// The actions that a person takes with a vehicle: getting in and out, commanding it, and repairing it.

import * as v from "valibot";
import { defineAction, type Action, type ActionContext, type Participant } from "../actions/action";
import { refusalsFor } from "../actions/option-choices";
import { selectOption } from "../actions/options";
import type { Character } from "../character/character";
import { meetsAccessLevel } from "../character/matrix-access";
import { EMBODIED, MACHINES, NATURES, PERSONAS } from "../character/nature";
import { traitTest } from "../character/test";
import { timeTaken } from "../core/clock";
import { phrase, Refusal, Text } from "../core/text";
import { NOTE_OPTION, payNuyen } from "../gear/money";
import { hasPersona, requireMatrixParticipant } from "../matrix/network";
import { noiseOf } from "../matrix/noise";
import { accessTo } from "../matrix/visibility";
import { registerResolver } from "../registry";
import {
  giveOrder,
  isOnConsoleOf,
  refusalsForControl,
  refusalsForOrder,
  releaseControl,
  requireVehicle,
  setVehicleValue,
  takeControl,
  type VehicleParticipant,
} from "./take-control";

const SEATS = ["drive", "ride"].map((value) => ({ value, label: phrase(`SR6.Seat.${value}`) }));
const ORDERS = ["attack", "follow", "watch", "return", "plain"].map((value) => ({
  value,
  label: phrase(`SR6.Order.${value}`),
}));

const PARTS_PERCENT_A_BOX = 1;

function isPerson({ vehicle, persona }: Character): boolean {
  return !vehicle && !["host", "ic", "sprite"].includes(persona.kind);
}

const CREW_DEFAULTS = { to: MACHINES, test: null, isFor: isPerson, aimed: true };

function requireVehicleTarget({ targets: [target, other] }: ActionContext): VehicleParticipant {
  return requireVehicle(other ? undefined : target);
}

function isAboard({ uuid }: Participant, { crew }: VehicleParticipant): boolean {
  return crew?.().aboard.some((passenger) => passenger.uuid === uuid) === true;
}

const board = defineAction({
  ...CREW_DEFAULTS,
  id: "vehicle.board",
  label: phrase("SR6.Driving.board"),
  group: "riding",
  by: EMBODIED,
  options: { way: selectOption("SR6.Option.seat", { choices: SEATS }) },
  cost: "minor",
  plan(context) {
    const { actor, options } = context;
    const target = requireVehicleTarget(context);
    const { uuid, name, vehicle } = target;
    const isIn = isAboard(actor, target);
    const drives = options.way !== "ride";
    const label = phrase("SR6.Vehicle.boards", { name: actor.name, vehicle: name });
    const isFull = !isIn && (target.crew?.().aboard.length ?? 0) >= vehicle.seats;
    return {
      costs: [
        ...(isIn ? [] : [{ ...setVehicleValue("riding", actor.uuid, "riding", uuid ?? ""), label }]),
        ...(drives ? takeControl(target, actor, "manual") : []),
      ],
      refusals: [
        ...refusalsFor({ seats: isFull }, { name, count: vehicle.seats }),
        ...(drives ? refusalsForControl(target, actor, "manual") : []),
        ...refusalsFor({ limp: drives && actor.character?.modifiers.cause("limp") }, { name: actor.name }),
      ],
    };
  },
});

const alight: Action = {
  ...CREW_DEFAULTS,
  id: "vehicle.alight",
  label: phrase("SR6.Driving.alight"),
  group: "aboard",
  by: NATURES,
  cost: "minor",
  whileHelpless: true,
  plan(context) {
    const { actor } = context;
    const target = requireVehicleTarget(context);
    const { mode, controller } = target.vehicle.drive;
    const label = phrase("SR6.Vehicle.alights", { name: actor.name, vehicle: target.name });
    return {
      costs: [
        { ...setVehicleValue("riding", actor.uuid, "riding", ""), label },
        ...(mode === "manual" && controller === actor.uuid ? releaseControl(target) : []),
      ],
      refusals: refusalsFor({ notAboard: !isAboard(actor, target) }, { name: actor.name, vehicle: target.name }),
    };
  },
};

/** Gives a drone a command. A rigger command console can give the same command to any number of its drones. */
const command = defineAction({
  ...CREW_DEFAULTS,
  id: "vehicle.command",
  label: phrase("SR6.Driving.command"),
  group: "aboard",
  by: PERSONAS,
  isFor: hasPersona,
  options: { way: selectOption("SR6.Option.droneCommand", { choices: ORDERS }), note: NOTE_OPTION },
  cost: "minor",
  plan({ actor, targets, options: { way = "attack", note } }) {
    if (targets.length === 0) throw new Refusal(phrase("SR6.Cannot.noVehicle"));
    const rigger = requireMatrixParticipant(actor);
    const drones = targets.map(requireVehicle);
    const { kind, deviceRating } = rigger.character.persona;
    const obstacles = (drone: VehicleParticipant): Text[] => {
      const noise = noiseOf(rigger, requireMatrixParticipant(drone)).total;
      const reasons = {
        access: !meetsAccessLevel(accessTo(rigger, requireMatrixParticipant(drone)), "user"),
        cutOff: noise > deviceRating,
      };
      return [
        ...refusalsFor(reasons, { needed: phrase("SR6.Access.user"), noise, deviceRating }),
        ...refusalsForOrder(drone),
      ];
    };
    const isMany = drones.length > 1 && !drones.every((drone) => isOnConsoleOf(rigger, drone));
    return {
      details: note ? [note] : [],
      costs: drones.flatMap((drone) => giveOrder(drone, way, note)),
      refusals: [
        ...refusalsFor({ noPersona: kind === "none", oneDrone: isMany }, { name: rigger.name }),
        ...drones.flatMap(obstacles),
      ],
    };
  },
});

const RepairFacts = v.object({ uuid: v.nullable(v.string()), name: Text, boxes: v.number() });

const repair: Action = {
  ...CREW_DEFAULTS,
  id: "vehicle.repair",
  label: phrase("SR6.Driving.repair"),
  group: "riding",
  by: ["living"],
  test: traitTest(["engineering", "logic"]),
  plan(context) {
    const { uuid, name, vehicle, character, inscrutable } = requireVehicleTarget(context);
    // The price of the parts would tell a player the vehicle's damage.
    if (inscrutable) throw new Refusal(phrase("SR6.Cannot.unknownDamage", { name }));
    const { damage: boxes, price, kind } = vehicle;
    const cost = Math.ceil((price * boxes * PARTS_PERCENT_A_BOX) / 100);
    const paid = payNuyen(context.actor, cost, phrase("SR6.Vehicle.parts", { name }));
    const threshold = Math.max(1, boxes);
    return {
      resolver: repairResolver({ uuid, name, boxes: character.monitors.physical.damage }),
      threshold,
      interval: "hour",
      costs: paid.costs,
      details: [
        name,
        phrase("SR6.Detail.threshold", { threshold }),
        phrase("SR6.Detail.interval", { time: timeTaken("hour") }),
        phrase(kind === "vehicle" ? "SR6.Vehicle.needsShop" : "SR6.Matrix.needsKit"),
      ],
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
