import { DEFAULT_MOVEMENT, type MovementRates } from "../../rules/character/character";
import { NPC_KINDS, PRINTED_STAT_TARGETS, printedStatFor, type StatBlock } from "../../rules/character/stat-block";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { keysOf } from "../../rules/util/lists";
import { choice, fieldPerKey, flag, number, optionalNumber, text } from "../fields";
import { ActorData } from "./character";

/** A grunt, a lieutenant or a critter. */
export class NpcData extends ActorData {
  declare kind: StatBlock["kind"];
  declare professionalRating: number;
  declare twoMonitors: boolean;
  declare printed: StatBlock["printed"];
  declare move: MovementRates;
  /** The UUID of the actor whose Edge this NPC shares. Empty if it uses its own. */
  declare team: string;

  static override defineSchema(): ReturnType<typeof ActorData.defineSchema> {
    const own = {
      kind: choice(NPC_KINDS),
      professionalRating: number(),
      twoMonitors: flag(false),
      printed: fieldPerKey(keysOf(PRINTED_STAT_TARGETS), (figure) =>
        optionalNumber(LIMITS[figure === "essence" ? figure : "rating"]),
      ),
      move: fieldPerKey(keysOf(DEFAULT_MOVEMENT), (figure) => number(LIMITS.count, DEFAULT_MOVEMENT[figure])),
      team: text(),
    };
    return { ...super.defineSchema(), ...own };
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
