// The choice that an item's owner makes on it, such as a skill or an element: its possible values and their labels.

import { WeaponData } from "../../../data/combat/weapon";
import type { ItemData } from "../../../data/items/common";
import { FocusData } from "../../../data/magic/focus";
import { ComplexFormData } from "../../../data/matrix/resonance";
import { localize } from "../../../foundry/localize";
import { compendiumLookup, loadCompendiumLookup } from "../../../play/actions/compendium-lookup";
import { ATTRIBUTES, PHYSICAL_ATTRIBUTES } from "../../../rules/character/attributes";
import { traditions } from "../../../rules/character/awakening";
import { LIMB_ATTRIBUTES } from "../../../rules/character/cyberlimbs";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { SKILLS } from "../../../rules/character/skills";
import { ELEMENTS } from "../../../rules/combat/weapon";
import { phrase, type Text } from "../../../rules/core/text";
import { IMMUNITIES } from "../../../rules/damage/hardened-armor";
import { FOCUS_KINDS } from "../../../rules/magic/magic-state";
import { SPELL_CATEGORIES } from "../../../rules/magic/spells/spell";
import { isCast } from "../../magic/magic-summary";

type ItemChoiceKind = ItemData["chooses"];

const SPIRIT_TYPES = ["air", "beasts", "earth", "fire", "kin", "water"];
const NOT_FOR_SPELLS = ["edge", "magic", "resonance"];

const LISTS: Partial<Record<ItemChoiceKind, [ids: readonly string[], names: string]>> = {
  skill: [SKILLS, "SR6.Skill"],
  attribute: [ATTRIBUTES, "SR6.Attribute"],
  limb: [LIMB_ATTRIBUTES, "SR6.Attribute"],
  physical: [PHYSICAL_ATTRIBUTES, "SR6.Attribute"],
  element: [ELEMENTS, "SR6.Element"],
  harm: [Object.keys(IMMUNITIES), "SR6.Harm"],
  category: [SPELL_CATEGORIES, "SR6.Category"],
  spirit: [SPIRIT_TYPES, "SR6.SpiritType"],
  focus: [FOCUS_KINDS, "SR6.FocusKind"],
  matrixAttribute: [MATRIX_ATTRIBUTES, "SR6.Persona"],
};

/** The kinds of choice that are typed as text, because a GM may have values that the system does not know. */
export const FREE_TEXT_CHOICES: ItemChoiceKind[] = ["text", "spirit", "tradition", "program"];

/**
 * The kind of choice that an item needs. A weapon focus always needs a weapon, and an Emulate form a program, even if
 * `chooses` is blank.
 */
export function kindOfChoice(system: ItemData): ItemChoiceKind {
  if (system instanceof ComplexFormData && system.effect === "emulate") return "program";
  return system.chooses || (system instanceof FocusData && system.kind === "weapon" ? "weapon" : "");
}

/** Loads the values that an item can choose from, if they come from the compendiums. */
export async function loadItemChoices(system: ItemData): Promise<void> {
  if (kindOfChoice(system) === "program") await loadCompendiumLookup("programs");
}

function meleeWeapons({ parent: { actor } }: ItemData): [string, Text][] {
  const weapons = actor?.items.filter(({ system }) => system instanceof WeaponData && system.kind === "melee");
  return weapons?.map(({ id, name }) => [id ?? "", name]) ?? [];
}

/** The labels of the values that an item can choose from, by id. */
export function itemChoiceNames(system: ItemData): Map<string, Text> {
  const kind = kindOfChoice(system);
  if (kind === "weapon") return new Map(meleeWeapons(system));
  if (kind === "tradition") return new Map(Object.entries(traditions).map(([id, { label }]) => [id, phrase(label)]));
  // A program is stored by its name, which a row can show before any compendium has been read.
  if (kind === "program") return new Map((compendiumLookup.programs ?? []).map(({ name }) => [name, name]));
  const [ids = [], names = ""] = LISTS[kind] ?? [];
  const open = isCast(system) ? ids.filter((id) => !NOT_FOR_SPELLS.includes(id)) : ids;
  return new Map(open.map((id) => [id, phrase(`${names}.${id}`)]));
}

export function itemChoiceLabel(system: ItemData): Text | undefined {
  const { choice } = system;
  if (!choice) return undefined;
  const kind = kindOfChoice(system);
  if (kind === "program") return (compendiumLookup.programs ?? []).find(({ id }) => id === choice)?.name ?? choice;
  return itemChoiceNames(system).get(choice) ?? (FREE_TEXT_CHOICES.includes(kind) ? choice : undefined);
}

/** The value to store for a typed choice. A known value is stored by its id, so that it matches in any language. */
export function parseItemChoice(system: ItemData, typed: string): string {
  if (!FREE_TEXT_CHOICES.includes(kindOfChoice(system))) return typed;
  const name = typed.trim();
  const isNamed = (text: Text): boolean => localize(text).toLowerCase() === name.toLowerCase();
  return [...itemChoiceNames(system)].find((names) => names.some(isNamed))?.[0] ?? name;
}
