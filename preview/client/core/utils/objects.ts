import { mergeChanges, readChanges } from "../../../common/changes.ts";
import { deepClone, deepEqual, isArray, isObject, isPlainObject, type Data } from "../../../common/objects.ts";
import { DataFieldOperator } from "../../../common/operators.ts";
import { generation } from "../strict.ts";

const FORBIDDEN_KEYS = ["__proto__", "constructor", "prototype"];

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  if (typeof HTMLElement !== "undefined" && value instanceof HTMLElement) return "HTMLElement";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}

export function duplicate<T>(original: T): T {
  return JSON.parse(JSON.stringify(original)) as T;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function isSubclass(cls: unknown, parent: object): boolean {
  return typeof cls === "function" && (cls === parent || Object.prototype.isPrototypeOf.call(parent, cls));
}

function locate(object: unknown, path: string): { holder: Data; key: string } | undefined {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return { holder: object, key: path };
  const keys = path.split(".");
  const key = keys.pop() ?? "";
  const holder = keys.reduce<unknown>((inner, step) => (isObject(inner) ? inner[step] : undefined), object);
  return isObject(holder) && key in holder ? { holder, key } : undefined;
}

export function getProperty(object: unknown, path: string): unknown {
  const found = locate(object, path);
  return found?.holder[found.key];
}

export function hasProperty(object: unknown, path: string): boolean {
  return locate(object, path) !== undefined;
}

export function deleteProperty(object: object, path: string): boolean {
  const found = locate(object, path);
  return found !== undefined && Reflect.deleteProperty(found.holder, found.key);
}

/** Returns whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || keys.some((key) => FORBIDDEN_KEYS.includes(key))) return false;
  const last = keys.pop() ?? "";
  const holder = keys.reduce((inner, key) => {
    if (inner[key] === undefined) inner[key] = {};
    return inner[key] as Data;
  }, object as Data);
  if (last in holder && holder[last] === value) return false;
  holder[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (isArray(value)) return value.map(expand);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expand(inner));
  return expanded;
}

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject(object: object): Data {
  return expand(object) as Data;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

/** What `other` holds that `original` does not. With `inner`, only keys that both have count. */
export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const current = original[key];
    if (inner && !(key in original)) continue;
    if (isPlainObject(value) && isPlainObject(current)) {
      const nested = diffObject(current, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!deepEqual(current, value)) diff[key] = value;
  }
  return diff;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  enforceTypes?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function merge(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true, enforceTypes = false } = options;
  const operate = options.performDeletions ?? options.applyOperators ?? false;
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (operate && (value instanceof DataFieldOperator || readChanges({ [key]: value })[0]?.key !== key)) {
      mergeChanges(target, { [key]: value });
    } else if (!Object.hasOwn(target, key)) {
      if (insert)
        target[key] = isPlainObject(value) ? merge({}, value, { ...options, insertValues: true }, true) : value;
    } else if (
      recursive &&
      isPlainObject(value) &&
      isObject(current) &&
      ["Object", "Unknown"].includes(getType(current))
    ) {
      merge(current, value, options, insertValues);
    } else if (overwrite) {
      if (enforceTypes && current !== undefined && getType(current) !== getType(value)) {
        throw new Error(`Mismatched data types at "${key}" during an object merge.`);
      }
      target[key] = value;
    }
  }
  return target;
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T {
  if (!isObject(original) || !isObject(other)) throw new Error("One of original or other are not Objects!");
  const wrongOption = generation === 13 ? "applyOperators" : "performDeletions";
  if (wrongOption in options) throw new Error(`mergeObject takes no ${wrongOption} option in Foundry v${generation}.`);
  const target: Data = options.inplace === false ? deepClone(original) : original;
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
    Object.assign(target, expanded);
  }
  return merge(target, expandObject(other), options, options.insertKeys ?? true) as T;
}
