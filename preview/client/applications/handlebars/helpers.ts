import Handlebars from "handlebars";
import { fields, game } from "../../core/index.ts";
import { h } from "../dom.ts";
import { timeSince } from "../time.ts";
import { asText, type ChoiceConfig, drawOptions } from "./choices.ts";
import { createNumberInput, type GroupConfig, type InputConfig, toFormGroup, toInput } from "./inputs.ts";

interface Call<Hash> {
  hash: Hash;
}

const safe = (...elements: HTMLElement[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

function requireField(field: unknown, helper: string): fields.DataField {
  if (field instanceof fields.DataField) return field;
  throw new Error(`Non-existent data field provided to the {{${helper}}} helper.`);
}

function formGroup(field: unknown, { hash }: Call<InputConfig & Omit<GroupConfig, "classes">>): Handlebars.SafeString {
  const { classes, ...rest } = hash;
  return safe(toFormGroup(requireField(field, "formGroup"), { ...rest, classes: classes?.split(" ") }, rest));
}

function radioBoxes(
  name: string,
  choices: Record<string, string>,
  { hash }: Call<{ checked?: unknown; localize?: boolean }>,
): Handlebars.SafeString {
  const draw = ([value, label]: [string, string]): HTMLElement =>
    h(
      "label",
      { class: "checkbox" },
      h("input", { type: "radio", name, value, checked: asText(hash.checked) === value }),
      hash.localize ? game.i18n.localize(label) : label,
    );
  return safe(...Object.entries(choices).map(draw));
}

/** Core's helpers and no others. The variadic ones drop their last argument, which Handlebars adds. */
const HELPERS = {
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Foundry does not escape the result either.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).map(asText).join("")),
  ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown) => (test ? ifTrue : ifFalse),
  object: ({ hash }: Call<object>) => hash,
  localize: (key: unknown, { hash }: Call<Record<string, unknown>>) =>
    Object.keys(hash).length ? game.i18n.format(asText(key), hash) : game.i18n.localize(asText(key)),
  numberFormat: (value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>) =>
    (hash.sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(hash.decimals ?? 0),
  numberInput: (value: unknown, { hash }: Call<InputConfig & { class?: string }>) =>
    safe(createNumberInput({ ...hash, classes: hash.class, value })),
  selectOptions: (choices: object, { hash }: Call<ChoiceConfig & { selected?: unknown }>) =>
    safe(...drawOptions(choices, hash.selected, hash)),
  formInput: (field: unknown, { hash }: Call<InputConfig>) => safe(toInput(requireField(field, "formInput"), hash)),
  formGroup,
  formField: formGroup,
  radioBoxes,
  timeSince,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
};

export function registerHelpers(): void {
  for (const [name, helper] of Object.entries(HELPERS)) Handlebars.registerHelper(name, helper);
}
