// Finds the combat that an actor is in or near.

import { isOnStage, linkedTokensOf } from "../secrets/on-stage";

/**
 * Picks the same combat on every client: a started one first, then the newest. The active combat is preferred only with
 * `byPlay`. Otherwise a GM who switches between two combats would make the rounds of both pass for everyone.
 */
function preferredCombat(combats: SR6Combat[], byPlay = false): SR6Combat | undefined {
  const born = ({ _stats }: SR6Combat): number => _stats.createdTime ?? 0;
  const byActive = (a: SR6Combat, b: SR6Combat): number => (byPlay ? Number(b.active) - Number(a.active) : 0);
  return combats.toSorted((a, b) => Number(b.started) - Number(a.started) || byActive(a, b) || born(b) - born(a))[0];
}

export function isInCombat(combat: SR6Combat, actor: SR6Actor): boolean {
  return combat.combatants.some((combatant) => combatant.actor === actor);
}

/** The combat that an actor acts in, started or not. If the actor is in two, the active one. */
export function combatOf(actor: SR6Actor): SR6Combat | undefined {
  const own = game.combats.filter((combat) => isInCombat(combat, actor));
  return preferredCombat(own, true);
}

/** Of the combats that an actor is in, the one whose rounds count for their statuses. */
export function ownCombatOf(actor: SR6Actor, combats: SR6Combat[] = game.combats.contents): SR6Combat | undefined {
  return preferredCombat(combats.filter((combat) => isInCombat(combat, actor)));
}

function isCombatOnScene({ scene, combatants }: SR6Combat, sceneId: string | null | undefined): boolean {
  return scene ? scene.id === sceneId : combatants.some((combatant) => combatant.sceneId === sceneId);
}

/** The combat that is running on a scene, or else a running one that belongs to no scene. */
export function combatOnScene({ id }: Scene): SR6Combat | undefined {
  const running = game.combats.filter(({ started }) => started);
  const isMapless = ({ scene, combatants }: SR6Combat): boolean =>
    !scene && !combatants.some(({ sceneId }) => !!sceneId);
  const here = running.filter((combat) => isCombatOnScene(combat, id));
  return preferredCombat(here) ?? preferredCombat(running.filter(isMapless));
}

/** The combat whose rounds count for an actor: their own, or one on their scene, or for any other actor on stage the newest. */
export function combatAround(actor: SR6Actor, combats: SR6Combat[] = game.combats.contents): SR6Combat | undefined {
  const running = combats.filter(({ started }) => started);
  const tokens = linkedTokensOf(actor);
  return (
    ownCombatOf(actor, combats) ??
    preferredCombat(running.filter((combat) => tokens.some(({ parent }) => isCombatOnScene(combat, parent?.id)))) ??
    (running.length > 0 && isOnStage(actor) ? preferredCombat(running) : undefined)
  );
}
