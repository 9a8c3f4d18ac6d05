// Merges the figures of one item that both the file and the table have.

import { isEqual, union } from "es-toolkit";
import { LIMITS } from "../../rules/core/limits";
import type { Source } from "../match/library";
import { decide, isChange, isWorthShowing, type FigureChange, type Proposal } from "./changes";
import { bothChanges, eitherSide, isRank, reconcile } from "./conflicts";
import type { Merging } from "./context";
import { isAsRecorded } from "./corrected-values";
import { linksOf, quantityOf, type Piece, type Whole } from "./flat-items";
import { briefAt, isNotes, setValue, valueAt } from "./values";

interface Both {
  file: Whole;
  last?: Piece;
  table: Whole;
}

function proposalAt(path: string, { file, last, table }: Both, { models }: Merging): Proposal | undefined {
  const [listed, held] = [briefAt(file, path, models), briefAt(table, path, models)];
  const before = last && briefAt(last, path, models);
  const isAsLast = (value: unknown): boolean => isAsRecorded(path, value, before, last?.corrected);
  if (isEqual(listed, held) || (last && isAsLast(listed))) return undefined;
  const sides = { last: before, file: valueAt(file.complete, path), table: valueAt(table.complete, path) };
  const isGap = !held && (isNotes(path) || linksOf(file).includes(path));
  if (last ? isAsLast(held) : isGap) return { value: sides.file };
  return isRank(path) ? reconcile(path, sides) : undefined;
}

function quantityProposal({ file, last, table }: Both, value: number): Proposal {
  const sides = { last: last && quantityOf(last), file: quantityOf(file), table: quantityOf(table) };
  const isPlain = sides.file === sides.last || (value === sides.file && [sides.last, value].includes(sides.table));
  return { value, options: isPlain ? [] : [...eitherSide(sides), ...bothChanges(sides, LIMITS.count)] };
}

/** Changes `merged`, which is a copy of the table's. `quantity` is what it comes to beside the stacks like it. */
export function mergeFigures(
  id: string,
  both: Both,
  { merged, quantity, isFitted }: { merged: Source; quantity: number; isFitted: boolean },
  merging: Merging,
): FigureChange[] {
  const { file, last, table } = both;
  const changes: FigureChange[] = [];
  const settle = (path: string, proposal: Proposal | undefined): void => {
    const change = proposal && decide(`${id}:${path}`, path, valueAt(table.complete, path), proposal, merging.picks);
    if (change && isChange(change)) setValue(merged, path, change.to);
    if (change && isWorthShowing(change)) changes.push(change);
  };
  // Foundry cleans the markup of a document's own description, but not of one that is stored inside it.
  const paths = union([...file.values.keys()], [...(last ?? table).values.keys()]).filter(
    (path) => path !== "quantity" && !(isFitted && isNotes(path)),
  );
  for (const path of paths) settle(path, proposalAt(path, both, merging));
  if (!isFitted && "quantity" in table.complete.system) settle("quantity", quantityProposal(both, quantity));

  // A gun holds no more than its magazine, whichever of the two has changed.
  const [loaded, size] = [Number(valueAt(merged, "ammo.value")), Number(valueAt(merged, "ammo.max"))];
  if (loaded > size && changes.some(({ path }) => path.startsWith("ammo."))) setValue(merged, "ammo.value", size);
  return changes;
}

/** Whether the table has raised it or written on it, which would be lost with it. */
export function isImproved(last: Piece, table: Whole, { models }: Merging): boolean {
  return [...table.values].some(([path, value]) => {
    const before = briefAt(last, path, models);
    if (isAsRecorded(path, value, before, last.corrected)) return false;
    return isNotes(path) || (isRank(path) && isEqual(reconcile(path, { file: before, table: value }).value, value));
  });
}
