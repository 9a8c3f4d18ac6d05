export function recordOf<K extends string, V>(keys: readonly K[], make: (key: K) => V): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<K, V>;
}

export function keysOf<K extends string>(record: Partial<Record<K, unknown>>): K[] {
  return Object.keys(record) as K[];
}

export function isOneOf<K extends string>(keys: readonly K[], value: unknown): value is K {
  return keys.some((key) => key === value);
}

export function addUp(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function indexById<T extends { id: string }>(list: readonly T[]): Map<string, T> {
  return new Map(list.map((entry) => [entry.id, entry]));
}

/** A copy without the keys whose value is undefined, which would otherwise overwrite real values in a merge. */
export function withoutUndefined<Given extends object>(given: Given): Partial<Given> {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) as Partial<Given>;
}
