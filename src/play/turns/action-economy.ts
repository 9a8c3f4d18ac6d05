// Finds an actor's combat, its current round, and the actions that the actor has left.

import { tokensOfActor } from "../../data/actors/actor-index";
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
import type { Consequence } from "../../rules/changes/consequence";
import { changeIn, receiptEntriesOf, settleTally } from "../../rules/changes/tally";
import { isOnStage } from "../secrets/knowledge";
import { hasTurnBegun } from "./turn-order";

type Actor = Actor.Implementation;
type Combat = Combat.Implementation;

/**
 * Picks the same combat on every client: a started one first, then the newest. The active combat is preferred only with
 * `byPlay`. Otherwise a GM who switches between two combats would make the rounds of both pass for everyone.
 */
function preferredCombat(combats: Combat[], byPlay = false): Combat | undefined {
  const born = ({ _stats }: Combat): number => _stats.createdTime ?? 0;
  return combats.toSorted(
    (a, b) =>
      Number(b.started) - Number(a.started) || (byPlay && Number(b.active) - Number(a.active)) || born(b) - born(a),
  )[0];
}

export function isInCombat(combat: Combat, actor: Actor): boolean {
  return combat.combatants.some((combatant) => combatant.actor === actor);
}

/** The combat that an actor acts in, started or not. If the actor is in two, the active one. */
export function combatOf(actor: Actor): Combat | undefined {
  return preferredCombat(
    game.combats.filter((combat) => isInCombat(combat, actor)),
    true,
  );
}

/** Of the combats that an actor is in, the one whose rounds count for their statuses. */
export function ownCombatOf(actor: Actor, combats: Combat[] = game.combats.contents): Combat | undefined {
  return preferredCombat(combats.filter((combat) => isInCombat(combat, actor)));
}

function isCombatOnScene({ scene, combatants }: Combat, sceneId: string | null | undefined): boolean {
  return scene ? scene.id === sceneId : combatants.some((combatant) => combatant.sceneId === sceneId);
}

/** The combat that is running on a scene, or else a running one that belongs to no scene. */
export function combatOnScene({ id }: Scene.Implementation): Combat | undefined {
  const running = game.combats.filter(({ started }) => started);
  const isMapless = ({ scene, combatants }: Combat): boolean => !scene && !combatants.some(({ sceneId }) => !!sceneId);
  return (
    preferredCombat(running.filter((combat) => isCombatOnScene(combat, id))) ??
    preferredCombat(running.filter(isMapless))
  );
}

/** The combat whose rounds count for an actor: their own, or one on their scene, or for any other actor on stage the newest. */
export function combatAround(actor: Actor, combats: Combat[] = game.combats.contents): Combat | undefined {
  const running = combats.filter(({ started }) => started);
  const tokens = actor.token ? [actor.token] : tokensOfActor(actor).filter(({ actorLink }) => actorLink);
  return (
    ownCombatOf(actor, combats) ??
    preferredCombat(running.filter((combat) => tokens.some(({ parent }) => isCombatOnScene(combat, parent?.id)))) ??
    (running.length > 0 && isOnStage(actor) ? preferredCombat(running) : undefined)
  );
}

export function currentRoundKey(combat: Combat | undefined): string | undefined {
  return combat?.started ? roundKey(combat.id ?? "", combat.round) : undefined;
}

export function actionEconomyOf(actor: Actor, combat = combatOf(actor)): ActionContext["fight"] {
  const round = currentRoundKey(combat);
  if (!combat || !round || !(actor.system instanceof ActorData)) return undefined;
  const filed = readTally(actor, "rounds");
  return {
    round,
    left: actionsLeft(actor.system.actions, filed, round, hasTurnBegun(combat, actor)),
    taken: actionsTakenIn(filed, round),
  };
}

/** Spends actions by hand, or with a negative number takes them back. A round's hand edits share one receipt. */
export async function spendActionsByHand(actor: Actor, used: Partial<ActionCounts>): Promise<void> {
  const round = currentRoundKey(combatOf(actor));
  const tally = readTally(actor, "rounds");
  const card = { id: `hand-${round ?? ""}`, date: Math.max(Date.now(), tally.closed + 1) };
  const earlier = receiptEntriesOf(tally, card).flatMap((entry): Consequence[] => {
    const change = changeIn(entry);
    return change ? [{ key: entry.key, uuid: actor.uuid, change }] : [];
  });
  const settled = settleTally(
    tally,
    card,
    [...earlier, ...spendActions(String(earlier.length), actor.uuid, round, used)],
    {},
  );
  if (settled) await updatePaths(actor, tallyUpdate(actor, "rounds", settled), { diff: false });
}
