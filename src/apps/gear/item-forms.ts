// The forms of gear, accessories, augmentations, SINs, licenses and lifestyles.

import type { AugmentationData } from "../../data/gear/augmentation";
import type { AccessoryData, GearData } from "../../data/gear/gear";
import type { LicenseData, LifestyleData, SinData } from "../../data/gear/sin-license-lifestyle";
import { itemsOfType } from "../../data/items/models";
import { GRADES, knownGrade } from "../../rules/gear/implants";
import { blankChoice, localizedChoices, textField } from "../common/fields";
import { burnedFields, TRADE_FIELDS, type GearForm } from "./physical-form";

export const gear: GearForm<GearData> = {
  fields: ({ use }) => [["category", "SR6.Category"], ["use", "SR6.Use"], use === "medkit" && "suppliesUsed"],
};

export const accessory: GearForm<AccessoryData> = { fields: () => [["category", "SR6.Category"]] };

export const augmentation: GearForm<AugmentationData> = {
  fields: () => [
    ["grade", { choices: localizedChoices(GRADES, "SR6.Grade") }],
    textField("otherGrade", "SR6.Item.otherGrade", ""),
    "essence",
    ["kind", "SR6.WareKind"],
    ["category", "SR6.Category"],
    "exclusive",
  ],
  owning: [...TRADE_FIELDS, ["equipped", { label: "SR6.Sheet.installed" }], "wireless"],
  read(formData: { otherGrade?: string }) {
    const grade = formData.otherGrade?.trim();
    delete formData.otherGrade;
    if (grade) foundry.utils.setProperty(formData, "system.grade", knownGrade(grade) ?? grade);
  },
};

export const sin: GearForm<SinData> = { fields: () => ["real", ...burnedFields()], mods: "list" };

export const license: GearForm<LicenseData> = { fields: () => ["covers", ...burnedFields()], mods: "list" };

export const lifestyle: GearForm<LifestyleData> = {
  fields({ sin: linked, parent: { actor } }) {
    const sins = itemsOfType(actor, "sin").map(({ parent }) => ({ value: parent.id ?? "", label: parent.name }));
    const value = sins.some((one) => one.value === linked) ? linked : "";
    return [["sin", { choices: [blankChoice(), ...sins], value }]];
  },
  owning: ["price", ["quantity", { label: "SR6.Item.months" }]],
  mods: "none",
};
