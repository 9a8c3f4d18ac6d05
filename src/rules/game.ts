import { afflict } from "./combat/affliction";
import { attackWith } from "./combat/attack";
import { blast } from "./combat/blast";
import { breach } from "./combat/breach";
import { grab, GRAPPLE_ACTIONS, hold } from "./combat/grapple";
import { healing, HEALING_ACTIONS } from "./combat/healing";
import { attack } from "./combat/hit";
import { MANOEUVRES, shakeOff, sprint } from "./combat/manoeuvres";
import { UNARMED } from "./combat/weapon";
import { diceRuleset } from "./dice/ruleset";
import type { Action, Kind } from "./exchange/action";
import { RULES_VERSION, type Declaration } from "./exchange/declaration";
import { Exchange } from "./exchange/exchange";
import type { Ruleset } from "./exchange/ruleset";
import { ATTRIBUTE_ACTIONS, lift, POOL_ACTION, SKILL_ACTIONS } from "./exchange/tests";
import { isOneOf, keysOf } from "./lists";
import { reservesRuleset } from "./reserves/ruleset";

// This is where a subsystem joins the game: with its kinds, and the actions that need no item.

export const RULESETS = { dice: diceRuleset, reserves: reservesRuleset } satisfies Record<string, Ruleset>;
export type RulesetId = keyof typeof RULESETS;

const KINDS = new Map<string, Kind>(
  Object.entries({ plain: {}, lift, attack, breach, grab, hold, blast, afflict, healing, sprint, shakeOff }),
);

const COMMON_ACTIONS = [
  attackWith(UNARMED),
  ...SKILL_ACTIONS,
  ...ATTRIBUTE_ACTIONS,
  POOL_ACTION,
  ...MANOEUVRES,
  ...GRAPPLE_ACTIONS,
  ...HEALING_ACTIONS,
];

export function actionsUnder(ruleset: Ruleset): Action[] {
  return [...COMMON_ACTIONS, ...ruleset.actions];
}

/** An exchange ready for its steps, or null if it was declared under rules that this version does not have. */
export function begin(declaration: Declaration): Exchange | null {
  const { version, ruleset } = declaration;
  const kind = KINDS.get(declaration.kind);
  if (version !== RULES_VERSION || !kind || !isOneOf(keysOf(RULESETS), ruleset)) return null;
  return new Exchange(declaration, RULESETS[ruleset], kind);
}
