// Where an actor stands in a fight: its round, and the actions that they have left.

import { readTally, tallyUpdate } from "../data/tallies";
import { updatePaths } from "../foundry/casts";
import type { Circumstances } from "../rules/exchange/action";
import type { Consequence } from "../rules/exchange/consequence";
import { actionsLeft, roundKey, takenIn, using, type Actions } from "../rules/exchange/round";
import { changeIn, entriesOf, settle } from "../rules/exchange/tally";
import { CharacterData } from "../data/character";

type Actor = Actor.Implementation;

/** The fight that an actor is in, whether or not it has begun. */
export function combatOf(actor: Actor): Combat.Implementation | undefined {
  const own = game.combats.filter((combat) => combat.combatants.some((combatant) => combatant.actor === actor));
  return own.find(({ started }) => started) ?? own[0];
}

export function roundOf(combat: Combat.Implementation | undefined): string | undefined {
  return combat?.started ? roundKey(combat.id ?? "", combat.round) : undefined;
}

export function fightOf(actor: Actor, combat = combatOf(actor)): Circumstances["fight"] {
  const round = roundOf(combat);
  if (!combat || !round || !(actor.system instanceof CharacterData)) return undefined;
  const hasBegun = combat.turns.findIndex((combatant) => combatant.actor === actor) <= (combat.turn ?? -1);
  const filed = readTally(actor, "rounds");
  return { round, left: actionsLeft(actor.system.actions, filed, round, hasBegun), taken: takenIn(filed, round) };
}

/** Spends actions by hand, or with a negative number takes them back. A round's hand edits share one receipt. */
export async function spendActions(actor: Actor, used: Partial<Actions>): Promise<void> {
  const round = roundOf(combatOf(actor));
  const tally = readTally(actor, "rounds");
  const card = { id: `hand-${round ?? ""}`, date: Math.max(Date.now(), tally.closed + 1) };
  const earlier = entriesOf(tally, card).flatMap((entry): Consequence[] => {
    const change = changeIn(entry);
    return change ? [{ key: entry.key, uuid: actor.uuid, change }] : [];
  });
  const settled = settle(tally, card, [...earlier, ...using(String(earlier.length), actor.uuid, round, used)], {});
  if (settled) await updatePaths(actor, tallyUpdate(actor, "rounds", settled), { diff: false });
}
