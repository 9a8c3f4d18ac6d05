interface Options {
  dtypes?: Record<string, string>;
  disabled?: boolean;
  readonly?: boolean;
}

/** What the built-in inputs and custom form elements have in common. */
type Field = HTMLElement & { name: string; value: unknown };

const isField = (element: Element): element is Field =>
  !!element.getAttribute("name") && "value" in element && !element.matches("button");

const isInput = (field: Field, ...types: string[]): field is HTMLInputElement =>
  field instanceof HTMLInputElement && types.includes(field.type);

function cast(value: unknown, dtype: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, dtype));
  if (typeof value !== "string" || !dtype || dtype === "String") return value;
  if (dtype === "Boolean") return value === "true";
  if (dtype === "Number") return value === "" || value === "null" ? null : Number(value);
  if (dtype === "JSON") return JSON.parse(value);
  throw new Error(`The preview table does not implement data-dtype="${dtype}"`);
}

function read(field: Field, dtype: string | undefined): unknown {
  if (isInput(field, "checkbox")) {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  if (isInput(field, "number", "range")) return cast(field.value, dtype ?? "Number");
  if (field instanceof HTMLSelectElement && field.multiple) {
    const values = [...field.selectedOptions].map((option) => option.value);
    return cast(values, dtype);
  }
  return cast(field.value, dtype);
}

/** A form's data with Foundry's casting. Every named field is sent, and repeated names become arrays. */
export class FormDataExtended extends FormData {
  dtypes: Record<string, string>;
  readonly #object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, options: Options = {}) {
    super();
    this.dtypes = options.dtypes ?? {};
    this.process(form, options);
  }

  get object(): Record<string, unknown> {
    return this.#object;
  }

  process(form: HTMLFormElement, { disabled = false, readonly = true }: Options = {}): void {
    const sent = (field: Field): boolean =>
      (disabled || !field.matches(":disabled")) && (readonly || !field.hasAttribute("readonly"));
    const valueOf = (field: Field): unknown => read(field, field.dataset.dtype ?? this.dtypes[field.name]);
    const fields = [...form.elements].filter(isField);
    for (const name of new Set(fields.filter(sent).map((field) => field.name))) {
      const group = fields.filter((field) => field.name === name);
      if (group.every((field) => isInput(field, "radio"))) {
        const chosen = group.find((radio) => radio.checked);
        this.set(name, chosen ? valueOf(chosen) : null);
      } else {
        const values = group.map((field) => (sent(field) ? valueOf(field) : null));
        this.set(name, values.length > 1 ? values : values[0]);
      }
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      const name = image.dataset.edit;
      if (name && !this.has(name)) this.set(name, image.getAttribute("src"));
    }
  }

  override set(name: string, value: unknown): void {
    this.#object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }

  override append(name: string, value: unknown): void {
    this.#object[name] = [...(name in this.#object ? [this.#object[name]].flat() : []), value];
    super.append(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
