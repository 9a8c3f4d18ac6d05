// What the descriptions of all physical item types share: quantity, price, mods and electronics.

import type { ItemSystem } from "../../data/items/models";
import { modParentFor, nestedAddOnsOf, type PhysicalData } from "../../data/items/physical";
import { storedAs } from "../../foundry/casts";
import { characterOf } from "../../play/actions/participants";
import { matrixBoxes } from "../../rules/character/persona";
import { phrase, type Text } from "../../rules/core/text";
import { describeAvailability } from "../../rules/gear/trade-item";
import { isItemType, isPhysicalType, itemTypes, type ItemType } from "../../rules/items/item-types";
import { capacityUsed, modIssuesOf } from "../../rules/items/mods";
import { concealmentThreshold } from "../../rules/social/concealment";
import { joinWithDots, type Maybe } from "../common/templates";
import type { UnfoldedRow } from "../sheets/actor/row-types";
import { itemSummary } from "../sheets/item/item-summary";
import { registerItemSheet, type ItemDescription } from "../sheets/item/registry";
import { modRowOf } from "./mod-rows";
import type { GearForm } from "./physical-form";

interface GearDescription<Data extends PhysicalData = PhysicalData> extends ItemDescription<Data> {
  /** The language keys for the item in use and out of use, or false if that cannot be switched. */
  states?: [on: string, off: string] | false;
  /** True if the item's row has a wireless switch. */
  hasWireless?: boolean;
  /** What its owner can do with the item. The default is to give, fence and conceal it. */
  deals?: string[];
  quantity?(system: Data): Text;
  /** What the details end in, in place of the price and availability. */
  costs?(system: Data): Text[];
  form?(): Promise<GearForm<Data>>;
}

function gearSummary(system: PhysicalData): Maybe<Text>[] {
  const { matrix, deviceRating, outage, capacity, ward } = system;
  return [
    matrix.damage > 0 &&
      phrase("SR6.MatrixItem.damageFigure", { damage: matrix.damage, boxes: matrixBoxes(deviceRating) }),
    outage,
    capacity > 0 && phrase("SR6.Sheet.capacityFigure", { used: capacityUsed(system.asModParent), capacity }),
    ward.status && phrase("SR6.Sheet.wardFigure", { count: Math.max(0, ward.uses - ward.used) }),
  ];
}

function costsOf({ goods, monthly }: PhysicalData): Maybe<Text>[] {
  return [
    phrase("SR6.Money.nuyen", { amount: goods.price }),
    monthly > 0 && phrase("SR6.Sheet.monthlyFigure", { amount: monthly }),
    describeAvailability(goods),
  ];
}

function unfoldedGear(system: PhysicalData, deals = ["give", "fence", "conceal"]): Partial<UnfoldedRow> {
  const { actor } = system.parent;
  const threshold = deals.includes("conceal") && concealmentThreshold(system.goods, characterOf(actor)).total;
  const parents = actor?.items.filter((item) => item !== system.parent && !!modParentFor(item.system, system));
  return {
    facts: threshold === false ? [] : [phrase("SR6.Detail.concealability", { threshold })],
    counted: system.stack !== undefined,
    deals: deals.map((deal) => ({ id: `gear.${deal}`, label: `SR6.Deal.${deal}` })),
    parents: parents?.sort((a, b) => a.sort - b.sort).map(({ id, name }) => ({ id, name })),
  };
}

/** Registers an item type that is bought and carried. Its description is added to what all gear has. */
export function registerGearSheet<Type extends ItemType>(
  type: Type,
  description: GearDescription<ItemSystem<Type> & PhysicalData>,
): void {
  const own = storedAs<GearDescription>(description);
  const { states = ["SR6.Item.equipped", "SR6.Sheet.stowed"] } = own;
  const gear: ItemDescription<PhysicalData> = {
    tab: "gear",
    ...own,
    summary: (system, isGM) => [
      ...(own.summary?.(system, isGM) ?? []),
      ...gearSummary(system),
      own.quantity?.(system) ?? (system.quantity !== 1 && `×${system.quantity}`),
    ],
    details: (system) => [...(own.details?.(system) ?? []), ...(own.costs?.(system) ?? costsOf(system))],
    contents: (system) => system.installedAddOns.map((mod) => mod.system.parent.name),
    issues: (system) => [...modIssuesOf(system.asModParent), ...(own.issues?.(system) ?? [])],
    row: (system, actions, isUnfolded) => ({
      ...(system.needsHost && { figures: joinWithDots([...itemSummary(system), phrase("SR6.Sheet.unfitted")]) }),
      stowed: !system.isInUse,
      state: { label: !system.needsHost && states && states[system.equipped ? 0 : 1], pressed: system.equipped },
      wireless: own.hasWireless && { on: system.wireless },
      // Built-in mods would only lengthen the list, so they show only when the row is expanded.
      mods: nestedAddOnsOf(system).flatMap((mod) => (isUnfolded || !mod.builtIn ? modRowOf(mod, actions) : [])),
      ...own.row?.(system, actions, isUnfolded),
    }),
    unfolded: (system) => unfoldedGear(system, own.deals),
    async form() {
      const [{ physicalForm }, form = {}] = await Promise.all([import("./physical-form"), own.form?.()]);
      return physicalForm(form);
    },
  };
  registerItemSheet(type, storedAs(gear));
}

// A physical type is listed and edited as plain gear until it registers a description of its own.
for (const type of itemTypes.keys()) if (isItemType(type) && isPhysicalType(type)) registerGearSheet(type, {});
