import { phrase, type Text } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import { effectiveNetHits, type Outcome, type Verdict } from "../exchange/report";

/** The verdict of a test that has no success or failure, only hits. */
export function hitsVerdict(_declaration: Declaration, { hits }: Outcome): Verdict[] {
  return [{ tone: "neutral", label: phrase("SR6.Verdict.hits", { count: hits }) }];
}

/** The verdict of a test whose net hits are what it makes, such as services or Potency. */
export function netHitsVerdict(outcome: Outcome, made: (netHits: number) => Text, failed: Text): Verdict[] {
  const netHits = effectiveNetHits(outcome);
  if (outcome.success === null) return [];
  return [netHits > 0 ? { tone: "success", label: made(netHits) } : { tone: "failure", label: failed }];
}
