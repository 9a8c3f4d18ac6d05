// Builds the template context of an item's sheet.

import type { ItemData } from "../../../data/items/common";
import { isPhysical } from "../../../data/items/physical";
import { PreparationData } from "../../../data/magic/spells";
import { localize } from "../../../foundry/localize";
import { sourceLabel } from "../../books/books";
import { addOnFields, modSections } from "../../gear/mod-fields";
import { spellIn } from "../../magic/magic-summary";
import { viewOfInstalledMods } from "../actor/item-rows";
import { enrichForUser, viewOfEffects, type Sheet } from "../common";
import { loadItemChoices } from "./item-choices";
import { itemSections } from "./item-fields";
import { itemDetails, itemSummary } from "./item-summary";
import { behaviourSections, modifierFields, modifierNote } from "./modifier-fields";
import { ratingSection } from "./rating-fields";

export async function itemContext(
  sheet: Sheet<Item.Implementation>,
  system: ItemData,
  tabs: Record<string, object>,
): Promise<object> {
  const item = sheet.document;
  const [description] = await Promise.all([enrichForUser(system.description, item), loadItemChoices(system)]);
  const physical = isPhysical(system) && !["lifestyle", "preparation"].includes(item.type) ? system : undefined;
  const { addOns, ...otherTabs } = tabs;
  const sections = itemSections(system);
  const fitting = physical ? modSections(physical) : [];
  const modifiers = modifierFields(system);
  const figures = [...sections, ...fitting, ...modifiers].flatMap(({ fields }) => fields);
  return {
    name: item.name,
    img: item.img,
    type: `TYPES.Item.${item.type}`,
    description,
    tabs: physical ? tabs : otherTabs,
    facts: [...itemSummary(system), ...itemDetails(system)],
    page: sourceLabel(system.source),
    uses:
      item.actor?.isOwner && !item.pack && system.actions().map(({ id, label }) => ({ id, label: localize(label) })),
    sections: system.rating === null ? sections : [...sections, ratingSection(system, figures)],
    note: system instanceof PreparationData && !spellIn(system) && "SR6.MagicItem.blankPreparation",
    fitting,
    addOns: physical && viewOfInstalledMods(physical).map((view) => ({ ...view, fields: addOnFields(view) })),
    modifiers,
    modifierNote: modifierNote(system),
    behaviour: behaviourSections(system),
    effects: viewOfEffects(sheet),
  };
}
