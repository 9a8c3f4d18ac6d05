import { EDGE_ACTIONS } from "../edge/actions";
import type { Ruleset } from "../exchange/ruleset";
import { poolOf } from "./pool";
import { DiceResolution } from "./resolution";

export const diceRuleset: Ruleset = {
  id: "dice",
  rate: poolOf,
  actions: EDGE_ACTIONS,
  resolve: (stage) => new DiceResolution(stage),
};
