// Putting what has no token into the tracker.

import { matrixOf } from "../data/icons";
import { isActiveGM } from "../foundry/documents";
import { attempt } from "../foundry/localize";
import { tokenOf } from "../foundry/map";
import { once } from "./claims";
import { combatOf } from "./fight";
import { isOnStage } from "./knowledge";
import { intrudersIn } from "./network";
import { enqueue } from "./queue";

type Actor = Actor.Implementation;
type Combatant = Combatant.Implementation;

async function add(combat: Combat.Implementation, actors: Actor[]): Promise<void> {
  const fresh = actors.filter((actor) => !combat.combatants.some((combatant) => combatant.actor === actor));
  const combatants = fresh.map((actor) => {
    const token = tokenOf(actor);
    const isLurking = !token && !actor.hasPlayerOwner && (actor.type === "ic" || matrixOf(actor)?.silent === true);
    const hidden = isLurking || token?.hidden === true || !isOnStage(actor);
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

/** The place that a token's actor already has with no token, as a hacker does whom IC drew into the fight. */
function earlierPlaceOf({ parent, actor, tokenId }: Combatant): Combatant | undefined {
  return actor && tokenId ? parent.combatants.find((one) => !one.tokenId && one.actor === actor) : undefined;
}

/** The token goes into that place, and gets no second turn. False stops the newcomer. */
export function admit(newcomer: Combatant): boolean {
  const { tokenId, sceneId } = newcomer;
  const earlier = game.user.isGM ? earlierPlaceOf(newcomer) : undefined;
  if (earlier) void attempt(() => earlier.update({ tokenId, sceneId }));
  return !earlier;
}

/** A player may not give a combatant a token, so theirs is made, and the active GM merges the two. */
export function mergeNewcomer(newcomer: Combatant): void {
  const { id, tokenId, sceneId } = newcomer;
  if (!isActiveGM() || !earlierPlaceOf(newcomer)) return;
  enqueue(() =>
    once(`merge-${id ?? ""}`, async () => {
      if (await earlierPlaceOf(newcomer)?.update({ tokenId, sceneId })) await newcomer.delete();
    }),
  );
}
