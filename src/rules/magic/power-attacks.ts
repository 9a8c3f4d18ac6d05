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
export interface MagicFormula {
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

export function scaleByMagic({ times, plus }: MagicFormula, magic: number): number {
  return Math.ceil(times * magic) + plus;
}

export function powerWeapon(
  { id, name, img, kind, test, damage, ratings, statuses, holds }: PowerAttack,
  magic: number,
): Weapon {
  const value = scaleByMagic(damage, magic);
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
    attackRatings: recordOf(RANGES, (range) =>
      scaleByMagic(ratings[range], magic) > 0 ? scaleByMagic(ratings[range], magic) : null,
    ),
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
  return {
    ...action,
    group: "power",
    options: undefined,
    cost: undefined,
    plan: (context) => ({ ...action.plan(context), costs: [] }),
  };
}
