import { USUAL_MOVE, type Move } from "../../rules/character/character";
import { NPC_KINDS, PRINTED, printedFor, type Block } from "../../rules/character/stat-block";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { keysOf } from "../../rules/util/lists";
import { choice, each, flag, number, optionalNumber, text } from "../fields";
import { CharacterData } from "./character";

/** A grunt, a lieutenant or a critter. */
export class NpcData extends CharacterData {
  declare kind: Block["kind"];
  declare professionalRating: number;
  declare twoMonitors: boolean;
  declare printed: Block["printed"];
  declare move: Move;
  /** The UUID of the actor whose Edge they share, if not their own. */
  declare team: string;

  static override defineSchema(): ReturnType<typeof CharacterData.defineSchema> {
    const own = {
      kind: choice(NPC_KINDS),
      professionalRating: number(),
      twoMonitors: flag(false),
      printed: each(keysOf(PRINTED), (figure) => optionalNumber(LIMITS[figure === "essence" ? figure : "rating"])),
      move: each(keysOf(USUAL_MOVE), (figure) => number(LIMITS.count, USUAL_MOVE[figure])),
      team: text(),
    };
    return { ...super.defineSchema(), ...own };
  }

  protected override prepareDerived(): void {
    const { kind, professionalRating, twoMonitors, printed } = this;
    this.block = { kind, professionalRating, twoMonitors, printed };
    super.prepareDerived();
  }

  /** A printed figure has counted their gear already. */
  protected override itemModifiers(): Modifier[] {
    return super.itemModifiers().filter(({ target }) => printedFor(this.block, target) === null);
  }
}
