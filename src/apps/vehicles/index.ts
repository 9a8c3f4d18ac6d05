import { vehicleOf } from "../../data/vehicles/vehicle";
import { actorAt } from "../../foundry/documents";
import { template } from "../../foundry/system";
import { knowsActor } from "../../play/secrets/knowledge";
import { vehiclesOfActor } from "../../play/vehicles/occupants";
import { CharacterSheet, TOP_PARTS } from "../sheets/actor/character-sheet";
import { registerActorControls, registerActorPanel, registerActorSheet } from "../sheets/actor/registry";
import { openActorSheets, redrawsSheets, registerRedraw } from "../sheets/redraw";

/** The sheet of a vehicle, a drone or a turret. Foundry stores a user's choice of sheet by this class's name: never rename it. */
class VehicleSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    ...CharacterSheet.DEFAULT_OPTIONS,
    classes: ["sr6-npc"],
    position: { width: 860, height: 720 },
  };

  static override PARTS = { ...TOP_PARTS, vehicle: { template: template("character/vehicle"), scrollable: [""] } };
}

registerActorSheet("vehicle", {
  sheet: VehicleSheet,
  holds: () => false,
  statuses: [
    ...["blinded", "burning", "chilled", "corrosive", "cover", "deafened", "engulfed", "grappled", "hidden"],
    ...["immobilized", "invisible", "invisibleImproved", "silent", "silentImproved", "surprised", "wet", "zapped"],
  ],
  context: async (vehicle, view) => (await import("./vehicle-sheet-view")).viewOfVehicle(vehicle, view),
  columns: async () => (await import("./browser-columns")).vehicle,
  buyer: ({ owner }) => owner,
});

/** The vehicles on an actor's Vehicles tab. */
function listedVehicles(actor: SR6Actor): SR6Actor[] {
  return actor.pack ? [] : vehiclesOfActor(actor).filter((vehicle) => actor.isOwner || knowsActor(vehicle));
}

registerActorPanel({
  id: "fleet",
  tab: { order: 30, template: "character/fleet" },
  isShown: ({ parent }) => listedVehicles(parent).length > 0,
  context: async ({ system: { parent } }) =>
    (await import("./vehicle-view")).viewOfVehiclesTab(parent, listedVehicles(parent)),
});

async function board(vehicle: SR6Actor, person: SR6Actor | null): Promise<void> {
  await (await import("./vehicle-drops")).boardVehicle(vehicle, person);
}

registerActorControls({
  onSelect: (actor, select) => (select.matches("[data-boarding]") ? board(actor, actorAt(select.value)) : undefined),
  async onDropActor({ document: actor, isEditable }, dropped) {
    if (!vehicleOf(dropped)) await board(actor, dropped);
    else if (isEditable) await (await import("./vehicle-drops")).acquireVehicle(actor, dropped);
  },
});

// A vehicle uses its driver's pools, and the sheets of the two show each other.
const redrawVehicles = redrawsSheets((sheet) => {
  const { document: actor, element } = sheet;
  if (vehicleOf(actor) || element.querySelector(".sr6-ride") || vehiclesOfActor(actor).length > 0) void sheet.render();
});

registerRedraw({
  map: redrawVehicles,
  actor: (changed) =>
    [changed, ...openActorSheets().map((sheet) => sheet.document)].some(vehicleOf) && redrawVehicles(),
});
