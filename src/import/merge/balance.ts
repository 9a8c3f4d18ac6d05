// Merges the nuyen and Karma balances. A balance alone cannot show whether the file has copied the table's change or made
// its own, so each side's balance is compared with what that side has bought.

import { clamp } from "es-toolkit";
import { LIMITS } from "../../rules/core/limits";
import type { DocumentSource } from "../../rules/util/document-source";
import { proposalWithoutRecord, type ActorMerge, type ActorSides } from "./actor-fields";
import { isChange, isWorthShowing, type FieldChange, type MergeOption, type MergeProposal } from "./changes";
import { bothChangesOption, eitherSideOptions, type MergeSides } from "./conflicts";
import { CURRENCIES, type Currency } from "./prices";
import { setSourceValue } from "./values";

const BALANCE_LIMITS = { nuyen: LIMITS.money, karma: LIMITS.count };

/** Equal to within 1, as prices have decimals and balances do not. */
function isSame(one: number, other: number): boolean {
  return Math.abs(one - other) < 1;
}

function balanceProposal(currency: Currency, sides: MergeSides<number>, merge: ActorMerge): MergeProposal {
  const { last, file, table } = sides;
  const limit = BALANCE_LIMITS[currency];
  if (last === undefined) return file === table ? { value: table } : proposalWithoutRecord(currency, sides, merge);
  if (merge.isStranger && file !== table) {
    const options = bothChangesOption(sides, limit);
    return { value: options[0]?.value, options: table === last ? [] : [...eitherSideOptions(sides), ...options] };
  }
  const spending = merge.purchases.spending[currency];
  const spent = currency === "karma" ? Number(merge.stored.system.karmaSpent) - (merge.record?.karmaSpent ?? 0) : 0;
  const isUntouched = table === last && spent <= 0;
  // Karma also goes on what no sheet shows, such as quickening.
  const unseen = Math.max(0, spent - spending.table);
  const stored = (value: number): number => clamp(Math.round(value), limit.min, limit.max);
  // Each side's balance, had it also made the other's purchases.
  const [byTable, byFile] = [table - spending.fileOnly, file - (spending.tableOnly + unseen)];
  // What each side gained or lost beside its purchases.
  const [fileIncome, tableIncome] = [file - last + spending.file, table - last + (spending.table + unseen)];
  const paid: MergeOption = { side: "paid", value: stored(byTable) };
  const doubted = (value: number): MergeProposal => ({
    value: stored(value),
    options: [...eitherSideOptions(sides), paid, ...bothChangesOption(sides, limit)],
  });

  if (isUntouched && file === last) return { value: table };
  if (isSame(byTable, byFile)) return { value: stored(byTable) };
  if (isUntouched) return { value: file };
  // New items in the file with the same balance count as a gift or a correction, unless the user says that they were bought.
  if (file === last) return { value: table, options: [{ side: "table", value: table }, paid] };
  if (isSame(fileIncome, 0)) return byTable < 0 ? doubted(0) : { value: stored(byTable) };
  if (file === table) return { value: table, options: [{ side: "table", value: table }, paid] };
  if (isSame(tableIncome, 0)) return doubted(byFile);
  // Karma is only ever awarded, so the side that has earned more includes all of the other's awards. Nuyen are also spent on
  // things that no sheet shows, so the table's balance is used as long as it covers the file's purchases.
  const isFileAhead = currency === "karma" ? tableIncome > 0 : byTable < 0;
  return doubted(isFileAhead ? Math.max(byTable, byFile) : byTable);
}

/** A balance on each side. Undefined if the file states none. */
export function balanceSides(currency: Currency, actor: ActorSides): MergeSides<number> | undefined {
  const { stored, listed, record } = actor;
  const [file, table] = [listed.system[currency], stored.system[currency]];
  if (typeof file !== "number" || typeof table !== "number") return undefined;
  return { file, table, last: record && Number(new Map(record.values).get(currency) ?? 0) };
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
