import { template } from "../../foundry/system";
import { CharacterSheet } from "../sheets/actor/character-sheet";

/** The sheet of a host, IC or a sprite. Foundry stores a user's choice of sheet by this class's name: never rename it. */
export class ConstructSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    ...CharacterSheet.DEFAULT_OPTIONS,
    classes: ["sr6-npc"],
    position: { width: 820, height: 640 },
  };

  static override PARTS = {
    header: { template: template("character/header") },
    vitals: { template: template("character/vitals"), scrollable: [""] },
    construct: { template: template("character/construct"), scrollable: [""] },
  };

  /** A host shows the limited sheet to everyone but its owners. */
  override get isLimited(): boolean {
    const { type, isOwner, pack } = this.document;
    return super.isLimited || (type === "host" && !isOwner && !(pack && game.user.isGM));
  }

  override shows(panel: string): boolean {
    return panel === "matrix";
  }
}
