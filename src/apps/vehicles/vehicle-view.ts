// The template data of a vehicle, for its own sheet and for the sheets of its owner and passengers.

import { matrixDataOf } from "../../data/matrix/icons";
import { vehicleOf, type VehicleData } from "../../data/vehicles/vehicle";
import { actorAt } from "../../foundry/documents";
import { characterOf, mayCommand } from "../../play/actions/participants";
import { slavedTo } from "../../play/matrix/network";
import { mayKnowNumbers, shownActor, shownName } from "../../play/secrets/knowledge";
import { controlledVehicleOf, controllerOf, droneGroupOf, vehicleRiddenBy } from "../../play/vehicles/occupants";
import { captioned, phrase, type Text } from "../../rules/core/text";
import { needsRepair } from "../../rules/matrix/actions/devices";
import { isCutOff, type ControlledVehicle } from "../../rules/vehicles/control";
import { CHASE_GAPS, gapLabel } from "../../rules/vehicles/pursuit";
import { describeSpeed, speedIntervalsOf } from "../../rules/vehicles/vehicle";
import { viewOfAttacks, type AttackView } from "../combat/attacks-view";
import { joinWithDots, registerTemplates, type Maybe } from "../common/templates";
import { CharacterView } from "../sheets/actor/character-view";
import type { ActionButton, ActionView, ActorRow } from "../sheets/actor/row-types";

registerTemplates(
  import.meta.glob<string>(["/templates/parts/{fleet,ride}.hbs"], { query: "?raw", import: "default", eager: true }),
);

export interface RideView extends ActorRow {
  visible: boolean;
  chase: Maybe<{ label: Text; bands: { label: Text; isNow: boolean; rounds: string }[] }>;
  attacks: Maybe<AttackView[]>;
  rolls: ActionView[];
  switches: ActionView[];
}

interface VehiclesTabView {
  console: Maybe<{ facts: Text; drones: Maybe<string> }>;
  modes: Maybe<ActionButton[]>;
  rides: (RideView & { isListed: true; offers: ActionButton[] })[];
}

/** An actor's name as this user may know it. With `isOnline`, an NPC who is running silent is not named. */
function nameOf(actor: SR6Actor | null, isOnline = false): string {
  const isSilent = isOnline && !actor?.isOwner && !actor?.hasPlayerOwner && matrixDataOf(actor)?.silent;
  return shownName(isSilent ? null : actor);
}

function controlFacts(system: VehicleData, { vehicle }: ControlledVehicle): Maybe<Text>[] {
  const { mode, operator, drive } = vehicle;
  const how = phrase(`SR6.ControlMode.${mode}`);
  if (operator) return [captioned(how, nameOf(actorAt(operator.uuid), mode !== "manual"))];
  const order = drive.order && mayKnowNumbers(system.parent.uuid) && phrase(`SR6.Order.${drive.order}`);
  const noted = order && drive.note ? captioned(order, drive.note) : order;
  const controller = controllerOf(system);
  const isLost = controller && isCutOff(vehicle, controller);
  const others = droneGroupOf(system.parent).length;
  return [
    noted ? captioned(how, noted) : how,
    isLost && phrase("SR6.Vehicle.cutOff", { name: nameOf(actorAt(controller.uuid), true) }),
    others > 0 && phrase("SR6.Part.group", { count: others + 1 }),
  ];
}

function factsOf(system: VehicleData, controlled: ControlledVehicle): Maybe<Text>[] {
  const { vehicle, collapse, monitors } = controlled;
  const { drive, damage, outage } = vehicle;
  const [count, showsDamage] = [speedIntervalsOf(vehicle), mayKnowNumbers(system.parent.uuid)];
  return [
    collapse ? phrase(`SR6.Status.${collapse}`) : outage,
    ...controlFacts(system, controlled),
    drive.speed > 0 && describeSpeed(drive.speed),
    count > 0 && phrase("SR6.Vehicle.penalty", { count }),
    drive.offRoad && phrase("SR6.Surface.offRoad"),
    damage > 0 && showsDamage && phrase("SR6.Matrix.boxes", { damage, max: monitors.physical.max }),
  ];
}

function viewOfChase({ drive: { quarry, gaps } }: VehicleData): RideView["chase"] {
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
export function viewOfVehiclePanel(system: VehicleData, controlled: ControlledVehicle): RideView {
  const { parent: actor, drive } = system;
  const { uuid, visible } = actor;
  const view = !actor.pack && mayCommand(actor) && new CharacterView(system);
  const aimOf = (id: string): string | undefined =>
    (/\.(chase|push|ram)$/.test(id) && actorAt(drive.quarry)?.uuid) || undefined;
  const actions = view ? view.group("driving").map((action) => ({ ...action, target: aimOf(action.id) })) : [];
  return {
    uuid,
    visible,
    name: shownName(actor),
    img: shownActor(actor)?.img,
    facts: joinWithDots(factsOf(system, controlled)),
    chase: viewOfChase(system),
    attacks: view && viewOfAttacks(view),
    rolls: actions.filter(({ rating }) => rating),
    switches: actions.filter(({ rating }) => !rating),
  };
}

/** The actions that a person can currently take with a vehicle, such as boarding, jumping in or repairing. */
function offersFor(actor: SR6Actor, system: VehicleData, { vehicle }: ControlledVehicle): ActionButton[] {
  const { persona, modifiers } = characterOf(actor) ?? {};
  const { mode, operator, seats, damage } = vehicle;
  const [isAboard, isOnline] = [vehicleRiddenBy(actor) === system.parent, persona?.kind !== "none"];
  const hasRig = !!modifiers?.cause("controlRig");
  const lacks = (wanted: string): boolean => mode !== wanted || operator?.uuid !== actor.uuid;
  const offers: [boolean, string, string, object?][] = [
    [seats > 0 && lacks("manual"), "vehicle.board", "SR6.Seat.drive", { way: "drive" }],
    [seats > 0 && !isAboard, "vehicle.board", "SR6.Seat.ride", { way: "ride" }],
    [isAboard, "vehicle.alight", "SR6.Driving.alight"],
    [isOnline && lacks("remote") && lacks("jumpedIn"), "matrix.controlDevice", "SR6.Vehicle.remote", { icon: "" }],
    [hasRig && lacks("jumpedIn"), "matrix.jumpIntoRiggedDevice", "SR6.Vehicle.jumpIn", { icon: "" }],
    [isOnline && !operator, "vehicle.command", "SR6.Driving.command"],
    [damage > 0, "vehicle.repair", "SR6.Driving.repair"],
    [needsRepair(system.icon), "matrix.repair", "SR6.Vehicle.repairElectronics", { icon: system.icon.id }],
  ];
  return offers.flatMap(([isOpen, id, label, options = {}]) =>
    isOpen ? [{ id, label, options: JSON.stringify(options) }] : [],
  );
}

/** The Vehicles tab of a character who has any. */
export function viewOfVehiclesTab(actor: SR6Actor, vehicles: SR6Actor[]): VehiclesTabView {
  const systems = vehicles.flatMap((one) => vehicleOf(one) ?? []);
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
      const controlled = controlledVehicleOf(system);
      const offers = offersFor(actor, system, controlled);
      return { ...viewOfVehiclePanel(system, controlled), isListed: true, offers };
    }),
  };
}
