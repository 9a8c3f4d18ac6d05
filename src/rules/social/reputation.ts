import { TABLE_GROUP, type Action } from "../actions/action";
import type { Options } from "../actions/options";
import { requireTargets } from "../actions/table-actions";
import { changeCount } from "../changes/consequence";
import { NATURES } from "../character/nature";
import { totalOf, type Part } from "../core/breakdown";
import { phrase, Refusal, type Text } from "../core/text";

/** Checkbox choices for reasons that are each worth some points. `prefix` begins their language keys. */
export function reasonChoices(prefix: string, reasons: Record<string, number>): { value: string; label: Text }[] {
  return Object.entries(reasons).map(([value, signed]) => ({
    value,
    label: phrase("SR6.Detail.signed", { label: phrase(`${prefix}.${value}`), signed }),
  }));
}

export function chosenReasons(prefix: string, reasons: Record<string, number>, { reasons: chosen }: Options): Part[] {
  return Object.entries(reasons).flatMap(([id, value]) =>
    chosen?.includes(id) ? [{ label: phrase(`${prefix}.${id}`), value }] : [],
  );
}

const REPUTATION_REASONS = {
  ...{ massacre: -3, officer: -2, bystander: -1, needy: -1, innocent: -1, brokenDeal: -1 },
  ...{ treated: 1, shared: 1, cutRates: 1, promise: 1, defused: 1, rescue: 2 },
};

export const changeReputation: Action = {
  id: "table.reputation",
  label: phrase("SR6.Table.reputation"),
  group: TABLE_GROUP,
  by: NATURES,
  to: ["living"],
  test: null,
  terms: ["reasons", "points"],
  choices: { reasons: reasonChoices("SR6.Deed", REPUTATION_REASONS) },
  plan(context) {
    const deeds = chosenReasons("SR6.Deed", REPUTATION_REASONS, context.options);
    const change = totalOf(deeds) + (context.options.points ?? 0);
    if (change === 0) throw new Refusal(phrase("SR6.Invalid.deeds"));
    const note = deeds[0]?.label ?? phrase("SR6.Table.reputation");
    return {
      kind: "plain",
      details: deeds.map(({ label }) => label),
      costs: requireTargets(context).flatMap((runner) => changeCount(runner.id, runner, "reputation", change, note)),
    };
  },
};
