// Derives the stats of an actor that is not in Foundry yet. It leaves out effects, statuses and programs, which a file's
// totals do not include.

import { get } from "es-toolkit/compat";
import { derive, type Character, type CharacterStats } from "../../rules/character/character";
import { DEVICE_KINDS, MATRIX_ATTRIBUTES, type Hardware } from "../../rules/character/persona";
import { printedStatFor } from "../../rules/character/stat-block";
import { modifiersFromItem } from "../../rules/core/item-modifiers";
import type { Modifier } from "../../rules/core/modifiers";
import { phrase } from "../../rules/core/text";
import { atGrade } from "../../rules/gear/implants";
import { DEFAULT_OPTIONAL_RULES, type OptionalRules } from "../../rules/settings/optional-rules";
import { DEFAULT_RULE_VARIANTS, type RuleVariants } from "../../rules/settings/rule-variants";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf, recordOf } from "../../rules/util/lists";
import { numberAt } from "../parse/json-values";
import { atRating, knownFieldsOf } from "./item-data";

/** Every rule setting of a world. */
export type RuleSettings = RuleVariants & OptionalRules;

export const DEFAULT_RULE_SETTINGS: RuleSettings = { ...DEFAULT_RULE_VARIANTS, ...DEFAULT_OPTIONAL_RULES };

/** Item types whose modifiers apply to others, or only when the item is used. */
const IDLE: readonly string[] = ["spell", "toxin", "complexForm", "spritePower", "program", "mentor"];

const OFF = phrase("SR6.Part.unequipped");

export function itemTagOf({ _id = "" }: DocumentSource): string {
  return `item.${_id}`;
}

/** Whether the item's modifiers count in none of its owner's totals. */
export function isIdle({ type, system }: DocumentSource): boolean {
  const isCast = type === "critterPower" && get(system, "activation", "passive") !== "passive";
  return IDLE.includes(type) || !!system.boost || isCast;
}

/** A critter power with no rating is as strong as its bearer's `magic`. */
function modifiersOf(given: DocumentSource, magic: number, host?: { tag: string; isOn: boolean }): Modifier[] {
  const item = atRating(given);
  const { _id: id = "", name, type } = item;
  const stored = knownFieldsOf(item);
  if (isIdle(item)) return [];

  const isOn = host?.isOn ?? (stored.equipped && !stored.needsHost);
  const tag = host && type !== "weapon" ? host.tag : itemTagOf(item);
  const own = modifiersFromItem(stored, {
    ...{ id, name, tag, strength: stored.rating ?? (type === "critterPower" ? magic : 0) },
    whyInactive: (_wireless, ownRoll) => (isOn || ownRoll ? undefined : OFF),
  });
  const { essence } = atGrade({ essence: stored.essence, price: 0, availability: 0 }, stored.grade);
  const group = `armor.${stored.slot}`;
  return [
    ...own.map((modifier) => ({ ...modifier, exclusive: stored.exclusive })),
    ...(isOn && type === "armor"
      ? [{ id, label: name, target: "defenseRating", value: stored.defenseRating, group }]
      : []),
    ...(isOn && !host && essence > 0 ? [{ id, label: name, target: "implants", value: essence }] : []),
    ...Object.values(stored.addOns).flatMap((addOn) => modifiersOf(addOn.item, magic, { tag, isOn })),
  ];
}

function hardwareOf(item: DocumentSource): Hardware[] {
  const { type, name, system } = atRating(item);
  if (type !== "device" || !isOneOf(DEVICE_KINDS, system.kind) || system.equipped === false) return [];
  const figures = recordOf([...MATRIX_ATTRIBUTES, "slots"], (path) => numberAt(system, path) ?? 0);
  return [{ id: itemTagOf(item), name, kind: system.kind, rating: 0, damage: 0, ...figures }];
}

export function deriveActor(
  stats: CharacterStats,
  items: readonly DocumentSource[],
  settings = DEFAULT_RULE_SETTINGS,
): Character {
  const gear = items.flatMap((item) => modifiersOf(item, stats.attributes.magic.base));
  const counted = gear.filter(({ target }) => printedStatFor(stats.block, target) === null);
  return { ...stats, ...derive({ ...stats, hardware: items.flatMap(hardwareOf) }, counted, settings, settings) };
}
