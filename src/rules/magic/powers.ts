// The powers of adepts, spirits and critters that are used as a spell is.

import type { Character } from "../character/character";
import type { Test } from "../character/test";
import type { Action, Listing } from "../exchange/action";
import { mage } from "./arcana";
import { planSpell, usingSpell, type Source } from "./casting";
import { boostListing, powerListing, type Boost } from "./listings";
import type { Spell } from "./spell";

function usingPower(
  power: Spell,
  listing: Listing,
  cost: Action["cost"],
  source: (character: Character) => Partial<Source>,
): Action {
  return {
    ...usingSpell(power),
    ...listing,
    cost,
    plan(circumstances) {
      const { character } = mage(circumstances.actor);
      const usual = { test: listing.test, magic: character.attributes.magic.value, drains: false };
      return planSpell(power, { ...usual, ...source(character) }, circumstances);
    },
  };
}

/** With no test, a critter's power works at its Magic. */
export function critterPower(power: Spell, test: Test | null, cost: Action["cost"]): Action {
  return usingPower(power, powerListing(power, test), cost, ({ attributes: { magic } }) =>
    test ? {} : { fixed: { hits: magic.value, rounds: magic.value } },
  );
}

/** An adept's boost, whose drain is its level. With no test it works at that level, for Magic in rounds. */
export function adeptBoost(power: Spell, boost: Boost, cost: Action["cost"]): Action {
  const { level, isRolled, hindrance } = boost;
  const action = usingPower(
    { ...power, drain: level, duration: "rounds" },
    boostListing(power, boost),
    cost,
    ({ attributes }) => ({
      drains: true,
      isAdeptPower: true,
      fixed: isRolled ? undefined : { hits: level, rounds: attributes.magic.value },
    }),
  );
  return {
    ...action,
    plan: (circumstances) => ({ ...action.plan(circumstances), refusals: hindrance ? [hindrance] : [] }),
  };
}
