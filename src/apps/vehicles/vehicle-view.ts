// The template data of a vehicle, for its own sheet and for the sheets of its owner and passengers.

import { matrixDataOf } from "../../data/matrix/icons";
import { ProgramData } from "../../data/matrix/program";
import { vehicleOf, type VehicleData } from "../../data/vehicles/vehicle";
import { actorAt } from "../../foundry/documents";
import { characterOf, mayCommand } from "../../play/actions/participants";
import { slavedTo } from "../../play/matrix/network";
import { knownActors, knowsActor, mayKnowNumbers, shownActor, shownName } from "../../play/secrets/knowledge";
import {
  controlledVehicleOf,
  controllerOf,
  droneGroupOf,
  passengersOf,
  vehicleRiddenBy,
  vehiclesOfActor,
} from "../../play/vehicles/occupants";
import { matrixBoxes } from "../../rules/character/persona";
import { phrase, type Text } from "../../rules/core/text";
import { needsRepair } from "../../rules/matrix/actions/devices";
import { isCutOff, type ControlledVehicle } from "../../rules/vehicles/control";
import { CHASE_GAPS, gapLabel } from "../../rules/vehicles/pursuit";
import { describeSpeed, speedIntervalsOf } from "../../rules/vehicles/vehicle";
import { checkField, numberField } from "../common/fields";
import { CharacterView } from "../sheets/actor/character-view";
import { joinWithDots } from "../sheets/actor/item-rows";

type Actor = Actor.Implementation;

/** An actor's name as this user may know it. With `isOnline`, an NPC who is running silent is not named. */
function nameOf(actor: Actor | null, isOnline = false): string {
  const isSilent = isOnline && !actor?.isOwner && !actor?.hasPlayerOwner && matrixDataOf(actor)?.silent;
  return shownName(isSilent ? null : actor);
}

function controlFacts(system: VehicleData, { vehicle }: ControlledVehicle): Text[] {
  const { mode, operator, drive } = vehicle;
  const controller = controllerOf(system);
  const how = phrase(`SR6.ControlMode.${mode}`);
  if (operator)
    return [phrase("SR6.Sheet.named", { name: how, what: nameOf(actorAt(operator.uuid), mode !== "manual") })];
  const order = drive.order && mayKnowNumbers(system.parent.uuid) && phrase(`SR6.Order.${drive.order}`);
  return [
    order
      ? phrase("SR6.Sheet.named", {
          name: how,
          what: drive.note ? phrase("SR6.Sheet.named", { name: order, what: drive.note }) : order,
        })
      : how,
    ...(controller && isCutOff(vehicle, controller)
      ? [phrase("SR6.Vehicle.cutOff", { name: nameOf(actorAt(controller.uuid), true) })]
      : []),
    ...(droneGroupOf(system.parent).length > 0
      ? [phrase("SR6.Part.group", { count: droneGroupOf(system.parent).length + 1 })]
      : []),
  ];
}

function factsOf(system: VehicleData, frame: ControlledVehicle, showsDamage: boolean): Text[] {
  const { vehicle, collapse, monitors } = frame;
  const { drive, damage, outage } = vehicle;
  const count = speedIntervalsOf(vehicle);
  return [
    ...(collapse ? [phrase(`SR6.Status.${collapse}`)] : outage ? [outage] : []),
    ...controlFacts(system, frame),
    ...(drive.speed > 0 ? [describeSpeed(drive.speed)] : []),
    ...(count > 0 ? [phrase("SR6.Vehicle.penalty", { count })] : []),
    ...(drive.offRoad ? [phrase("SR6.Surface.offRoad")] : []),
    ...(damage > 0 && showsDamage ? [phrase("SR6.Matrix.boxes", { damage, max: monitors.physical.max })] : []),
  ];
}

function viewOfChase({ drive: { quarry, gaps } }: VehicleData): object | undefined {
  const other = actorAt(quarry);
  if (!other || !vehicleOf(other)) return undefined;
  return {
    label: phrase("SR6.Vehicle.chasing", { name: nameOf(other) }),
    bands: CHASE_GAPS.map((gap) => ({
      label: gapLabel(gap),
      isNow: gap === gaps.at(-1),
      rounds: gaps.flatMap((own, round) => (own === gap && round > 0 ? [round] : [])).join(" "),
    })),
  };
}

/** A vehicle's panel. It has rolls only for a user who may command the vehicle. */
function viewOfVehiclePanel(system: VehicleData, frame = controlledVehicleOf(system)): object {
  const { parent: actor, drive } = system;
  const { uuid, visible } = actor;
  const view = !actor.pack && mayCommand(actor) && new CharacterView(actor, system);
  const aimOf = (id: string): string | undefined =>
    (/\.(chase|push|ram)$/.test(id) && actorAt(drive.quarry)?.uuid) || undefined;
  const actions = view ? view.group("driving").map((action) => ({ ...action, target: aimOf(action.id) })) : [];
  return {
    ...{ uuid, visible, name: shownName(actor), img: shownActor(actor)?.img },
    facts: joinWithDots(factsOf(system, frame, mayKnowNumbers(uuid))),
    chase: viewOfChase(system),
    attacks: view && view.attacks,
    rolls: actions.filter(({ rating }) => rating),
    switches: actions.filter(({ rating }) => !rating),
  };
}

/** The actions that a person can currently take with a vehicle, such as boarding, jumping in or repairing. */
function offersFor(actor: Actor, system: VehicleData, { vehicle }: ControlledVehicle): object[] {
  const { persona, modifiers } = characterOf(actor) ?? {};
  const { mode, operator, seats, damage } = vehicle;
  const [isAboard, isOnline] = [vehicleRiddenBy(actor) === system.parent, persona?.kind !== "none"];
  const lacks = (wanted: string): boolean => mode !== wanted || operator?.uuid !== actor.uuid;
  const offers: [boolean, string, string, object?][] = [
    [seats > 0 && lacks("manual"), "vehicle.board", "SR6.Seat.drive", { way: "drive" }],
    [seats > 0 && !isAboard, "vehicle.board", "SR6.Seat.ride", { way: "ride" }],
    [isAboard, "vehicle.alight", "SR6.Driving.alight"],
    [isOnline && lacks("remote") && lacks("jumpedIn"), "matrix.controlDevice", "SR6.Vehicle.remote", { icon: "" }],
    [
      !!modifiers?.cause("controlRig") && lacks("jumpedIn"),
      "matrix.jumpIntoRiggedDevice",
      "SR6.Vehicle.jumpIn",
      { icon: "" },
    ],
    [isOnline && !operator, "vehicle.command", "SR6.Driving.command"],
    [damage > 0, "vehicle.repair", "SR6.Driving.repair"],
    [needsRepair(system.icon), "matrix.repair", "SR6.Vehicle.repairElectronics", { icon: system.icon.id }],
  ];
  return offers.flatMap(([isOpen, id, label, options = {}]) =>
    isOpen ? [{ id, label, options: JSON.stringify(options) }] : [],
  );
}

/** The Vehicles tab of a character who has any. */
export function viewOfVehiclesTab(actor: Actor): object | undefined {
  const fleet = actor.pack ? [] : vehiclesOfActor(actor).filter((one) => actor.isOwner || knowsActor(one));
  const systems = fleet.flatMap((one) => vehicleOf(one) ?? []);
  if (systems.length === 0) return undefined;
  const { persona, modifiers } = characterOf(actor) ?? {};
  const slaved = systems.filter(({ parent }) => slavedTo(parent) === actor);
  const drones = slaved.filter((system) => system.kind === "drone" && !controlledVehicleOf(system).vehicle.operator);
  return {
    console: persona?.isConsole && {
      facts: phrase("SR6.Matrix.slavesFigure", { slaved: slaved.length, max: persona.slaves }),
      drones: drones.length > 1 && drones.map(({ parent }) => parent.uuid).join(" "),
    },
    modes:
      modifiers?.cause("controlRig") &&
      persona?.kind !== "none" &&
      (["ar", "coldSim", "hotSim"] as const).map((way) => ({
        label: `SR6.Interface.${way}`,
        options: JSON.stringify({ way }),
        isOn: way === (persona?.mode === "physical" ? "ar" : persona?.mode),
      })),
    rides: systems.map((system) => {
      const frame = controlledVehicleOf(system);
      return { ...viewOfVehiclePanel(system, frame), isListed: true, offers: offersFor(actor, system, frame) };
    }),
  };
}

function equipmentFacts(system: VehicleData, { vehicle }: ControlledVehicle): Text[] {
  const { mounting, autosofts, sensor, hasInterface } = vehicle;
  const master = system.parent.pack ? null : slavedTo(system.parent);
  const own = system.vehicle.autosofts.running.length;
  return [
    phrase("SR6.Vehicle.mountsFigure", { ...mounting.mounts, room: mounting.room }),
    phrase("SR6.Vehicle.autosoftsFigure", { running: own, max: autosofts.max }),
    ...autosofts.running.slice(own).map(({ name, rating }) => phrase("SR6.Vehicle.shared", { name, rating })),
    ...(hasInterface ? [phrase("SR6.Target.riggerInterface")] : []),
    ...(master ? [phrase("SR6.Vehicle.slavedTo", { name: shownName(master) })] : []),
    phrase("SR6.MatrixItem.damageFigure", { damage: system.matrix.damage, boxes: matrixBoxes(sensor) }),
  ];
}

/** The template data that only the vehicle's own sheet shows. */
export function viewOfVehicle(system: VehicleData): object {
  const { parent: actor, drive, seats, handlingOffRoad, topSpeed } = system;
  const frame = controlledVehicleOf(system);
  const aboard = actor.pack ? [] : passengersOf(actor);
  const known = aboard.filter((one) => knowsActor(one));
  const near = [...knownActors(), ...(canvas.scene?.tokens.contents.flatMap((token) => token.actor ?? []) ?? [])];
  const strangers = [...new Set(near)].filter(
    (other) => other.isOwner && ["character", "npc"].includes(other.type) && !aboard.includes(other),
  );
  const idle = actor.items.contents.flatMap(({ id, name, system: own }) =>
    own instanceof ProgramData && own.loaded && !frame.vehicle.autosofts.running.some((one) => one.id === id)
      ? [phrase("SR6.Sheet.named", { name, what: phrase("SR6.Matrix.idle") })]
      : [],
  );
  return {
    ride: viewOfVehiclePanel(system, frame),
    attackRating: frame.vehicle.attackRating,
    fields: topSpeed > 0 && [
      {
        ...numberField("system.drive.speed", "SR6.Dialog.speed", drive.speed, "count"),
        range: { min: 0, max: system.topSpeed },
      },
      ...(handlingOffRoad === null
        ? []
        : [checkField("system.drive.offRoad", phrase("SR6.Surface.offRoad"), drive.offRoad)]),
    ],
    crew: seats + known.length > 0 && {
      label: phrase("SR6.Vehicle.seatsFigure", { aboard: known.length, seats }),
      aboard: known.map((one) => ({
        ...shownActor(one),
        isOwner: one.isOwner,
        isDriver: frame.vehicle.operator?.uuid === one.uuid,
      })),
      offered: actor.pack ? [] : strangers.map((one) => ({ value: one.uuid, label: shownName(one) })),
    },
    equipment: equipmentFacts(system, frame),
    faults: [...frame.vehicle.mounting.faults, ...idle],
  };
}
