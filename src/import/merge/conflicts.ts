// Resolves a value that the file and the table have both changed. Players also enter what happened at the table into their
// character generator, so a change that both sides have made counts once.

import { clamp, difference, union } from "es-toolkit";
import { LANGUAGE_LEVELS } from "../../rules/actions/test-actions";
import { LIMITS, type Limit } from "../../rules/core/limits";
import { importedItemType } from "../item-types";
import type { MergeOption, MergeProposal } from "./changes";

/** `last` is undefined where it is not known what the file said before. */
export interface MergeSides<Value = unknown> {
  last?: Value;
  file: Value;
  table: Value;
}

const RANKS = /^(attributes\..*|skills\..*\.rank|initiation|submersion|powerPoints|rating|level|force)$/;
const CONTACT = ["connection", "loyalty"];
const STANDING: Partial<Record<string, Limit>> = { heat: LIMITS.rating, reputation: LIMITS.modifier };

export function isRank(path: string): boolean {
  return RANKS.test(path) || CONTACT.includes(path);
}

/** Merges a rating. Of two changes in the same direction, the larger includes the smaller. Opposite changes are added. */
function mergedRank({ last, file, table }: MergeSides<number>, { min, max }: Limit): number {
  if (last === undefined || (file > last && table > last)) return Math.max(file, table);
  return file < last && table < last ? Math.min(file, table) : clamp(table + file - last, min, max);
}

/** Merges an amount that gets used up. If both sides have risen, the table's value wins, as it allows for use since. */
function mergedSupply(sides: MergeSides<number>, limit: Limit): number {
  const { last, file, table } = sides;
  return last === undefined || (file > last && table > last) ? table : mergedRank(sides, limit);
}

/** With `isCaughtUp`, the file has the table's purchases, so a higher count in it is stock that the table has used up. */
export function mergedQuantity(type: string, sides: MergeSides<number>, isCaughtUp: boolean): number {
  const { last, file, table } = sides;
  if (file === last || file === table) return table;
  if (table === last) return file;
  if (!importedItemType(type).isUsedUp) return mergedRank(sides, LIMITS.count);
  return isCaughtUp && file > table ? table : mergedSupply(sides, LIMITS.count);
}

export function eitherSideOptions({ file, table }: MergeSides): MergeOption[] {
  return [
    { side: "table", value: table },
    { side: "file", value: file },
  ];
}

export function bothChangesOption({ last, file, table }: MergeSides<number>, { min, max }: Limit): MergeOption[] {
  return last === undefined ? [] : [{ side: "both", value: clamp(table + file - last, min, max) }];
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Resolves a conflict in any field but a quantity or a balance. Where no rule applies, the table's value stays. */
export function resolveConflict(path: string, sides: MergeSides): MergeProposal {
  const { last, file, table } = sides;
  const options = eitherSideOptions(sides);
  if (path.endsWith(".specializations")) {
    const dropped = difference(listOf(last), listOf(file));
    return { value: union(difference(listOf(table), dropped), difference(listOf(file), listOf(last))), options };
  }
  if (path.endsWith(".expertise") && !table) return { value: file, options };
  const levelOf = (value: unknown): number => LANGUAGE_LEVELS.findIndex((level) => level === value);
  if (path === "level" && typeof file === "string")
    return { value: levelOf(file) > levelOf(table) ? file : table, options };
  if (typeof file !== "number" || typeof table !== "number") return { value: table, options };

  const numbers = { file, table, last: typeof last === "number" ? last : undefined };
  const limit = STANDING[path];
  if (limit)
    return { value: mergedSupply(numbers, limit), options: [...options, ...bothChangesOption(numbers, limit)] };
  if (!isRank(path)) return { value: table, options };
  const { max } = CONTACT.includes(path) ? LIMITS.contact : LIMITS.rating;
  return { value: mergedRank(numbers, { min: Math.min(file, table), max }), options };
}
