// The GM screen's form for asking the party for a test.

import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { currentRuleset } from "../../foundry/settings";
import { performAction } from "../../play/actions/perform";
import { ATTRIBUTE_ACTIONS, SKILL_ACTIONS, testNamed } from "../../rules/actions/test-actions";
import { phrase } from "../../rules/core/text";
import { inRulesetWording } from "../../rules/exchange/ruleset";
import { actorField } from "../common/actor-select";
import { byLabel, checkField, numberField, selectField, type Field, type SelectChoice } from "../common/fields";
import { targetableActors, targetChoicesFor, withRulesetLabel } from "../dialog/form";

export interface TestRequestForm {
  test: string;
  threshold?: number;
  /** The UUID of an actor who rolls once against all the targets. `theirTest` is the test that this actor rolls. */
  opponent: string;
  theirTest: string;
  secret: boolean;
}

function testChoices(): SelectChoice[] {
  return [SKILL_ACTIONS, ATTRIBUTE_ACTIONS].flatMap((actions) =>
    actions.map(({ id, label }) => ({ value: id, label: localize(label) })).sort(byLabel),
  );
}

export function requestFields({ test, threshold, opponent, theirTest, secret }: TestRequestForm): Field[] {
  const opposing = actorAt(opponent);
  return [
    selectField("test", "SR6.Screen.test", test, testChoices()),
    actorField({
      of: "screen",
      name: "opponent",
      label: "SR6.Screen.opponent",
      none: inRulesetWording(currentRuleset(), phrase("SR6.Screen.aThreshold")),
      picked: opposing?.uuid,
      offer: () =>
        targetableActors({ actor: null })
          .filter(({ hasPlayerOwner }) => !hasPlayerOwner)
          .flatMap(targetChoicesFor),
    }),
    opposing
      ? selectField("theirTest", "SR6.Screen.theirTest", theirTest, testChoices())
      : withRulesetLabel(currentRuleset(), numberField("threshold", "SR6.Dialog.threshold", threshold, "pool", true)),
    checkField("secret", phrase("SR6.Screen.secret"), secret),
  ];
}

/** Posts the request. The players cannot see a secret card, so the GM rolls for them. */
export async function sendRequest(form: TestRequestForm, targets: SR6Actor[]): Promise<void> {
  const { test, threshold, opponent, theirTest, secret } = form;
  const visibility = secret ? "blind" : "public";
  const actor = actorAt(opponent);
  const { skill, attributes = [] } = testNamed(test)?.test ?? {};
  const opposedBy = skill ? [skill] : attributes;
  if (actor) await performAction(actor, theirTest, { targets, visibility, options: { opposedBy } }, false);
  else await performAction(null, "table.request", { targets, visibility, options: { test, threshold } }, false);
}
