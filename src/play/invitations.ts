// The new exchanges that a card invites.

import { currentRuleset } from "../foundry/settings";
import type { Declaration } from "../rules/exchange/declaration";
import type { Sequel } from "../rules/exchange/report";
import { sequelsTo } from "./replies";
import { Thread } from "./thread";

/** A card's choices and dice mean nothing under the other ruleset. */
function isCurrent({ ruleset }: Declaration): boolean {
  return ruleset === currentRuleset().id;
}

export function mayRetry({ declaration, report, isLive }: Thread): boolean {
  const { success, glitch } = report.outcome;
  if (!isCurrent(declaration)) return false;
  return isLive && declaration.kind === "plain" && success === false && glitch !== "critical";
}

export function mayRetarget({ declaration, report, isOfOtherRules }: Thread): boolean {
  return !isOfOtherRules && isCurrent(declaration) && declaration.needsHit && report.outcome.attempts > 0;
}

/** What a card's outcome invites, but for whatever has been taken up and not undone. */
export function openSequels({ root, report }: Thread): Sequel[] {
  const followers = report.sequels?.length ? sequelsTo(root).flatMap((message) => Thread.of(message) ?? []) : [];
  const taken = followers.filter((one) => !one.report.undone).map(({ declaration }) => declaration.action);
  return report.sequels?.filter(({ action }) => !report.undone && !taken.includes(action)) ?? [];
}
