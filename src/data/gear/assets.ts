// Builds the `CharacterAssets` and `ShopItem` objects that the rules read from actors and items.

import { pick } from "es-toolkit";
import { itemSource } from "../../foundry/casts";
import { portableSource } from "../../foundry/documents";
import { partIf } from "../../rules/core/breakdown";
import type { ElementalProtection } from "../../rules/damage/victim";
import type { CharacterAssets, LearnedItem } from "../../rules/gear/assets";
import type { ShopItem } from "../../rules/gear/trade-item";
import { withoutUndefined } from "../../rules/util/lists";
import { actorsRelatedTo } from "../actors/actor-index";
import type { ActorData } from "../actors/character";
import { itemDataOf, type ItemData } from "../items/common";
import { itemsOfType, systemOf } from "../items/models";
import { gearOf, isPhysical, requirePhysical, type PhysicalData } from "../items/physical";
import { VehicleData, vehicleOf } from "../vehicles/vehicle";

function learnedOf(system: ItemData): LearnedItem {
  const { parent } = system;
  const quality = systemOf(parent, "quality");
  const language = systemOf(parent, "language");
  const spell = systemOf(parent, "spell");
  return {
    id: parent.id ?? "",
    uuid: parent.uuid,
    type: parent.type,
    name: parent.name,
    ...pick(system, ["key", "chooses", "choice", "rating"]),
    ...(quality && { karma: quality.karma, isNegative: quality.kind === "negative" }),
    ...(language && { level: language.level }),
    ...(spell && { alchemical: spell.alchemical, teacher: spell.teacher }),
  };
}

/** The fields that need a pass over all the character's gear are getters, so they are computed only when read. */
export function assetsFromData({ parent: actor, nuyen, karma, reputation, heat, vehicle }: ActorData): CharacterAssets {
  const physical = (): PhysicalData[] => itemDataOf(actor).filter(isPhysical);
  return {
    nuyen,
    karma,
    reputation,
    heat,
    factions: itemsOfType(actor, "faction").map(({ faction }) => faction),
    contacts: itemsOfType(actor, "contact").map(({ contact }) => contact),
    sins: itemsOfType(actor, "sin").map(({ sin }) => sin),
    lifestyles: itemsOfType(actor, "lifestyle").map(({ lifestyle }) => lifestyle),
    get upkeep() {
      return gearOf(actor).flatMap(({ parent, monthly, isInUse }) => partIf(parent.name, isInUse ? monthly : 0));
    },
    get hosts() {
      return physical().map((system) => ({ ...system.asModParent, spares: () => system.spares }));
    },
    get vehicles() {
      return actorsRelatedTo(actor, "owner").flatMap((owned) => {
        const system = !owned.isToken && vehicleOf(owned);
        return system ? [{ uuid: owned.uuid, name: owned.name, assets: () => assetsFromData(system) }] : [];
      });
    },
    carrier: vehicle && {
      takesGuns: vehicle.kind !== "vehicle" || vehicle.mounting.mounts.standard + vehicle.mounting.mounts.heavy > 0,
    },
    get learned() {
      return itemDataOf(actor).flatMap((system) => (isPhysical(system) ? [] : learnedOf(system)));
    },
    get stacks() {
      return new Map(physical().flatMap(({ stack, stock }) => (stack ? [[stack, stock]] : [])));
    },
  };
}

export function elementalProtectionsOf(actor: SR6Actor): ElementalProtection[] {
  return gearOf(actor).flatMap((system) => {
    const { status, uses, used } = system.ward;
    return status && used < uses && system.isInUse ? [{ status, used, name: system.parent.name, ...system.place }] : [];
  });
}

export function shopItemOf(item: SR6Item | VehicleData): ShopItem {
  if (item instanceof VehicleData) return { goods: item.goods, owner: null, variant: () => item.goods };
  const { system } = item;
  return {
    goods: requirePhysical(item).goods,
    owner: item.actor?.items.has(item.id ?? "") ? item.actor.uuid : null,
    ratings: isPhysical(system) ? system.ratings : undefined,
    variant(changes) {
      const source = foundry.utils.mergeObject(portableSource(item), { system: withoutUndefined(changes) });
      return requirePhysical(Item.implementation.fromSource(itemSource(source))).goods;
    },
  };
}
