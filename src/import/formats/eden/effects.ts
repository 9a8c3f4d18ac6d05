// Reads eden's Active Effects, from v13 or v14. The result is in v13's format, which v14 migrates.

import { snakeCase, uniq } from "es-toolkit";
import { ATTRIBUTES } from "../../../rules/character/attributes";
import { SKILLS } from "../../../rules/character/skills";
import { MAX_STATUS_RATING, statuses as STATUSES } from "../../../rules/character/statuses";
import { phrase, type Text } from "../../../rules/core/text";
import { keysOf, withoutUndefined } from "../../../rules/util/lists";
import { withSubject } from "../../build/job";
import { flagAt, jsonAt, jsonNumberOf, listAt, numberAt, textAt } from "../../parse/json-values";
import type { ParsedModifier } from "../../parsed-actor";
import { combineModifiers, edenPathOf, modifiersFromChange } from "./modifiers";
import { colorAt, idAt, imageAt } from "./preserved-fields";

interface MappedEffectKey {
  key: string;
  /** The target of the modifier that a change to this key becomes. */
  target: string;
  /** Where eden's key starts: at 0 for a `bonus`, at the same number as ours for a `rating`, and elsewhere for a `sum`. */
  nature: "bonus" | "rating" | "sum";
}

const MAPPED_KEYS = new Map<string, MappedEffectKey>();

/** Maps eden's keys, in lower case, to our path and its modifier target. */
function mapKeys(path: string, target: string, natures: Partial<Record<MappedEffectKey["nature"], string[]>>): void {
  for (const nature of keysOf(natures))
    for (const theirs of natures[nature] ?? []) MAPPED_KEYS.set(theirs, { key: `system.${path}`, target, nature });
}

// Eden's sprites and hosts use full attribute names. Its other actors use three-letter ones.
for (const id of ATTRIBUTES) {
  const [short, long] = [`attributes.${id.slice(0, 3)}`, `attributes.${id}`];
  const usual = { bonus: [`${short}.mod`, `${long}.mod`], rating: [`${short}.base`, `${short}.pool`, `${long}.rank`] };
  const edge = { bonus: ["edge.mod"], rating: ["edge.max", "edge.rank"] };
  mapKeys(`${long}.value`, `attribute.${id}`, id === "edge" ? edge : usual);
}
for (const id of SKILLS) {
  const skill = `skills.${snakeCase(id)}`;
  const natures = { bonus: [`${skill}.modifier`, `${skill}.mod`], rating: [`${skill}.points`, `${skill}.rank`] };
  mapKeys(`skills.${id}.value`, `skill.${id}`, natures);
}
mapKeys("monitors.physical.max", "physicalMonitor", { bonus: ["physical.mod"] });
mapKeys("monitors.stun.max", "stunMonitor", { bonus: ["stun.mod"] });
mapKeys("overflow.max", "overflow", { bonus: ["overflow.mod"] });
mapKeys("essence.total", "essence", { bonus: ["attributes.essence.mod"], sum: ["attributes.essence.pool"] });
mapKeys("defenseRating.total", "defenseRating", { bonus: ["defenserating.physical.mod"] });
const INITIATIVE = "initiative.physical";
mapKeys("initiative.base.total", "initiative", { bonus: [`${INITIATIVE}.mod`], sum: [`${INITIATIVE}.rank`] });
mapKeys("initiative.dice.total", "initiativeDice", { bonus: [`${INITIATIVE}.dicemod`], sum: [`${INITIATIVE}.dice`] });
mapKeys("bonuses.dice", "dice", { bonus: ["dicepoolmod"] });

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

/** The mode to use on our key, if one fits. Overriding or upgrading a value that starts from 0 is the same as adding to it. */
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
  const ours = MAPPED_KEYS.get(edenPathOf(change.key));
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
  const ours = theirs.map((id) => (["blind", "blinding"].includes(id) ? "blinded" : id.trim()));
  const statuses = uniq(ours).filter(Boolean);
  const [status = ""] = statuses;
  const { levels, rated } = (statuses.length === 1 && Object.hasOwn(STATUSES, status) && STATUSES[status]) || {};
  const stored = theirs.includes("blind") ? FULLY_BLIND : (numberAt(effect, "system.level") ?? 1);
  const level = Math.min(Math.trunc(stored), levels ?? (rated ? MAX_STATUS_RATING : 1));
  return level > 1 ? { statuses, flags: { shadowrun6e: { condition: { status, level } } } } : { statuses };
}

interface ItemEffectContext {
  /** The item that the effects change: their own, or the one that a mod is installed in. Undefined for a loose mod. */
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
    const [mode = "", value] = [MODES[change.mode], valueIn(change, place.parent ?? bearer)];
    return modifiersFromChange({ key: change.key, mode, value, transfer }, jsonAt(place.parent, "system", "data"));
  };
  const all = listAt(effect, "system.changes", "changes")
    .map((one) => translate(changeFrom(one), bearer))
    .map((one) => ({ ...one, modifiers: one.target ? undefined : asModifiers(one.change) }));
  const changes = all.filter(({ modifiers }) => !modifiers);
  const converted = all.flatMap(({ modifiers = [] }) => modifiers);
  const isWorking = ({ target }: { target?: string }): boolean => target !== undefined && (transfer || !place);
  const working = changes.filter(isWorking);
  const added = disabled ? [] : working.filter(({ change }) => change.mode === ADD);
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
    modifiers: combineModifiers(converted, name, { isOff: disabled, isTimed }),
    targets: working.flatMap(({ target }) => target ?? []),
    bonuses: added.flatMap(({ target, change }) => (target ? { target, value: Number(change.value) } : [])),
    isPassing: isTimed || isStatus,
    warnings: keys ? [name === owner ? warning : withSubject(owner, warning)] : [],
  };
}

/** `owner` is the name of the actor or item that has the effects. */
export function readEdenEffects(bearer: unknown, owner: string, place?: ItemEffectContext): EdenEffect[] {
  return listAt(bearer, "effects").map((effect) => readEffect(effect, bearer, owner, place));
}
