import type { OutcomeResolver } from "../actions/action";
import type { Interval } from "../actions/options";
import { phrase, type Text } from "../core/text";
import type { Declaration } from "./declaration";
import type { Outcome, Verdict } from "./report";

const LENGTHS: Record<Interval, [count: number, unit: string]> = {
  round: [1, "round"],
  minute: [1, "minute"],
  tenMinutes: [10, "minute"],
  halfHour: [30, "minute"],
  hour: [1, "hour"],
  day: [1, "day"],
  week: [1, "week"],
  month: [1, "month"],
};

const DEFAULT_WORDING = { won: "SR6.Verdict.beats", lost: "SR6.Verdict.losesTo" };

const SMALLER: Partial<Record<string, [count: number, unit: string]>> = {
  minute: [60, "second"],
  hour: [60, "minute"],
  day: [24, "hour"],
  week: [7, "day"],
  month: [30, "day"],
};

/** Less than one of a unit is shown in the next smaller unit: half an hour is 30 minutes. */
function inUnits(count: number, unit: string): Text {
  const smaller = count < 1 && SMALLER[unit];
  return smaller ? inUnits(count * smaller[0], smaller[1]) : phrase(`SR6.Time.${unit}`, { count });
}

export function timeTaken(interval: Interval, intervals = 1): Text {
  const [count, unit] = LENGTHS[interval];
  return inUnits(count * intervals, unit);
}

function toneOf(success: boolean | null): Verdict["tone"] {
  if (success === null) return "neutral";
  return success ? "success" : "failure";
}

/** How a simple, opposed or extended test went. */
export function verdictsOf(
  { interval, targets }: Declaration,
  threshold: number | null,
  outcome: Outcome,
  { wording = DEFAULT_WORDING }: OutcomeResolver,
): Verdict[] {
  const { success, hits, netHits } = outcome;
  const tone = toneOf(success);
  if (interval) {
    const time = timeTaken(interval, outcome.attempts);
    return [{ tone, label: phrase(`SR6.Verdict.extended.${tone}`, { hits, threshold: threshold ?? 0, time }) }];
  }
  const decided = outcome.targets.flatMap((target, index) => {
    const data = { name: targets[index]?.name ?? "", count: target.netHits };
    const label = phrase(target.success ? wording.won : wording.lost, data);
    return target.success === null ? [] : [{ tone: toneOf(target.success), label }];
  });
  if (decided.length > 0) return decided;
  if (success === null) return [{ tone, label: phrase("SR6.Verdict.hits", { count: hits }) }];
  return [{ tone, label: success ? phrase("SR6.Verdict.success", { count: netHits }) : phrase("SR6.Verdict.failure") }];
}
