import { isEqual, isPlainObject } from "es-toolkit";
import { deleteKeyUpdate } from "./compat";

/**
 * The update that turns `before` into `after`, where both are values at `path`. It includes only the keys that differ, so
 * that it keeps whatever another user writes meanwhile. An array is compared and written whole.
 */
export function diffUpdate(path: string, before: unknown, after: unknown): Record<string, unknown> {
  if (isEqual(before, after)) return {};
  if (!isPlainObject(before) || !isPlainObject(after)) return { [path]: after };
  const parts = Object.keys({ ...before, ...after }).map((key) => {
    if (after[key] !== undefined) return diffUpdate(`${path}.${key}`, before[key], after[key]);
    return before[key] === undefined ? {} : deleteKeyUpdate(path, key);
  });
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}
