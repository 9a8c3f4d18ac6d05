// Reads eden's Active Effects, from v13 or v14. The result is in v13's format, which v14 migrates.

import { uniq } from "es-toolkit";
import { MAX_STATUS_RATING, statuses as STATUSES } from "../../../rules/character/statuses";
import { phrase, type Text } from "../../../rules/core/text";
import { withoutUndefined } from "../../../rules/util/lists";
import { withSubject } from "../../build/job";
import { flagAt, jsonAt, jsonNumberOf, listAt, numberAt, textAt } from "../../parse/json-values";
import type { ParsedModifier } from "../../parsed-actor";
import { mapEffectKey, type MappedEffectKey } from "./effect-keys";
import { combineEffectModifiers, modifiersFromChange } from "./modifiers";
import { colorAt, idAt, imageAt } from "./preserved-fields";

/** The change modes, indexed by their number in v13. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const ADD = MODES.indexOf("add");

const SECONDS = new Map(Object.entries({ seconds: 1, minutes: 60, hours: 3600, days: 86_400 }));
const FULLY_BLIND = 3;

interface EffectChange {
  key: string;
  mode: number;
  value: string;
  priority: number | null;
}

export interface EdenEffect {
  /** The data for the Active Effect. Undefined if all its changes became `modifiers`. */
  source: object | undefined;
  modifiers: ParsedModifier[];
  /** The modifier targets that the effect changes on the actor, or would change if it were enabled. */
  targets: string[];
  /** The amounts that the effect currently adds to those targets. */
  bonuses: { target: string; value: number }[];
  isPassing: boolean;
  warnings: Text[];
}

function changeFrom(change: unknown): EffectChange {
  const [type, stored] = [textAt(change, "type").toLowerCase(), jsonAt(change, "value") ?? ""];
  const value = typeof stored === "string" ? stored : JSON.stringify(stored);
  const rest = { key: textAt(change, "key"), priority: numberAt(change, "priority") ?? null };
  const amount = jsonNumberOf(value);
  if (type === "subtract" && amount !== undefined) return { ...rest, mode: ADD, value: String(-amount) };
  const mode = type ? MODES.indexOf(type) : (numberAt(change, "mode") ?? ADD);
  return { ...rest, mode: mode in MODES ? mode : 0, value };
}

/**
 * The mode to use on our key, or undefined if none fits. Overriding or upgrading a value that starts from 0 is the same as
 * adding to it.
 */
function modeFor({ nature }: MappedEffectKey, mode: number, amount: number): number | undefined {
  if (nature === "rating") return mode || undefined;
  const sets = ["override", amount > 0 ? "upgrade" : "downgrade"].includes(MODES[mode] ?? "");
  return mode === ADD || (nature === "bonus" && sets) ? ADD : undefined;
}

/** Eden reads a value such as "@item.system.rating" from an item. */
function valueIn({ value }: EffectChange, item: unknown): string {
  const [, path] = /^@item\.([\w.]{1,60})$/.exec(value) ?? [];
  return path ? textAt(item, path) || value : value;
}

function translate(change: EffectChange, bearer: unknown): { change: EffectChange; target?: string } {
  const ours = mapEffectKey(change.key);
  const amount = jsonNumberOf(valueIn(change, bearer));
  const mode = ours && amount !== undefined ? modeFor(ours, change.mode, amount) : undefined;
  if (!ours || mode === undefined) return { change };
  return { change: { ...change, key: ours.key, mode, value: String(amount) }, target: ours.target };
}

/** An effect's duration, without its start, which was measured by another world's clock. */
function durationOf(effect: unknown): object {
  const [units, value = 0] = [textAt(effect, "duration.units"), numberAt(effect, "duration.value")];
  const spans = {
    seconds: value * (SECONDS.get(units) ?? 0) || numberAt(effect, "duration.seconds"),
    rounds: units === "rounds" ? value : numberAt(effect, "duration.rounds"),
    turns: units === "turns" ? value : numberAt(effect, "duration.turns"),
  };
  return Object.fromEntries(Object.entries(spans).filter(([, span = 0]) => Number.isSafeInteger(span) && span > 0));
}

/** Eden keeps the level of Blinded on the status `blinding`, and adds `blind` at the last level. */
function conditionOf(effect: unknown): { statuses: string[]; flags?: object } {
  const theirs = listAt(effect, "statuses").filter((status) => typeof status === "string");
  const statuses = uniq(theirs.map((id) => (["blind", "blinding"].includes(id) ? "blinded" : id.trim()))).filter(
    Boolean,
  );
  const [status = ""] = statuses;
  const { levels, rated } = (statuses.length === 1 && Object.hasOwn(STATUSES, status) && STATUSES[status]) || {};
  const stored = theirs.includes("blind") ? FULLY_BLIND : (numberAt(effect, "system.level") ?? 1);
  const level = Math.min(Math.trunc(stored), levels ?? (rated ? MAX_STATUS_RATING : 1));
  return level > 1 ? { statuses, flags: { shadowrun6e: { condition: { status, level } } } } : { statuses };
}

/** Extra context for reading the effects of an item. */
interface ItemEffectContext {
  /**
   * The item that the effects change: their own item, or the one that a mod is installed in. Undefined for a mod that is not
   * installed.
   */
  parent: unknown;
  /** False if the item's modifiers would not apply to its owner. A spell's, for example, would apply to its target. */
  takesModifiers: boolean;
}

function readEffect(effect: unknown, bearer: unknown, owner: string, place?: ItemEffectContext): EdenEffect {
  const name = textAt(effect, "name", "label") || owner;
  const disabled = Boolean(flagAt(effect, "disabled")) || Boolean(flagAt(effect, "duration.expired"));
  const transfer = flagAt(effect, "transfer") ?? true;
  const [duration, condition, description] = [durationOf(effect), conditionOf(effect), textAt(effect, "description")];
  const [isTimed, isStatus] = [Object.keys(duration).length > 0, condition.statuses.length > 0];
  const asModifiers = (change: EffectChange): ParsedModifier[] | undefined => {
    if (!place?.takesModifiers || isStatus) return undefined;
    const alteration = { ...change, mode: MODES[change.mode] ?? "", value: valueIn(change, place.parent ?? bearer) };
    return modifiersFromChange(alteration, jsonAt(place.parent, "system", "data"), transfer);
  };
  const all = listAt(effect, "system.changes", "changes")
    .map((one) => translate(changeFrom(one), bearer))
    .map((one) => ({ ...one, modifiers: one.target ? undefined : asModifiers(one.change) }));
  const changes = all.filter(({ modifiers }) => !modifiers);
  const isWorking = ({ target }: { target?: string }): boolean => target !== undefined && (transfer || !place);
  const working = changes.filter(isWorking);
  const keys = uniq(changes.flatMap((one) => (isWorking(one) ? [] : one.change.key || []))).join(", ");
  const warning = phrase("SR6.Import.Warning.edenEffect", { effect: name, keys });
  const source = withoutUndefined({
    ...{ _id: idAt(effect, "_id"), name, img: imageAt(effect, "img", "icon"), tint: colorAt(effect, "tint") },
    ...{ description, disabled, transfer, duration, ...condition },
    origin: /^(Actor|Item|Scene|Compendium)\.[\w.-]+$/.exec(textAt(effect, "origin"))?.[0],
    changes: changes.map(({ change }) => change),
  });
  return {
    source: all.length > 0 && changes.length === 0 && !description ? undefined : source,
    modifiers: combineEffectModifiers(
      all.flatMap(({ modifiers = [] }) => modifiers),
      name,
      { isOff: disabled, isTimed },
    ),
    targets: working.flatMap(({ target }) => target ?? []),
    bonuses: working.flatMap(({ target, change: { mode, value } }) =>
      target && mode === ADD && !disabled ? [{ target, value: Number(value) }] : [],
    ),
    isPassing: isTimed || isStatus,
    warnings: keys ? [name === owner ? warning : withSubject(owner, warning)] : [],
  };
}

/** `owner` is the name of the actor or item that has the effects. */
export function readEdenEffects(bearer: unknown, owner: string, place?: ItemEffectContext): EdenEffect[] {
  return listAt(bearer, "effects").map((effect) => readEffect(effect, bearer, owner, place));
}
