import { NPC_FIELDS } from "../../rules/character/actor-fields";
import type { MovementRates } from "../../rules/character/character";
import { printedStatFor, type StatBlock } from "../../rules/character/stat-block";
import type { Modifier } from "../../rules/core/modifiers";
import type { Fields } from "../../rules/items/fields";
import { ActorData } from "./character";

/** An actor with a stat block: a grunt, a lieutenant or a critter, or one that computes its block from a few fields. */
export class NpcData extends ActorData {
  declare kind: StatBlock["kind"];
  declare professionalRating: number;
  declare twoMonitors: boolean;
  declare printed: StatBlock["printed"];
  declare move: MovementRates;
  declare team: string;

  protected override get readableFields(): Fields {
    return NPC_FIELDS;
  }

  protected override prepareDerived(): void {
    const { kind, professionalRating, twoMonitors, printed } = this;
    this.block = { kind, professionalRating, twoMonitors, printed };
    super.prepareDerived();
  }

  /** Leaves out item modifiers to a value that the stat block prints, as the printed value already includes gear. */
  protected override itemModifiers(): Modifier[] {
    return super.itemModifiers().filter(({ target }) => printedStatFor(this.block, target) === null);
  }
}
