import { maxBy } from "es-toolkit";
import { elementalProtectionsOf } from "../../data/gear/assets";
import { itemsOfType } from "../../data/items/models";
import { actorAt } from "../../foundry/documents";
import { currentHouseRules } from "../../foundry/settings";
import type { Participant } from "../../rules/actions/action";
import { refreshVictim } from "../../rules/combat/victim-refresh";
import { FIRING_MODES } from "../../rules/combat/weapon";
import { victimsOf, type ElementalProtection } from "../../rules/damage/victim";
import type { ElementalProtectionStep } from "../../rules/exchange/exchange";
import { isOneOf } from "../../rules/util/lists";
import { mayActFor } from "../actions/participants";
import { registerActorExtension } from "../actors/actor-extensions";
import type { CardState } from "../cards/card-state";
import { registerTargetUpdater } from "../cards/target-updates";
import { retryOnRace } from "../commit/races";
import { onPlay } from "../events";
import { thinClouds } from "./clouds";

function wornArmorOf(actor: Actor.Implementation): Participant["armor"] {
  const suits = itemsOfType(actor, "armor").filter(({ equipped, slot }) => equipped && slot === "worn");
  const best = maxBy(suits, ({ defenseRating }) => defenseRating);
  return best && { uuid: best.parent.uuid, rating: best.defenseRating };
}

function wieldedWeaponOf(actor: Actor.Implementation): string | undefined {
  const [only, another] = itemsOfType(actor, "weapon").filter(({ equipped }) => equipped);
  return another ? undefined : only?.parent.uuid;
}

registerActorExtension({
  participantPart: ({ parent: actor }) => ({
    armor: wornArmorOf(actor),
    wielded: wieldedWeaponOf(actor),
    wards: elementalProtectionsOf(actor),
  }),
  relationships: { statuses: ["grappled"] },
});

/**
 * Steps for elemental protection that another card has used up or given back since. Protection that this card has used is
 * left as it is.
 */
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

onPlay("roundEnding", thinClouds);

// A gun stays on the mode that it was last fired in.
onPlay("actionPerformed", (actor, action, { mode }) =>
  retryOnRace(async () => {
    if (!isOneOf(FIRING_MODES, mode)) return;
    const gun = itemsOfType(actor, "weapon").find(({ actionId }) => actionId === action.id)?.parent;
    if (gun?.isOwner) await gun.update({ system: { mode } });
  }),
);
