// Puts off the preparation of a data model until one of the fields that it writes is first used.

interface Deferred {
  /** The fields as they were, but for those that it did not have yet. */
  fields: Record<string, unknown>;
  steps: (() => void)[];
}

export class Deferral {
  readonly #waiting = new WeakMap<object, Deferred>();
  readonly #traps: [string, PropertyDescriptor][];

  /** `fields` are all that the work may write. */
  constructor(fields: readonly string[]) {
    const finish = (target: object): void => this.finish(target);
    this.#traps = fields.map((field) => [
      field,
      {
        configurable: true,
        enumerable: true,
        get(this: object): unknown {
          finish(this);
          return Reflect.get(this, field);
        },
        set(this: object, value: unknown): void {
          finish(this);
          Reflect.set(this, field, value);
        },
      },
    ]);
  }

  has(target: object): boolean {
    return this.#waiting.has(target);
  }

  /** From now on, what `run` is given for this object waits. */
  begin(target: object): void {
    if (this.has(target)) return;
    const fields: Deferred["fields"] = {};
    for (const [field, trap] of this.#traps) {
      if (field in target) fields[field] = Reflect.get(target, field);
      Object.defineProperty(target, field, trap);
    }
    this.#waiting.set(target, { fields, steps: [] });
  }

  /** At once, or in its turn among the steps that wait. */
  run(target: object, step: () => void): void {
    const deferred = this.#waiting.get(target);
    if (deferred) deferred.steps.push(step);
    else step();
  }

  /** Gives the object its plain fields back, and forgets the steps. */
  cancel(target: object): void {
    const deferred = this.#waiting.get(target);
    if (!deferred) return;
    this.#waiting.delete(target);
    for (const [field] of this.#traps) Reflect.deleteProperty(target, field);
    Object.assign(target, deferred.fields);
  }

  finish(target: object): void {
    const steps = this.#waiting.get(target)?.steps ?? [];
    this.cancel(target);
    try {
      for (const step of steps) step();
    } catch (error) {
      // Foundry too only logs a preparation that fails. Whoever happened to read first is not to blame.
      Hooks.onError("shadowrun6e", error instanceof Error ? error : new Error(String(error)), { log: "error" });
    }
  }
}
