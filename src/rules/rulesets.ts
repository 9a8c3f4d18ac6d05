import type { Action } from "./actions/action";
import { TABLE_ACTIONS } from "./actions/table-actions";
import { ATTRIBUTE_ACTIONS, POOL_ACTION, SKILL_ACTIONS } from "./actions/test-actions";
import { DiceResolution } from "./dice/resolution";
import { diceRuleset } from "./dice/ruleset";
import { RULES_VERSION, type Declaration } from "./exchange/declaration";
import { Exchange } from "./exchange/exchange";
import type { ResolutionFactory, Ruleset } from "./exchange/ruleset";
import { registeredActions, resolverFor } from "./registry";
import { ReservesResolution } from "./reserves/resolution";
import { reservesRuleset } from "./reserves/ruleset";
import { isOneOf, keysOf } from "./util/lists";

export const RULESETS = { dice: diceRuleset, reserves: reservesRuleset } satisfies Record<string, Ruleset>;
export type RulesetId = keyof typeof RULESETS;

const RESOLUTION_FACTORIES: Record<RulesetId, ResolutionFactory> = {
  dice: (stage) => new DiceResolution(stage),
  reserves: (stage) => new ReservesResolution(stage),
};

/** An exchange ready for its steps, or null if it was declared under rules that this version does not have. */
export function beginExchange(declaration: Declaration): Exchange | null {
  const { version, ruleset } = declaration;
  const kind = resolverFor(declaration);
  if (version !== RULES_VERSION || !kind || !isOneOf(keysOf(RULESETS), ruleset)) return null;
  return new Exchange(declaration, RULESETS[ruleset], RESOLUTION_FACTORIES[ruleset], kind);
}

/** Every action that needs no item. */
export function actionsForRuleset(ruleset: Ruleset): Action[] {
  const registered = registeredActions().filter((action) => (action.ruleset ?? ruleset.id) === ruleset.id);
  return [...SKILL_ACTIONS, ...ATTRIBUTE_ACTIONS, POOL_ACTION, ...TABLE_ACTIONS, ...ruleset.actions, ...registered];
}
