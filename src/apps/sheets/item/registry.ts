// Each item type describes itself here: its row on an actor's sheet, its summary, its form and its tab in the browser.

import type { ActorData } from "../../../data/actors/character";
import type { ItemData } from "../../../data/items/common";
import type { ItemSystem } from "../../../data/items/models";
import { storedAs } from "../../../foundry/casts";
import type { Text } from "../../../rules/core/text";
import { itemTypes, type ItemType } from "../../../rules/items/item-types";
import type { KindColumns } from "../../browser/columns";
import type { Field, FieldSection, SelectChoice } from "../../common/fields";
import type { FieldEntry, SectionEntries } from "../../common/schema-fields";
import type { Maybe } from "../../common/templates";
import type { ActionView, ItemRow, ModRow, UnfoldedRow } from "../actor/row-types";
import type { ClickHandlers, Sheet } from "../common";

/** The part of a type's description that loads with its sheet. */
export interface ItemForm<Data extends ItemData = ItemData> {
  /** The fields under the type's own name. The default is every field that is the type's own. */
  fields?(system: Data): FieldEntry<Data>[];
  sections?(system: Data): SectionEntries<Data>;
  /** The language key for the rating's field, or false if the item has no use for a rating. */
  ratingLabel?(system: Data): string | false;
  /** The paths that are always multiplied by the rating, and so need no checkbox for it. */
  alwaysPerRating?: string[];
  /** The language keys of the notes above the fields and above the modifiers. */
  note?(system: Data): Maybe<string>;
  modifierNote?(system: Data): Maybe<string>;
  /** The further checkboxes of each modifier, and the further things that a modifier can need. */
  modifierFlags?: ("crash" | "wireless")[];
  modifierNeeds?(): SelectChoice[];
  /** True if the item's on/off switch is among its own fields, and switches all its modifiers. */
  hasOwnSwitch?(system: Data): boolean;
  /** The kinds of choice that can be made as the item is cast. */
  castChoices?: ItemData["chooses"][];
  /** The Add-ons tab. */
  addOns?(system: Data): Maybe<{ mods: (ModRow & { fields: Field[] })[]; sections: FieldSection[] }>;
  /** Turns the text typed in a control into the value to store, by the control's name. A parser may throw a Refusal. */
  parsers?: Partial<Record<string, (typed: string) => unknown>>;
  /** Moves the values of controls that have no stored field to where they are stored. */
  read?(formData: object, system: Data): void;
  /** Whether an edit may be saved. */
  mayUpdate?(item: SR6Item, changes: object): Promise<boolean>;
  clicks?: ClickHandlers<Sheet<SR6Item>>;
  onDrop?(item: SR6Item, event: DragEvent): Promise<void>;
}

/** Everything is optional. This part loads at start-up, so the form and the browser's columns are imported on demand. */
export interface ItemDescription<Data extends ItemData = ItemData> {
  /** The tab of a character's sheet that lists the type, "traits" by default, and the type's place there. */
  tab?: string | false;
  order?: number;
  /** Whether the type's section is shown while it is empty. The default is true. */
  isOffered?(owner: ActorData, isEditing: boolean): boolean;
  /** The types of actor that can hold the item, besides those that hold anything. */
  alsoOn?: string[];
  /** False if the compendiums have none to shop for. */
  isBrowsable?: boolean;
  /** How the summary names the item's rating. */
  rating?(system: Data): Maybe<Text>;
  /** The few stats that fit in the item's row. */
  summary?(system: Data, isGM: boolean): Maybe<Text>[];
  /** The rest of its stats, for its sheet, its chat card and its expanded row. */
  details?(system: Data): Maybe<Text>[];
  /** The names of what is inside the item, for its chat card. */
  contents?(system: Data): string[];
  /** What is wrong with the item. */
  issues?(system: Data): Maybe<Text>[];
  /** What the item's row has beyond the usual. `actions` are its owner's, by id. */
  row?(system: Data, actions: ReadonlyMap<string, ActionView>, isUnfolded: boolean): Partial<ItemRow>;
  unfolded?(system: Data): Partial<UnfoldedRow>;
  /** Whether the item works like a spell: its modifiers are put on a subject when it is used, and scale with the hits. */
  isCast?(system: Data): boolean;
  /** The kind of choice that the item needs, in place of the stored `chooses`. */
  chooses?(system: Data): Maybe<ItemData["chooses"]>;
  form?(): Promise<ItemForm<Data>>;
  columns?(): Promise<KindColumns>;
}

const descriptions = new Map<string, ItemDescription>();

export function registerItemSheet<Type extends ItemType>(
  type: Type,
  description: ItemDescription<ItemSystem<Type>>,
): void {
  // The description is only ever given the models of its own type.
  descriptions.set(type, storedAs(description));
}

export function describeItem({ type }: { type: string }): ItemDescription {
  return descriptions.get(type) ?? {};
}

/** The item types whose description passes a test, in the order of their sections. */
export function itemTypesWhere(test: (description: ItemDescription, type: string) => boolean | undefined): string[] {
  const orderOf = (type: string): number => describeItem({ type }).order ?? Number.MAX_SAFE_INTEGER;
  const types = [...itemTypes.keys()].filter((type) => test(describeItem({ type }), type));
  return types.sort((a, b) => orderOf(a) - orderOf(b));
}

export function isCast(system: ItemData): boolean {
  return describeItem(system.parent).isCast?.(system) ?? false;
}
