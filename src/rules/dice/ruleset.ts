import type { ActionContext } from "../actions/action";
import { partIf } from "../core/breakdown";
import { phrase } from "../core/text";
import { EDGE_ACTIONS } from "../edge/actions";
import type { Declaration } from "../exchange/declaration";
import { poolOf } from "../exchange/pool";
import type { Ruleset } from "../exchange/ruleset";
import { DICE_CAP } from "../settings/optional-rules";

function complete(declaration: Declaration, { group = [], house }: ActionContext): Declaration {
  const { test } = declaration;
  const fellows = partIf(phrase("SR6.Part.group", { count: group.length + 1 }), Math.floor(group.length / 2));
  return {
    ...declaration,
    diceCap: house.diceCap ? DICE_CAP : undefined,
    test: test && { ...test, extra: [...(test.extra ?? []), ...fellows] },
  };
}

export const diceRuleset: Ruleset = {
  id: "dice",
  resource: "edge",
  rate: poolOf,
  actions: EDGE_ACTIONS,
  choices: [
    "attribute",
    "specialization",
    "modifier",
    "ticks",
    "reaction",
    "wild",
    "method",
    "boost",
    "times",
    "advantage",
  ],
  wording: {},
  complete,
};
