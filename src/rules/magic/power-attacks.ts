// The powers of spirits and critters that are weapons or venoms.

import type { Action } from "../actions/action";
import type { Condition } from "../character/condition";
import type { Test } from "../character/test";
import { doseAction } from "../combat/affliction";
import { attackAction } from "../combat/attack";
import type { Substance } from "../combat/substance";
import { UNARMED, type Weapon } from "../combat/weapon";
import { RANGES, type Range } from "../core/range";
import { recordOf } from "../util/lists";

/** So many times Magic, and so much more. */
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
  /** It cannot attack where one comes to nothing. */
  ratings: Record<Range, MagicFormula>;
  /** What a hit leaves. One whose level is `damage` deals it again each round. */
  statuses: { id: string; level: string }[];
  /** Its user sustains its hold on whoever it hits. */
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
  const conditions = statuses.map(({ id: status, level }): Condition => {
    return level === "damage"
      ? { status, level: value, track: damage.type }
      : { status, level: level ? magic : undefined };
  });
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

/** A venom, which never runs out. */
export function venomAction({ id, name, img }: Pick<PowerAttack, "id" | "name" | "img">, toxin: Substance): Action {
  const action = doseAction({ id, uuid: null, name, img, quantity: Infinity }, toxin);
  return {
    ...action,
    group: "power",
    terms: [],
    cost: undefined,
    plan: (circumstances) => ({ ...action.plan(circumstances), costs: [] }),
  };
}
