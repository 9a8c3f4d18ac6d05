import { isEqual, isPlainObject } from "es-toolkit";
import { deleteKeyUpdate } from "./compat";

/**
 * The update that turns `before` into `after`, both being at `path`. It names only what differs, so that whatever
 * another user writes meanwhile stays. A list is one value.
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
