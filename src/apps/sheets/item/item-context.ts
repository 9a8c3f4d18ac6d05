// Builds the template context of an item's sheet. Its fields hold the stored values, never the values after a rating or an
// effect has been applied.

import type { ItemData } from "../../../data/items/common";
import { localize } from "../../../foundry/localize";
import type { Text } from "../../../rules/core/text";
import { COMMON_FIELDS } from "../../../rules/items/common-fields";
import { sourceLabel } from "../../books/books";
import { ratingRange, type FieldSection } from "../../common/fields";
import { fieldsBeyond, sectionsOf } from "../../common/schema-fields";
import type { Maybe } from "../../common/templates";
import { enrichForUser, viewOfEffects, type EffectView, type Sheet, type Tabs } from "../common";
import { choiceFields } from "./choice-fields";
import { describeChoice } from "./item-choices";
import { itemDetails, itemSummary } from "./item-summary";
import { behaviourSections, modifierFields, type ModifierView } from "./modifier-fields";
import { ratingSection, withRatingScaling } from "./rating-fields";
import { isCast, type ItemForm } from "./registry";

interface ItemContext {
  description: string;
  tabs: Tabs;
  facts: Text[];
  page: string;
  uses: Maybe<{ id: string; label: string }[]>;
  note: Maybe<string>;
  sections: FieldSection[];
  addOns: ReturnType<NonNullable<ItemForm["addOns"]>>;
  modifierNote: Maybe<string>;
  modifiers: ModifierView[];
  behaviour: FieldSection[];
  effects: EffectView[];
}

function detailSections(system: ItemData, form: ItemForm): FieldSection[] {
  const label = form.ratingLabel?.(system) ?? "SR6.Item.rating";
  const sections = sectionsOf(system, {
    "SR6.Item.general": [
      label && ["rating", { label, range: ratingRange(system) }],
      ...choiceFields(system, "system"),
      "source",
      ["reminder", { wide: true }],
    ],
    [`TYPES.Item.${system.parent.type}`]: form.fields?.(system) ?? fieldsBeyond(system, COMMON_FIELDS),
    ...form.sections?.(system),
  });
  return withRatingScaling(system, sections);
}

export async function itemContext(
  sheet: Sheet<Item.Implementation>,
  system: ItemData,
  form: ItemForm,
  tabs: Tabs,
): Promise<ItemContext> {
  const item = sheet.document;
  const [description] = await Promise.all([enrichForUser(system.description, item), describeChoice(system).load?.()]);
  const { addOns: _addOnsTab, ...otherTabs } = tabs;
  const [sections, addOns, modifiers] = [
    detailSections(system, form),
    form.addOns?.(system),
    modifierFields(system, form),
  ];
  const fields = [...sections, ...(addOns ? addOns.sections : []), ...modifiers].flatMap((section) => section.fields);
  return {
    description,
    tabs: addOns ? tabs : otherTabs,
    facts: [...itemSummary(system), ...itemDetails(system)],
    page: sourceLabel(system.source),
    uses:
      item.actor?.isOwner && !item.pack && system.actions().map(({ id, label }) => ({ id, label: localize(label) })),
    note: form.note?.(system),
    sections: system.rating === null ? sections : [...sections, ratingSection(system, fields, form.alwaysPerRating)],
    addOns,
    modifierNote: form.modifierNote?.(system) || (isCast(system) && "SR6.Modifier.castNote"),
    modifiers,
    behaviour: behaviourSections(system, form),
    effects: viewOfEffects(sheet),
  };
}
