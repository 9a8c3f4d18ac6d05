import { isArray, isValidId, type Data } from "../../../common/objects.ts";
import { Color } from "../utils/color.ts";
import { DataField, type FieldOptions, type Validity } from "./field.ts";

type Choices = unknown[] | Data | (() => unknown[] | Data);

function checkChoice(choices: Choices | undefined, value: unknown): void {
  const resolved = typeof choices === "function" ? choices() : choices;
  if (!resolved || (isArray(resolved) ? resolved.includes(value) : String(value) in resolved)) return;
  throw new Error(`${String(value)} is not a valid choice`);
}

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  static override get hasFormSupport(): boolean {
    return true;
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _validateType(value: unknown): Validity {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
    return undefined;
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  constructor(...[options = {}, context]: ConstructorParameters<typeof DataField>) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable === true;
  }

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  static override get hasFormSupport(): boolean {
    return true;
  }

  protected override _cast(value: unknown): unknown {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: number): number {
    let cleaned = this.integer ? Math.round(value) : value;
    if (this.step) {
      const base = this.min ?? 0;
      cleaned = Number((base + Math.round((cleaned - base) / this.step) * this.step).toFixed(8));
    }
    return Math.min(Math.max(cleaned, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): Validity {
    if (typeof value !== "number") throw new Error("must be a number");
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`must be at least ${String(this.min)}`);
    if (value > (this.max ?? Infinity)) throw new Error(`must be at most ${String(this.max)}`);
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    checkChoice(this.choices, value);
    return undefined;
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  constructor(...[options = {}, context]: ConstructorParameters<typeof DataField>) {
    super(options, context);
    if (!this.choices) return;
    this.nullable = options.nullable === true;
    this.blank = options.blank === true;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  static override get hasFormSupport(): boolean {
    return true;
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  override clean(value: unknown, options?: FieldOptions): unknown {
    const trimmed = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(trimmed === "" && !this.blank && this.nullable ? null : trimmed, options);
  }

  protected override _cast(value: unknown): unknown {
    return String(value);
  }

  protected override _validateSpecial(value: unknown): boolean {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    return value === "" || super._validateSpecial(value);
  }

  protected override _validateType(value: unknown): Validity {
    if (typeof value !== "string") throw new Error("must be a string");
    checkChoice(this.choices, value);
    return undefined;
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false, validationError: "is not a valid JSON string" };
  }

  protected override _cast(value: unknown): unknown {
    return isJson(value) ? value : JSON.stringify(value);
  }

  protected override _validateType(value: unknown): Validity {
    if (!isJson(value)) throw new Error(this.validationError);
    return undefined;
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" && value ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

function isJson(value: unknown): boolean {
  try {
    return typeof value === "string" && JSON.parse(value) !== undefined;
  } catch {
    return false;
  }
}

export class ColorField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  protected override _validateType(value: unknown): Validity {
    if (!/^#[0-9a-f]{6}$/i.test(String(value))) throw new Error("is not a valid hexadecimal color string");
    return undefined;
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? Color.from(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value instanceof Color ? value.css : value;
  }
}

const FILE_EXTENSIONS: Record<string, string> = {
  IMAGE: "apng|avif|bmp|gif|jpeg|jpg|png|svg|tiff|webp",
  VIDEO: "m4v|mp4|ogv|webm",
  AUDIO: "aac|flac|m4a|mid|mp3|ogg|opus|wav|webm",
};

export class FilePathField extends StringField {
  declare categories: string[];
  declare base64: boolean;

  constructor(...args: ConstructorParameters<typeof DataField>) {
    super(...args);
    if (!this.categories.length) throw new Error("A FilePathField needs one or more categories.");
  }

  static override get _defaults(): Data {
    const own = { categories: [], base64: false, wildcard: false };
    return { ...super._defaults, ...own, nullable: true, blank: false, initial: null };
  }

  protected override _validateType(value: unknown): Validity {
    const extensions = this.categories.map((category) => FILE_EXTENSIONS[category] ?? "\\w+").join("|");
    const path = String(value);
    if (new RegExp(`\\.(${extensions})(\\?.*)?$`, "i").test(path) || (this.base64 && path.startsWith("data:"))) return;
    throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    const validationError = "is not a valid Document ID string";
    return { ...super._defaults, required: true, blank: false, nullable: true, readonly: true, validationError };
  }

  protected override _cast(value: unknown): unknown {
    return String(typeof value === "object" && value !== null && "_id" in value ? value._id : value);
  }

  protected override _validateType(value: unknown): Validity {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
    return undefined;
  }
}
