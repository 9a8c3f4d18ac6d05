import { diceRuleset } from "./dice/ruleset";
import type { Ruleset } from "./exchange/ruleset";
import { reservesRuleset } from "./reserves/ruleset";

export const RULESETS = { dice: diceRuleset, reserves: reservesRuleset } satisfies Record<string, Ruleset>;
export type RulesetId = keyof typeof RULESETS;
