// Merges the figures of one item that both the file and the table have.

import { isEqual, union } from "es-toolkit";
import { LIMITS } from "../../rules/core/limits";
import type { DocumentSource } from "../../rules/util/document-source";
import { decideChange, isChange, isWorthShowing, type FieldChange, type MergeProposal } from "./changes";
import { bothChangesOption, eitherSideOptions, isRank, resolveConflict } from "./conflicts";
import type { MergeContext } from "./context";
import { isAsRecorded } from "./corrected-values";
import { itemIdPathsOf, quantityOf, type FlatItem, type FlatItemWithSource } from "./flat-items";
import { digestAt, isNotes, setSourceValue, sourceValueAt } from "./values";

interface SharedItem {
  file: FlatItemWithSource;
  last?: FlatItem;
  table: FlatItemWithSource;
}

function proposalAt(
  path: string,
  { file, last, table }: SharedItem,
  { models }: MergeContext,
): MergeProposal | undefined {
  const [listed, held] = [digestAt(file, path, models), digestAt(table, path, models)];
  const before = last && digestAt(last, path, models);
  const isAsLast = (value: unknown): boolean => isAsRecorded(path, value, before, last?.corrected);
  if (isEqual(listed, held) || (last && isAsLast(listed))) return undefined;
  const sides = { last: before, file: sourceValueAt(file.complete, path), table: sourceValueAt(table.complete, path) };
  const isGap = !held && (isNotes(path) || itemIdPathsOf(file).includes(path));
  if (last ? isAsLast(held) : isGap) return { value: sides.file };
  return isRank(path) ? resolveConflict(path, sides) : undefined;
}

function quantityProposal({ file, last, table }: SharedItem, value: number): MergeProposal {
  const sides = { last: last && quantityOf(last), file: quantityOf(file), table: quantityOf(table) };
  const isPlain = sides.file === sides.last || (value === sides.file && [sides.last, value].includes(sides.table));
  return { value, options: isPlain ? [] : [...eitherSideOptions(sides), ...bothChangesOption(sides, LIMITS.count)] };
}

/**
 * Changes `merged`, which is a copy of the table's item. `quantity` is its merged quantity, allowing for other stacks of the
 * same item.
 */
export function mergeItemFields(
  id: string,
  both: SharedItem,
  { merged, quantity, isFitted }: { merged: DocumentSource; quantity: number; isFitted: boolean },
  context: MergeContext,
): FieldChange[] {
  const { file, last, table } = both;
  const changes: FieldChange[] = [];
  const settle = (path: string, proposal: MergeProposal | undefined): void => {
    const change =
      proposal && decideChange(`${id}:${path}`, path, sourceValueAt(table.complete, path), proposal, context.picks);
    if (change && isChange(change)) setSourceValue(merged, path, change.to);
    if (change && isWorthShowing(change)) changes.push(change);
  };
  // Foundry cleans the markup of a document's own description, but not of one that is stored inside it.
  const paths = union([...file.values.keys()], [...(last ?? table).values.keys()]).filter(
    (path) => path !== "quantity" && !(isFitted && isNotes(path)),
  );
  for (const path of paths) settle(path, proposalAt(path, both, context));
  if (!isFitted && "quantity" in table.complete.system) settle("quantity", quantityProposal(both, quantity));

  // A gun holds no more than its magazine, whichever of the two has changed.
  const [loaded, size] = [Number(sourceValueAt(merged, "ammo.value")), Number(sourceValueAt(merged, "ammo.max"))];
  if (loaded > size && changes.some(({ path }) => path.startsWith("ammo."))) setSourceValue(merged, "ammo.value", size);
  return changes;
}

/** Whether the table has raised the item's rating or written notes on it. Removing the item would lose those. */
export function isImproved(last: FlatItem, table: FlatItemWithSource, { models }: MergeContext): boolean {
  return [...table.values].some(([path, value]) => {
    const before = digestAt(last, path, models);
    if (isAsRecorded(path, value, before, last.corrected)) return false;
    return (
      isNotes(path) || (isRank(path) && isEqual(resolveConflict(path, { file: before, table: value }).value, value))
    );
  });
}
