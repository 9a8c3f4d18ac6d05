import { localize, localizeKey, warn } from "../../foundry/localize";
import { isWithin, LIMITS, type Limit } from "../../rules/core/limits";
import { Refusal, refusal, type Text } from "../../rules/core/text";
import { outOfLimit } from "../../rules/core/validation";
import { isOneOf, keysOf } from "../../rules/util/lists";

export interface SelectChoice {
  value: string;
  label: string;
  /** The choice means "none", so a sheet that is not in edit mode leaves it out. */
  isBlank?: boolean;
}

/** One labelled control, as the `sr6.field` partial draws it. */
export interface Field {
  name: string;
  label: string;
  value: string | number | boolean | null | undefined;
  limit?: keyof typeof LIMITS;
  /** Narrows the limit to what the rules would accept now, so that a refusal names that and no other. */
  range?: Limit;
  /** A number that may be left blank. */
  optional?: boolean;
  choices?: (SelectChoice & { selected: boolean })[];
  /** The `data-picker` id of an actor list whose choices are loaded when it is first used. */
  picker?: string;
  checkbox?: boolean;
  suggestions?: string[];
  placeholder?: string;
  wide?: boolean;
  /** Shown, but not edited. */
  locked?: boolean;
}

export interface FieldSection {
  /** A language key. */
  label: string;
  fields: Field[];
}

export function textField(name: string, label: string, value: string | undefined, more?: Partial<Field>): Field {
  return { name, label: localizeKey(label), value, ...more };
}

export function numberField(
  name: string,
  label: string,
  value: number | null | undefined,
  limit: Field["limit"] = "rating",
  optional = false,
): Field {
  return { name, label: localizeKey(label), value, limit, optional, placeholder: optional ? "–" : "" };
}

/** The range of ratings that the user may enter for an item. The GM is not held to the ratings that it comes in. */
export function ratingRange({ ratings }: { ratings: Limit | undefined }): Limit | undefined {
  return game.user.isGM ? undefined : ratings;
}

export function checkField(name: string, label: Text, value: boolean): Field {
  return { name, label: localize(label), value, checkbox: true };
}

/** A select field. A stored value that is not among the choices, as when a module is switched off, is added to them. */
export function selectField(name: string, label: string, value: string | undefined, choices: SelectChoice[]): Field {
  const current = value ?? "";
  const all = choices.map((choice) => ({ ...choice, selected: choice.value === current }));
  if (!all.some(({ selected }) => selected)) all.push({ value: current, label: current, selected: true });
  return textField(name, label, current, { choices: all });
}

export function blankChoice(label = "SR6.None"): SelectChoice {
  return { value: "", label: localizeKey(label) };
}

/** Choices labelled by the language keys `<prefix>.<value>`. `blank` is the key of an extra first choice with an empty value. */
export function localizedChoices(values: readonly string[], prefix: string, blank?: string): SelectChoice[] {
  const choices = values.filter(Boolean).map((value) => ({ value, label: localizeKey(`${prefix}.${value}`) }));
  return blank ? [blankChoice(blank), ...choices] : choices;
}

export function byLabel(a: { label: string }, b: { label: string }): number {
  return a.label.localeCompare(b.label, game.i18n.lang);
}

/** Replaces the text at a path of a form's data with what `parse` makes of it. */
export function parseAt(formData: object, path: string, parse: (typed: string) => unknown): void {
  const typed = foundry.utils.getProperty(formData, path);
  if (typeof typed === "string") foundry.utils.setProperty(formData, path, parse(typed));
}

/** Takes a number as people type it: with a real minus sign, groups of thousands, or a decimal comma. */
export function parseNumber(typed: string, { decimals, grouped }: Limit): number {
  const text = typed.trim().replace(/^[−–]/, "-");
  if ((!decimals || grouped) && /^[1-9]\d{0,2}([\s,.'’]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  return /^[+-]?(\d+|\d*[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
}

/** The number in a field, or null if it may be blank and is. Throws a Refusal that names the field and the value. */
export function readNumber({ value, dataset }: HTMLInputElement): number | null {
  const usual = LIMITS[isOneOf(keysOf(LIMITS), dataset.limit) ? dataset.limit : "rating"];
  const limit = dataset.max ? { ...usual, min: Number(dataset.min), max: Number(dataset.max) } : usual;
  if (dataset.optional && /^\s*[-–]?\s*$/.test(value)) return null;
  const number = parseNumber(value, limit);
  if (!isWithin(limit, number)) throw new Refusal(outOfLimit(dataset.label ?? "", `"${value}"`, limit));
  return number;
}

/** Normalizes an input that has just changed. If its value is invalid, this warns, resets the input and returns false. */
export function acceptChange(input: HTMLInputElement | null, check?: (typed: string) => unknown): boolean {
  try {
    check?.(input?.value ?? "");
    if (input?.dataset.limit) input.value = String(readNumber(input) ?? "");
    else if (input?.required && !input.value.trim())
      throw refusal("SR6.Invalid.blank", { field: input.ariaLabel ?? "" });
    return true;
  } catch (error) {
    if (!input || !(error instanceof Refusal)) throw error;
    error.reasons.forEach(warn);
    input.value = input.defaultValue;
    return false;
  }
}

/** Saves a form, then shows a number input's stored value, because Foundry does not redraw a sheet after a refused update. */
export async function saveOrRestoreInput(
  input: HTMLInputElement | null,
  document: { _source: object },
  save: () => Promise<unknown>,
): Promise<void> {
  const typed = input?.value;
  try {
    await save();
  } finally {
    const stored =
      input?.dataset.limit && input.value === typed && foundry.utils.getProperty(document._source, input.name);
    if (input && typeof stored === "number") input.value = String(stored);
  }
}

/** The choices of a table whose rows each have a language key, such as the metatypes. */
export function tableChoices(table: Record<string, { label: string }>): SelectChoice[] {
  return Object.entries(table).map(([value, { label }]) => ({ value, label: localizeKey(label) }));
}
