// The list of attacks on an actor's sheet.

import { compact } from "es-toolkit";
import type { ExplosiveData } from "../../data/combat/ammo-explosive-toxin";
import { systemOf } from "../../data/items/models";
import { itemAndAddOns } from "../../data/items/physical";
import { attackRating, damageCode, UNARMED, weaponDamageOf, type Weapon } from "../../rules/combat/weapon";
import { sum } from "../../rules/core/breakdown";
import { RANGES } from "../../rules/core/range";
import { phrase, type Text } from "../../rules/core/text";
import { joinWithDots, type Breakdown, type Maybe } from "../common/templates";
import type { CharacterView } from "../sheets/actor/character-view";
import type { ActionView } from "../sheets/actor/row-types";

export interface AttackView {
  action: ActionView | undefined;
  /** The item that the row opens. For a weapon that is built into an implant or a shield, this is the parent item. */
  itemId: string | null;
  damage: Maybe<{ code: Text; sum: Breakdown }>;
  ratings: { sum: Maybe<Breakdown> }[];
  ammo?: Maybe<Weapon["ammo"] & { reload: string }>;
  state: string;
}

function viewOfAttack({ system, actions }: CharacterView, weapon: Weapon, itemId: string | null): AttackView {
  const { id, ammo, modes } = weapon;
  const damage = weaponDamageOf(system, weapon, "close");
  return {
    action: actions.get(id),
    itemId,
    damage: damage && { code: damageCode(damage), sum: { ...damage.value, title: phrase("SR6.Target.damage") } },
    ratings: RANGES.map((range) => {
      const rating = attackRating(system, weapon, range);
      const title = phrase("SR6.Sheet.ratingAt", { range: phrase(`SR6.Range.${range}`) });
      return { sum: rating && { ...rating, title } };
    }),
    ammo: ammo.max > 0 && { ...ammo, reload: `${id}.reload` },
    state: joinWithDots([
      modes.length > 1 && phrase(`SR6.ModeShort.${modes[0] ?? "SS"}`),
      ammo.type !== "regular" && phrase(`SR6.Ammo.${ammo.type}`),
    ]),
  };
}

function viewOfThrow({ damage, quantity, parent }: ExplosiveData, action: ActionView): AttackView {
  const value = sum([{ label: phrase("SR6.Band.groundZero"), value: damage.groundZero }]);
  const blast = value.total > 0 && { code: damageCode({ value, track: damage.type }), sum: value };
  return { action, itemId: parent.id, state: `×${quantity}`, ratings: [], damage: blast };
}

export function viewOfAttacks(view: CharacterView): AttackView[] {
  const { items, actions } = view;
  const weapons = items.flatMap(({ id, system }) =>
    itemAndAddOns(system).map(({ parent }) => {
      const part = systemOf(parent, "weapon");
      return part?.isInUse && viewOfAttack(view, part.weapon, id);
    }),
  );
  const powers = items.map((item) => {
    const weapon = systemOf(item, "critterPower")?.weapon;
    return weapon && viewOfAttack(view, weapon, item.id);
  });
  const thrown = items.map((item) => {
    const explosive = systemOf(item, "explosive");
    const action = explosive?.equipped && actions.get(explosive.actionId);
    return action && viewOfThrow(explosive, action);
  });
  return compact([...weapons, ...powers, ...thrown, !view.system.vehicle && viewOfAttack(view, UNARMED, null)]);
}
