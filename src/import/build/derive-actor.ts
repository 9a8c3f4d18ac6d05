// What the rules make of an actor that is not in Foundry yet. It leaves out effects, statuses and programs, of which a
// file's totals say nothing.

import { get } from "es-toolkit/compat";
import { derive, type Character, type Stats } from "../../rules/character/character";
import { DEVICE_KINDS, MATRIX_ATTRIBUTES, type Hardware } from "../../rules/character/persona";
import { printedFor } from "../../rules/character/stat-block";
import { carriedModifiers } from "../../rules/core/item-modifiers";
import type { Modifier } from "../../rules/core/modifiers";
import { phrase } from "../../rules/core/text";
import { atGrade } from "../../rules/gear/implants";
import { USUAL_HOUSE_RULES, type HouseRules } from "../../rules/settings/optional-rules";
import { DEFAULT_READINGS, type Readings } from "../../rules/settings/rule-variants";
import { isOneOf, recordOf } from "../../rules/util/lists";
import type { Source } from "../match/library";
import { numberAt } from "../parse/json-values";
import { atRating, storedOn } from "./item-data";

/** Every rule setting of a world. */
export type Settings = Readings & HouseRules;

export const USUAL_SETTINGS: Settings = { ...DEFAULT_READINGS, ...USUAL_HOUSE_RULES };

/** Their modifiers go to others, or wait until they are used. */
const IDLE: readonly string[] = ["spell", "toxin", "complexForm", "spritePower", "program", "mentor"];

const OFF = phrase("SR6.Part.unequipped");

export function tagOf({ _id = "" }: Source): string {
  return `item.${_id}`;
}

/** Whether its modifiers count in none of its owner's totals. */
export function isIdle({ type, system }: Source): boolean {
  const isCast = type === "critterPower" && get(system, "activation", "passive") !== "passive";
  return IDLE.includes(type) || !!system.boost || isCast;
}

/** A critter power with no rating is as strong as its bearer's `magic`. */
function modifiersOf(given: Source, magic: number, host?: { tag: string; isOn: boolean }): Modifier[] {
  const item = atRating(given);
  const { _id: id = "", name, type } = item;
  const stored = storedOn(item);
  if (isIdle(item)) return [];

  const isOn = host?.isOn ?? (stored.equipped && !stored.needsHost);
  const tag = host && type !== "weapon" ? host.tag : tagOf(item);
  const own = carriedModifiers(stored, {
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

function hardwareOf(item: Source): Hardware[] {
  const { type, name, system } = atRating(item);
  if (type !== "device" || !isOneOf(DEVICE_KINDS, system.kind) || system.equipped === false) return [];
  const figures = recordOf([...MATRIX_ATTRIBUTES, "slots"], (path) => numberAt(system, path) ?? 0);
  return [{ id: tagOf(item), name, kind: system.kind, rating: 0, damage: 0, ...figures }];
}

export function measure(stats: Stats, items: readonly Source[], settings = USUAL_SETTINGS): Character {
  const gear = items.flatMap((item) => modifiersOf(item, stats.attributes.magic.base));
  const counted = gear.filter(({ target }) => printedFor(stats.block, target) === null);
  return { ...stats, ...derive({ ...stats, hardware: items.flatMap(hardwareOf) }, counted, settings, settings) };
}
