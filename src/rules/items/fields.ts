// Describes stored fields without Foundry. The data models, the forms, the pack check and the importer all read these.

import { LIMITS, type Limit } from "../core/limits";
import { recordOf } from "../util/lists";

type Shape =
  | { kind: "number"; limit?: Limit; initial: number }
  | { kind: "optionalNumber"; limit: Limit }
  | { kind: "text"; initial: string; suggestions?: readonly string[] }
  | { kind: "html" }
  | { kind: "flag"; initial: boolean }
  | { kind: "choice"; choices: readonly string[]; initial?: string }
  | { kind: "list"; of: Field; initial: readonly string[] }
  | { kind: "group"; fields: Fields }
  | { kind: "keyed"; of: Field }
  | { kind: "raw"; unset?: "absent" | "null" };

export type Field = Shape & { isRequired?: boolean; isSetInPlay?: boolean };

export interface Fields {
  [name: string]: Field;
}

/** A field of one kind, and the type of its value. `value` exists only for the compiler. */
export type Typed<Kind extends Field["kind"], Value> = Extract<Field, { kind: Kind }> & { value?: [Value] };

export type ValueOf<One> = One extends { value?: [infer Value] } ? Value : never;
export type ValuesOf<All> = { -readonly [Name in keyof All]: ValueOf<All[Name]> };
export type Group<All> = Typed<"group", ValuesOf<All>> & { members?: All };

/** The dotted path of each field, down through groups. */
export type PathOf<All> = {
  [Name in keyof All & string]: "members" extends keyof All[Name]
    ? `${Name}.${PathOf<NonNullable<All[Name]["members"]>>}`
    : Name;
}[keyof All & string];

export function number(limit: Limit = LIMITS.rating, initial = 0): Typed<"number", number> {
  return { kind: "number", limit, initial };
}

/** A number that may be null, which stands for a dash in the book. */
export function optionalNumber(limit: Limit = LIMITS.rating): Typed<"optionalNumber", number | null> {
  return { kind: "optionalNumber", limit };
}

/** A time, which has no limit and may be before the clock's zero. */
export function time(): Typed<"number", number> {
  return { kind: "number", initial: 0 };
}

export function text(initial = ""): Typed<"text", string> {
  return { kind: "text", initial };
}

/** Any text. Forms offer the suggestions, and our own compendiums keep to them. */
export function suggested(suggestions: readonly string[]): Typed<"text", string> {
  return { ...text(), suggestions };
}

export function html(): Typed<"html", string> {
  return { kind: "html" };
}

export function flag(initial = false): Typed<"flag", boolean> {
  return { kind: "flag", initial };
}

/** A string from a fixed list. The initial value defaults to the first choice. */
export function choice<const Choice extends string>(
  choices: readonly Choice[],
  initial: NoInfer<Choice> | undefined = choices[0],
): Typed<"choice", Choice> {
  return { kind: "choice", choices, initial };
}

export function list<One extends Field>(of: One, initial: readonly string[] = []): Typed<"list", ValueOf<One>[]> {
  return { kind: "list", of, initial };
}

export function group<All extends Fields>(fields: All): Group<All> {
  return { kind: "group", fields };
}

/** A group with one field of the same shape for each key. */
export function fieldPerKey<const Key extends string, One extends Field>(
  keys: readonly Key[],
  make: (key: Key) => One,
): Group<Record<Key, One>> {
  return group(recordOf(keys, make));
}

/** Any number of values, each under an id. */
export function keyed<One extends Field>(of: One): Typed<"keyed", Record<string, ValueOf<One>>> {
  return { kind: "keyed", of };
}

/** An object that is stored unchecked. Until it is first written it is empty, or else absent. */
export function raw(unset?: "absent"): Typed<"raw", Record<string, unknown>> {
  return { kind: "raw", unset };
}

export function rawOrNull(): Typed<"raw", Record<string, unknown> | null> {
  return { kind: "raw", unset: "null" };
}

/** Marks a field that a compendium's source has to state. */
export function required<One extends Field>(field: One): One {
  return { ...field, isRequired: true };
}

/** Marks a field that only play or an owner sets, and so a compendium's source may not. */
export function setInPlay<One extends Field>(field: One): One {
  return { ...field, isSetInPlay: true };
}

const RECEIPTS = group({
  /** The UUID of the document that owns the receipts. A copy or an unlinked token inherits them, but they do not apply to it. */
  holder: text(),
  /** An array, because an update replaces an array whole. */
  receipts: list(raw()),
  closed: time(),
  /** Copies of the latest writes, used to restore a write that a simultaneous one has overwritten. */
  recent: raw("absent"),
});

/** The receipts of each of these tallies. A card can change only what a document has a tally for. */
export function tallies<Name extends string>(...names: Name[]): Group<Record<Name, typeof RECEIPTS>> {
  return setInPlay(fieldPerKey(names, () => RECEIPTS));
}
