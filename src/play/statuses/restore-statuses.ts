// Puts back the statuses that a card or the end of a round took off.

import { CONDITION_FLAG, StoredCondition } from "../../data/actors/statuses";
import { readTally } from "../../data/tallies";
import { effectSources } from "../../foundry/casts";
import { RECEIPTS_KEPT } from "../../rules/changes/tally";
import { CardState } from "../cards/card-state";
import { unlessDeleted } from "../commit/races";
import { readAt } from "../read-at";

type Actor = Actor.Implementation;

/**
 * Whether a card has been undone. While it is in the chat, its report says so. After that a missing receipt does, unless the
 * receipt may have expired.
 */
function isUndone(actor: Actor, card: string): boolean {
  const state = CardState.of(game.messages.get(card));
  const { receipts } = readTally(actor, "marks");
  return !!state?.report.undone || (receipts.length < RECEIPTS_KEPT && !receipts.some((one) => one.card === card));
}

/** Restores effects from their stored data, but for those whose own card is undone, or that `isOver` rules out. */
export async function restoreStatuses(
  actor: Actor,
  removed: unknown,
  isOver: (condition: StoredCondition) => boolean = () => false,
): Promise<void> {
  const missing = effectSources(removed).filter((effect) => {
    const condition = readAt(StoredCondition, effect, CONDITION_FLAG);
    if (actor.effects.has(effect._id ?? "")) return false;
    return !condition || !(isOver(condition) || (condition.card && isUndone(actor, condition.card)));
  });
  if (missing.length > 0)
    await unlessDeleted(actor, () => actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true }));
}
