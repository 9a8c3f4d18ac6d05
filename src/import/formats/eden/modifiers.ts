// Makes modifiers of the eden effect changes that our Active Effect keys cannot express, such as a mod's change to its weapon.

import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { THIS_ITEM } from "../../../rules/core/item-modifiers";
import { ROLL_TARGETS } from "../../../rules/core/modifier-targets";
import { RANGES } from "../../../rules/core/range";
import { isOneOf } from "../../../rules/util/lists";
import { flagAt, jsonNumberOf, numberAt, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ParsedModifier } from "../../parsed-actor";

type EffectState = Record<"isOff" | "isTimed", boolean>;
type ModifierScope = Pick<ParsedModifier, "target" | "on">;

const dice = (test: string): ModifierScope => ({ target: "dice", on: `test.${test}` });

/** The paths of an eden actor's bonuses, which all start from 0. A user can also type them into eden's sheet. */
export const EDEN_BONUSES = new Map<string, ModifierScope>(
  Object.entries({
    "derived.composure.mod": dice("composure"),
    "derived.judge_intentions.mod": dice("judgeIntentions"),
    "derived.memory.mod": dice("memory"),
    "derived.lift_carry.mod": dice("liftCarry"),
    "defensepool.physical.mod": dice("defense"),
    "defensepool.toxin.mod": dice("toxinResistance"),
    "defensepool.damage_physical.mod": dice("damageResistance"),
    "defensepool.drain.mod": dice("drain"),
    "defensepool.fading.mod": dice("fading"),
    "attackrating.physical.mod": { target: "attackRating", on: "attack.unarmed" },
    "attackrating.matrix.mod": { target: "matrixAttack" },
    "defenserating.matrix.mod": { target: "matrixDefense" },
    "defenserating.astral.mod": { target: "astralArmor" },
    ...Object.fromEntries(MATRIX_ATTRIBUTES.map((id) => [`persona.device.mod.${id[0]}`, { target: `persona.${id}` }])),
    "attributes.essence.mod": { target: "essence" },
    "overflow.mod": { target: "overflow" },
    hardenedarmor: { target: "hardenedArmor" },
  }),
);

/** The paths of an eden weapon's values. `start` is the starting number for a value that eden does not store. */
const WEAPON_FIGURES = new Map<string, ModifierScope & { start?: number }>([
  ...RANGES.map((range, index) => [`attackrating.${index}`, { target: `ratingAt.${range}`, on: THIS_ITEM }] as const),
  ["modes.sa_ar_mod", { target: "recoil.SA", on: THIS_ITEM, start: -2 }],
  ["modes.bf_ar_mod", { target: "recoil.BF", on: THIS_ITEM, start: -4 }],
  ["modes.fa_ar_mod", { target: "recoil.FA", on: THIS_ITEM, start: -6 }],
  ["modes.dicepoolmod", { target: "dice", on: THIS_ITEM, start: 0 }],
  ["dmg", { target: "damage", on: THIS_ITEM }],
  ["ammocap", { target: "rounds" }],
]);

interface EdenChange {
  key: string;
  /** The name of the change mode, such as "add". */
  mode: string;
  value: string;
  /** True if the change may apply to the item's owner. */
  transfer: boolean;
}

export function edenPathOf(key: string): string {
  return key.toLowerCase().replace(/^(system|data|traits)\./, "");
}

/** How much a change adds to a value. Every mode but "add" needs the starting value, `start`. */
function gainOf({ mode, value }: EdenChange, start: number | undefined): number | undefined {
  const amount = value === "" && mode === "add" ? 0 : jsonNumberOf(value);
  if (amount === undefined || mode === "add") return amount;
  if (start === undefined) return undefined;
  if (mode === "multiply") return Math.floor(start * amount) - start;
  if (mode === "upgrade") return Math.max(start, amount) - start;
  if (mode === "downgrade") return Math.min(start, amount) - start;
  return mode === "override" ? amount - start : undefined;
}

function onWeapon(path: string, change: EdenChange, weapon: unknown): ParsedModifier[] | undefined {
  const isOn = flagAt(change, "value");
  if (path === "wild") return isOn ? [{ target: "wildDie", value: 1, on: THIS_ITEM }] : undefined;
  if (path === "stun" && isOn === false) return [{ target: "physicalDamage", value: 1, on: THIS_ITEM }];
  if (path === "stun") return flagAt(weapon, "stun") ? [] : undefined;
  const figure = WEAPON_FIGURES.get(path);
  if (!figure) return undefined;
  const { start = numberAt(weapon, path), ...aim } = figure;
  const value = gainOf(change, start);
  if (!value) return value === 0 ? [] : undefined;
  // No modifier can give a weapon a new range band, take one away, or make recoil worse.
  const isReach = aim.target.startsWith("ratingAt") && change.mode !== "add" && (!start || start + value === 0);
  return isReach || (aim.target.startsWith("recoil") && value < 0) ? undefined : [{ ...aim, value }];
}

/** The modifiers that match a change, if any can. `parent` is the data of the item that it changes: a loose mod has none. */
export function modifiersFromChange(change: EdenChange, parent: unknown): ParsedModifier[] | undefined {
  const path = edenPathOf(change.key);
  const isParent = (type: string): boolean =>
    parent === undefined || lettersAndDigits(textAt(parent, "type")).startsWith(type);
  const isArmor = path === "defense" && isParent("armor");
  const aim = isArmor ? { target: "defenseRating" } : change.transfer ? EDEN_BONUSES.get(path) : undefined;
  if (!aim) return isParent("weapon") ? onWeapon(path, change, parent) : undefined;
  const value = gainOf(change, isArmor ? numberAt(parent, path) : 0);
  return value === undefined ? undefined : [{ ...aim, value }];
}

/** Combines an effect's modifiers. A disabled or temporary one's depend on a roll dialog's checkbox or the item's switch. */
export function combineModifiers(modifiers: ParsedModifier[], name: string, state: EffectState): ParsedModifier[] {
  const ranged = modifiers.filter(({ target }) => target.startsWith("ratingAt"));
  const [first] = ranged;
  const isEven = ranged.length === RANGES.length && ranged.every(({ value }) => value === first?.value);
  const rest = modifiers.filter((one) => !ranged.includes(one));
  const all = first && isEven ? [{ ...first, target: "attackRating" }, ...rest] : modifiers;
  if (!state.isOff && !state.isTimed) return all;
  const tick = { situation: name, ...(!state.isOff && { assumed: true }) };
  return all.map((one) => (isOneOf(ROLL_TARGETS, one.target) ? { ...one, ...tick } : { ...one, switched: true }));
}
