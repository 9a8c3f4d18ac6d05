import { maxBy } from "es-toolkit";
import * as v from "valibot";
import { elementalProtectionsOf } from "../../data/gear/assets";
import { itemsOfType } from "../../data/items/models";
import { AREA_FLAG } from "../../foundry/areas";
import { actorAt } from "../../foundry/documents";
import { footprintOf } from "../../foundry/map";
import { currentHouseRules } from "../../foundry/settings";
import { EMBODIED, FIGHTERS, naturesOf } from "../../rules/character/nature";
import { Cloud, cloudAffliction } from "../../rules/combat/blast";
import { refreshVictim } from "../../rules/combat/victim-refresh";
import { FIRING_MODES } from "../../rules/combat/weapon";
import { CLOUD_ROUNDS } from "../../rules/damage/substance";
import { victimsOf, type ElementalProtection } from "../../rules/damage/victim";
import type { ElementalProtectionStep } from "../../rules/exchange/exchange";
import { isOneOf } from "../../rules/util/lists";
import { characterOf, mayActFor } from "../actions/participants";
import { registerActorExtension } from "../actors/actor-extensions";
import type { CardState } from "../cards/card-state";
import { registerTargetUpdater } from "../cards/target-updates";
import { deleteUnlessDeleted, retryOnRace, updateUnlessDeleted } from "../commit/races";
import { onPlay } from "../events";
import { allMapAreas } from "../statuses/map-areas";

registerActorExtension({
  participantPart({ parent: actor }) {
    const suits = itemsOfType(actor, "armor").filter(({ equipped, slot }) => equipped && slot === "worn");
    const best = maxBy(suits, ({ defenseRating }) => defenseRating);
    const [weapon, another] = itemsOfType(actor, "weapon").filter(({ equipped }) => equipped);
    return {
      armor: best && { uuid: best.parent.uuid, rating: best.defenseRating },
      wielded: another ? undefined : weapon?.parent.uuid,
      wards: elementalProtectionsOf(actor),
    };
  },
  relationships: { statuses: ["grappled"] },
});

/** Steps for elemental protection that another card has used up or given back since. What this card has used is left alone. */
function protectionUpdates({ exchange, report }: CardState): ElementalProtectionStep[] {
  const isUsedHere = ({ uuid, path }: ElementalProtection): boolean =>
    report.consequences.some(
      ({ change, ...one }) => one.uuid === uuid && change.type === "set" && change.path === `${path}ward.used`,
    );
  return [...(exchange?.isLive ? victimsOf(exchange.declaration).values() : [])].flatMap((victim) => {
    const actor = victim.id !== exchange?.declaration.actor.id && mayActFor(game.user, victim) && actorAt(victim.uuid);
    const { wards: known = [] } = victim;
    const wards = actor && !known.some(isUsedHere) ? elementalProtectionsOf(actor) : known;
    return JSON.stringify(wards) === JSON.stringify(known) ? [] : [{ type: "wards", party: victim.id, wards }];
  });
}

registerTargetUpdater({
  refresh: (declaration, target, now) => refreshVictim(declaration, target, now, currentHouseRules()),
  steps: protectionUpdates,
});

// Clears an ended round's blasts, and thins its clouds. An actor resists a gas once, when it reaches them or they walk in.
onPlay("roundEnding", async (combat, ended, isDue, afflict) => {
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
    const vulnerable = cloud.dose ? EMBODIED : FIGHTERS;
    for (const token of scene.tokens) {
      const { actor } = token;
      const { x, y, z } = footprintOf(token, scene);
      const affliction = cloudAffliction(cloud, Math.hypot(x - centre.x, y - centre.y, z - (cloud.z ?? z)), age);
      const character = characterOf(actor);
      const isSolid = character && naturesOf(character).some((nature) => vulnerable.includes(nature));
      if (!actor || !isSolid || !affliction || (cloud.dose && exposed.includes(actor.uuid))) continue;
      if (isDue(actor, document.uuid)) afflict(actor, affliction);
      if (cloud.dose) exposed.push(actor.uuid);
    }
    if (exposed.length > cloud.exposed.length)
      await updateUnlessDeleted(document, { [`${AREA_FLAG}.cloud.exposed`]: exposed });
  }
});

// A gun stays on the mode that it was last fired in.
onPlay("actionPerformed", (actor, action, { mode }) =>
  retryOnRace(async () => {
    if (!isOneOf(FIRING_MODES, mode)) return;
    const gun = itemsOfType(actor, "weapon").find(({ actionId }) => actionId === action.id)?.parent;
    if (gun?.isOwner) await gun.update({ system: { mode } });
  }),
);
