// Merges the figures of one item that both the file and the table have.

import { isEqual } from "es-toolkit";
import { LIMITS } from "../../rules/core/limits";
import type { DocumentSource } from "../../rules/util/document-source";
import { isChange, isWorthShowing, type FieldChange, type MergeContext, type MergeProposal } from "./changes";
import { bothChangesOption, eitherSideOptions, isRank, resolveConflict } from "./conflicts";
import { isAsRecorded } from "./corrected-values";
import { itemIdPathsOf, quantityOf, type FlatItem, type FullItem } from "./flat-items";
import { digestAt, isNotes, pathsOf, setSourceValue, sourceValueAt } from "./values";

interface SharedItem {
  /** The id of the changes to the item. */
  key: string;
  file: FullItem;
  last?: FlatItem;
  table: FullItem;
  /** The merged quantity, allowing for other stacks of the same item. */
  quantity: number;
  isFitted: boolean;
}

function proposalAt(path: string, item: SharedItem, { models }: MergeContext): MergeProposal | undefined {
  const { file, last, table } = item;
  const [listed, held] = [digestAt(file, path, models), digestAt(table, path, models)];
  const before = last && digestAt(last, path, models);
  const isAsLast = (value: unknown): boolean => isAsRecorded(path, value, before, last?.corrected);
  if (isEqual(listed, held) || (last && isAsLast(listed))) return undefined;
  const sides = { last: before, file: sourceValueAt(file.complete, path), table: sourceValueAt(table.complete, path) };
  const isGap = !held && (isNotes(path) || itemIdPathsOf(file).includes(path));
  if (last ? isAsLast(held) : isGap) return { value: sides.file };
  return isRank(path) ? resolveConflict(path, sides) : undefined;
}

function quantityProposal({ file, last, table, quantity: value }: SharedItem): MergeProposal {
  const sides = { last: last && quantityOf(last), file: quantityOf(file), table: quantityOf(table) };
  const isPlain = sides.file === sides.last || (value === sides.file && [sides.last, value].includes(sides.table));
  return { value, options: isPlain ? [] : [...eitherSideOptions(sides), ...bothChangesOption(sides, LIMITS.count)] };
}

/** Changes `merged`, which is a copy of the table's item. */
export function mergeItemFields(merged: DocumentSource, item: SharedItem, context: MergeContext): FieldChange[] {
  const { key, file, last, table, isFitted } = item;
  const changes: FieldChange[] = [];
  const settle = (path: string, proposal: MergeProposal | undefined): void => {
    const change = proposal && context.decide(key, path, sourceValueAt(table.complete, path), proposal);
    if (change && isChange(change)) setSourceValue(merged, path, change.to);
    if (change && isWorthShowing(change)) changes.push(change);
  };
  // Foundry cleans the markup of a document's own description, but not of one that is stored inside it.
  for (const path of pathsOf(file.values, (last ?? table).values))
    if (path !== "quantity" && !(isFitted && isNotes(path))) settle(path, proposalAt(path, item, context));
  if (!isFitted && "quantity" in table.complete.system) settle("quantity", quantityProposal(item));

  // A gun holds no more than its magazine, whichever of the two has changed.
  const [loaded, size] = [Number(sourceValueAt(merged, "ammo.value")), Number(sourceValueAt(merged, "ammo.max"))];
  if (loaded > size && changes.some(({ path }) => path.startsWith("ammo."))) setSourceValue(merged, "ammo.value", size);
  return changes;
}

/** Whether the table has raised the item's rating or written notes on it. Removing the item would lose those. */
export function isImproved(last: FlatItem, table: FullItem, { models }: MergeContext): boolean {
  return [...table.values].some(([path, value]) => {
    const before = digestAt(last, path, models);
    if (isAsRecorded(path, value, before, last.corrected)) return false;
    if (isNotes(path)) return true;
    return isRank(path) && isEqual(resolveConflict(path, { file: before, table: value }).value, value);
  });
}
