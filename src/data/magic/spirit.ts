import type { Spirit } from "../../rules/character/character";
import type { Modifier } from "../../rules/core/modifiers";
import { spiritModifiers, spiritStats } from "../../rules/magic/spirits/spirit-stats";
import { actorModel } from "../actors/character";
import { SummonedData } from "../actors/summoned";

/** A spirit, whose values are computed from its Force. */
export class SpiritData extends actorModel("spirit", SummonedData) {
  declare spirit: Spirit;

  protected override get preparedFields(): string[] {
    return [...super.preparedFields, "spirit"];
  }

  protected override prepareBase(): void {
    super.prepareBase();
    const { key: type, force, services, summoner, minion } = this;
    this.spirit = { type, force, services, summoner, minion };
    this.setComputed(spiritStats(force, this.offsets, this._source.skills));
  }

  protected override itemModifiers(): Modifier[] {
    return [...super.itemModifiers(), ...spiritModifiers(this.spirit)];
  }
}
