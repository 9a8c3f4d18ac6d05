// Everything that an item's sheet needs except its class, which loads this file when the first item sheet is drawn. The
// fields hold the stored values, never the values after a rating or an effect has been applied.

import { omit } from "es-toolkit";
import type { ItemData } from "../../../data/items/common";
import { updatePaths } from "../../../foundry/casts";
import { deleteKeyUpdate } from "../../../foundry/compat";
import { localize } from "../../../foundry/localize";
import type { Text } from "../../../rules/core/text";
import { COMMON_FIELDS } from "../../../rules/items/common-fields";
import { sourceLabel } from "../../books/books";
import { inputOf, isDoubleClick } from "../../common/dom";
import { acceptChange, parseAt, ratingRange, type FieldSection } from "../../common/fields";
import { fieldsBeyond, sectionsOf } from "../../common/schema-fields";
import { registerTemplates, type Maybe } from "../../common/templates";
import { rollAction } from "../../dialog/start-roll";
import { editableHandlers, enrichForUser, viewOfEffects, type EffectView, type Sheet } from "../common";
import { SHARED_CLICKS } from "../shared-clicks";
import { choiceFields, parseItemChoice } from "./choice-fields";
import { describeChoice } from "./item-choices";
import { itemDetails, itemSummary } from "./item-summary";
import { behaviourSections, modifierFields, type ModifierView } from "./modifier-fields";
import { ratingSection, readRatingTable, TABLE_ROW, withRatingScaling } from "./rating-fields";
import { isCast, type ItemForm } from "./registry";

registerTemplates(
  import.meta.glob<string>(["/templates/item/*.hbs", "!/templates/item/card.hbs", "/templates/parts/section.hbs"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);

type Tabs = Record<string, foundry.applications.api.ApplicationV2.Tab>;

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

export async function itemContext(system: ItemData, form: ItemForm, tabs: Tabs): Promise<ItemContext> {
  const item = system.parent;
  const [description] = await Promise.all([enrichForUser(system.description, item), describeChoice(system).load?.()]);
  const sections = detailSections(system, form);
  const addOns = form.addOns?.(system);
  const modifiers = modifierFields(system, form);
  const fields = [...sections, ...(addOns ? addOns.sections : []), ...modifiers].flatMap((section) => section.fields);
  return {
    description,
    tabs: addOns ? tabs : omit(tabs, ["addOns"]),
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
    effects: viewOfEffects(item),
  };
}

/** The form values that have no stored field of their own. */
interface Controls {
  ticked?: Record<string, object>;
  [TABLE_ROW]?: Record<string, string>;
}

export const ITEM_CLICKS: ItemForm["clicks"] = {
  ...SHARED_CLICKS,
  ...editableHandlers<Sheet<SR6Item>>({
    addModifier: ({ document: item }) =>
      updatePaths(item, { [`system.modifiers.${foundry.utils.randomID()}`]: { target: "dice", value: 1 } }),
    deleteModifier: ({ document: item }, { modifier = "" }) =>
      updatePaths(item, deleteKeyUpdate("system.modifiers", modifier)),
    roll: ({ document: { actor } }, { roll = "" }, event) =>
      actor && !isDoubleClick(event) && rollAction(actor, roll, event.shiftKey),
  }),
};

/** Validates a changed input. Returns whether the form should be submitted. */
export function onItemChange(system: ItemData, form: ItemForm, event: Event): boolean {
  const input = inputOf(event);
  const { name = "" } = input ?? {};
  const [root, row = ""] = name.split(".");
  const checkRow = (typed: string): unknown => readRatingTable(system, { [row]: typed });
  return acceptChange(input, root === TABLE_ROW ? checkRow : form.parsers?.[name]);
}

/** Turns the form's values into an update. */
export function readItemForm(system: ItemData, form: ItemForm, controls: Controls): Item.UpdateData {
  const { flattenObject, getProperty, setProperty } = foundry.utils;
  const { ticked = {}, [TABLE_ROW]: table, ...data } = controls;
  for (const [list, boxes] of Object.entries(ticked)) {
    const values = Object.entries(flattenObject(boxes)).flatMap(([value, isTicked]) => (isTicked ? [value] : []));
    setProperty(data, `system.${list}`, values);
  }
  if (table) setProperty(data, "system.ratingTable", readRatingTable(system, table));
  form.read?.(data, system);
  for (const [path, parse] of Object.entries(form.parsers ?? {})) if (parse) parseAt(data, path, parse);
  for (const path of Object.keys(flattenObject(data)))
    if (Array.isArray(getProperty(system.parent._source, path)))
      parseAt(data, path, (typed) => typed.split(/[\s,;]+/).filter(Boolean));
  // Clear the choice when the kind of choice changes, as the old value means nothing for the new kind.
  const isSameKind = getProperty(data, "system.chooses") === system._source.chooses;
  parseAt(data, "system.choice", (typed) => (isSameKind ? parseItemChoice(system, typed) : ""));
  return data;
}
