// Actions that the GM takes for several characters at once.

import * as v from "valibot";
import { changeCount } from "../changes/consequence";
import { ABLE_TO_ACT, BEINGS, NATURES } from "../character/nature";
import { Test } from "../character/test";
import { sum } from "../core/breakdown";
import { phrase, refusal, type Text } from "../core/text";
import type { IncomingDamage } from "../exchange/report";
import { registerResolver } from "../registry";
import { defineAction, participantRefOf, TABLE_GROUP, type ActionContext, type Participant, type Plan } from "./action";
import { actionBase, type ActionBase } from "./action-base";
import { hiddenOption, numberOption, textOption } from "./options";
import { sharedOptions } from "./roll-options";
import { describeThreshold, testNamed } from "./test-actions";

/** An action of the GM's on the whole table. */
export function tableActionNamed(name: string, label: Text = phrase(`SR6.Table.${name}`)): ActionBase {
  return { ...actionBase(`table.${name}`, label, TABLE_GROUP, NATURES), to: NATURES };
}

export function requireTargets({ targets }: ActionContext): Participant[] {
  if (targets.length === 0) throw refusal("SR6.Invalid.noParty");
  return targets;
}

/** A test to pass. A failure leaves boxes in its `ResistedDamage`. With no threshold, only the hits count. */
export function requiredTest(id: string, party: string, resistance: Test, threshold: number | null): IncomingDamage {
  const value = sum(threshold === null ? [] : [{ label: phrase("SR6.Figure.threshold"), value: threshold }]);
  return { id, party, track: null, resistance, tested: "pass", value };
}

/** The threshold of a `requiredTest`, including any edit by the GM. Null if it has none. */
export function requiredThreshold({ tested, value }: IncomingDamage): number | null {
  return tested === "pass" && value.parts.length > 0 ? value.total : null;
}

const RequestFacts = v.object({ test: Test, threshold: v.nullable(v.number()) });

/** Plans a request in which each target makes the test separately. */
export function planTestRequest(targets: Participant[], test: Test, threshold: number | null = null): Plan {
  const resolver = requestResolver({ test, threshold });
  return { resolver, targets: targets.map(participantRefOf), details: describeThreshold(test, threshold) };
}

const requestResolver = registerResolver("request", RequestFacts, {
  threats: ({ facts, targets }) =>
    targets.map(({ id }) => ({ ...requiredTest(id, id, facts.test, facts.threshold), declinable: true })),
  verdicts: ({ targets }, _outcome, injuries) =>
    injuries.map((injury) => {
      const { party, value, hits, boxes } = injury;
      const tone = requiredThreshold(injury) === null ? "neutral" : boxes > 0 ? "failure" : "success";
      const name = targets.find(({ id }) => id === party)?.name ?? "";
      return { tone, label: phrase(`SR6.Verdict.asked.${tone}`, { name, count: hits - value.total }) };
    }),
});

const requestTest = defineAction({
  ...tableActionNamed("request"),
  to: ABLE_TO_ACT,
  toWith: ({ test = "" }) => testNamed(test)?.by,
  testsTargets: true,
  options: { test: hiddenOption(v.string()), ...sharedOptions("threshold") },
  plan(context) {
    const { test: action = "", threshold } = context.options;
    const { label, test } = testNamed(action) ?? {};
    if (!test) throw refusal("SR6.Invalid.action", { action });
    return { ...planTestRequest(requireTargets(context), test, threshold), label };
  },
});

const award = defineAction({
  ...tableActionNamed("award"),
  to: [...BEINGS, "object"],
  options: {
    karma: numberOption("SR6.Dialog.karma", "count"),
    amount: numberOption("SR6.Dialog.amount", "money"),
    note: textOption("SR6.Dialog.note"),
  },
  plan(context) {
    const { karma = 0, amount = 0, note } = context.options;
    if (karma + amount === 0) throw refusal("SR6.Invalid.award");
    const line = note || phrase("SR6.Money.awarded");
    const costs = requireTargets(context).flatMap((one) => [
      ...changeCount(`karma-${one.id}`, one, "karma", karma, line),
      ...changeCount(`nuyen-${one.id}`, one, "nuyen", amount, line),
    ]);
    return { details: note ? [note] : [], costs };
  },
});

export const TABLE_ACTIONS = [requestTest, award];
