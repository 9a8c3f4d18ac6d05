// Putting what has no token into the tracker.

import { matrixOf } from "../data/icons";
import { attempt } from "../foundry/localize";
import { tokenOf } from "../foundry/map";
import { combatOf } from "./fight";
import { intrudersIn } from "./network";

type Actor = Actor.Implementation;

async function add(combat: Combat.Implementation, actors: Actor[]): Promise<void> {
  const fresh = actors.filter((actor) => !combat.combatants.some((combatant) => combatant.actor === actor));
  const combatants = fresh.map((actor) => {
    const token = tokenOf(actor);
    const hidden = token?.hidden ?? (!actor.hasPlayerOwner && (actor.type === "ic" || matrixOf(actor)?.silent));
    return { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden };
  });
  const made = fresh.length > 0 ? await combat.createEmbeddedDocuments("Combatant", combatants) : [];
  if (combat.started) await combat.rollInitiative(made.map(({ id }) => id));
}

/** A sprite or a drone joins its master's fight. IC joins that of its host's intruders, or starts one. */
export async function enlist(construct: Actor, master: Actor): Promise<void> {
  const isIc = construct.type === "ic";
  const foes = isIc ? intrudersIn(master) : [];
  const own = [master, ...foes].map(combatOf).find(Boolean);
  const combat = own ?? (isIc ? (game.combat ?? (await Combat.implementation.create({ active: true }))) : undefined);
  if (combat) await add(combat, [construct, ...foes]);
}

/** A hacker whom IC drew into the fight gets their token in that place, and no second turn. False stops the newcomer. */
export function admit({ parent, actor, tokenId, sceneId }: Combatant.Implementation): boolean {
  const earlier = actor && tokenId && parent.combatants.find((one) => !one.tokenId && one.actor === actor);
  if (earlier) void attempt(() => earlier.update({ tokenId, sceneId }));
  return !earlier;
}
