// Keeps an actor who is in the tracker without a token from getting a second combatant with one.

import { isActiveGM } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { enqueue } from "../commit/queue";
import { deleteUnlessDeleted, unlessDeleted } from "../commit/races";
import { onceAcrossTabs } from "../commit/tab-lock";

/** The combatant that a token's actor already has without a token, such as a hacker whom IC drew into the combat. */
function tokenlessCombatantOf({ parent, actor, tokenId }: SR6Combatant): SR6Combatant | undefined {
  return actor && tokenId ? parent.combatants.find((one) => !one.tokenId && one.actor === actor) : undefined;
}

/** Gives the token to the actor's existing combatant, so that it gets no second turn. False stops the new one's creation. */
export function onPreCreateCombatant(newcomer: SR6Combatant): boolean {
  const { tokenId, sceneId } = newcomer;
  const earlier = game.user.isGM ? tokenlessCombatantOf(newcomer) : undefined;
  if (earlier) void tryOrNotify(() => earlier.update({ tokenId, sceneId }));
  return !earlier;
}

/** A player may not give a combatant a token, so the player's new combatant is created, and the active GM merges the two. */
export function mergeDuplicateCombatant(newcomer: SR6Combatant): void {
  const { id, tokenId, sceneId } = newcomer;
  if (!isActiveGM() || !tokenlessCombatantOf(newcomer)) return;
  const merge = async (): Promise<void> => {
    const earlier = tokenlessCombatantOf(newcomer);
    if (earlier && (await unlessDeleted(earlier, () => earlier.update({ tokenId, sceneId }))))
      await deleteUnlessDeleted(newcomer);
  };
  enqueue(() => onceAcrossTabs(`merge-${id ?? ""}`, merge));
}
