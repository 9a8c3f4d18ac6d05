// The field for the choice that an item's owner makes on it, such as a skill or an element.

import type { ItemData } from "../../../data/items/common";
import { localize, localizeKey } from "../../../foundry/localize";
import type { Text } from "../../../rules/core/text";
import { blankChoice, selectField, textField, type Field } from "../../common/fields";
import { describeChoice, itemChoiceLabel, itemChoiceNames, kindOfChoice } from "./item-choices";
import { isCast } from "./registry";

/** The item's choice field, if it has a choice. `root` is the path of the item's data in the form. */
export function choiceFields(system: ItemData, root: string): Field[] {
  if (!kindOfChoice(system)) return [];
  const [name, label, shown] = [`${root}.choice`, "SR6.Item.choice", itemChoiceLabel(system)];
  const choices = [...itemChoiceNames(system)].map(([value, text]) => ({ value, label: localize(text) }));
  const { isFreeText, unchosen = isCast(system) ? "SR6.MagicItem.eachTime" : undefined } = describeChoice(system);
  if (!isFreeText) return [selectField(name, label, shown ? system.choice : "", [blankChoice(unchosen), ...choices])];
  const [suggestions, placeholder] = [choices.map((one) => one.label), unchosen && localizeKey(unchosen)];
  return [textField(name, label, localize(shown ?? ""), { suggestions, placeholder })];
}

/** The value to store for a typed choice. A known value is stored by its id, so that it matches in any language. */
export function parseItemChoice(system: ItemData, typed: string): string {
  if (!describeChoice(system).isFreeText) return typed;
  const name = typed.trim();
  const isNamed = (text: Text): boolean => localize(text).toLowerCase() === name.toLowerCase();
  return [...itemChoiceNames(system)].find((names) => names.some(isNamed))?.[0] ?? name;
}
