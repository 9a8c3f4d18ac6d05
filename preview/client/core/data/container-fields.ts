import { deepClone, isArray, isObject, isPlainObject, mapValues, type Data } from "../../../common/objects.ts";
import { parseOrKeep } from "./effect-change.ts";
import { DataModelValidationFailure } from "./failure.ts";
import { DataField, type FieldOptions, type Validity } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;
type FieldArgs = ConstructorParameters<typeof DataField>;

function adopt(parent: DataField, child: unknown, name: string | undefined): DataField {
  if (!(child instanceof DataField)) throw new Error(`"${name ?? "element"}" is not an instance of DataField.`);
  if (child.parent) throw new Error(`The "${child.fieldPath}" field already belongs to another parent.`);
  return Object.assign(child, { parent, name });
}

function castToData(value: unknown): Data {
  if (isObject(value) && typeof value.toObject === "function") return Reflect.apply(value.toObject, value, []) as Data;
  return isPlainObject(value) ? value : {};
}

/** Validates the members of an object. With `fallback`, mends the invalid ones where it can. */
function validateMembers(data: Data, members: [string, DataField][], options: FieldOptions): Validity {
  let failure: Validity;
  for (const [key, field] of members) {
    if (options.partial && !(key in data)) continue;
    const inner = field.validate(data[key], options);
    if (!inner) continue;
    const initial = options.fallback ? field.getInitialValue(options.source) : undefined;
    if (options.fallback && !field.validate(initial)) data[key] = initial;
    else (failure ??= new DataModelValidationFailure()).fields[key] = inner;
  }
  return failure;
}

export class SchemaField extends DataField {
  fields: Schema;

  constructor(fields: Schema, ...args: FieldArgs) {
    super(...args);
    this.fields = mapValues(fields, (field, name) => adopt(this, field, name)) as Schema;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    if (isPlainObject(initial)) return this._cleanType(initial, { source });
    return this.required && initial === undefined ? this._cleanType({}, { source }) : initial;
  }

  protected override _cast(value: unknown): unknown {
    return castToData(value);
  }

  protected override _cleanType(data: Data, { partial, source = data }: FieldOptions): Data {
    for (const key of Object.keys(data)) {
      if (!this.has(key) && !(partial && /^[-=]=/.test(key))) Reflect.deleteProperty(data, key);
    }
    for (const [key, field] of this.entries()) {
      if (!partial || key in data) data[key] = field.clean(data[key], { partial, source });
    }
    return data;
  }

  protected override _validateType(value: unknown, options: FieldOptions): Validity {
    if (!isPlainObject(value)) throw new Error("must be an object");
    return validateMembers(value, this.entries(), options);
  }

  override _validateModel(value: unknown, options: FieldOptions): void {
    if (isPlainObject(value)) for (const [key, field] of this.entries()) field._validateModel(value[key], options);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isObject(value)) return value;
    const initialized: Data = {};
    for (const [key, field] of this.entries()) assignInitialized(initialized, key, field.initialize(value[key], model));
    return initialized;
  }

  override toObject(value: unknown): unknown {
    if (!isObject(value)) return value;
    return Object.fromEntries(this.entries().map(([key, field]) => [key, field.toObject(value[key])]));
  }
}

/** A field that initialises to a function is read lazily, through a getter. */
export function assignInitialized(target: object, key: string, value: unknown): void {
  const access = typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
  Object.defineProperty(target, key, { ...access, enumerable: true, configurable: true });
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined && this.required ? {} : initial;
  }

  protected override _cast(value: unknown): unknown {
    return castToData(value);
  }

  protected override _validateType(value: unknown, _options: FieldOptions): Validity {
    if (!isPlainObject(value)) throw new Error("must be an object");
    return undefined;
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => unknown) | undefined;
  element: DataField;

  constructor(element: DataField, ...args: FieldArgs) {
    super(...args);
    this.element = adopt(this, element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }

  protected override _cleanType(data: Data, options: FieldOptions): Data {
    for (const key of Object.keys(data)) {
      if (key.startsWith("-=")) continue;
      if (this.validateKey?.(key) === false) Reflect.deleteProperty(data, key);
      else data[key] = this.element.clean(data[key], options);
    }
    return data;
  }

  protected override _validateType(value: unknown, options: FieldOptions): Validity {
    if (!isPlainObject(value)) throw new Error("must be an object");
    const members = Object.keys(value).map((key): [string, DataField] => [key, this.element]);
    return validateMembers(value, members, options);
  }

  override _validateModel(value: unknown, options: FieldOptions): void {
    if (isPlainObject(value)) for (const inner of Object.values(value)) this.element._validateModel(inner, options);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isObject(value) ? mapValues(value, (inner) => this.element.initialize(inner, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isObject(value) ? mapValues(value, (inner) => this.element.toObject(inner)) : value;
  }
}

export class ArrayField extends DataField {
  declare empty: boolean;
  declare min: number;
  declare max: number;
  element: DataField;

  constructor(element: DataField, ...args: FieldArgs) {
    super(...args);
    this.element = adopt(this, element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, empty: true, min: 0, max: Infinity };
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(key === "element" ? rest : [key, ...rest]);
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined && this.required ? [] : initial;
  }

  /** A form sends an array as an object with numeric keys. */
  protected override _cast(value: unknown): unknown {
    if (isArray(value)) return value;
    if (value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    const array: unknown[] = [];
    for (const [key, inner] of Object.entries(value)) if (/^\d+$/.test(key)) array[Number(key)] = inner;
    return array;
  }

  /** An array is never updated in part, so its elements are cleaned whole. */
  protected override _cleanType(value: unknown[], { source }: FieldOptions): unknown[] {
    return Array.from(value, (inner) => this.element.clean(inner, { source }));
  }

  protected override _validateType(value: unknown, { source }: FieldOptions): Validity {
    if (!isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    const elements = value.flatMap((inner, id) => {
      const failure = this.element.validate(inner, { source });
      return failure ? [{ id, failure }] : [];
    });
    return elements.length ? Object.assign(new DataModelValidationFailure(), { elements }) : undefined;
  }

  override _validateModel(value: unknown, options: FieldOptions): void {
    if (isArray(value)) for (const inner of value) this.element._validateModel(inner, options);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isArray(value) ? value.map((inner) => this.element.initialize(inner, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isArray(value) || value instanceof Set ? [...value].map((inner) => this.element.toObject(inner)) : value;
  }

  override _castChangeDelta(delta: unknown): unknown {
    const parsed = parseOrKeep(delta);
    return (isArray(parsed) ? parsed : [parsed]).map((inner) => this.element._castChangeDelta(inner));
  }

  protected override _applyChangeAdd(value: Iterable<unknown>, delta: unknown[]): unknown {
    return [...value, ...delta];
  }
}

export class SetField extends ArrayField {
  static override get hasFormSupport(): boolean {
    return true;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    const array = super.initialize(value, model);
    return isArray(array) ? new Set(array) : array;
  }
}
