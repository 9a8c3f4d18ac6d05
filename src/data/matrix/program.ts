import type { Action } from "../../rules/actions/action";
import type { Program } from "../../rules/character/persona";
import { loadProgramAction } from "../../rules/matrix/actions/persona-setup";
import { takesSlot } from "../../rules/matrix/item-types";
import { physicalModel } from "../items/physical";

export class ProgramData extends physicalModel("program") {
  get takesSlot(): boolean {
    return takesSlot(this);
  }

  get program(): Program {
    const { kind, rating, choice: weapon, parent } = this;
    const named = { id: parent.id ?? "", name: parent.name };
    return {
      ...named,
      uuid: parent.uuid,
      hacking: kind === "hacking",
      forConsoles: this.forConsoles || kind === "autosoft",
      autosoft: kind === "autosoft" ? { ...named, kind: this.autosoft, rating: rating ?? 1, weapon } : undefined,
      modifiers: this.listedModifiers(),
    };
  }

  override get loaded(): Program | undefined {
    return this.takesSlot && this.active && this.isInUse && !this.crashed ? this.program : undefined;
  }

  override get part(): "autosoft" | undefined {
    return this.kind === "autosoft" ? "autosoft" : undefined;
  }

  protected override uses(): Action[] {
    return this.takesSlot && this.parent.actor?.type !== "vehicle" ? [loadProgramAction(this.program, this)] : [];
  }
}
