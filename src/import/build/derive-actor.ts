// Derives an actor that is not in Foundry yet. Like a file's totals, it leaves out effects, statuses and running programs.

import { derive, type Character, type CharacterStats } from "../../rules/character/character";
import { DEVICE_KINDS, MATRIX_ATTRIBUTES, type Hardware } from "../../rules/character/persona";
import { printedStatFor } from "../../rules/character/stat-block";
import { modifiersFromItem } from "../../rules/core/item-modifiers";
import type { Modifier } from "../../rules/core/modifiers";
import { phrase, type Text } from "../../rules/core/text";
import { itemTypes } from "../../rules/items/item-types";
import { DEFAULT_OPTIONAL_RULES, type OptionalRules } from "../../rules/settings/optional-rules";
import { DEFAULT_RULE_VARIANTS, type RuleVariants } from "../../rules/settings/rule-variants";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf, recordOf } from "../../rules/util/lists";
import { numberAt } from "../parse/json-values";
import { addOnsOf, atOwnGrade, atRating, systemWithInitials } from "./item-data";

/** Every rule setting of a world. */
export type RuleSettings = RuleVariants & OptionalRules;

export const DEFAULT_RULE_SETTINGS: RuleSettings = { ...DEFAULT_RULE_VARIANTS, ...DEFAULT_OPTIONAL_RULES };

export function itemTagOf({ _id = "" }: DocumentSource): string {
  return `item.${_id}`;
}

/** Whether the modifiers that the item lists count in none of its owner's totals. */
export function isIdle(item: DocumentSource): boolean {
  return itemTypes.get(item.type)?.appliesToOwner?.(systemWithInitials(item)) === false;
}

/** The modifiers that an item gives its owner. `parent` is the item that it is installed in. */
function modifiersOf(item: DocumentSource, owner: CharacterStats, parent?: { tag: string; isOn: boolean }): Modifier[] {
  const { _id: id = "", name } = item;
  const [type, system] = [itemTypes.get(item.type), systemWithInitials(atRating(item))];
  if (typeof system.essence === "number") system.essence = atOwnGrade(item, { essence: system.essence }).essence;

  const isOn = parent?.isOn ?? (system.equipped !== false && !system.needsHost);
  const tag = parent && item.type !== "weapon" ? parent.tag : itemTagOf(item);
  const strength = system.rating ?? (type?.isRatedByMagic ? owner.attributes.magic.base : 0);
  const inactive = isOn ? undefined : phrase("SR6.Part.unequipped");
  const whyInactive = (_: unknown, ownRoll: boolean): Text | undefined => (ownRoll ? undefined : inactive);
  const own = modifiersFromItem(system, { id, name, tag, strength, whyInactive });
  const addOns = addOnsOf(item).flatMap(([, addOn]) => modifiersOf(addOn.item, owner, { tag, isOn }));
  const listed = type?.appliesToOwner?.(system) === false ? [] : [...own, ...addOns];
  return type?.modifiers?.(listed, system, { id, name, inactive, isAddOn: !!parent, talent: owner.talent }) ?? listed;
}

function hardwareOf(item: DocumentSource): Hardware[] {
  const { type, name, system } = atRating(item);
  if (type !== "device" || !isOneOf(DEVICE_KINDS, system.kind) || system.equipped === false) return [];
  const figures = recordOf([...MATRIX_ATTRIBUTES, "slots"], (path) => numberAt(system, path) ?? 0);
  return [{ id: itemTagOf(item), name, kind: system.kind, rating: 0, damage: 0, ...figures }];
}

/** What items add to their owner. Reading them is most of the work of deriving an actor. */
interface Contribution {
  modifiers: Modifier[];
  hardware: Hardware[];
}

export function contributionOf(stats: CharacterStats, items: DocumentSource[]): Contribution {
  return { modifiers: items.flatMap((item) => modifiersOf(item, stats)), hardware: items.flatMap(hardwareOf) };
}

export function deriveWith(stats: CharacterStats, contributions: Contribution[], rules: RuleSettings): Character {
  const gear = contributions.flatMap(({ modifiers }) => modifiers);
  const counted = gear.filter(({ target }) => printedStatFor(stats.block, target) === null);
  const hardware = contributions.flatMap((one) => one.hardware);
  return { ...stats, ...derive({ ...stats, hardware }, counted, rules, rules) };
}

export function deriveActor(stats: CharacterStats, items: DocumentSource[], rules = DEFAULT_RULE_SETTINGS): Character {
  return deriveWith(stats, [contributionOf(stats, items)], rules);
}
