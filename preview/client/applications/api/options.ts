import type { Context, Options } from "./types.ts";

const isPlain = (value: unknown): value is Context =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function merge(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(later)) {
    const entries: unknown[] = Array.isArray(earlier) ? earlier : [];
    return entries.concat(later.map((entry) => merge(undefined, entry)));
  }
  if (!isPlain(later)) return later;
  const merged = isPlain(earlier) ? earlier : {};
  for (const [key, value] of Object.entries(later)) merged[key] = merge(merged[key], value);
  return merged;
}

/** Merges layers of options, base class first, into a fresh object: objects merge, arrays add up, the rest replaces. */
export function mergeOptions(layers: Options[]): unknown {
  return layers.reduce(merge, {});
}
