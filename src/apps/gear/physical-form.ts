// What the forms of all physical item types share: price and quantity, electronics, and mods.

import { systemOf } from "../../data/items/models";
import { nestedAddOnsOf, type InstalledAddOn, type PhysicalData } from "../../data/items/physical";
import { itemSource } from "../../foundry/casts";
import { isItem } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { confirmWaiver } from "../../play/commit/waive-locks";
import { installAddOn, refusalsForItemChange, uninstallAddOn } from "../../play/gear/install-mods";
import { shopItemAt } from "../../play/gear/trade";
import { phrase } from "../../rules/core/text";
import { PHYSICAL_FIELDS } from "../../rules/items/common-fields";
import { dragDataOf, isDoubleClick } from "../common/dom";
import { checkField, localizedChoices, parseAt, ratingRange, selectField, type Field } from "../common/fields";
import { fieldsBeyond, fieldsOf, sectionsOf, type FieldEntry, type SectionEntries } from "../common/schema-fields";
import { confirmDeletion, editableHandlers } from "../sheets/common";
import { choiceFields, parseItemChoice } from "../sheets/item/choice-fields";
import { withRatingScaling } from "../sheets/item/rating-fields";
import type { ItemForm } from "../sheets/item/registry";
import { modRowOf } from "./mod-rows";

export interface GearForm<Data extends PhysicalData = PhysicalData> extends ItemForm<Data> {
  /** In place of the usual fields for quantity, price and state. */
  owning?: FieldEntry<Data>[];
  /** The fields for the item's own mounts. */
  mounts?(system: Data): FieldEntry<Data>[];
  /** True if the type's own fields include the Device Rating. */
  hasDeviceRating?: boolean;
  /** "none" for a type with no Add-ons tab, and "list" for one whose tab only lists what is installed. */
  mods?: "none" | "list";
}

export const TRADE_FIELDS = [
  "quantity",
  "price",
  "availability",
  ["legality", "SR6.Legality"],
  "concealability",
  "monthly",
] as const;

export const ICON_FIELDS = ["matrix.silent", ["matrix.note", { wide: true }]] as const;

export function deviceRatingField(system: PhysicalData): ["matrix.rating", { placeholder: string }] {
  return ["matrix.rating", { placeholder: system._source.matrix.rating === null ? String(system.deviceRating) : "" }];
}

/** The fields of a SIN or a license that only the GM can change. */
export function burnedFields(): ("burned" | "told")[] {
  return game.user.isGM ? ["burned", "told"] : [];
}

/** The fields of an installed mod that change in play. To edit the rest, the user removes the mod and opens its own sheet. */
function installedFields({ id, mount, builtIn, system }: InstalledAddOn): Field[] {
  const root = `system.addOns.${id}.item.system`;
  const mounts = builtIn ? [] : localizedChoices(system.mountsOn, "SR6.Mount");
  const license = systemOf(system.parent, "license");
  const rating = { label: "SR6.Item.rating", optional: false, placeholder: "", range: ratingRange(system) };
  const fields: FieldEntry<PhysicalData>[] = [
    system.rating !== null && ["rating", rating],
    mounts.length > 1 && selectField(`system.addOns.${id}.mount`, "SR6.Item.mount", mount, mounts),
    ...choiceFields(system, root),
    ...(license ? fieldsOf(license, ["covers", ...burnedFields()], root) : []),
    system.ward.status && "ward.used",
    system.hasSwitch && "active",
    !license && "wireless",
    !license && game.user.isGM && checkField(`system.addOns.${id}.builtIn`, phrase("SR6.Item.builtIn"), builtIn),
  ];
  return fieldsOf(system, fields, root);
}

function modFields(system: PhysicalData, own: GearForm): SectionEntries<PhysicalData> {
  return {
    "SR6.Item.asHost": [...(own.mounts?.(system) ?? []), "capacity", ["housing", "SR6.Housing"]],
    "SR6.Item.asAddOn": ["capacityCost", "needsHost", ["mountsOn", "SR6.Mount"]],
    "SR6.Item.fitsIn": [["fitsIn", "SR6.Housing"]],
    "SR6.Item.ward": [["ward.status", "SR6.Status"], "ward.uses", "ward.used"],
  };
}

/** Adds what all gear has to a type's own form. */
export function physicalForm(own: GearForm): ItemForm<PhysicalData> {
  return {
    fields: (system) => fieldsBeyond(system, PHYSICAL_FIELDS),
    ...own,
    sections: (system) => ({
      ...own.sections?.(system),
      "SR6.Item.owning": own.owning ?? [...TRADE_FIELDS, "equipped", "wireless"],
      "SR6.MatrixItem.matrix": system.icon && [
        !own.hasDeviceRating && deviceRatingField(system),
        "matrix.damage",
        ["matrix.state", { names: "SR6.DeviceState", blank: "SR6.DeviceState.working" }],
        "matrix.apart",
        ...ICON_FIELDS,
      ],
    }),
    modifierFlags: [...(own.modifierFlags ?? []), "wireless"],
    addOns: (system) =>
      own.mods !== "none" && {
        mods: nestedAddOnsOf(system).map((mod) => ({ ...modRowOf(mod), fields: installedFields(mod) })),
        sections: own.mods === "list" ? [] : withRatingScaling(system, sectionsOf(system, modFields(system, own))),
      },
    read(formData, system) {
      own.read?.(formData, system);
      for (const mod of nestedAddOnsOf(system))
        parseAt(formData, `system.addOns.${mod.id}.item.system.choice`, (typed) => parseItemChoice(mod.system, typed));
    },
    // A new rating or grade may exceed the parent item's capacity, or use up the owner's Essence.
    async mayUpdate(item, changes) {
      const after = Item.implementation.fromSource(itemSource(foundry.utils.mergeObject(item.toObject(), changes)));
      return (await tryOrNotify(() => confirmWaiver(refusalsForItemChange(item.actor, after, item)))) === true;
    },
    clicks: {
      ...own.clicks,
      ...editableHandlers({
        unfit: async ({ document: item }, { addOn = "", name = "" }, event) =>
          !isDoubleClick(event) && (item.actor || (await confirmDeletion(name))) && uninstallAddOn(item, addOn),
      }),
    },
    async onDrop(item, event) {
      const { type, uuid } = dragDataOf(event);
      const mod = type === "Item" && typeof uuid === "string" && (await shopItemAt(uuid));
      if (isItem(mod)) await installAddOn(item, mod);
    },
  };
}
