import { template } from "../../foundry/system";
import { CharacterSheet } from "../sheets/actor/character-sheet";

/** The sheet of a vehicle, a drone or a turret. Foundry stores a user's choice of sheet by this class's name: never rename it. */
export class VehicleSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    ...CharacterSheet.DEFAULT_OPTIONS,
    classes: ["sr6-npc"],
    position: { width: 860, height: 720 },
  };

  static override PARTS = {
    header: { template: template("character/header") },
    vitals: { template: template("character/vitals"), scrollable: [""] },
    vehicle: { template: template("character/vehicle"), scrollable: [""] },
  };
}
