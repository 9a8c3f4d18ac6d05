import { deepClone, toError, type Data } from "../../../common/objects.ts";
import { Hooks } from "../helpers/hooks.ts";
import { changeTypeOf, type EffectChange } from "./effect-change.ts";
import { DataModelValidationFailure } from "./failure.ts";
import { formGroupFor, inputFor } from "./field-inputs.ts";
import type { DataModel } from "./model.ts";

export interface FieldOptions {
  /** Only the keys that are present count. */
  partial?: boolean;
  /** An invalid value is replaced by the field's initial one. */
  fallback?: boolean;
  /** The whole source of the model that the value belongs to. */
  source?: Data;
}

export type Validity = DataModelValidationFailure | undefined;

export abstract class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare readonly: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  name: string | undefined;
  parent: DataField | undefined;
  options: Data;

  static hierarchical = false;

  constructor(options: Data = {}, { name, parent }: { name?: string; parent?: DataField } = {}) {
    this.name = name;
    this.parent = parent;
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  static get hasFormSupport(): boolean {
    return false;
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required && this.nullable ? null : undefined;
  }

  clean(value: unknown, options: FieldOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    const cast = this._cast(value);
    return cast === null ? null : this._cleanType(cast, options);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _options: FieldOptions): unknown {
    return value;
  }

  validate(value: unknown, options: FieldOptions = {}): Validity {
    try {
      if (this._validateSpecial(value)) return undefined;
      const failure = this._validateType(value, options);
      if (failure) return failure;
      const { validate } = this.options;
      const verdict: unknown = typeof validate === "function" && Reflect.apply(validate, this, [value, options]);
      if (verdict instanceof DataModelValidationFailure) return verdict;
      if (validate && verdict === false) throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      return new DataModelValidationFailure({ invalidValue: value, message: toError(error).message });
    }
  }

  /** Returns true for a value that needs no further check, and throws for one that is not allowed. */
  protected _validateSpecial(value: unknown): boolean {
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined && this.required) throw new Error("may not be undefined");
    return value === null || value === undefined;
  }

  protected _validateType(_value: unknown, _options: FieldOptions): Validity {
    return undefined;
  }

  /** Runs the joint validation of the models inside a value. */
  _validateModel(_value: unknown, _options: FieldOptions): void {
    // Only a field that holds a model has any.
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  toInput(config: Data = {}): HTMLElement {
    return inputFor(this, config);
  }

  toFormGroup(groupConfig: Data = {}, inputConfig: Data = {}): HTMLElement {
    return formGroupFor(this, groupConfig, inputConfig);
  }

  /** The value after an Active Effect's change, kept within what the field allows. */
  applyChange(value: unknown, model: DataModel, change: EffectChange): unknown {
    const delta = this._castChangeDelta(change.value);
    const type = changeTypeOf(change);
    let changed = value;
    if (type === "override") changed = delta;
    else if (type === "add") changed = this._applyChangeAdd(value, delta);
    else if (type === "custom") Hooks.call("applyActiveEffect", model, change, value, delta, {});
    else if (typeof delta === "number" || typeof delta === "boolean") changed = combine(type, Number(value), +delta);
    if (changed === value) return value;
    const cleaned = this.clean(changed);
    const failure = this.validate(cleaned);
    if (failure) console.warn(`An Active Effect's change to ${change.key} is invalid: ${failure.toString()}`);
    return failure ? value : this.initialize(cleaned, model);
  }

  _castChangeDelta(delta: unknown): unknown {
    return this._cast(delta);
  }

  protected _applyChangeAdd(value: unknown, delta: unknown): unknown {
    return typeof delta === "string" ? (typeof value === "string" ? value : "") + delta : Number(value) + Number(delta);
  }
}

function combine(type: string, value: number, delta: number): number {
  if (type === "subtract") return value - delta;
  if (type === "multiply") return value * delta;
  if (type === "upgrade") return Math.max(value, delta);
  return type === "downgrade" ? Math.min(value, delta) : value;
}
