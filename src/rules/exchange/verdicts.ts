import type { OutcomeResolver } from "../actions/action";
import { timeTaken } from "../core/clock";
import { phrase } from "../core/text";
import type { Declaration } from "./declaration";
import type { Outcome, Verdict } from "./report";

const DEFAULT_WORDING = { won: "SR6.Verdict.beats", lost: "SR6.Verdict.losesTo" };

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
