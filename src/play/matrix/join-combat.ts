// Adds actors that may have no token, such as sprites, drones and IC, to the combat tracker.

import { actorDataOf } from "../../data/actors/models";
import { matrixDataOf } from "../../data/matrix/icons";
import { updatePaths } from "../../foundry/casts";
import { tryOrNotify } from "../../foundry/localize";
import { tokenOf } from "../../foundry/map";
import { SYSTEM_ID } from "../../foundry/system";
import { isOnStage } from "../secrets/on-stage";
import { combatOf, isInCombat } from "../turns/combats";
import { intrudersIn } from "./network";

/** A flag on a combat or a combatant: the id of the IC whose launch created it. */
const LAUNCH = `flags.${SYSTEM_ID}.launch`;

async function addCombatants(combat: SR6Combat, actors: SR6Actor[], flags: object): Promise<void> {
  const fresh = actors.filter((actor) => !isInCombat(combat, actor));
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
export async function addToMastersCombat(joiner: SR6Actor, master: SR6Actor): Promise<void> {
  const isIc = joiner.type === "ic";
  const foes = isIc ? intrudersIn(master) : [];
  const own = [master, ...foes].map(combatOf).find(Boolean);
  const flags: object = isIc ? { [SYSTEM_ID]: { launch: joiner.id } } : {};
  if (!own && !isIc) return;
  const combat = own ?? game.combat ?? (await Combat.implementation.create({ active: true, flags }));
  if (combat) await addCombatants(combat, [joiner, ...foes], flags);
}

/**
 * For IC whose launch is undone: removes the combatants that it drew into a combat, and deletes the combat that it started
 * if nobody else has joined. If other IC of the same host is in the combat, that IC takes them over instead.
 */
export async function undoIcCombatJoin(ic: SR6Actor): Promise<void> {
  const { id } = ic;
  const isOwn = (one: object): boolean => foundry.utils.getProperty(one, LAUNCH) === id;
  const hostOf = (one: SR6Actor | null): unknown => actorDataOf(one, "ic")?.summoner;
  for (const combat of game.combats.contents) {
    const drawn = combat.combatants.filter(isOwn);
    const heir = combat.combatants.find(({ actor }) => actor?.id !== id && hostOf(actor) === hostOf(ic));
    if (drawn.length === 0) continue;
    if (heir) {
      for (const one of [...drawn, combat].filter(isOwn)) await updatePaths(one, { [LAUNCH]: heir.actorId });
      continue;
    }
    for (const combatant of drawn) await combatant.delete();
    // Not awaited: deleting a combat waits for the queued work, which includes this call.
    if (isOwn(combat) && combat.combatants.size === 0) void tryOrNotify(() => combat.delete());
  }
}
