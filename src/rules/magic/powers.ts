// The powers of adepts, spirits and critters that work like spells.

import { defineAction, type Action } from "../actions/action";
import { MAGIC_TAG } from "../character/awakening";
import type { Character } from "../character/character";
import type { Test } from "../character/test";
import type { Text } from "../core/text";
import { requireMagicParticipant } from "./magic-state";
import { planSpell, spellActionBase, type SpellSource } from "./spells/casting";
import type { Spell } from "./spells/spell";

function spellPowerAction(
  power: Spell,
  rolled: Test | null,
  cost: Action["cost"],
  source: (character: Character) => Partial<SpellSource>,
): Action {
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
      const { character } = requireMagicParticipant(context.actor);
      const usual = { test, magic: character.attributes.magic.value, drains: false };
      return planSpell(power, { ...usual, ...source(character) }, context);
    },
  });
}

/** The action for a critter power. A power with no test uses the critter's Magic as its hits and its rounds. */
export function critterPowerAction(power: Spell, test: Test | null, cost: Action["cost"]): Action {
  return spellPowerAction(power, test, cost, ({ attributes: { magic } }) =>
    test ? {} : { fixed: { hits: magic.value, rounds: magic.value } },
  );
}

/** An adept power that lasts for a while after it is activated. */
interface AdeptBoost {
  level: number;
  isRolled: boolean;
  /** The reason that the power cannot be used at present. */
  hindrance?: Text;
}

/**
 * The action for an adept's boost power, whose drain equals its level. A power with no test uses its level as its hits, and
 * lasts for Magic rounds.
 */
export function adeptBoostAction(power: Spell, boost: AdeptBoost, cost: Action["cost"]): Action {
  const { level, isRolled, hindrance } = boost;
  const extra = [{ label: power.name, value: level }];
  const action = spellPowerAction(
    { ...power, drain: level, duration: "rounds" },
    isRolled ? { label: power.name, attributes: ["magic"], extra, tags: [] } : null,
    cost,
    ({ attributes }) => ({
      drains: true,
      isAdeptPower: true,
      fixed: isRolled ? undefined : { hits: level, rounds: attributes.magic.value },
    }),
  );
  return {
    ...action,
    plan: (context) => ({ ...action.plan(context), refusals: hindrance ? [hindrance] : [] }),
  };
}
