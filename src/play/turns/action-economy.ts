// The actions that an actor has left in the current round.

import { ActorData } from "../../data/actors/character";
import { readTally, tallyUpdate } from "../../data/tallies";
import { updatePaths } from "../../foundry/casts";
import type { ActionContext } from "../../rules/actions/action";
import {
  actionsLeft,
  actionsTakenIn,
  roundKey,
  spendActions,
  type ActionCounts,
} from "../../rules/actions/action-economy";
import { consequencesIn, receiptEntriesOf, settleTally } from "../../rules/changes/tally";
import { combatOf } from "./combats";
import { turnsSinceOwn } from "./turn-order";

export function currentRoundKey(combat: SR6Combat | undefined): string | undefined {
  return combat?.started ? roundKey(combat.id ?? "", combat.round) : undefined;
}

export function actionEconomyOf(actor: SR6Actor, combat = combatOf(actor)): ActionContext["fight"] {
  const round = currentRoundKey(combat);
  if (!combat || !round || !(actor.system instanceof ActorData)) return undefined;
  const filed = readTally(actor, "rounds");
  const left = actionsLeft(actor.system.actions, filed, round, turnsSinceOwn(combat, actor) >= 0);
  return { round, left, taken: actionsTakenIn(filed, round) };
}

/** Spends actions by hand, or with a negative number takes them back. A round's hand edits share one receipt. */
export async function spendActionsByHand(actor: SR6Actor, used: Partial<ActionCounts>): Promise<void> {
  const round = currentRoundKey(combatOf(actor));
  const tally = readTally(actor, "rounds");
  const card = { id: `hand-${round ?? ""}`, date: Math.max(Date.now(), tally.closed + 1) };
  const earlier = consequencesIn(receiptEntriesOf(tally, card), actor.uuid);
  const spent = spendActions(String(earlier.length), actor.uuid, round, used);
  const settled = settleTally(tally, card, [...earlier, ...spent], {});
  if (settled) await updatePaths(actor, tallyUpdate(actor, "rounds", settled), { diff: false });
}
