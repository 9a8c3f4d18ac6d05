// Defers the preparation of a data model until one of the fields that preparation writes is first read or set.

import { memoize } from "es-toolkit";

interface Deferred {
  fields: readonly string[];
  /** The value that each field had when preparation was deferred. */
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

/** Starts queueing the model's preparation steps. `fields` must list every field that those steps may write. */
export function deferPreparation(model: object, fields: readonly string[]): void {
  if (waiting.has(model)) return;
  waiting.set(model, { fields, values: fields.map((field): unknown => Reflect.get(model, field)), steps: [] });
  for (const field of fields) Object.defineProperty(model, field, trapFor(field));
}

/** Runs a preparation step at once, or queues it if the model is deferred. */
export function runOrDefer(model: object, step: () => void): void {
  const deferred = waiting.get(model);
  if (deferred) deferred.steps.push(step);
  else step();
}

/** Restores the model's plain fields, and drops its queued steps without running them. */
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
    // Log the error, as Foundry does for a failed preparation. Throwing would break whichever code happened to read first.
    Hooks.onError("shadowrun6e", error instanceof Error ? error : new Error(String(error)), { log: "error" });
  }
}
