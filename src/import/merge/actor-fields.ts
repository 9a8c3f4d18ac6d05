// Merges an actor's own figures.

import { isEqual, mapValues } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { SKILLS } from "../../rules/character/skills";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf } from "../../rules/util/lists";
import { BALANCE_LIMITS, mergedBalance } from "./balance";
import { isChange, isWorthShowing, type FieldChange, type MergeContext, type MergeProposal } from "./changes";
import { bothChangesOption, eitherSideOptions, isRank, resolveConflict, type MergeSides } from "./conflicts";
import { isAsRecorded } from "./corrected-values";
import { IMPORTED_AS, type LastImport } from "./last-import";
import { CURRENCIES, figurePrice, type Currency } from "./prices";
import {
  digestAt,
  digestOf,
  digestsOf,
  isNotes,
  setSourceValue,
  sourceValueAt,
  valuesOf,
  type DataModelDefaults,
  type ValuesByPath,
} from "./values";

/** The state of play, such as wounds and current Edge. A file sets it only on a blank actor. */
const STATE = /^(monitors|edge|reserves|treated|drive|favourites|riding|karmaSpent|essenceLoss|matrix(?!\.bonus))\b/;

/** Values that the table keeps even when the file is of another character. */
const GAINED = ["heat", "reputation", "owner", "summoner", ...CURRENCIES];

export interface ActorSides {
  stored: DocumentSource;
  listed: DocumentSource;
  record: LastImport | undefined;
}

export type ActorMerge = ActorSides & MergeContext & { isBlank: boolean };

/** The proposal when there is no record. Nothing then shows which side changed a value, so nothing of the table's is given up. */
function proposalWithoutRecord(path: string, sides: MergeSides, merge: ActorMerge): MergeProposal {
  const { stored, models, isStranger, isBlank } = merge;
  const { file, table } = sides;
  const isUnset = isEqual(table, get(models.blank(stored.type), path));
  if (isNotes(path)) return { value: isUnset ? file : table };
  if (isUnset && !get(stored, IMPORTED_AS)) return { value: file };
  if (!isStranger && !isBlank) return resolveConflict(path, sides);
  if (!GAINED.includes(path)) return { value: file };
  const isNumber = typeof file === "number" && typeof table === "number";
  const value = isNumber && isOneOf(CURRENCIES, path) ? Math.max(file, table) : table;
  return { value, options: eitherSideOptions(sides) };
}

function proposalAt(path: string, sides: MergeSides, merge: ActorMerge): MergeProposal {
  const { record, isStranger } = merge;
  const { last, file, table } = sides;
  const [listed, held] = [digestOf(path, file), digestOf(path, table)];
  if (isEqual(listed, held)) return { value: table };
  if (!record) return proposalWithoutRecord(path, sides, merge);
  if (isAsRecorded(path, listed, last, record.corrected)) return { value: table };
  if (isAsRecorded(path, held, last, record.corrected)) return { value: file };
  if (isNotes(path)) return { value: table };
  // Another character's rating is not an advance on this one's, so it replaces it.
  if (isStranger && (isRank(path) || path === "name")) return { value: file, options: eitherSideOptions(sides) };
  return resolveConflict(path, sides);
}

/** Removes a specialization that has become an expertise, as the other side may still list it. */
function dropExpertises(merged: DocumentSource, changes: FieldChange[], stored: DocumentSource): void {
  for (const skill of SKILLS.filter((id) => changes.some((one) => one.path.startsWith(`skills.${id}.`)))) {
    const path = `skills.${skill}.specializations`;
    const [fields, expertise] = [sourceValueAt(merged, path), sourceValueAt(merged, `skills.${skill}.expertise`)];
    if (!Array.isArray(fields) || !fields.includes(expertise)) continue;
    const to = fields.filter((field) => field !== expertise);
    setSourceValue(merged, path, to);
    const change = changes.find((one) => one.path === path);
    if (change) Object.assign(change, { to, options: [] });
    else changes.push({ id: path, path, from: sourceValueAt(stored, path), to, options: [] });
  }
}

/** Changes `merged`, a copy of the table's actor, in all but nuyen and Karma. A field that the file does not state stays. */
export function mergeActorFields(merged: DocumentSource, merge: ActorMerge): FieldChange[] {
  const { stored, listed, record, isBlank, models, scope, decide, purchases } = merge;
  const recorded = record && { type: stored.type, values: new Map(record.values) };
  const changes: FieldChange[] = [];
  for (const [path, file] of valuesOf(listed)) {
    const table = sourceValueAt(stored, path);
    if (file === undefined || table === undefined || isOneOf(CURRENCIES, path)) continue;
    if (STATE.test(path) && !isBlank) continue;
    const last = recorded && digestAt(recorded, path, models);
    const change = decide(scope, path, table, proposalAt(path, { last, file, table }, merge));
    if (isChange(change)) setSourceValue(merged, path, change.to);
    changes.push(change);
    const worth = { last: recorded ? last : table, file, table, merged: change.to };
    purchases.add(mapValues(worth, (value) => figurePrice(path, value)));
  }
  const shown = changes.filter(isWorthShowing);
  dropExpertises(merged, shown, stored);
  return shown.filter(isWorthShowing);
}

/** A balance on each side. Undefined if the file states none. */
export function balanceSides(currency: Currency, actor: ActorSides): MergeSides<number> | undefined {
  const { stored, listed, record } = actor;
  const [file, table] = [listed.system[currency], stored.system[currency]];
  if (typeof file !== "number" || typeof table !== "number") return undefined;
  return { file, table, last: record && Number(new Map(record.values).get(currency) ?? 0) };
}

function balanceProposal(currency: Currency, sides: MergeSides<number>, merge: ActorMerge): MergeProposal {
  const { stored, record, isStranger, purchases } = merge;
  const { last, file, table } = sides;
  if (last === undefined) return file === table ? { value: table } : proposalWithoutRecord(currency, sides, merge);
  if (isStranger && file !== table) {
    const options = bothChangesOption(sides, BALANCE_LIMITS[currency]);
    return { value: options[0]?.value, options: table === last ? [] : [...eitherSideOptions(sides), ...options] };
  }
  const spending = purchases.spending[currency];
  const spent = currency === "karma" ? Number(stored.system.karmaSpent) - (record?.karmaSpent ?? 0) : 0;
  // Karma also goes on what no sheet shows, such as quickening.
  const unseen = Math.max(0, spent - spending.table);
  const all = { ...spending, table: spending.table + unseen, tableOnly: spending.tableOnly + unseen };
  return mergedBalance(currency, { last, file, table, isUntouched: table === last && spent <= 0 }, all);
}

/** Merges nuyen and Karma, once every purchase is known. `karmaSpent` is how much spent Karma the file accounts for. */
export function mergeBalances(merged: DocumentSource, merge: ActorMerge): [FieldChange[], karmaSpent: number] {
  const { stored, record, isStranger, purchases, scope, decide } = merge;
  const changes = CURRENCIES.flatMap((currency) => {
    const sides = balanceSides(currency, merge);
    return sides ? decide(scope, currency, sides.table, balanceProposal(currency, sides, merge)) : [];
  });
  const from = Number(stored.system.karmaSpent) || 0;
  const { table, tableOnly, fileOnly } = purchases.spending.karma;
  const isPaid = record && !isStranger && changes.some((one) => one.path === "karma" && isChange(one));
  const paid = isPaid ? fileOnly : 0;
  changes.push({ id: "karmaSpent", path: "karmaSpent", from, to: from + paid, options: [] });
  for (const { path, to } of changes.filter(isChange)) setSourceValue(merged, path, to);
  const karmaSpent = record ? record.karmaSpent + table - tableOnly + paid : from;
  return [changes.filter(isWorthShowing), karmaSpent];
}

/** The actor's values to record from the file. A field that the file does not state keeps its value from the previous record. */
export function valuesToRecord(listed: DocumentSource, models: DataModelDefaults, record?: LastImport): ValuesByPath {
  const stated = valuesOf(listed);
  const earlier = (record?.values ?? []).filter(([path]) => stated.get(path) === undefined);
  const own = [...digestsOf(listed, models)].filter(([path, value]) => value !== undefined && !STATE.test(path));
  return new Map([...own, ...earlier]);
}
