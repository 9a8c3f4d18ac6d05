import type { Action } from "../../rules/actions/action";
import { AUTOSOFTS, type Program } from "../../rules/character/persona";
import type { Modifier } from "../../rules/core/modifiers";
import { loadProgramAction } from "../../rules/matrix/actions/persona-setup";
import { choice, flag } from "../fields";
import { PhysicalData, physicalSchema } from "../gear/physical";

export const PROGRAM_KINDS = ["basic", "hacking", "autosoft", "skillsoft", "other"] as const;

function schema() {
  return {
    ...physicalSchema(),
    kind: choice(PROGRAM_KINDS),
    crashed: flag(false),
    /** True if a rigger command console can run the program. */
    forConsoles: flag(false),
    /** The kind of autosoft. A Targeting autosoft keeps its weapon in `choice`. */
    autosoft: choice(AUTOSOFTS),
  };
}

/** A program or an autosoft works while it is `active` and has a slot to run in. Other software always works. */
export class ProgramData extends PhysicalData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get takesSlot(): boolean {
    return this.kind === "basic" || this.kind === "hacking" || this.kind === "autosoft";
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
      modifiers: super.contribute(),
    };
  }

  get loaded(): Program | undefined {
    return this.takesSlot && this.active && this.isInUse && !this.crashed ? this.program : undefined;
  }

  override get stack(): undefined {
    return undefined;
  }

  override get part(): "autosoft" | undefined {
    return this.kind === "autosoft" ? "autosoft" : undefined;
  }

  override contribute(): Modifier[] {
    return this.takesSlot ? [] : super.contribute();
  }

  protected override uses(): Action[] {
    return this.takesSlot && this.parent.actor?.type !== "vehicle" ? [loadProgramAction(this.program, this)] : [];
  }
}
