// The fields of an item sheet. They hold the stored values, never the values after a rating or an effect has been applied.

import { ArmorData } from "../../../data/combat/armor";
import { WeaponData } from "../../../data/combat/weapon";
import { AugmentationData } from "../../../data/gear/augmentation";
import { LifestyleData } from "../../../data/gear/sin-license-lifestyle";
import type { ItemData } from "../../../data/items/common";
import { isPhysical, type PhysicalData } from "../../../data/items/physical";
import { FocusData } from "../../../data/magic/focus";
import { PreparationData } from "../../../data/magic/spells";
import { TRACKS } from "../../../rules/character/monitors";
import { SKILLS } from "../../../rules/character/skills";
import { AMMO_TYPES } from "../../../rules/combat/ammunition";
import { ARMOR_SLOTS, PAYLOADS, RATING_ATTRIBUTES } from "../../../rules/combat/item-types";
import { ELEMENTS, FEEDS, FIRING_MODES, WEAPON_KINDS } from "../../../rules/combat/weapon";
import { RANGES } from "../../../rules/core/range";
import { phrase } from "../../../rules/core/text";
import { LEGALITIES } from "../../../rules/items/trade-item";
import { munitionSections } from "../../combat/ammo-explosive-toxin-fields";
import {
  checkboxListFields,
  checkField,
  localizedChoices,
  numberField,
  ratingRange,
  selectField,
  textField,
  type FieldSection,
} from "../../common/fields";
import { magicSections, ratingLabel } from "../../magic/magic-fields";
import { electronicsSections, matrixSections } from "../../matrix/matrix-fields";
import { specializationName, specializationSuggestions } from "../actor/specializations";
import { choiceFields } from "./choice-fields";
import { withRatingScaling } from "./rating-fields";
import { typeFields } from "./type-fields";

function weaponSections({ _source: own, bounds }: WeaponData): FieldSection[] {
  return [
    {
      label: "SR6.Item.attack",
      fields: [
        selectField("system.kind", "SR6.Item.kind", own.kind, localizedChoices(WEAPON_KINDS, "SR6.WeaponKind")),
        selectField("system.skill", "SR6.Item.skill", own.skill, localizedChoices(SKILLS, "SR6.Skill")),
        textField("system.specialization", "SR6.Dialog.specialization", specializationName(own.specialization), {
          suggestions: specializationSuggestions(own.skill),
        }),
        numberField("system.damage.value", "SR6.Target.damage", own.damage.value, "rating", true),
        selectField(
          "system.damage.type",
          "SR6.Item.damageType",
          own.damage.type,
          localizedChoices(TRACKS, "SR6.Track"),
        ),
        selectField(
          "system.damage.element",
          "SR6.Item.element",
          own.damage.element,
          localizedChoices(ELEMENTS, "SR6.Element", "SR6.None"),
        ),
      ],
    },
    {
      label: "SR6.Target.attackRating",
      fields: [
        ...RANGES.map((range) =>
          numberField(`system.attackRatings.${range}`, `SR6.Range.${range}`, own.attackRatings[range], "rating", true),
        ),
        selectField(
          "system.ratingAttribute",
          "SR6.Item.ratingAttribute",
          own.ratingAttribute,
          localizedChoices(RATING_ATTRIBUTES, "SR6.Attribute", "SR6.None"),
        ),
        numberField("system.maxRange", "SR6.Item.maxRange", own.maxRange, "distance", true),
      ],
    },
    {
      label: "SR6.Item.ammunition",
      fields: [
        {
          ...numberField("system.ammo.value", "SR6.Item.loaded", own.ammo.value, "count"),
          range: { min: 0, max: bounds.ammo ?? own.ammo.max },
        },
        numberField("system.ammo.max", "SR6.Item.holds", own.ammo.max, "count"),
        selectField(
          "system.ammo.feed",
          "SR6.Item.feed",
          own.ammo.feed,
          localizedChoices(FEEDS, "SR6.Feed", "SR6.None"),
        ),
        selectField("system.ammo.type", "SR6.Item.ammoType", own.ammo.type, localizedChoices(AMMO_TYPES, "SR6.Ammo")),
        selectField(
          "system.payload",
          "SR6.Item.payload",
          own.payload,
          localizedChoices(PAYLOADS, "SR6.Payload", "SR6.None"),
        ),
        textField("system.category", "SR6.Item.category", own.category),
        ...checkboxListFields("modes", FIRING_MODES, "SR6.Mode", own.modes),
      ],
    },
  ];
}

function armorSections({ _source: { slot, defenseRating } }: ArmorData): FieldSection[] {
  const fields = [
    numberField("system.defenseRating", "SR6.Target.defenseRating", defenseRating),
    selectField("system.slot", "SR6.Item.slot", slot, localizedChoices(ARMOR_SLOTS, "SR6.Slot")),
  ];
  return [{ label: "TYPES.Item.armor", fields }];
}

function ownSections(system: ItemData): FieldSection[] {
  if (system instanceof WeaponData) return weaponSections(system);
  if (system instanceof ArmorData) return armorSections(system);
  const fields = typeFields(system);
  if (fields.length > 0) return [{ label: `TYPES.Item.${system.parent.type}`, fields }];
  return [...munitionSections(system), ...magicSections(system), ...matrixSections(system)];
}

function inventorySection(system: PhysicalData): FieldSection {
  const own = system._source;
  const price = numberField("system.price", "SR6.Item.price", own.price, "price");
  const isMagical = system instanceof FocusData || system instanceof PreparationData;
  const fields =
    system instanceof LifestyleData
      ? [price, numberField("system.quantity", "SR6.Item.months", own.quantity, "count")]
      : [
          numberField("system.quantity", "SR6.Item.quantity", own.quantity, "count"),
          price,
          numberField("system.availability", "SR6.Item.availability", own.availability),
          selectField(
            "system.legality",
            "SR6.Item.legality",
            own.legality,
            localizedChoices(LEGALITIES, "SR6.Legality"),
          ),
          numberField("system.concealability", "SR6.Target.concealability", own.concealability, "rating", true),
          numberField("system.monthly", "SR6.Item.monthly", own.monthly, "money"),
          checkField(
            "system.equipped",
            phrase(system instanceof AugmentationData ? "SR6.Sheet.installed" : "SR6.Item.equipped"),
            own.equipped,
          ),
          ...(isMagical ? [] : [checkField("system.wireless", phrase("SR6.Item.wireless"), own.wireless)]),
        ];
  return { label: "SR6.Item.owning", fields };
}

export function itemSections(system: ItemData): FieldSection[] {
  const { rating, source, reminder } = system._source;
  const rated = ratingLabel(system);
  const general = [
    ...(rated ? [{ ...numberField("system.rating", rated, rating, "rating", true), range: ratingRange(system) }] : []),
    ...choiceFields(system, "system"),
    textField("system.source.book", "SR6.Item.book", source.book),
    numberField("system.source.page", "SR6.Item.page", source.page, "count", true),
    textField("system.reminder", "SR6.Item.reminder", reminder, { wide: true }),
  ];
  return withRatingScaling(system, [
    { label: "SR6.Item.general", fields: general },
    ...ownSections(system),
    ...(isPhysical(system) ? [inventorySection(system), ...electronicsSections(system)] : []),
  ]);
}
