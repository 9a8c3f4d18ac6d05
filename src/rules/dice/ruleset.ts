import type { ActionContext } from "../actions/action";
import { TEST_CHOICES } from "../actions/roll-options";
import { partIf } from "../core/breakdown";
import { phrase } from "../core/text";
import { EDGE_ACTIONS } from "../edge/actions";
import type { Declaration } from "../exchange/declaration";
import { poolOf } from "../exchange/pool";
import { withExtra, type Ruleset } from "../exchange/ruleset";
import { DICE_CAP } from "../settings/optional-rules";

function complete(declaration: Declaration, { group = [], house }: ActionContext): Declaration {
  const { test } = declaration;
  const fellows = partIf(phrase("SR6.Part.group", { count: group.length + 1 }), Math.floor(group.length / 2));
  return { ...declaration, diceCap: house.diceCap ? DICE_CAP : undefined, test: test && withExtra(test, fellows) };
}

export const diceRuleset: Ruleset = {
  id: "dice",
  resource: "edge",
  rate: poolOf,
  actions: EDGE_ACTIONS,
  choices: [...TEST_CHOICES, "reaction", "wild", "method", "boost", "times", "advantage"],
  wording: {},
  complete,
};
