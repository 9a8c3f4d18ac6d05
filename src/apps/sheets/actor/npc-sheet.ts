import { template } from "../../../foundry/system";
import { CharacterSheet, TOP_PARTS } from "./character-sheet";

/** The one-page sheet of a grunt or a critter. Foundry stores a user's choice of sheet by this class's name: never rename it. */
export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    ...CharacterSheet.DEFAULT_OPTIONS,
    classes: ["sr6-npc"],
    position: { width: 960, height: 760 },
  };

  static override PARTS = { ...TOP_PARTS, block: { template: template("character/block"), scrollable: [""] } };

  override shows(panel: string): boolean {
    return this.unfolded.has(panel);
  }
}
