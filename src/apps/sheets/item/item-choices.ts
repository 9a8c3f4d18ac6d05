// The choice that an item's owner makes on it, such as a skill or an element: its possible values and their labels.

import type { ItemData } from "../../../data/items/common";
import { ATTRIBUTES, PHYSICAL_ATTRIBUTES } from "../../../rules/character/attributes";
import { LIMB_ATTRIBUTES } from "../../../rules/character/cyberlimbs";
import { SKILLS } from "../../../rules/character/skills";
import { phrase, type Text } from "../../../rules/core/text";
import { describeItem, isCast } from "./registry";

type ItemChoiceKind = ItemData["chooses"];

interface ChoiceDescription {
  /** The id and the name of each value. */
  values?(system: ItemData): [string, Text][];
  /** The prefixes of the modifier targets and roll tags that the chosen value can complete. */
  completes?: string[];
  /** True if the value is typed, because a GM may have values that the system does not know. */
  isFreeText?: boolean;
  /** For a choice that may be left open: the language key for what that means. */
  unchosen?: string;
  /** Loads the values, if they come from the compendiums. */
  load?(): Promise<unknown>;
  /** The name of a stored value that is not among `values`. */
  nameOf?(choice: string): Text | undefined;
}

const NOT_FOR_SPELLS = ["edge", "magic", "resonance"];

/** Values that are named by the language keys `<names>.<id>`. */
export function namedValues(ids: readonly string[], names: string): ChoiceDescription["values"] {
  return (system) =>
    ids.filter((id) => !NOT_FOR_SPELLS.includes(id) || !isCast(system)).map((id) => [id, phrase(`${names}.${id}`)]);
}

const kinds: Partial<Record<ItemChoiceKind, ChoiceDescription>> = {
  text: { isFreeText: true },
  skill: { values: namedValues(SKILLS, "SR6.Skill"), completes: ["skill", "maximum"] },
  attribute: { values: namedValues(ATTRIBUTES, "SR6.Attribute"), completes: ["attribute", "maximum", "boost"] },
  physical: { values: namedValues(PHYSICAL_ATTRIBUTES, "SR6.Attribute"), completes: ["attribute", "maximum", "boost"] },
  limb: { values: namedValues(LIMB_ATTRIBUTES, "SR6.Attribute"), completes: ["attribute", "maximum", "limb"] },
};

export function registerItemChoices(added: typeof kinds): void {
  Object.assign(kinds, added);
}

export function kindOfChoice(system: ItemData): ItemChoiceKind {
  return describeItem(system.parent).chooses?.(system) || system.chooses;
}

export function describeChoice(system: ItemData, kind = kindOfChoice(system)): ChoiceDescription {
  return kinds[kind] ?? {};
}

/** The labels of the values that an item can choose from, by id. */
export function itemChoiceNames(system: ItemData, kind?: ItemChoiceKind): Map<string, Text> {
  return new Map(describeChoice(system, kind).values?.(system));
}

export function itemChoiceLabel(system: ItemData): Text | undefined {
  const { choice } = system;
  if (!choice) return undefined;
  const kind = describeChoice(system);
  return kind.nameOf?.(choice) ?? itemChoiceNames(system).get(choice) ?? (kind.isFreeText ? choice : undefined);
}

/** Whether the item's owner still has to choose. A spell's choice is made as it is cast. */
export function lacksChoice(system: ItemData): boolean {
  return kindOfChoice(system) !== "" && !describeChoice(system).unchosen && !isCast(system) && !itemChoiceLabel(system);
}

/** The roll tags that subsystems add to those that a modifier can be limited to, with their names. */
export const addedRollTags: (() => [tag: string, name: Text][])[] = [];

export function registerRollTags(tags: (typeof addedRollTags)[number]): void {
  addedRollTags.push(tags);
}
