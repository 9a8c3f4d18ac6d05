import { ArmorData } from "../../data/combat/armor";
import { WeaponData } from "../../data/combat/weapon";
import { elementalProtectionsOf } from "../../data/gear/assets";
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

function wornArmorOf({ items }: Actor.Implementation): Participant["armor"] {
  const suits = items.contents.flatMap(({ uuid, system }) =>
    system instanceof ArmorData && system.equipped && system.slot === "worn"
      ? [{ uuid, rating: system.defenseRating }]
      : [],
  );
  return suits.sort((a, b) => b.rating - a.rating)[0];
}

function wieldedWeaponOf({ items }: Actor.Implementation): string | undefined {
  const [only, another] = items.filter(({ system }) => system instanceof WeaponData && system.equipped);
  return another ? undefined : only?.uuid;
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
    const gun =
      isOneOf(FIRING_MODES, mode) &&
      actor?.items.find(({ system }) => system instanceof WeaponData && system.actionId === action.id);
    if (gun && gun.isOwner) await gun.update({ system: { mode } });
  }),
);
