// The new exchanges that a card invites.

import { actorAt } from "../../foundry/documents";
import { currentRuleset } from "../../foundry/settings";
import type { Declaration } from "../../rules/exchange/declaration";
import type { Sequel } from "../../rules/exchange/report";
import { Thread } from "../cards/card-state";
import { sequelsTo } from "../cards/replies";
import { allActions } from "./available-actions";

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

/** What a card's outcome invites, but for whatever has been taken up and not undone, from the card or from an item. */
export function openSequels(thread: Thread): Required<Sequel>[] {
  const { root, report, declaration } = thread;
  const followers = report.sequels?.length ? sequelsTo(root).flatMap((message) => Thread.of(message) ?? []) : [];
  const taken = followers.filter((one) => !one.report.undone).map(({ declaration }) => declaration.action);
  const isGone = ({ action, party }: Required<Sequel>): boolean =>
    action.startsWith("item.") &&
    !allActions(actorAt(thread.party(party)?.uuid ?? null)).some(({ id }) => id === action);
  return (report.sequels ?? [])
    .map(({ party = declaration.actor.id, ...sequel }) => ({ ...sequel, party }))
    .filter((sequel) => !report.undone && !taken.includes(sequel.action) && !isGone(sequel));
}
