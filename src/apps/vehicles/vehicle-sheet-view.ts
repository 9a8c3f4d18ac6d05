// What only a vehicle's own sheet shows.

import { itemsOfType } from "../../data/items/models";
import type { VehicleData } from "../../data/vehicles/vehicle";
import { currentRuleset } from "../../foundry/settings";
import { playerCharacters } from "../../play/actors/played";
import { slavedTo } from "../../play/matrix/network";
import { knownActors, knowsActor, shownActor, shownName } from "../../play/secrets/knowledge";
import { controlledVehicleOf, passengersOf } from "../../play/vehicles/occupants";
import { matrixBoxes } from "../../rules/character/persona";
import { sum, Sum } from "../../rules/core/breakdown";
import { captioned, phrase, type Text } from "../../rules/core/text";
import type { ControlledVehicle } from "../../rules/vehicles/control";
import { handlingOf, statisticLabel, VEHICLE_STATISTICS } from "../../rules/vehicles/vehicle";
import { actorField } from "../common/actor-select";
import type { Field, SelectChoice } from "../common/fields";
import { fieldsOf } from "../common/schema-fields";
import { registerTemplates, type Maybe } from "../common/templates";
import { targetableActors } from "../dialog/form";
import type { CharacterView } from "../sheets/actor/character-view";
import type { AttributeView } from "../sheets/actor/header-view";
import type { ActorTypeView } from "../sheets/actor/registry";
import { viewOfReserves } from "../sheets/actor/reserves-view";
import type { ActorRow, ItemSection } from "../sheets/actor/row-types";
import { itemTypesWhere } from "../sheets/item/registry";
import { viewOfVehiclePanel, type RideView } from "./vehicle-view";

registerTemplates(
  import.meta.glob<string>(["/templates/character/vehicle.hbs"], { query: "?raw", import: "default", eager: true }),
);

interface VehicleView {
  ride: RideView;
  attackRating: Sum;
  fields: Maybe<Field[]>;
  crew: Maybe<{ label: Text; aboard: (ActorRow & { isOwner: boolean; isDriver: boolean })[]; offered: SelectChoice[] }>;
  equipment: Text[];
  faults: Text[];
  cargo: ItemSection[];
}

type VehicleSheetView = Partial<ActorTypeView> & { vehicle: VehicleView };

/** A vehicle's stats, which replace the attributes in the sheet's header. */
function vehicleStatistics(system: VehicleData): AttributeView[] {
  const { vehicle, handlingOffRoad, kind } = system;
  return VEHICLE_STATISTICS.filter((id) => id !== "seats" || kind === "vehicle").flatMap((id) => {
    const own = sum([{ label: statisticLabel(id), value: system[id] }]);
    const handling = [false, ...(handlingOffRoad === null ? [] : [true])].map((off) => handlingOf(vehicle, off).total);
    const rating =
      id === "handling" ? { ...handlingOf(vehicle), base: handling.join("/") } : { ...own, base: own.total };
    const inputs = fieldsOf(system, [[id, { label: `SR6.Vehicle.${id}` }]]);
    return inputs.map((input) => ({ id, short: `SR6.VehicleShort.${id}`, rating, input }));
  });
}

function personChoices(actors: SR6Actor[]): SelectChoice[] {
  const people = [...new Set(actors)].filter(({ type }) => type === "character" || type === "npc");
  return people.map((one) => ({ value: one.uuid, label: shownName(one) }));
}

function vehicleFields(system: VehicleData): Field[] {
  const { owner, matrix, parent } = system;
  const offer = (): SelectChoice[] => personChoices([...playerCharacters(), ...targetableActors({ actor: parent })]);
  const personField = (name: string, label: string, picked: string): Field =>
    actorField({ of: parent.uuid, name, label, offer, picked });
  return fieldsOf(system, [
    ["kind", "SR6.VehicleKind"],
    ["medium", "SR6.Medium"],
    "handlingOffRoad",
    "price",
    "availability",
    ["legality", "SR6.Legality"],
    "source",
    personField("system.owner", "SR6.Vehicle.owner", owner),
    personField("system.matrix.master", "SR6.Matrix.slavedTo", matrix.master),
    "matrix.damage",
    "matrix.silent",
  ]);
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

function viewOfBody(system: VehicleData, view: CharacterView, controlled: ControlledVehicle): VehicleView {
  const { parent: actor, seats, handlingOffRoad, topSpeed } = system;
  const { attackRating, autosofts, mounting, operator } = controlled.vehicle;
  const range = { min: 0, max: topSpeed };
  const aboard = actor.pack ? [] : passengersOf(actor);
  const known = aboard.filter((one) => knowsActor(one));
  const near = [...knownActors(), ...(canvas.scene?.tokens.contents.flatMap((token) => token.actor ?? []) ?? [])];
  const strangers = near.filter((other) => other.isOwner && !aboard.includes(other));
  const idle = itemsOfType(actor, "program")
    .filter(({ loaded, parent }) => loaded && !autosofts.running.some(({ id }) => id === parent.id))
    .map(({ parent: { name } }) => captioned(name, phrase("SR6.Matrix.idle")));
  return {
    ride: viewOfVehiclePanel(system, controlled),
    attackRating,
    fields: topSpeed > 0 && fieldsOf(system, [["drive.speed", { range }], handlingOffRoad !== null && "drive.offRoad"]),
    crew: seats + known.length > 0 && {
      label: phrase("SR6.Vehicle.seatsFigure", { aboard: known.length, seats }),
      aboard: known.map((one) => ({ ...shownActor(one), isOwner: one.isOwner, isDriver: operator?.uuid === one.uuid })),
      offered: actor.pack ? [] : personChoices(strangers),
    },
    equipment: equipmentFacts(system, controlled),
    faults: [...mounting.faults, ...idle],
    cargo: view.sections(itemTypesWhere(({ alsoOn }) => alsoOn?.includes("vehicle"))),
  };
}

export function viewOfVehicle(system: VehicleData, view: CharacterView): VehicleSheetView {
  const controlled = controlledVehicleOf(system);
  // A vehicle shows reserves only on autopilot, for its own rolls. A driver uses their own reserves.
  const hasReserves = currentRuleset().resource === "reserves" && !controlled.vehicle.operator;
  return {
    identity: [],
    attributes: vehicleStatistics(system),
    ownFields: view.isEditing && vehicleFields(system),
    reserves: hasReserves && viewOfReserves(system, view.group("reserves")),
    vehicle: viewOfBody(system, view, controlled),
  };
}
