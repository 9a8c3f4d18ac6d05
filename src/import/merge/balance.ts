// Merges the nuyen and Karma balances. A balance alone cannot show whether the file has copied the table's change or made
// its own, so each side's balance is compared with what that side has bought.

import { clamp } from "es-toolkit";
import { LIMITS } from "../../rules/core/limits";
import type { MergeOption, MergeProposal } from "./changes";
import { bothChangesOption, eitherSideOptions, type MergeSides } from "./conflicts";
import type { Currency, SpendingBySide } from "./prices";

export const BALANCE_LIMITS = { nuyen: LIMITS.money, karma: LIMITS.count };

/** Equal to within 1, as prices have decimals and balances do not. */
function isSame(one: number, other: number): boolean {
  return Math.abs(one - other) < 1;
}

/** `isUntouched` says that nothing was earned or spent at the table. */
type BalanceSides = Required<MergeSides<number>> & { isUntouched: boolean };

export function mergedBalance(currency: Currency, sides: BalanceSides, spending: SpendingBySide): MergeProposal {
  const { last, file, table, isUntouched } = sides;
  const limit = BALANCE_LIMITS[currency];
  const stored = (value: number): number => clamp(Math.round(value), limit.min, limit.max);
  // Each side's balance, had it also made the other's purchases.
  const [byTable, byFile] = [table - spending.fileOnly, file - spending.tableOnly];
  // What each side gained or lost beside its purchases.
  const [fileIncome, tableIncome] = [file - last + spending.file, table - last + spending.table];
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
