import { defineAction, TABLE_GROUP } from "../actions/action";
import { checkboxesOption, numberOption, type Option } from "../actions/options";
import { requireTargets } from "../actions/table-actions";
import { changeCount } from "../changes/consequence";
import { NATURES } from "../character/nature";
import { totalOf, type Part } from "../core/breakdown";
import { phrase, Refusal, type Text } from "../core/text";

/** Reasons that are each worth some points, by id. `prefix` begins their language keys. */
export function reasonsIn(prefix: string, points: Record<string, number>): Map<string, Part> {
  return new Map(Object.entries(points).map(([id, value]) => [id, { label: phrase(`${prefix}.${id}`), value }]));
}

export function describeReason({ label, value }: Part): Text {
  return phrase("SR6.Detail.signed", { label, signed: value });
}

export function reasonsOption(label: string, reasons: Map<string, Part>): Option<string[]> {
  const choices = [...reasons].map(([value, reason]) => ({ value, label: describeReason(reason) }));
  return checkboxesOption(label, { choices, wide: true });
}

export function chosenReasons(reasons: Map<string, Part>, chosen: string[] = []): Part[] {
  return [...reasons].flatMap(([id, reason]) => (chosen.includes(id) ? [reason] : []));
}

const REASONS = reasonsIn("SR6.Deed", {
  ...{ massacre: -3, officer: -2, bystander: -1, needy: -1, innocent: -1, brokenDeal: -1 },
  ...{ treated: 1, shared: 1, cutRates: 1, promise: 1, defused: 1, rescue: 2 },
});

export const changeReputation = defineAction({
  id: "table.reputation",
  label: phrase("SR6.Table.reputation"),
  group: TABLE_GROUP,
  by: NATURES,
  to: ["living"],
  test: null,
  options: {
    reasons: reasonsOption("SR6.Option.reputationReasons", REASONS),
    points: numberOption("SR6.Option.reputationPoints", "modifier"),
  },
  plan(context) {
    const reasons = chosenReasons(REASONS, context.options.reasons);
    const change = totalOf(reasons) + (context.options.points ?? 0);
    if (change === 0) throw new Refusal(phrase("SR6.Invalid.deeds"));
    const note = reasons[0]?.label ?? phrase("SR6.Table.reputation");
    return {
      details: reasons.map(({ label }) => label),
      costs: requireTargets(context).flatMap((runner) => changeCount(runner.id, runner, "reputation", change, note)),
    };
  },
});
