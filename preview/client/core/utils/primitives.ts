import { deepEqual } from "../../../common/objects.ts";
import { deprecate } from "../strict.ts";

type Test = (value: unknown, index: number) => unknown;

const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What Foundry adds to JavaScript's built-in objects, by the path of each. */
export const PRIMITIVE_EXTENSIONS = {
  Math: {
    clamp: (value: number, min: number, max: number): number => Math.min(max, Math.max(value, min)),
    toDegrees: (radians: number): number => (radians * 180) / Math.PI,
    toRadians: (degrees: number): number => (degrees * Math.PI) / 180,
  },
  Number: {
    isNumeric: (value: unknown): boolean =>
      !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
  },
  "Number.prototype": {
    between(this: number, a: number, b: number, inclusive = true): boolean {
      const [min, max] = [Math.min(a, b), Math.max(a, b)];
      return inclusive ? this >= min && this <= max : this > min && this < max;
    },
    toNearest(this: number, interval = 1, method: "round" | "ceil" | "floor" = "round"): number {
      return Number((Math[method](this / interval) * interval).toFixed(8));
    },
  },
  "String.prototype": {
    capitalize(this: string): string {
      return capitalize(this);
    },
    titleCase(this: string): string {
      return this.toLowerCase().split(" ").map(capitalize).join(" ");
    },
    slugify(this: string, { replacement = "-", strict = false, lowercase = true } = {}): string {
      const plain = this.normalize("NFD").replace(/\p{M}/gu, "").trim();
      const words = (strict ? plain.replace(/[^a-zA-Z0-9\s-]/g, "") : plain).split(/[\s-]+/).join(replacement);
      return lowercase ? words.toLowerCase() : words;
    },
  },
  Array: {
    fromRange: (length: number, min = 0): number[] => Array.from({ length }, (_, index) => index + min),
  },
  "Array.prototype": {
    equals(this: unknown[], other: unknown): boolean {
      return deepEqual(this, other);
    },
    filterJoin(this: unknown[], separator: string): string {
      return this.filter(Boolean).join(separator);
    },
    findSplice(this: unknown[], test: Test, ...replacement: unknown[]): unknown {
      const index = this.findIndex(test);
      return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
    },
    partition(this: unknown[], test: Test): unknown[][] {
      return [this.filter((value, index) => !test(value, index)), this.filter(test)];
    },
  },
  "Set.prototype": {
    first(this: Set<unknown>): unknown {
      return this.values().next().value;
    },
    equals(this: Set<unknown>, other: Set<unknown>): boolean {
      return this.size === other.size && [...this].every((value) => other.has(value));
    },
    intersects(this: Set<unknown>, other: Set<unknown>): boolean {
      return [...this].some((value) => other.has(value));
    },
    every(this: Set<unknown>, test: Test): boolean {
      return [...this].every(test);
    },
    some(this: Set<unknown>, test: Test): boolean {
      return [...this].some(test);
    },
    find(this: Set<unknown>, test: Test): unknown {
      return [...this].find(test);
    },
    filter(this: Set<unknown>, test: Test): Set<unknown> {
      return new Set([...this].filter(test));
    },
    map(this: Set<unknown>, transform: Test): Set<unknown> {
      return new Set([...this].map(transform));
    },
    reduce(this: Set<unknown>, reducer: (sum: unknown, value: unknown) => unknown, initial: unknown): unknown {
      return [...this].reduce(reducer, initial);
    },
  },
};

export function installPrimitives(): void {
  for (const [path, members] of Object.entries(PRIMITIVE_EXTENSIONS)) {
    const target = path.split(".").reduce<object>((holder, key) => Reflect.get(holder, key) as object, globalThis);
    for (const [name, value] of Object.entries<unknown>(members)) {
      Object.defineProperty(target, name, { value, writable: true, configurable: true });
    }
  }
  deprecate(Math, "clamped", "Math.clamp");
}
