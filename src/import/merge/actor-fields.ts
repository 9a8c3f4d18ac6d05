// Merges an actor's own figures.

import { isEqual } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { SKILLS } from "../../rules/character/skills";
import { isOneOf } from "../../rules/util/lists";
import type { Source } from "../match/library";
import { BALANCE_LIMITS, mergedBalance } from "./balance";
import { decide, isChange, isWorthShowing, type FigureChange, type Proposal } from "./changes";
import { bothChanges, eitherSide, isRank, reconcile, type Sides } from "./conflicts";
import type { Merging } from "./context";
import { isAsRecorded } from "./corrected-values";
import { IMPORTED_AS, type LastImport } from "./last-import";
import { CURRENCIES, figurePrice, type Currency, type Price } from "./prices";
import { brief, briefAt, briefsOf, isNotes, setValue, valueAt, valuesOf, type Models, type Values } from "./values";

/** Wounds, Edge in hand and the like, which a file only starts a blank actor with. */
const STATE = /^(monitors|edge|reserves|treated|drive|favourites|riding|karmaSpent|essenceLoss|matrix(?!\.bonus))\b/;

/** Even another character's file takes none of these away. */
const GAINED = ["heat", "reputation", "owner", "summoner", ...CURRENCIES];

export interface Traits {
  stored: Source;
  listed: Source;
  record: LastImport | undefined;
  isBlank: boolean;
}

/** With no record, there is no telling who changed what, and nothing of the table's is given up. */
function unrecorded(path: string, sides: Sides, { stored, isBlank }: Traits, merging: Merging): Proposal {
  const { file, table } = sides;
  const isUnset = isEqual(table, get(merging.models.blank(stored.type), path));
  const isFirst = !get(stored, IMPORTED_AS);
  if (isNotes(path)) return { value: isUnset ? file : table };
  if (isFirst && isUnset) return { value: file };
  if (!merging.isStranger && !isBlank) return reconcile(path, sides);
  if (!GAINED.includes(path)) return { value: file };
  const isNumber = typeof file === "number" && typeof table === "number";
  return { value: isNumber && isOneOf(CURRENCIES, path) ? Math.max(file, table) : table, options: eitherSide(sides) };
}

function proposalAt(path: string, last: Values | undefined, traits: Traits, merging: Merging): Proposal {
  const { stored, listed } = traits;
  const [file, table] = [valueAt(listed, path), valueAt(stored, path)];
  if (isEqual(brief(path, file), brief(path, table))) return { value: table };
  if (!last) return unrecorded(path, { file, table }, traits, merging);
  const sides = { file, table, last: briefAt({ type: stored.type, values: last }, path, merging.models) };
  if (isAsRecorded(path, brief(path, file), sides.last, traits.record?.corrected)) return { value: table };
  if (isAsRecorded(path, brief(path, table), sides.last, traits.record?.corrected)) return { value: file };
  if (isNotes(path)) return { value: table };
  // Another character's rating is no further step from this one's.
  if (merging.isStranger && (isRank(path) || path === "name")) return { value: file, options: eitherSide(sides) };
  return reconcile(path, sides);
}

/** An expertise is made of a specialization, which the other side may still list. */
function dropMastered(merged: Source, changes: FigureChange[], stored: Source): void {
  for (const skill of SKILLS.filter((id) => changes.some((one) => one.path.startsWith(`skills.${id}.`)))) {
    const path = `skills.${skill}.specializations`;
    const [fields, expertise] = [valueAt(merged, path), valueAt(merged, `skills.${skill}.expertise`)];
    if (!Array.isArray(fields) || !fields.includes(expertise)) continue;
    const to = fields.filter((field) => field !== expertise);
    setValue(merged, path, to);
    const change = changes.find((one) => one.path === path);
    if (change) Object.assign(change, { to, options: [] });
    else changes.push({ id: path, path, from: valueAt(stored, path), to, options: [] });
  }
}

/** Changes `merged`, which is a copy of the table's. What a file does not state stays. Balances are left for last. */
export function mergeTraits(merged: Source, traits: Traits, merging: Merging): FigureChange[] {
  const { stored, listed, record, isBlank } = traits;
  const last = record && new Map(record.values);
  const changes: FigureChange[] = [];
  for (const [path, file] of valuesOf(listed)) {
    const table = valueAt(stored, path);
    if (file === undefined || table === undefined || isOneOf(CURRENCIES, path)) continue;
    if (STATE.test(path) && !isBlank) continue;
    const proposal = proposalAt(path, last, traits, merging);
    const change = decide(`${merging.scope}:${path}`, path, table, proposal, merging.picks);
    if (isChange(change)) setValue(merged, path, change.to);
    changes.push(change);
    const before = last ? briefAt({ type: stored.type, values: last }, path, merging.models) : table;
    const worthOf = (value: unknown): Price => figurePrice(path, value);
    merging.purchases.add({
      last: worthOf(before),
      file: worthOf(file),
      table: worthOf(table),
      merged: worthOf(change.to),
    });
  }
  const shown = changes.filter(isWorthShowing);
  dropMastered(merged, shown, stored);
  return shown.filter(isWorthShowing);
}

/** Undefined where the file states none. */
export function balanceSides(currency: Currency, { stored, listed, record }: Traits): Sides<number> | undefined {
  const [file, table] = [listed.system[currency], stored.system[currency]];
  if (typeof file !== "number" || typeof table !== "number") return undefined;
  return { file, table, last: record && Number(new Map(record.values).get(currency) ?? 0) };
}

function balanceProposal(currency: Currency, sides: Sides<number>, traits: Traits, merging: Merging): Proposal {
  const { last, file, table } = sides;
  if (last === undefined) return file === table ? { value: table } : unrecorded(currency, sides, traits, merging);
  if (merging.isStranger && file !== table) {
    const options = bothChanges(sides, BALANCE_LIMITS[currency]);
    return { value: options[0]?.value, options: table === last ? [] : [...eitherSide(sides), ...options] };
  }
  const spending = merging.purchases.spending[currency];
  const spent = currency === "karma" ? Number(traits.stored.system.karmaSpent) - (traits.record?.karmaSpent ?? 0) : 0;
  // Karma also goes on what no sheet shows, such as quickening.
  const unseen = Math.max(0, spent - spending.table);
  const all = { ...spending, table: spending.table + unseen, tableOnly: spending.tableOnly + unseen };
  return mergedBalance(currency, { last, file, table }, all, table === last && spent <= 0);
}

/** Once every purchase is known. Gives also how much of the spent Karma the file now accounts for. */
export function mergeBalances(
  merged: Source,
  traits: Traits,
  merging: Merging,
): { changes: FigureChange[]; karmaSpent: number } {
  const changes = CURRENCIES.flatMap((currency) => {
    const sides = balanceSides(currency, traits);
    if (!sides) return [];
    const proposal = balanceProposal(currency, sides, traits, merging);
    return [decide(`${merging.scope}:${currency}`, currency, sides.table, proposal, merging.picks)];
  });
  const from = Number(traits.stored.system.karmaSpent) || 0;
  const { table, tableOnly, fileOnly } = merging.purchases.spending.karma;
  const isPaid = traits.record && !merging.isStranger && changes.some((one) => one.path === "karma" && isChange(one));
  const paid = isPaid ? fileOnly : 0;
  changes.push({ id: "karmaSpent", path: "karmaSpent", from, to: from + paid, options: [] });
  for (const { path, to } of changes.filter(isChange)) setValue(merged, path, to);
  const karmaSpent = traits.record ? traits.record.karmaSpent + table - tableOnly + paid : from;
  return { changes: changes.filter(isWorthShowing), karmaSpent };
}

/** What the file says of them. What it is silent on is still as the file before it said. */
export function recordedTraits(listed: Source, record: LastImport | undefined, models: Models): Values {
  const stated = valuesOf(listed);
  const earlier = (record?.values ?? []).filter(([path]) => stated.get(path) === undefined);
  const own = [...briefsOf(listed, models)].filter(([path, value]) => value !== undefined && !STATE.test(path));
  return new Map([...own, ...earlier]);
}
