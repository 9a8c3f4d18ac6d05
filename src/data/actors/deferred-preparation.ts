// Puts off the preparation of a data model until one of the fields that it writes is first used.

import { memoize } from "es-toolkit";

interface Deferred {
  fields: readonly string[];
  /** What each of them held. */
  values: unknown[];
  steps: (() => void)[];
}

const waiting = new WeakMap<object, Deferred>();

const trapFor = memoize((field: string): PropertyDescriptor => ({
  configurable: true,
  enumerable: true,
  get(this: object): unknown {
    runDeferred(this);
    return Reflect.get(this, field);
  },
  set(this: object, value: unknown): void {
    runDeferred(this);
    Reflect.set(this, field, value);
  },
}));

export function isDeferred(model: object): boolean {
  return waiting.has(model);
}

/** From now on, its steps wait. `fields` are all that they may write. */
export function deferPreparation(model: object, fields: readonly string[]): void {
  if (waiting.has(model)) return;
  waiting.set(model, { fields, values: fields.map((field): unknown => Reflect.get(model, field)), steps: [] });
  for (const field of fields) Object.defineProperty(model, field, trapFor(field));
}

/** Runs a step of its preparation: at once, or after those that wait. */
export function runOrDefer(model: object, step: () => void): void {
  const deferred = waiting.get(model);
  if (deferred) deferred.steps.push(step);
  else step();
}

/** Gives it its plain fields back, and forgets its steps. */
export function cancelDeferred(model: object): void {
  const deferred = waiting.get(model);
  if (!deferred) return;
  waiting.delete(model);
  for (const [index, field] of deferred.fields.entries()) {
    Reflect.deleteProperty(model, field);
    if (deferred.values[index] !== undefined) Reflect.set(model, field, deferred.values[index]);
  }
}

export function runDeferred(model: object): void {
  const steps = waiting.get(model)?.steps ?? [];
  cancelDeferred(model);
  try {
    for (const step of steps) step();
  } catch (error) {
    // Foundry too only logs a preparation that fails. Whoever happened to read first is not to blame.
    Hooks.onError("shadowrun6e", error instanceof Error ? error : new Error(String(error)), { log: "error" });
  }
}
