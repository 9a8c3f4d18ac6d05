// The field for the choice that an item's owner makes on it, such as a skill or an element.

import type { ItemData } from "../../../data/items/common";
import { localize } from "../../../foundry/localize";
import { phrase } from "../../../rules/core/text";
import { selectField, textField, type Field } from "../../common/fields";
import { isCast } from "../../magic/magic-summary";
import { FREE_TEXT_CHOICES, itemChoiceLabel, itemChoiceNames, kindOfChoice } from "./item-choices";

/** The item's choice field, if it has a choice. `root` is the path of the item's data in the form. */
export function choiceFields(system: ItemData, root: string): Field[] {
  const [name, label, kind] = [`${root}.choice`, "SR6.Item.choice", kindOfChoice(system)];
  if (!kind) return [];
  const choices = [...itemChoiceNames(system)].map(([value, text]) => ({ value, label: localize(text) }));
  const shown = itemChoiceLabel(system);
  const eachTime = isCast(system) ? "SR6.MagicItem.eachTime" : undefined;
  if (FREE_TEXT_CHOICES.includes(kind)) {
    const unchosen = kind === "tradition" ? "SR6.Browser.any" : kind === "program" && eachTime;
    return [
      textField(name, label, localize(shown ?? ""), {
        suggestions: choices.map((one) => one.label),
        placeholder: unchosen ? localize(phrase(unchosen)) : "",
      }),
    ];
  }
  const blank = { value: "", label: localize(phrase(eachTime ?? "SR6.None")) };
  return [selectField(name, label, shown ? system.choice : "", [blank, ...choices])];
}
