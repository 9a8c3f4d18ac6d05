import { MENTAL_ATTRIBUTES, PHYSICAL_ATTRIBUTES } from "../../rules/character/attributes";
import type { Spirit } from "../../rules/character/character";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { spiritModifiers, spiritStats } from "../../rules/magic/spirits/spirit-stats";
import { SummonedData } from "../actors/summoned";
import { fieldPerKey, flag, number } from "../fields";

export const OFFSET_ATTRIBUTES = [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES];

/** A spirit, whose values are computed from its Force. */
export class SpiritData extends SummonedData {
  declare force: number;
  /** How far each attribute is above or below Force. */
  declare offsets: Record<(typeof OFFSET_ATTRIBUTES)[number], number>;
  declare minion: boolean;
  declare spirit: Spirit;

  static override defineSchema(): ReturnType<typeof SummonedData.defineSchema> {
    const own = {
      force: number(LIMITS.level, 3),
      offsets: fieldPerKey(OFFSET_ATTRIBUTES, () => number(LIMITS.modifier)),
      minion: flag(false),
    };
    return { ...super.defineSchema(), ...own };
  }

  protected override prepareBase(): void {
    super.prepareBase();
    const { key: type, force, services, summoner, minion } = this;
    this.spirit = { type, force, services, summoner, minion };
    this.takeShape(spiritStats(force, this.offsets, this._source.skills));
  }

  protected override itemModifiers(): Modifier[] {
    return [...super.itemModifiers(), ...spiritModifiers(this.spirit)];
  }
}
