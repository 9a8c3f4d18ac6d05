// Builds the `CharacterAssets` and `ShopItem` objects that the rules read from actors and items.

import { itemSource } from "../../foundry/casts";
import { portableSource } from "../../foundry/documents";
import { partIf } from "../../rules/core/breakdown";
import { phrase, Refusal } from "../../rules/core/text";
import type { ElementalProtection } from "../../rules/damage/victim";
import type { CharacterAssets, LearnedItem } from "../../rules/gear/assets";
import type { ShopItem } from "../../rules/gear/trade-item";
import type { TradeItem } from "../../rules/items/trade-item";
import { withoutUndefined } from "../../rules/util/lists";
import { actorsRelatedTo } from "../actors/actor-index";
import type { ActorData } from "../actors/character";
import { ItemData } from "../items/common";
import { gearOf, isPhysical } from "../items/physical";
import { LanguageData, QualityData } from "../items/quality-knowledge-language";
import { SpellData } from "../magic/spells";
import { ContactData, FactionData } from "../social/contact-faction";
import { VehicleData, vehicleOf } from "../vehicles/vehicle";
import { LifestyleData, SinData } from "./sin-license-lifestyle";

function isLearned(system: unknown): system is ItemData {
  return system instanceof ItemData && !isPhysical(system);
}

function learnedOf(system: unknown): LearnedItem[] {
  if (!isLearned(system)) return [];
  const { parent, key, chooses, choice, rating } = system;
  const { id, uuid, type, name } = parent;
  return [
    {
      ...{ id: id ?? "", uuid, type, key, name, chooses, choice, rating },
      ...(system instanceof QualityData && { karma: system.karma, isNegative: system.kind === "negative" }),
      ...(system instanceof LanguageData && { level: system.level }),
      ...(system instanceof SpellData && { alchemical: system.alchemical, teacher: system.teacher }),
    },
  ];
}

/** The fields that need a pass over all the character's gear are getters, so they are computed only when read. */
export function assetsFromData({ parent: actor, nuyen, karma, reputation, heat, vehicle }: ActorData): CharacterAssets {
  const systems: unknown[] = actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ system }) => system);
  const physical = systems.filter(isPhysical);
  return {
    nuyen,
    karma,
    reputation,
    heat,
    factions: systems.filter((system) => system instanceof FactionData).map(({ faction }) => faction),
    contacts: systems.filter((system) => system instanceof ContactData).map(({ contact }) => contact),
    sins: systems.filter((system) => system instanceof SinData).map(({ sin }) => sin),
    lifestyles: systems.filter((system) => system instanceof LifestyleData).map(({ lifestyle }) => lifestyle),
    get upkeep() {
      return gearOf(actor).flatMap(({ parent, monthly, isInUse }) => partIf(parent.name, isInUse ? monthly : 0));
    },
    get hosts() {
      return physical.map((system) => ({ ...system.asHost, spares: () => system.spares }));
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
      return systems.flatMap(learnedOf);
    },
    get stacks() {
      return new Map(physical.flatMap(({ stack, stock }) => (stack ? [[stack, stock]] : [])));
    },
  };
}

export function elementalProtectionsOf(actor: Actor.Implementation): ElementalProtection[] {
  return gearOf(actor).flatMap((system) => {
    const { status, uses, used } = system.ward;
    return status && used < uses && system.isInUse ? [{ status, used, name: system.parent.name, ...system.place }] : [];
  });
}

function tradeItemOf({ system, name }: Item.Implementation): TradeItem {
  if (!isPhysical(system)) throw new Refusal(phrase("SR6.Invalid.notGoods", { name }));
  return system.goods;
}

export function shopItemOf(item: Item.Implementation | VehicleData): ShopItem {
  if (item instanceof VehicleData) return { goods: item.goods, owner: null, variant: () => item.goods };
  const { system } = item;
  return {
    goods: tradeItemOf(item),
    owner: item.actor?.items.has(item.id ?? "") ? item.actor.uuid : null,
    ratings: isPhysical(system) ? system.ratings : undefined,
    variant(changes) {
      const source = foundry.utils.mergeObject(portableSource(item), { system: withoutUndefined(changes) });
      return tradeItemOf(Item.implementation.fromSource(itemSource(source)));
    },
  };
}
