// What the templates of an item's sheet draw.

import { isPhysical } from "../../../data/gear/physical";
import type { ItemData } from "../../../data/items/common";
import { PreparationData } from "../../../data/magic/spells";
import { localize } from "../../../foundry/localize";
import { sourceLabel } from "../../books/books";
import { addOnFields, fittingSections } from "../../gear/mod-fields";
import { spellIn } from "../../magic/magic-summary";
import { viewOfFittings } from "../actor/item-rows";
import { enrich, viewOfEffects, type Sheet } from "../common";
import { readChoices } from "./item-choices";
import { sectionsOf } from "./item-fields";
import { detailsOf, figuresOf } from "./item-summary";
import { behaviourSections, modifierFields, modifierNote } from "./modifier-fields";
import { ratingSection } from "./rating-fields";

export async function itemContext(
  sheet: Sheet<Item.Implementation>,
  system: ItemData,
  tabs: Record<string, object>,
): Promise<object> {
  const item = sheet.document;
  const [description] = await Promise.all([enrich(system.description, item), readChoices(system)]);
  const physical = isPhysical(system) && !["lifestyle", "preparation"].includes(item.type) ? system : undefined;
  const { addOns, ...otherTabs } = tabs;
  const sections = sectionsOf(system);
  const fitting = physical ? fittingSections(physical) : [];
  const modifiers = modifierFields(system);
  const figures = [...sections, ...fitting, ...modifiers].flatMap(({ fields }) => fields);
  return {
    name: item.name,
    img: item.img,
    type: `TYPES.Item.${item.type}`,
    description,
    tabs: physical ? tabs : otherTabs,
    facts: [...figuresOf(system), ...detailsOf(system)],
    page: sourceLabel(system.source),
    uses:
      item.actor?.isOwner && !item.pack && system.actions().map(({ id, label }) => ({ id, label: localize(label) })),
    sections: system.rating === null ? sections : [...sections, ratingSection(system, figures)],
    note: system instanceof PreparationData && !spellIn(system) && "SR6.MagicItem.blankPreparation",
    fitting,
    addOns: physical && viewOfFittings(physical).map((view) => ({ ...view, fields: addOnFields(view) })),
    modifiers,
    modifierNote: modifierNote(system),
    behaviour: behaviourSections(system),
    effects: viewOfEffects(sheet),
  };
}
