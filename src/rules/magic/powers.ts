// The powers of adepts, spirits and critters that work like spells.

import { defineAction, type Action } from "../actions/action";
import { MAGIC_TAG } from "../character/awakening";
import type { Test } from "../character/test";
import type { Text } from "../core/text";
import { requireMagicParticipant } from "./magic-state";
import { planSpell, spellActionBase, type SpellSource } from "./spells/casting";
import type { Spell } from "./spells/spell";

/** How a power differs from one that uses its owner's Magic and causes no drain. */
type PowerSource = (magic: number) => Partial<SpellSource>;

function spellPowerAction(power: Spell, rolled: Test | null, cost: Action["cost"], source: PowerSource): Action {
  const id = `item.${power.id}`;
  const test = rolled && { ...rolled, tags: [...rolled.tags, MAGIC_TAG, id] };
  return defineAction({
    ...spellActionBase(power),
    id,
    group: "power",
    test,
    isFor: () => true,
    cost,
    plan(context) {
      const magic = requireMagicParticipant(context.actor).character.attributes.magic.value;
      return planSpell(power, { test, magic, drains: false, ...source(magic) }, context);
    },
  });
}

/** The action for a critter power. A power with no test uses the critter's Magic as its hits and its rounds. */
export function critterPowerAction(power: Spell, test: Test | null, cost: Action["cost"]): Action {
  return spellPowerAction(power, test, cost, (magic) => (test ? {} : { fixed: { hits: magic, rounds: magic } }));
}

/** An adept power that lasts for a while after it is activated. */
interface AdeptBoost {
  level: number;
  isRolled: boolean;
  /** The reason that the power cannot be used at present. */
  hindrance?: Text;
}

/** An adept's boost power, whose drain equals its level. With no test, its level is its hits and it lasts Magic rounds. */
export function adeptBoostAction(power: Spell, boost: AdeptBoost, cost: Action["cost"]): Action {
  const { level, isRolled, hindrance } = boost;
  const extra = [{ label: power.name, value: level }];
  const test: Test | null = isRolled ? { label: power.name, attributes: ["magic"], extra, tags: [] } : null;
  const action = spellPowerAction({ ...power, drain: level, duration: "rounds" }, test, cost, (magic) => ({
    drains: true,
    isAdeptPower: true,
    fixed: isRolled ? undefined : { hits: level, rounds: magic },
  }));
  return { ...action, plan: (context) => ({ ...action.plan(context), refusals: hindrance ? [hindrance] : [] }) };
}
