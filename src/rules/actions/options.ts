// An option is one input of an action or a roll. The roll dialog's controls and the API's checks are both built from it.

import * as v from "valibot";
import type { Character } from "../character/character";
import { LIMITS, type Limit } from "../core/limits";
import { phrase, refusal, type Text } from "../core/text";
import { within } from "../core/validation";

type LimitName = keyof typeof LIMITS;

export interface OptionChoice {
  value: string;
  label: Text;
}

export interface Option<Value = unknown> {
  /** A language key, or the words themselves. */
  label: string;
  /** The dialog's control. `oneOf` has fixed values, and `select` those that the action lists. */
  control: "number" | "checkbox" | "text" | "oneOf" | "select" | "checkboxes" | "traits" | "none";
  schema: v.GenericSchema<Value>;
  /** The values to choose from. An action's `choicesIn` replaces them. */
  choices?: readonly OptionChoice[];
  limit?: LimitName;
  /** A narrower limit for the dialog to name, where the action's plan refuses any other number. */
  range?: (actor: Character | null) => Limit | undefined;
  /** Shown from the start, not under "More options". An action with no roll shows all options but an empty `whenSet` one. */
  prominent?: boolean | "whenSet";
  /** The control takes a whole row of the dialog. */
  wide?: boolean;
}

/** Options by name. An undefined one is not on offer, as a blade has no firing mode. */
export type OptionTable = Partial<Record<string, Option>>;

/** The values given for a table of options. */
export type ValuesOf<Table> = {
  [Name in keyof Table]?: NonNullable<Table[Name]> extends Option<infer Value> ? Value : never;
};

type Settings = Pick<Option, "choices" | "range" | "prominent" | "wide">;

const MAX_TEXT_LENGTH = 200;

export const PROMINENT = { prominent: true };

export function numberOption(label: string, limit: LimitName = "rating", settings?: Settings): Option<number> {
  return { label, control: "number", schema: within(LIMITS[limit]), limit, ...settings };
}

export function checkboxOption(label: string, settings?: Settings): Option<boolean> {
  return { label, control: "checkbox", schema: v.boolean(), ...settings };
}

export function textOption(label: string, settings?: Settings): Option<string> {
  const schema = v.pipe(v.string(), v.trim(), v.maxLength(MAX_TEXT_LENGTH));
  return { label, control: "text", schema, wide: true, ...settings };
}

/** One of the listed `choices`, of which the first is the default. The dialog hides it unless there are two. */
export function selectOption(label: string, settings?: Settings): Option<string> {
  return { label, control: "select", schema: v.string(), ...settings };
}

/** Any number of the listed `choices`. */
export function checkboxesOption(label: string, settings?: Settings): Option<string[]> {
  return { label, control: "checkboxes", schema: v.array(v.string()), ...settings };
}

/** One of a few values, labelled by the keys `<prefix>.<value>`. `blank` labels none; without it, none means the first. */
export function oneOfOption<const Value extends string>(
  label: string,
  values: readonly Value[],
  prefix: string,
  { blank, ...settings }: Settings & { blank?: string } = {},
): Option<Value> {
  const labelled = (value: string): Text => phrase(`${prefix}.${value}`);
  const choices = values.map((value, index) => ({ value: index > 0 || blank ? value : "", label: labelled(value) }));
  if (blank) choices.unshift({ value: "", label: phrase(blank) });
  return { label, control: "oneOf", schema: v.picklist(values), choices, ...settings };
}

/** An option with no control in the dialog, such as the item that was clicked. */
export function hiddenOption<Value>(schema: v.GenericSchema<Value>): Option<Value> {
  return { label: "", control: "none", schema };
}

/** The entries of an object schema that takes any of these options. */
export function schemasOf<Table extends OptionTable>(table: Table): OptionSchemas<Table> {
  const entries = Object.entries(table).flatMap(([name, one]) => (one ? [[name, v.optional(one.schema)]] : []));
  return Object.fromEntries(entries) as OptionSchemas<Table>;
}

type OptionSchemas<Table> = {
  [Name in keyof Table]-?: v.OptionalSchema<v.GenericSchema<NonNullable<ValuesOf<Table>[Name]>>, undefined>;
};

/** An action's own options, read back from a stored declaration. Anyone can write a message, so they are checked again. */
export function storedOptions<Table extends OptionTable>(table: Table, stored: { options: object }): ValuesOf<Table> {
  const isSound = ([name, value]: [string, unknown]): boolean => v.is(table[name]?.schema ?? v.never(), value);
  return Object.fromEntries(Object.entries(stored.options).filter(isSound)) as ValuesOf<Table>;
}

export function toOptionChoices(things: readonly { id: string; name: Text }[]): OptionChoice[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** The entry with this id, or else the first. If the list is empty, throws a Refusal with this language key. */
export function chosenOrFirst<T extends { id: string }>(list: readonly T[], id: string | undefined, key: string): T {
  const one = list.find((entry) => entry.id === id) ?? list[0];
  if (!one) throw refusal(key);
  return one;
}

/** These values as choices, labelled by the language keys `<prefix>.<value>`. */
export function labelledChoices(values: readonly string[], prefix: string): OptionChoice[] {
  return values.map((value) => ({ value, label: phrase(`${prefix}.${value}`) }));
}
