// Merges an actor's own figures.

import { isEqual, mapValues } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { SKILLS } from "../../rules/character/skills";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf } from "../../rules/util/lists";
import { BALANCE_LIMITS, mergedBalance } from "./balance";
import { decideChange, isChange, isWorthShowing, type FieldChange, type MergeProposal } from "./changes";
import { bothChangesOption, eitherSideOptions, isRank, resolveConflict, type MergeSides } from "./conflicts";
import type { MergeContext } from "./context";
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
  isBlank: boolean;
}

/** The proposal when there is no record. Nothing then shows which side changed a value, so nothing of the table's is given up. */
function proposalWithoutRecord(
  path: string,
  sides: MergeSides,
  { stored, isBlank }: ActorSides,
  context: MergeContext,
): MergeProposal {
  const { file, table } = sides;
  const isUnset = isEqual(table, get(context.models.blank(stored.type), path));
  const isFirst = !get(stored, IMPORTED_AS);
  if (isNotes(path)) return { value: isUnset ? file : table };
  if (isFirst && isUnset) return { value: file };
  if (!context.isStranger && !isBlank) return resolveConflict(path, sides);
  if (!GAINED.includes(path)) return { value: file };
  const isNumber = typeof file === "number" && typeof table === "number";
  const value = isNumber && isOneOf(CURRENCIES, path) ? Math.max(file, table) : table;
  return { value, options: eitherSideOptions(sides) };
}

function proposalAt(
  path: string,
  last: ValuesByPath | undefined,
  versions: ActorSides,
  context: MergeContext,
): MergeProposal {
  const { stored, listed } = versions;
  const [file, table] = [sourceValueAt(listed, path), sourceValueAt(stored, path)];
  if (isEqual(digestOf(path, file), digestOf(path, table))) return { value: table };
  if (!last) return proposalWithoutRecord(path, { file, table }, versions, context);
  const sides = { file, table, last: digestAt({ type: stored.type, values: last }, path, context.models) };
  if (isAsRecorded(path, digestOf(path, file), sides.last, versions.record?.corrected)) return { value: table };
  if (isAsRecorded(path, digestOf(path, table), sides.last, versions.record?.corrected)) return { value: file };
  if (isNotes(path)) return { value: table };
  // Another character's rating is not an advance on this one's, so it replaces it.
  if (context.isStranger && (isRank(path) || path === "name"))
    return { value: file, options: eitherSideOptions(sides) };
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

/**
 * Changes `merged`, which is a copy of the table's actor. A field that the file does not state stays. `mergeBalances` merges
 * nuyen and Karma afterwards.
 */
export function mergeActorFields(merged: DocumentSource, versions: ActorSides, context: MergeContext): FieldChange[] {
  const { stored, listed, record, isBlank } = versions;
  const last = record && new Map(record.values);
  const changes: FieldChange[] = [];
  for (const [path, file] of valuesOf(listed)) {
    const table = sourceValueAt(stored, path);
    if (file === undefined || table === undefined || isOneOf(CURRENCIES, path)) continue;
    if (STATE.test(path) && !isBlank) continue;
    const proposal = proposalAt(path, last, versions, context);
    const change = decideChange(`${context.scope}:${path}`, path, table, proposal, context.picks);
    if (isChange(change)) setSourceValue(merged, path, change.to);
    changes.push(change);
    const before = last ? digestAt({ type: stored.type, values: last }, path, context.models) : table;
    const worth = { last: before, file, table, merged: change.to };
    context.purchases.add(mapValues(worth, (value) => figurePrice(path, value)));
  }
  const shown = changes.filter(isWorthShowing);
  dropExpertises(merged, shown, stored);
  return shown.filter(isWorthShowing);
}

/** A balance on each side. Undefined if the file states none. */
export function balanceSides(
  currency: Currency,
  { stored, listed, record }: ActorSides,
): MergeSides<number> | undefined {
  const [file, table] = [listed.system[currency], stored.system[currency]];
  if (typeof file !== "number" || typeof table !== "number") return undefined;
  return { file, table, last: record && Number(new Map(record.values).get(currency) ?? 0) };
}

function balanceProposal(
  currency: Currency,
  sides: MergeSides<number>,
  versions: ActorSides,
  context: MergeContext,
): MergeProposal {
  const { last, file, table } = sides;
  if (last === undefined)
    return file === table ? { value: table } : proposalWithoutRecord(currency, sides, versions, context);
  if (context.isStranger && file !== table) {
    const options = bothChangesOption(sides, BALANCE_LIMITS[currency]);
    return { value: options[0]?.value, options: table === last ? [] : [...eitherSideOptions(sides), ...options] };
  }
  const spending = context.purchases.spending[currency];
  const spent =
    currency === "karma" ? Number(versions.stored.system.karmaSpent) - (versions.record?.karmaSpent ?? 0) : 0;
  // Karma also goes on what no sheet shows, such as quickening.
  const unseen = Math.max(0, spent - spending.table);
  const all = { ...spending, table: spending.table + unseen, tableOnly: spending.tableOnly + unseen };
  return mergedBalance(currency, { last, file, table }, all, table === last && spent <= 0);
}

/**
 * Merges nuyen and Karma. Call it once every purchase is known. It also returns how much of the spent Karma the file
 * accounts for.
 */
export function mergeBalances(
  merged: DocumentSource,
  versions: ActorSides,
  context: MergeContext,
): { changes: FieldChange[]; karmaSpent: number } {
  const changes = CURRENCIES.flatMap((currency) => {
    const sides = balanceSides(currency, versions);
    if (!sides) return [];
    const proposal = balanceProposal(currency, sides, versions, context);
    return [decideChange(`${context.scope}:${currency}`, currency, sides.table, proposal, context.picks)];
  });
  const from = Number(versions.stored.system.karmaSpent) || 0;
  const { table, tableOnly, fileOnly } = context.purchases.spending.karma;
  const isPaid = versions.record && !context.isStranger && changes.some((one) => one.path === "karma" && isChange(one));
  const paid = isPaid ? fileOnly : 0;
  changes.push({ id: "karmaSpent", path: "karmaSpent", from, to: from + paid, options: [] });
  for (const { path, to } of changes.filter(isChange)) setSourceValue(merged, path, to);
  const karmaSpent = versions.record ? versions.record.karmaSpent + table - tableOnly + paid : from;
  return { changes: changes.filter(isWorthShowing), karmaSpent };
}

/** The actor's values to record from the file. A field that the file does not state keeps its value from the previous record. */
export function recordedActorValues(
  listed: DocumentSource,
  record: LastImport | undefined,
  models: DataModelDefaults,
): ValuesByPath {
  const stated = valuesOf(listed);
  const earlier = (record?.values ?? []).filter(([path]) => stated.get(path) === undefined);
  const own = [...digestsOf(listed, models)].filter(([path, value]) => value !== undefined && !STATE.test(path));
  return new Map([...own, ...earlier]);
}
