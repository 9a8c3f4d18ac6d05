// The powers of spirits and critters that are weapons or venoms.

import type { Action } from "../actions/action";
import type { Condition } from "../character/condition";
import type { Test } from "../character/test";
import { attackAction } from "../combat/attack";
import { UNARMED, type Weapon } from "../combat/weapon";
import { RANGES, type Range } from "../core/range";
import { doseAction } from "../damage/affliction";
import type { Substance } from "../damage/substance";
import { recordOf } from "../util/lists";

/** A value that depends on Magic: `times` × Magic, rounded up, + `plus`. */
interface MagicFormula {
  times: number;
  plus: number;
}

export interface PowerAttack {
  id: string;
  name: string;
  img?: string;
  kind: Weapon["kind"];
  test?: Test;
  damage: MagicFormula & Omit<Weapon["damage"], "value">;
  /** The Attack Rating at each range. The power cannot attack at a range where the rating is 0 or less. */
  ratings: Record<Range, MagicFormula>;
  /** The statuses that a hit applies. A status whose level is `damage` deals the attack's damage again each round. */
  statuses: { id: string; level: string }[];
  /** True if the user sustains the power to hold whoever it hits. */
  holds?: boolean;
  toxin?: Substance;
}

export function powerWeapon(attack: PowerAttack, magic: number): Weapon {
  const { id, name, img, kind, test, damage, ratings, statuses, holds } = attack;
  const scaled = ({ times, plus }: MagicFormula): number => Math.ceil(times * magic) + plus;
  const value = scaled(damage);
  const conditions = statuses.map(({ id: status, level }): Condition =>
    level === "damage" ? { status, level: value, track: damage.type } : { status, level: level ? magic : undefined },
  );
  return {
    ...UNARMED,
    id: `item.${id}`,
    name,
    img,
    kind,
    category: "power",
    specialization: "",
    damage: { ...damage, value: value > 0 ? value : null },
    attackRatings: recordOf(RANGES, (range) => (scaled(ratings[range]) > 0 ? scaled(ratings[range]) : null)),
    ratingAttributes: [],
    power: { test, statuses: conditions, hold: holds ? name : undefined },
  };
}

export function powerAttackAction(attack: PowerAttack, magic: number): Action {
  const { id, name, toxin } = attack;
  const toxins = toxin ? [{ id, uuid: null, name, quantity: 1, substance: toxin }] : [];
  return { ...attackAction(powerWeapon(attack, magic), toxins), isFor: () => true };
}

/** The action that doses a target with a venom. A venom never runs out. */
export function venomAction({ id, name, img }: Pick<PowerAttack, "id" | "name" | "img">, toxin: Substance): Action {
  const action = doseAction({ id, uuid: null, name, img, quantity: Infinity }, toxin);
  const plan: Action["plan"] = (context) => ({ ...action.plan(context), costs: [] });
  return { ...action, group: "power", options: undefined, cost: undefined, plan };
}
