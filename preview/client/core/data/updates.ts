import { mergeChanges, readChanges } from "../../../common/changes.ts";
import { deepClone, deepEqual, isObject, isPlainObject, mapValues, recordsOf } from "../../../common/objects.ts";
import type { Data } from "../../../common/objects.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../../../common/operators.ts";
import { generation } from "../strict.ts";
import { expandObject } from "../utils/objects.ts";
import type { SchemaField } from "./container-fields.ts";
import type { DataField } from "./field.ts";

/** An update that deletes a key, in the notation of the version being played. */
export function deletion(key: string): Data {
  return generation === 13 ? { [`-=${key}`]: null } : { [key]: new ForcedDeletion() };
}

/** An update that replaces a key's value without merging. */
function replacement(key: string, value: unknown): Data {
  return generation === 13 ? { [`==${key}`]: value } : { [key]: ForcedReplacement.create(value) };
}

function checkNotation(value: unknown): void {
  if (value instanceof DataFieldOperator) checkNotation(DataFieldOperator.get(value));
  if (!isPlainObject(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    if (/^[-=]=/.test(key))
      throw new Error(`The key "${key}" is deprecated in Foundry v14: use foundry.data.operators.`);
    checkNotation(inner);
  }
}

/** A private copy of an update, with its dotted keys expanded. */
export function expandChanges(changes: object): Data {
  if (!isPlainObject(changes)) throw new Error("An update must be a plain object.");
  const expanded = expandObject(changes);
  if (generation === 14) checkNotation(expanded);
  return expanded;
}

/** With `recursive: false`, each top-level object or list of embedded documents replaces the stored one. */
export function asReplacements(schema: SchemaField, changes: Data): Data {
  const entries = Object.entries(changes).flatMap(([key, value]) => {
    const field = schema.get(key);
    const merges = isPlainObject(value) || (Array.isArray(value) && !!field && isHierarchical(field));
    return merges && !key.startsWith("==") ? Object.entries(replacement(key, value)) : [[key, value] as const];
  });
  return Object.fromEntries(entries);
}

function isHierarchical(field: DataField): boolean {
  return (field.constructor as typeof DataField).hierarchical;
}

/** Embedded documents are the one kind of array that merges: by id. */
function upsert(existing: unknown, changes: unknown): Data[] {
  const merged = deepClone(recordsOf(existing));
  for (const change of recordsOf(changes)) {
    const match = merged.find(({ _id }) => _id === change._id);
    if (match) mergeChanges(match, change);
    else merged.push(deepClone(change));
  }
  return merged;
}

/** The cleaned values that the top-level keys of an update would have. The source is left alone. */
export function previewChanges(schema: SchemaField, source: Data, changes: Data): Data {
  const touched: Data = {};
  for (const { key, kind, value } of readChanges(changes)) {
    const field = schema.get(key);
    if (!field) continue;
    if (kind === "delete") touched[key] = undefined;
    else if (kind === "merge" && isHierarchical(field)) touched[key] = upsert(source[key], value);
    else touched[key] = mergeChanges(kind === "merge" ? { value: deepClone(source[key]) } : {}, { value }).value;
  }
  const context = { ...source, ...touched };
  return mapValues(touched, (value, key) => schema.get(key)?.clean(value, { source: context }));
}

/**
 * Restates an update with its cleaned values, and without the keys that cleaning dropped.
 * @param onlyDifferences Also leave out whatever the update would not change.
 */
export function restateChanges(changes: Data, before: Data, after: Data, onlyDifferences: boolean): Data {
  const restated: Data = {};
  for (const { key, kind, value } of readChanges(changes)) {
    const [old, current] = [before[key], after[key]];
    if (onlyDifferences && deepEqual(old, current)) continue;
    if (kind === "delete") {
      if (current !== undefined) throw new Error(`"${key}" is part of the schema, and may not be deleted.`);
      Object.assign(restated, deletion(key));
    } else if (current === undefined) continue;
    else if (kind === "replace") Object.assign(restated, replacement(key, deepClone(current)));
    else if (isPlainObject(value) && isPlainObject(old) && isObject(current)) {
      const inner = restateChanges(value, old, current, onlyDifferences);
      if (!onlyDifferences || Object.keys(inner).length) restated[key] = inner;
    } else restated[key] = deepClone(current);
  }
  return restated;
}
