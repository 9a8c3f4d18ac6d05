import { fields, game } from "../../core/index.ts";
import { type Attributes, h, parseHTML } from "../dom.ts";
import { asText, type ChoiceConfig, drawOptions } from "./choices.ts";

export interface InputConfig extends ChoiceConfig {
  name?: string;
  value?: unknown;
  id?: string;
  classes?: string;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
  placeholder?: string;
  disabled?: boolean;
  readonly?: boolean;
  required?: boolean;
  autofocus?: boolean;
  choices?: object;
  options?: object;
  min?: number;
  max?: number;
  step?: number | "any";
  elementType?: string;
  toggled?: boolean;
  enriched?: string;
}

export interface GroupConfig {
  label?: string;
  hint?: string;
  units?: string;
  rootId?: string;
  classes?: string[];
  stacked?: boolean;
  hidden?: boolean;
  localize?: boolean;
}

function common(config: InputConfig): Attributes {
  const { name, id, classes, placeholder, disabled, readonly, required, autofocus } = config;
  const prefixed = (prefix: string, values: Record<string, string> = {}): Attributes =>
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [prefix + key.replace(/[A-Z]/g, "-$&").toLowerCase(), value]),
    );
  return {
    ...{ name, id, class: classes, placeholder },
    ...{ disabled: !!disabled, readonly: !!readonly, required: !!required, autofocus: !!autofocus },
    ...prefixed("data-", config.dataset),
    ...prefixed("aria-", config.aria),
  };
}

export function createNumberInput(config: InputConfig): HTMLElement {
  const { value, min, max, step = "any" } = config;
  return h("input", { type: "number", value: asText(value), min, max, step, ...common(config) });
}

function createEditor(config: InputConfig): HTMLElement {
  const editor = h("prose-mirror", { ...common(config), value: asText(config.value), toggled: !!config.toggled });
  if (config.toggled && config.enriched) editor.append(parseHTML(config.enriched));
  return editor;
}

/** A field's choices as options. Unlike in selectOptions, a list's entries and a record's keys are always the values. */
function optionsOf(field: fields.StringField | fields.NumberField, config: InputConfig): object | undefined {
  const given: unknown = config.choices ?? field.choices;
  const choices: unknown = typeof given === "function" ? Reflect.apply(given, field, []) : given;
  if (Array.isArray(choices)) return choices.map((value: unknown) => ({ value, label: value }));
  if (typeof choices === "object" && choices) {
    return Object.entries(choices).map(([value, entry]: [string, unknown]) =>
      typeof entry === "object" ? { ...entry, value } : { value, label: entry },
    );
  }
  if (!(field instanceof fields.ForeignDocumentField)) return undefined;
  const documents = game.collections.get(field.model.documentName)?.filter(({ visible }) => visible);
  return documents?.map(({ id, name }) => ({ value: id, label: name }));
}

function createSelect(field: fields.StringField | fields.NumberField, config: InputConfig): HTMLElement | undefined {
  const options = config.options ?? optionsOf(field, config);
  if (!options) return undefined;
  const numeric = field instanceof fields.NumberField;
  const mayBeEmpty = !field.required || field.nullable || (!numeric && field.blank);
  const drawn = drawOptions(options, config.value, { blank: mayBeEmpty ? "" : null, ...config });
  return h("select", { "data-dtype": numeric && "Number", ...common(config) }, drawn);
}

export function toInput(field: fields.DataField, given: InputConfig = {}): HTMLElement {
  const config = { ...given, name: given.name ?? field.fieldPath };
  if (field instanceof fields.BooleanField) {
    return h("input", { type: "checkbox", checked: !!config.value, ...common(config) });
  }
  if (field instanceof fields.NumberField) {
    const step = field.step ?? (field.integer ? 1 : "any");
    return createSelect(field, config) ?? createNumberInput({ min: field.min, max: field.max, step, ...config });
  }
  if (!(field instanceof fields.StringField)) {
    throw new Error(`The preview table does not implement an input for a ${field.constructor.name}.`);
  }
  const elementType = config.elementType ?? (field instanceof fields.HTMLField ? "prose-mirror" : "input");
  if (elementType === "prose-mirror") return createEditor(config);
  if (elementType === "textarea") return h("textarea", common(config), asText(config.value));
  return createSelect(field, config) ?? h("input", { type: "text", value: asText(config.value), ...common(config) });
}

/** A field's input with its label and hint. The label names the input only if it has an id, or a `rootId` gives it one. */
export function toFormGroup(field: fields.DataField, group: GroupConfig = {}, config: InputConfig = {}): HTMLElement {
  const translate = (text: string): string => (group.localize ? game.i18n.localize(text) : text);
  const id = config.id ?? (group.rootId && `${group.rootId}-${config.name ?? field.fieldPath}`);
  const hint = group.hint ?? field.hint;
  const classes = ["form-group", group.stacked && "stacked", ...(group.classes ?? [])].filter(Boolean);
  return h(
    "div",
    { class: classes.join(" "), hidden: !!group.hidden },
    h(
      "label",
      { for: id },
      translate(group.label ?? (field.label || field.fieldPath)),
      group.units ? h("span", { class: "units" }, ` (${game.i18n.localize(group.units)})`) : null,
    ),
    h("div", { class: "form-fields" }, toInput(field, { localize: group.localize, ...config, id })),
    hint ? h("p", { class: "hint" }, translate(hint)) : null,
  );
}
