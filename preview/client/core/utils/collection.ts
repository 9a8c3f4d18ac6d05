import { isObject } from "../../../common/objects.ts";

const Entries = Map as new <V>(entries?: Iterable<readonly [string, V]>) => Omit<
  Map<string, V>,
  typeof Symbol.iterator | "forEach" | "get" | "set" | "delete"
> & {
  get(key: string): V | undefined;
  set(key: string, value: V): unknown;
  delete(key: string): boolean;
};

/** A map that iterates over its values, with the methods of an array. */
export class Collection<V> extends Entries<V> {
  [Symbol.iterator](): MapIterator<V> {
    return this.values();
  }

  get contents(): V[] {
    return [...this.values()];
  }

  override get(key: string | null | undefined, options: { strict: true }): V;
  override get(key: string | null | undefined, options?: { strict?: boolean }): V | undefined;
  override get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = super.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return value;
  }

  getName(name: string, { strict = false } = {}): V | undefined {
    const value = this.find((entry) => isObject(entry) && entry.name === name);
    if (strict && value === undefined) throw new Error(`An entry with name ${name} does not exist in the collection.`);
    return value;
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }

  reduce<T>(reducer: (sum: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(reducer, initial);
  }

  forEach(action: (value: V) => void): void {
    for (const value of this.values()) action(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}
