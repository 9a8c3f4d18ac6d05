import { CONST } from "../constants.ts";

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

/** The updates that put `source` beside `target`: one if there is a gap to use, else one for each sibling. */
export function performIntegerSort<T extends object>(
  source: T,
  { target = null, siblings = [], sortKey = "sort", sortBefore }: SortOptions<T> = {},
): { target: T; update: Record<string, number> }[] {
  const step = CONST.SORT_INTEGER_DENSITY;
  const sortOf = (entry: T): number => Number(Reflect.get(entry, sortKey) ?? 0);
  const before = sortBefore ?? (target !== null && sortOf(source) > sortOf(target));
  const ordered = siblings.toSorted((a, b) => sortOf(a) - sortOf(b));
  const index = target && ordered.includes(target) ? ordered.indexOf(target) + (before ? 0 : 1) : ordered.length;

  const [previous, next] = [ordered[index - 1], ordered[index]];
  const low = previous ? sortOf(previous) : (next ? sortOf(next) : 2 * step) - 2 * step;
  const high = next ? sortOf(next) : low + 2 * step;
  if (high - low > 1) return [{ target: source, update: { [sortKey]: Math.round((low + high) / 2) } }];
  return ordered
    .toSpliced(index, 0, source)
    .map((one, at) => ({ target: one, update: { [sortKey]: (at + 1) * step } }));
}
