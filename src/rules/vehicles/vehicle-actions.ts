// The actions that a person takes with a vehicle: getting in and out, commanding it, and repairing it.

import * as v from "valibot";
import type { Action, ActionContext, OutcomeResolver, Participant } from "../actions/action";
import { refusalsFor } from "../actions/option-choices";
import { setValue } from "../changes/consequence";
import type { Character } from "../character/character";
import { meetsAccessLevel } from "../character/matrix-access";
import { EMBODIED, MACHINES, NATURES, PERSONAS } from "../character/nature";
import { traitTest } from "../character/test";
import { phrase, Refusal, Text } from "../core/text";
import { timeTaken } from "../exchange/verdicts";
import { payNuyen } from "../gear/money";
import { hasPersona, requireMatrixParticipant } from "../matrix/network";
import { noiseOf } from "../matrix/noise";
import { accessTo } from "../matrix/visibility";
import {
  giveOrder,
  isOnConsoleOf,
  refusalsForControl,
  refusalsForOrder,
  releaseControl,
  requireVehicle,
  takeControl,
  type VehicleParticipant,
} from "./take-control";

const ORDERS = ["attack", "follow", "watch", "return", "plain"];

const PARTS_PERCENT_A_BOX = 1;

function isPerson({ vehicle, persona }: Character): boolean {
  return !vehicle && !["host", "ic", "sprite"].includes(persona.kind);
}

function requireVehicleTarget({ targets: [target, other] }: ActionContext): VehicleParticipant {
  return requireVehicle(other ? undefined : target);
}

function isAboard({ uuid }: Participant, { crew }: VehicleParticipant): boolean {
  return crew?.().aboard.some((passenger) => passenger.uuid === uuid) === true;
}

const board: Action = {
  id: "vehicle.board",
  label: phrase("SR6.Driving.board"),
  group: "riding",
  by: EMBODIED,
  to: MACHINES,
  test: null,
  isFor: isPerson,
  aimed: true,
  terms: ["way"],
  cost: "minor",
  choices: { way: ["drive", "ride"].map((value) => ({ value, label: phrase(`SR6.Seat.${value}`) })) },
  plan(context) {
    const { actor, options } = context;
    const target = requireVehicleTarget(context);
    const { uuid, name, vehicle } = target;
    const isIn = isAboard(actor, target);
    const drives = options.way !== "ride";
    const label = phrase("SR6.Vehicle.boards", { name: actor.name, vehicle: name });
    const isFull = !isIn && (target.crew?.().aboard.length ?? 0) >= vehicle.seats;
    return {
      kind: "plain",
      costs: [
        ...(isIn ? [] : [{ ...setValue("riding", actor.uuid, "riding", uuid ?? ""), label }]),
        ...(drives ? takeControl(target, actor, "manual") : []),
      ],
      refusals: [
        ...refusalsFor({ seats: isFull }, { name, count: vehicle.seats }),
        ...(drives ? refusalsForControl(target, actor, "manual") : []),
        ...refusalsFor({ limp: drives && actor.character?.modifiers.cause("limp") }, { name: actor.name }),
      ],
    };
  },
};

const alight: Action = {
  id: "vehicle.alight",
  label: phrase("SR6.Driving.alight"),
  group: "aboard",
  by: NATURES,
  to: MACHINES,
  test: null,
  isFor: isPerson,
  aimed: true,
  terms: [],
  cost: "minor",
  whileHelpless: true,
  plan(context) {
    const { actor } = context;
    const target = requireVehicleTarget(context);
    const { mode, controller } = target.vehicle.drive;
    const label = phrase("SR6.Vehicle.alights", { name: actor.name, vehicle: target.name });
    return {
      kind: "plain",
      costs: [
        { ...setValue("riding", actor.uuid, "riding", ""), label },
        ...(mode === "manual" && controller === actor.uuid ? releaseControl(target) : []),
      ],
      refusals: refusalsFor({ notAboard: !isAboard(actor, target) }, { name: actor.name, vehicle: target.name }),
    };
  },
};

/** Gives a drone a command. A rigger command console can give the same command to any number of its drones. */
const command: Action = {
  id: "vehicle.command",
  label: phrase("SR6.Driving.command"),
  group: "aboard",
  by: PERSONAS,
  to: MACHINES,
  test: null,
  isFor: hasPersona,
  terms: ["way", "note"],
  cost: "minor",
  aimed: true,
  choices: { way: ORDERS.map((value) => ({ value, label: phrase(`SR6.Order.${value}`) })) },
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
      kind: "plain",
      details: note ? [note] : [],
      costs: drones.flatMap((drone) => giveOrder(drone, way, note)),
      refusals: [
        ...refusalsFor({ noPersona: kind === "none", oneDrone: isMany }, { name: rigger.name }),
        ...drones.flatMap(obstacles),
      ],
    };
  },
};

const RepairFacts = v.object({ uuid: v.nullable(v.string()), name: Text, boxes: v.number() });

const repair: Action = {
  id: "vehicle.repair",
  label: phrase("SR6.Driving.repair"),
  group: "riding",
  by: ["living"],
  to: MACHINES,
  test: traitTest(["engineering", "logic"]),
  isFor: isPerson,
  aimed: true,
  terms: [],
  plan(context) {
    const { uuid, name, vehicle, character, inscrutable } = requireVehicleTarget(context);
    // The price of the parts would tell a player the vehicle's damage.
    if (inscrutable) throw new Refusal(phrase("SR6.Cannot.unknownDamage", { name }));
    const { damage: boxes, price, kind } = vehicle;
    const cost = Math.ceil((price * boxes * PARTS_PERCENT_A_BOX) / 100);
    const paid = payNuyen(context.actor, cost, phrase("SR6.Vehicle.parts", { name }));
    const threshold = Math.max(1, boxes);
    return {
      ...{ kind: "mending", threshold, interval: "hour", costs: paid.costs },
      facts: { uuid, name, boxes: character.monitors.physical.damage } satisfies v.InferOutput<typeof RepairFacts>,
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

export const repairVehicleResolver: OutcomeResolver = {
  consequences({ facts }, { success }) {
    if (!success || !v.is(RepairFacts, facts)) return [];
    const { uuid, name, boxes } = facts;
    const label = phrase("SR6.Vehicle.mended", { name });
    return [{ key: "mended", uuid, change: { type: "heal", track: "physical", amount: boxes }, label }];
  },
};

export const CREW_ACTIONS = [board, alight, command, repair];
