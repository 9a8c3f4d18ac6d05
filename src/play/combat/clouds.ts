import * as v from "valibot";
import { AREA_FLAG } from "../../foundry/areas";
import { footprintOf } from "../../foundry/map";
import { EMBODIED, FIGHTERS, naturesOf } from "../../rules/character/nature";
import { Cloud, cloudAffliction } from "../../rules/combat/blast";
import { CLOUD_ROUNDS } from "../../rules/damage/substance";
import { characterOf } from "../actions/participants";
import { deleteUnlessDeleted, updateUnlessDeleted } from "../commit/races";
import type { Afflict, IsDueThisRound } from "../events";
import { allMapAreas } from "../statuses/map-areas";

/**
 * Clears the blasts of a round that has ended, and thins its clouds. Each actor resists a gas once, when it reaches them or
 * they walk in.
 */
export async function thinClouds(
  combat: Combat.Implementation,
  ended: number,
  isDue: IsDueThisRound,
  afflict: Afflict,
): Promise<void> {
  for (const { document, centre, cloud, fight, round = 0 } of allMapAreas()) {
    const scene = document.parent;
    // The round in which the cloud appeared is its first, and the round after `ended` is the current one.
    const age = ended - round + 2;
    if (!scene || fight !== combat.id || round > ended) continue;
    if (!v.is(Cloud, cloud) || age > CLOUD_ROUNDS) {
      await deleteUnlessDeleted(document);
      continue;
    }
    const exposed = [...cloud.exposed];
    for (const token of scene.tokens) {
      const { actor } = token;
      const { x, y, z } = footprintOf(token, scene);
      const affliction = cloudAffliction(cloud, Math.hypot(x - centre.x, y - centre.y, z - (cloud.z ?? z)), age);
      const character = characterOf(actor);
      const isSolid =
        !!character && naturesOf(character).some((nature) => (cloud.dose ? EMBODIED : FIGHTERS).includes(nature));
      if (!actor || !isSolid || !affliction || (cloud.dose && exposed.includes(actor.uuid))) continue;
      if (isDue(actor, document.uuid)) afflict(actor, affliction);
      if (cloud.dose) exposed.push(actor.uuid);
    }
    if (exposed.length > cloud.exposed.length)
      await updateUnlessDeleted(document, { [`${AREA_FLAG}.cloud.exposed`]: exposed });
  }
}
