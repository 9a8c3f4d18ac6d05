// What the Item Piles module needs to know of our items.

import * as v from "valibot";
import { isPhysical, PhysicalData } from "../../data/items/physical";
import { itemPiles, itemSource } from "../../foundry/casts";
import { isItem } from "../../foundry/documents";
import { warn } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../rules/core/text";

/** The types that hold no add-ons, and are alike enough to stack. */
const STACKING = ["ammo", "explosive", "toxin"];

/** Item Piles adds to a stack of two or more whatever its type, so an item with add-ons is made unlike any other. */
const FITTED = `flags.${SYSTEM_ID}.fitted`;

function hasAddOns(source: object): boolean {
  return Object.keys(foundry.utils.getProperty(source, "system.addOns") ?? {}).length > 0;
}

function makeUnstackable(source: object): object {
  if (hasAddOns(source)) foundry.utils.setProperty(source, FITTED, foundry.utils.randomID());
  return source;
}

const Piece = v.looseObject({ _id: v.string(), name: v.string() });
const Giving = v.object({ itemDeltas: v.array(v.object({ item: Piece })) });
const Receiving = v.object({ itemsToUpdate: v.array(Piece) });

/**
 * Stops Item Piles from stacking an item that has add-ons. It adds an item to any stack with the same id, such as the
 * merchant's stack that it was bought from. It also finds the giver's item by that id, so `makeUnstackable` cannot change
 * the id. When it combines several piles, `given` has one value for each.
 */
function refuseMerging(_giver: unknown, given: unknown, _receiver: unknown, received: unknown): boolean {
  const arriving = [given].flat().flatMap((one) => (v.is(Giving, one) ? one.itemDeltas.map(({ item }) => item) : []));
  const stack = (v.is(Receiving, received) ? received.itemsToUpdate : []).find(
    (held) => hasAddOns(held) || arriving.some((item) => item._id === held._id && hasAddOns(item)),
  );
  if (stack) warn(phrase("SR6.Refusal.mergeFitted", { name: stack.name }));
  return !stack;
}

/** The full price of an item or of an item's data. The stored price leaves out the rating, the grade and the add-ons. */
function priceOf(item: unknown): number {
  const { system }: { system: unknown } = isItem(item) ? item : Item.implementation.fromSource(itemSource(item));
  return isPhysical(system) ? system.goods.price : 0;
}

export function registerItemPiles(): void {
  const models = Object.entries(CONFIG.Item.dataModels);
  const goods = models.flatMap(([type, { prototype }]) => (prototype instanceof PhysicalData ? type : []));
  const unsold = models.map(([type]) => type).filter((type) => type === "lifestyle" || !goods.includes(type));
  for (const move of ["TransferItems", "TransferAllItems", "TransferEverything", "TradeItems"] as const)
    Hooks.on(`item-piles-pre${move}`, refuseMerging);
  itemPiles()?.addSystemIntegration({
    // A higher version replaces what a GM has typed into its settings.
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: "character",
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armor",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [{ path: "type", filters: unsold.join() }],
    ITEM_SIMILARITIES: ["name", "type", "system.rating", "system.choice", "system.grade", FITTED],
    UNSTACKABLE_ITEM_TYPES: goods.filter((type) => !STACKING.includes(type)),
    ITEM_TRANSFORMER: makeUnstackable,
    ITEM_COST_TRANSFORMER: priceOf,
    CURRENCIES: [
      {
        type: "attribute",
        name: "SR6.Screen.nuyen",
        img: "icons/svg/coins.svg",
        abbreviation: "{#}¥",
        data: { path: "system.nuyen" },
        primary: true,
        exchangeRate: 1,
      },
    ],
  });
}
