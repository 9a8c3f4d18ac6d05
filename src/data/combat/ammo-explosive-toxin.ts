// The item types that are used up in a fight: ammunition, explosives, toxins and drugs.

import type { Action } from "../../rules/actions/action";
import { TRACKS } from "../../rules/character/monitors";
import { doseAction } from "../../rules/combat/affliction";
import { AMMO_TYPES, type AmmoStock } from "../../rules/combat/ammunition";
import type { ToxinStock } from "../../rules/combat/attack";
import { BLAST_BANDS, CLOUDS, EXPLOSIVE_KINDS } from "../../rules/combat/blast";
import { detonateAction, throwAction, type ExplosiveStock } from "../../rules/combat/explosive";
import { VECTORS } from "../../rules/combat/substance";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier, ModifierSpec } from "../../rules/core/modifiers";
import type { Icon } from "../../rules/matrix/network";
import { USUAL_CONCEALABILITY } from "../../rules/social/concealment";
import { recordOf } from "../../rules/util/lists";
import { choice, fieldPerKey, flag, number, text } from "../fields";
import { PhysicalData, physicalSchema } from "../gear/physical";

const { ArrayField, SchemaField } = foundry.data.fields;

const SECONDS = LIMITS.money;

function statusesSchema() {
  return new ArrayField(new SchemaField({ id: text(), level: number() }));
}

function ammoSchema() {
  return { ...physicalSchema(), fits: new ArrayField(text()), type: choice(AMMO_TYPES) };
}

export class AmmoData extends PhysicalData<ReturnType<typeof ammoSchema>> {
  static override defineSchema(): ReturnType<typeof ammoSchema> {
    return ammoSchema();
  }

  get rounds(): AmmoStock {
    return { ...this.stock, type: this.type };
  }
}

function toxinSchema() {
  return {
    ...physicalSchema(),
    drug: flag(false),
    vectors: new ArrayField(choice(VECTORS)),
    speed: number(SECONDS),
    power: number(),
    damage: choice(["", ...TRACKS]),
    duration: new SchemaField({ seconds: number(SECONDS, 60), count: number(), lessBody: flag(false), dice: number() }),
    statuses: statusesSchema(),
    crash: new SchemaField({ stun: number(), length: number(LIMITS.rating, 1), statuses: statusesSchema() }),
  };
}

export class ToxinData extends PhysicalData<ReturnType<typeof toxinSchema>> {
  static override defineSchema(): ReturnType<typeof toxinSchema> {
    return toxinSchema();
  }

  get toxin(): ToxinStock {
    const { drug, speed, power, damage, duration, statuses, crash, vectors, stock } = this;
    const during = (crashing: boolean): ModifierSpec[] =>
      Object.values(this.modifiers)
        .filter((modifier) => modifier.crash === crashing)
        .map(({ target, value, on, group, situation, assumed }) => ({ target, value, on, group, situation, assumed }));
    const figures = { drug, speed, power, duration, statuses, damage: damage || null };
    return {
      ...stock,
      substance: {
        name: stock.name,
        ...figures,
        modifiers: during(false),
        crash: { ...crash, modifiers: during(true) },
        vectors,
      },
    };
  }

  /** A toxin's modifiers apply to whoever takes a dose, so it gives none to whoever carries it. */
  override contribute(): Modifier[] {
    return [];
  }

  protected override uses(): Action[] {
    const { substance, ...stock } = this.toxin;
    return [doseAction(stock, substance)];
  }
}

/** The toxins in an actor's stock that can be released as a gas, or delivered by a weapon, according to `use`. */
export function toxinsOf(actor: Actor.Implementation | null, use: "gas" | "weapon"): ToxinStock[] {
  const suits = ({ vectors, quantity }: ToxinData): boolean =>
    quantity > 0 &&
    vectors.some((vector) => vector === "contact" || vector === (use === "gas" ? "inhalation" : "injection"));
  return (
    actor?.items.contents.flatMap(({ system }) =>
      system instanceof ToxinData && suits(system) ? [system.toxin] : [],
    ) ?? []
  );
}

function explosiveSchema() {
  return {
    ...physicalSchema(),
    kind: choice(EXPLOSIVE_KINDS),
    damage: new SchemaField({ ...recordOf(BLAST_BANDS, () => number()), type: choice(TRACKS) }),
    radius: number(LIMITS.count, 10),
    cloud: choice(CLOUDS),
    statuses: fieldPerKey(BLAST_BANDS, statusesSchema),
  };
}

export class ExplosiveData extends PhysicalData<ReturnType<typeof explosiveSchema>> {
  static override defineSchema(): ReturnType<typeof explosiveSchema> {
    return explosiveSchema();
  }

  get charge(): ExplosiveStock {
    const { kind, damage, radius, cloud, statuses, stock } = this;
    return { ...stock, explosive: { name: stock.name, kind, damage, radius, cloud, statuses } };
  }

  protected override get usualConcealability(): number {
    return USUAL_CONCEALABILITY[this.kind === "grenade" ? "grenade" : "other"];
  }

  protected override get looks(): Pick<Icon, "kind"> {
    return { kind: "grenade" };
  }

  /** A rocket needs a launcher. */
  protected override uses(): Action[] {
    const toxins = toxinsOf(this.parent.actor, "gas");
    if (this.matrix.state === "triggered") return [detonateAction(this.charge, toxins)];
    return this.kind === "rocket" ? [] : [throwAction(this.charge, toxins)];
  }
}
