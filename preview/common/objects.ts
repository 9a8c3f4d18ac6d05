/** Plain data, as it is stored and sent. */
export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

export function isArray(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** The plain objects of a value that should be a list of them. */
export function recordsOf(value: unknown): Data[] {
  return isArray(value) ? value.filter(isPlainObject) : [];
}

export function mapValues(object: object, transform: (value: unknown, key: string) => unknown): Data {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

/** Copies plain objects, arrays and dates. Instances of any other class, sets included, are shared. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  return isPlainObject(value) ? (mapValues(value, deepClone) as T) : value;
}

export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isArray(a) && isArray(b)) return a.length === b.length && a.every((item, index) => deepEqual(item, b[index]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => deepEqual(a[key], b[key]));
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS.charAt(byte % ID_CHARACTERS.length)).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

export function toError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
