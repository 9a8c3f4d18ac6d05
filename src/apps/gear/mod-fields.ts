// The fields for an item's installed mods, for the mods that it accepts, and for where it can itself be installed.

import { WeaponData } from "../../data/combat/weapon";
import { LicenseData, SinData } from "../../data/gear/sin-license-lifestyle";
import type { InstalledAddOn, PhysicalData } from "../../data/items/physical";
import { phrase } from "../../rules/core/text";
import { PROTECTED_STATUSES } from "../../rules/items/common-fields";
import { HOUSINGS, MOUNTS, OWN_HOUSINGS, usualMounts } from "../../rules/items/mods";
import {
  checkboxListFields,
  checkField,
  localizedChoices,
  numberField,
  ratingRange,
  selectField,
  type Field,
  type FieldSection,
} from "../common/fields";
import { choiceFields } from "../sheets/item/choice-fields";
import { withRatingScaling } from "../sheets/item/rating-fields";
import { sinOrLicenseFields } from "../sheets/item/type-fields";

/** The fields of an installed mod that change in play. To edit the rest, the user removes the mod and opens its own sheet. */
export function addOnFields({ id, mount, builtIn, system }: InstalledAddOn): Field[] {
  const root = `system.addOns.${id}.item.system`;
  const { rating, mountsOn, ward, wireless, active } = system;
  const isPaper = system instanceof LicenseData;
  const fields = [
    rating !== null && { ...numberField(`${root}.rating`, "SR6.Item.rating", rating), range: ratingRange(system) },
    !builtIn &&
      mountsOn.length > 1 &&
      selectField(`system.addOns.${id}.mount`, "SR6.Item.mount", mount, localizedChoices(mountsOn, "SR6.Mount")),
    ...choiceFields(system, root),
    ...(isPaper ? sinOrLicenseFields(system, root) : []),
    ward.status !== "" && numberField(`${root}.ward.used`, "SR6.Item.wardUsed", ward.used),
    system.hasSwitch && checkField(`${root}.active`, phrase("SR6.Item.active"), active),
    !isPaper && checkField(`${root}.wireless`, phrase("SR6.Item.wireless"), wireless),
    !isPaper && game.user.isGM && checkField(`system.addOns.${id}.builtIn`, phrase("SR6.Item.builtIn"), builtIn),
  ];
  return fields.filter((field) => field !== false);
}

function mountFields({ kind, category, _source: own }: WeaponData): Field[] {
  return MOUNTS.map((mount) => ({
    ...numberField(`system.mounts.${mount}`, `SR6.Mount.${mount}`, own.mounts[mount], "rating", true),
    placeholder: String(usualMounts(kind, category)[mount]),
  }));
}

export function modSections(system: PhysicalData): FieldSection[] {
  if (system instanceof SinData || system instanceof LicenseData) return [];
  const own = system._source;
  const asHost = [
    ...(system instanceof WeaponData ? mountFields(system) : []),
    numberField("system.capacity", "SR6.Item.capacity", own.capacity),
    selectField(
      "system.housing",
      "SR6.Item.housing",
      own.housing,
      localizedChoices(OWN_HOUSINGS, "SR6.Housing", "SR6.None"),
    ),
  ];
  const asAddOn = [
    numberField("system.capacityCost", "SR6.Item.capacityCost", own.capacityCost),
    checkField("system.needsHost", phrase("SR6.Item.needsHost"), own.needsHost),
    ...checkboxListFields("mountsOn", MOUNTS, "SR6.Mount", own.mountsOn),
  ];
  const ward = [
    selectField(
      "system.ward.status",
      "SR6.Item.wardStatus",
      own.ward.status,
      localizedChoices(PROTECTED_STATUSES, "SR6.Status", "SR6.None"),
    ),
    numberField("system.ward.uses", "SR6.Item.wardUses", own.ward.uses),
    numberField("system.ward.used", "SR6.Item.wardUsed", own.ward.used),
  ];
  return withRatingScaling(system, [
    { label: "SR6.Item.asHost", fields: asHost },
    { label: "SR6.Item.asAddOn", fields: asAddOn },
    { label: "SR6.Item.fitsIn", fields: checkboxListFields("fitsIn", HOUSINGS, "SR6.Housing", own.fitsIn) },
    { label: "SR6.Item.ward", fields: ward },
  ]);
}
