// The actions that a card offers next: retry, retarget and follow-up actions.

import { currentRuleset } from "../../foundry/settings";
import type { Declaration } from "../../rules/exchange/declaration";
import type { FollowUpAction } from "../../rules/exchange/report";
import { CardState } from "../cards/card-state";
import { followUpsTo } from "../cards/replies";
import { allActions } from "./available-actions";

/** A card's choices and dice mean nothing under the other ruleset. */
function isOfCurrentRuleset({ ruleset }: Declaration): boolean {
  return ruleset === currentRuleset().id;
}

export function mayRetry({ declaration, report, isLive }: CardState): boolean {
  const { success, glitch } = report.outcome;
  if (!isOfCurrentRuleset(declaration)) return false;
  return isLive && declaration.kind === "plain" && success === false && glitch !== "critical";
}

export function mayRetarget({ declaration, report, isOfOtherRules }: CardState): boolean {
  return !isOfOtherRules && isOfCurrentRuleset(declaration) && declaration.needsHit && report.outcome.attempts > 0;
}

/** The follow-ups that a card still offers. One taken from the card or from an item is left out, unless it was undone. */
export function openFollowUps(state: CardState): Required<FollowUpAction>[] {
  const { root, report, declaration } = state;
  const followers = report.sequels?.length ? followUpsTo(root).flatMap((message) => CardState.of(message) ?? []) : [];
  const taken = followers.filter((one) => !one.report.undone).map(({ declaration }) => declaration.action);
  const isGone = ({ action, party }: Required<FollowUpAction>): boolean =>
    action.startsWith("item.") && !allActions(state.actorOf(party)).some(({ id }) => id === action);
  return (report.sequels ?? [])
    .map(({ party = declaration.actor.id, ...followUp }) => ({ ...followUp, party }))
    .filter((followUp) => !report.undone && !taken.includes(followUp.action) && !isGone(followUp));
}
