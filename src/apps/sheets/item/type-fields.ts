// The fields of the item types that have only a few of their own.

import { AugmentationData, WARE_KINDS } from "../../../data/gear/augmentation";
import { AccessoryData, GearData } from "../../../data/gear/gear";
import { LicenseData, LifestyleData, SinData } from "../../../data/gear/sin-license-lifestyle";
import type { ItemData } from "../../../data/items/common";
import { LanguageData, QualityData } from "../../../data/items/quality-knowledge-language";
import { ContactData, FactionData } from "../../../data/social/contact-faction";
import { LANGUAGE_LEVELS } from "../../../rules/actions/test-actions";
import { GEAR_USES } from "../../../rules/combat/healing/medicine";
import { phrase } from "../../../rules/core/text";
import { GRADES } from "../../../rules/gear/implants";
import { ACCESSORY_CATEGORIES, AUGMENTATION_CATEGORIES, GEAR_CATEGORIES } from "../../../rules/gear/item-types";
import { QUALITY_KINDS } from "../../../rules/items/item-types";
import { checkField, localizedChoices, numberField, selectField, textField, type Field } from "../../common/fields";

function categoryField(category: string, known: string[]): Field {
  return selectField(
    "system.category",
    "SR6.Item.category",
    category,
    localizedChoices(known, "SR6.Category", "SR6.None"),
  );
}

function augmentationFields({ _source: own }: AugmentationData): Field[] {
  return [
    selectField("system.grade", "SR6.Dialog.grade", own.grade, localizedChoices(GRADES, "SR6.Grade")),
    textField("otherGrade", "SR6.Item.otherGrade", ""),
    numberField("system.essence", "SR6.Target.essence", own.essence, "essence"),
    selectField("system.kind", "SR6.Item.kind", own.kind, localizedChoices(WARE_KINDS, "SR6.WareKind")),
    categoryField(own.category, AUGMENTATION_CATEGORIES),
    textField("system.exclusive", "SR6.Item.exclusive", own.exclusive.join(", "), { wide: true }),
  ];
}

/** The fields of a SIN or a license. `root` is the path of its data in the form. Only the GM can mark it as burned. */
export function sinOrLicenseFields(system: SinData | LicenseData, root: string): Field[] {
  const flags = game.user.isGM ? (["burned", "told"] as const) : [];
  return [
    system instanceof SinData
      ? checkField(`${root}.real`, phrase("SR6.Item.real"), system.real)
      : textField(`${root}.covers`, "SR6.Item.covers", system.covers),
    ...flags.map((key) => checkField(`${root}.${key}`, phrase(`SR6.Item.${key}`), system[key])),
  ];
}

function lifestyleFields({ sin, parent }: LifestyleData): Field[] {
  const sins =
    parent.actor?.items
      .filter(({ type }) => type === "sin")
      .map(({ id, name }) => ({ value: id ?? "", label: name })) ?? [];
  const linked = sins.some(({ value }) => value === sin) ? sin : "";
  return [selectField("system.sin", "SR6.Item.linkedSin", linked, [...localizedChoices([], "", "SR6.None"), ...sins])];
}

function contactFields({ _source: own }: ContactData): Field[] {
  return [
    textField("system.role", "SR6.Item.role", own.role),
    numberField("system.connection", "SR6.Item.connection", own.connection, "contact"),
    numberField("system.loyalty", "SR6.Item.loyalty", own.loyalty, "contact"),
    checkField("system.police", phrase("SR6.Item.police"), own.police),
  ];
}

function qualityFields({ _source: own }: QualityData): Field[] {
  return [
    selectField("system.kind", "SR6.Item.kind", own.kind, localizedChoices(QUALITY_KINDS, "SR6.QualityKind")),
    numberField("system.karma", "SR6.Sheet.karma", own.karma, "count"),
  ];
}

export function typeFields(system: ItemData): Field[] {
  if (system instanceof AugmentationData) return augmentationFields(system);
  if (system instanceof SinData || system instanceof LicenseData) return sinOrLicenseFields(system, "system");
  if (system instanceof LifestyleData) return lifestyleFields(system);
  if (system instanceof ContactData) return contactFields(system);
  if (system instanceof QualityData) return qualityFields(system);
  if (system instanceof FactionData) return [numberField("system.heat", "SR6.Sheet.heat", system.heat)];
  if (system instanceof AccessoryData) return [categoryField(system.category, ACCESSORY_CATEGORIES)];
  if (system instanceof LanguageData)
    return [
      selectField("system.level", "SR6.Item.level", system.level, localizedChoices(LANGUAGE_LEVELS, "SR6.Level")),
    ];
  if (!(system instanceof GearData)) return [];
  return [
    categoryField(system.category, GEAR_CATEGORIES),
    selectField("system.use", "SR6.Item.use", system.use, localizedChoices(GEAR_USES, "SR6.Use", "SR6.None")),
    ...(system.use === "medkit"
      ? [numberField("system.suppliesUsed", "SR6.Item.suppliesUsed", system.suppliesUsed, "count")]
      : []),
  ];
}
