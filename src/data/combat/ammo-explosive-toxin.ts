// The item types that are used up in a fight: ammunition, explosives, toxins and drugs.

import { pick } from "es-toolkit";
import type { Action } from "../../rules/actions/action";
import type { AmmoStock } from "../../rules/combat/ammunition";
import type { ToxinStock } from "../../rules/combat/attack";
import { detonateAction, throwAction, type ExplosiveStock } from "../../rules/combat/explosive";
import type { ModifierSpec } from "../../rules/core/modifiers";
import { doseAction } from "../../rules/damage/affliction";
import { USUAL_CONCEALABILITY } from "../../rules/items/trade-item";
import { CONFERRED_KEYS } from "../items/common";
import { itemsOfType } from "../items/models";
import { physicalModel, type IconFields } from "../items/physical";

export class AmmoData extends physicalModel("ammo") {
  get rounds(): AmmoStock {
    return { ...this.stock, type: this.type };
  }
}

export class ToxinData extends physicalModel("toxin") {
  get toxin(): ToxinStock {
    const during = (crashing: boolean): ModifierSpec[] =>
      Object.values(this.modifiers).flatMap((one) => (one.crash === crashing ? pick(one, CONFERRED_KEYS) : []));
    const { stock, vectors } = this;
    const figures = { ...pick(this, ["drug", "speed", "power", "duration", "statuses"]), damage: this.damage || null };
    const crash = { ...this.crash, modifiers: during(true) };
    return { ...stock, substance: { name: stock.name, ...figures, modifiers: during(false), crash, vectors } };
  }

  protected override uses(): Action[] {
    const { substance, ...stock } = this.toxin;
    return [doseAction(stock, substance)];
  }
}

/** The toxins in an actor's stock that can be released as a gas, or delivered by a weapon, according to `use`. */
export function toxinsOf(actor: SR6Actor | null, use: "gas" | "weapon"): ToxinStock[] {
  const suits = ({ vectors, quantity }: ToxinData): boolean =>
    quantity > 0 &&
    vectors.some((vector) => vector === "contact" || vector === (use === "gas" ? "inhalation" : "injection"));
  return itemsOfType(actor, "toxin").flatMap((system) => (suits(system) ? [system.toxin] : []));
}

export class ExplosiveData extends physicalModel("explosive") {
  get charge(): ExplosiveStock {
    const { kind, damage, radius, cloud, statuses, stock } = this;
    return { ...stock, explosive: { name: stock.name, kind, damage, radius, cloud, statuses } };
  }

  protected override get usualConcealability(): number {
    return USUAL_CONCEALABILITY[this.kind === "grenade" ? "grenade" : "other"];
  }

  protected override get iconFields(): IconFields {
    return { kind: "grenade" };
  }

  /** A rocket needs a launcher. */
  protected override uses(): Action[] {
    const toxins = toxinsOf(this.parent.actor, "gas");
    if (this.matrix.state === "triggered") return [detonateAction(this.charge, toxins)];
    return this.kind === "rocket" ? [] : [throwAction(this.charge, toxins)];
  }
}
