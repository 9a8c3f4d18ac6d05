import { memoize } from "es-toolkit";
import type { EmptySchema } from "../schema";

interface Deferred {
  fields: readonly string[];
  /** The value that each field had when preparation was deferred. */
  values: unknown[];
  steps: (() => void)[];
}

/** This cannot be a field of the model, as Foundry initializes a model before its class fields exist. */
const waiting = new WeakMap<object, Deferred>();

const trapFor = memoize((field: string): PropertyDescriptor => ({
  configurable: true,
  enumerable: true,
  get(this: DeferringModel): unknown {
    this.prepareNow();
    return Reflect.get(this, field);
  },
  set(this: DeferringModel, value: unknown): void {
    this.prepareNow();
    Reflect.set(this, field, value);
  },
}));

/** An actor's model that can defer its preparation until one of the fields that preparation writes is first read or set. */
export class DeferringModel extends foundry.abstract.TypeDataModel<EmptySchema, SR6Actor> {
  get isDeferred(): boolean {
    return waiting.has(this);
  }

  /** Runs a step of the actor's preparation: at once, or after the earlier steps if preparation is deferred. */
  whenPrepared(step: () => void): void {
    const deferred = waiting.get(this);
    if (deferred) deferred.steps.push(step);
    else step();
  }

  prepareNow(): void {
    try {
      for (const step of this.stopDeferring()) step();
    } catch (error) {
      // Log the error, as Foundry does for a failed preparation. Throwing would break whichever code happened to read first.
      Hooks.onError("shadowrun6e", error instanceof Error ? error : new Error(String(error)), { log: "error" });
    }
  }

  /** Starts queueing the preparation steps. `fields` must list every field that those steps may write. */
  protected deferPreparation(fields: readonly string[]): void {
    if (this.isDeferred) return;
    waiting.set(this, { fields, values: fields.map((field): unknown => Reflect.get(this, field)), steps: [] });
    for (const field of fields) Object.defineProperty(this, field, trapFor(field));
  }

  /** Restores the plain fields, and returns the queued steps without running them. */
  protected stopDeferring(): Deferred["steps"] {
    const deferred = waiting.get(this);
    if (!deferred) return [];
    waiting.delete(this);
    for (const [index, field] of deferred.fields.entries()) {
      Reflect.deleteProperty(this, field);
      if (deferred.values[index] !== undefined) Reflect.set(this, field, deferred.values[index]);
    }
    return deferred.steps;
  }
}
