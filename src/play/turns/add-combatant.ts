// Putting what has no token into the tracker.

import { matrixDataOf } from "../../data/matrix/icons";
import { IcData } from "../../data/matrix/matrix-actors";
import { updatePaths } from "../../foundry/casts";
import { isActiveGM } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { tokenOf } from "../../foundry/map";
import { SYSTEM_ID } from "../../foundry/system";
import { enqueue } from "../commit/queue";
import { deleteUnlessDeleted, unlessDeleted } from "../commit/races";
import { onceAcrossTabs } from "../commit/tab-lock";
import { intrudersIn } from "../matrix/network";
import { isOnStage } from "../secrets/knowledge";
import { combatOf } from "./action-economy";

type Actor = Actor.Implementation;
type Combatant = Combatant.Implementation;

/** On a fight or a combatant: the id of the IC whose launch brought it about. */
const LAUNCH = `flags.${SYSTEM_ID}.launch`;

async function addCombatants(combat: Combat.Implementation, actors: Actor[], flags: object): Promise<void> {
  const fresh = actors.filter((actor) => !combat.combatants.some((combatant) => combatant.actor === actor));
  const combatants = fresh.map((actor) => {
    const token = tokenOf(actor);
    const isLurking = !token && !actor.hasPlayerOwner && (actor.type === "ic" || matrixDataOf(actor)?.silent === true);
    const hidden = isLurking || token?.hidden === true || !isOnStage(actor);
    return { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden, flags };
  });
  const made = fresh.length > 0 ? await combat.createEmbeddedDocuments("Combatant", combatants) : [];
  if (combat.started) await combat.rollInitiative(made.map(({ id }) => id));
}

/** A sprite or a drone joins its master's fight. IC joins that of its host's intruders, or starts one. */
export async function addToMastersCombat(construct: Actor, master: Actor): Promise<void> {
  const isIc = construct.type === "ic";
  const foes = isIc ? intrudersIn(master) : [];
  const own = [master, ...foes].map(combatOf).find(Boolean);
  const flags: object = isIc ? { [SYSTEM_ID]: { launch: construct.id } } : {};
  const combat =
    own ?? (isIc ? (game.combat ?? (await Combat.implementation.create({ active: true, flags }))) : undefined);
  if (combat) await addCombatants(combat, [construct, ...foes], flags);
}

/**
 * For IC whose launch is undone: takes out those whom it drew into a fight, and ends the fight that it started if nobody else has
 * joined. While more of its host's IC is there, that takes them over.
 */
export async function undoIcCombatJoin({ id, system }: Actor): Promise<void> {
  const isOwn = (one: object): boolean => foundry.utils.getProperty(one, LAUNCH) === id;
  const hostOf = (data: unknown): unknown => data instanceof IcData && data.summoner;
  for (const combat of game.combats.contents) {
    const drawn = combat.combatants.filter(isOwn);
    const heir = combat.combatants.find(({ actor }) => actor?.id !== id && hostOf(actor?.system) === hostOf(system));
    if (drawn.length === 0) continue;
    if (heir) {
      for (const one of [...drawn, combat].filter(isOwn)) await updatePaths(one, { [LAUNCH]: heir.actorId });
      continue;
    }
    for (const combatant of drawn) await combatant.delete();
    // Deleting a fight waits for the work in hand, which this is part of.
    if (isOwn(combat) && combat.combatants.size === 0) void tryOrNotify(() => combat.delete());
  }
}

/** The place that a token's actor already has with no token, as a hacker does whom IC drew into the fight. */
function tokenlessCombatantOf({ parent, actor, tokenId }: Combatant): Combatant | undefined {
  return actor && tokenId ? parent.combatants.find((one) => !one.tokenId && one.actor === actor) : undefined;
}

/** The token goes into that place, and gets no second turn. False stops the newcomer. */
export function onPreCreateCombatant(newcomer: Combatant): boolean {
  const { tokenId, sceneId } = newcomer;
  const earlier = game.user.isGM ? tokenlessCombatantOf(newcomer) : undefined;
  if (earlier) void tryOrNotify(() => earlier.update({ tokenId, sceneId }));
  return !earlier;
}

/** A player may not give a combatant a token, so theirs is made, and the active GM merges the two. */
export function mergeDuplicateCombatant(newcomer: Combatant): void {
  const { id, tokenId, sceneId } = newcomer;
  if (!isActiveGM() || !tokenlessCombatantOf(newcomer)) return;
  enqueue(() =>
    onceAcrossTabs(`merge-${id ?? ""}`, async () => {
      const earlier = tokenlessCombatantOf(newcomer);
      if (earlier && (await unlessDeleted(earlier, () => earlier.update({ tokenId, sceneId }))))
        await deleteUnlessDeleted(newcomer);
    }),
  );
}
