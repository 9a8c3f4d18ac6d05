// Corrects a list entry by entry, so that what a user has added to it neither blocks a correction nor is lost.

import { isEqual, isPlainObject, maxBy, omit } from "es-toolkit";

/** A value as it was released (`before`), as it is corrected (`after`), and as a copy has it (`held`). */
export type Sides<Value> = Record<"before" | "after" | "held", Value>;

export interface CorrectedValue<Value> {
  value: Value;
  /** True if a correction was skipped, to keep a user's edit. */
  isKept: boolean;
}

export type Fields = Record<string, unknown>;

/** The fields that say what a row is about. */
const SUBJECTS = ["path", "status", "level"];

/** The rows by an id that is made from their subject. A second row with the same subject gets a suffix. */
function byId(list: readonly unknown[]): Fields {
  const rows: Fields = {};
  for (const row of list) {
    const subjects = isPlainObject(row) ? SUBJECTS.flatMap((field): unknown => row[field] ?? []) : [];
    let id = `=${JSON.stringify(subjects.length > 0 ? subjects : row)}`;
    while (id in rows) id += "+";
    rows[id] = row;
  }
  return rows;
}

/** `mayAdd` is asked of each row that the entry has gained. */
export function correctList(sides: Sides<unknown[]>, mayAdd?: (row: unknown) => boolean): CorrectedValue<unknown[]> {
  const [before, after, held] = [byId(sides.before), byId(sides.after), byId(sides.held)];
  const rows = new Map(Object.entries(held));
  let isKept = false;
  for (const id of Object.keys({ ...before, ...after })) {
    if (isEqual(before[id], after[id]) || isEqual(held[id], after[id])) continue;
    if (!isEqual(held[id], before[id]) || (!(id in before) && mayAdd?.(after[id]) === false)) isKept = true;
    else if (id in after) rows.set(id, after[id]);
    else rows.delete(id);
  }
  const isUnedited = !isKept && isEqual(sides.held, sides.before);
  return { value: isUnedited ? sides.after : [...rows.values()], isKept };
}

type Modifiers = Partial<Record<string, Fields>>;

/** The fields that show that a new modifier replaces an old one, with the weight of each. */
const LIKENESS = { target: 2, on: 3, situation: 3 };

/** Maps each modifier's old id to its new one. The id is derived from what it acts on, so correcting that changes the id. */
function successors({ before, after }: Sides<Modifiers>): Map<string, string> {
  const lost = Object.keys(before).filter((id) => !after[id]);
  const gained = Object.keys(after).filter((id) => !before[id]);
  const likeness = ([old, id]: readonly [string, string]): number =>
    Object.entries(LIKENESS).reduce(
      (sum, [field, weight]) => sum + (before[old]?.[field] && before[old][field] === after[id]?.[field] ? weight : 0),
      Number(lost.length === 1 && gained.length === 1),
    );
  const pairs = new Map<string, string>();
  let open = lost.flatMap((old) => gained.map((id) => [old, id] as const)).filter((pair) => likeness(pair) > 0);
  for (let best; (best = maxBy(open, likeness));) {
    const [old, id] = best;
    pairs.set(old, id);
    open = open.filter((pair) => pair[0] !== old && pair[1] !== id);
  }
  return pairs;
}

function correctFields({ before, after, held }: Sides<Fields>): CorrectedValue<Fields> {
  const changed = Object.keys(after).filter((field) => !isEqual(before[field], after[field]));
  const due = changed.filter((field) => !isEqual(held[field], after[field]));
  const open = due.filter((field) => isEqual(held[field], before[field]));
  const value = { ...held, ...Object.fromEntries(open.map((field) => [field, after[field]])) };
  return { value, isKept: open.length < due.length };
}

/** The ids of the entry's modifiers on a new target for which the user has already added one by hand. Both would count. */
function addedByHand({ before, after, held }: Sides<Modifiers>, renamed: Map<string, string>): string[] {
  const oldIds = new Map([...renamed].map(([old, id]) => [id, old]));
  const isOwn = (id: string): boolean => ![before, after].some((entry) => entry[id]?.target === held[id]?.target);
  const taken = Object.keys(held).flatMap((id) => (isOwn(id) && !renamed.has(id) ? [held[id]?.target] : []));
  return Object.keys(after).filter((id) => {
    const target = after[id]?.target;
    return !held[id] && before[oldIds.get(id) ?? id]?.target !== target && taken.includes(target);
  });
}

/** A modifier that the user deleted stays deleted, and one that the user gave another target is left alone. */
export function correctModifiers(sides: Sides<Modifiers>): CorrectedValue<Modifiers> {
  const { before, held } = sides;
  const renamed = successors(sides);
  const passedOver = addedByHand(sides, renamed);
  const after: Modifiers = omit(sides.after, passedOver);
  const value = new Map(Object.entries(held));
  let isKept = passedOver.some((id) => !Object.values(held).some((own) => isEqual(own, sides.after[id])));
  for (const [id, old] of Object.entries(before)) {
    const newId = renamed.get(id) ?? id;
    const [corrected, own] = [after[newId], held[id]];
    if (!old || isEqual(old, corrected) || (!own && (!corrected || held[newId]))) continue;
    if (own && corrected && [old.target, corrected.target].includes(own.target)) {
      const fields = correctFields({ before: old, after: corrected, held: own });
      if (newId !== id) value.delete(id);
      value.set(newId, fields.value);
      isKept ||= fields.isKept;
    } else if (isEqual(own, old)) value.delete(id);
    else isKept = true;
  }
  for (const [id, modifier] of Object.entries(after)) {
    // The user may have made the same correction by hand.
    const isThere = id in held || Object.entries(held).some(([own, one]) => !before[own] && isEqual(one, modifier));
    if (!before[id] && !isThere && ![...renamed.values()].includes(id)) value.set(id, modifier);
  }
  return { value: Object.fromEntries(value), isKept };
}
