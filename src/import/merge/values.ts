// A document's figures by their paths, and the brief form in which they are recorded and compared.

import { isEqual, isPlainObject } from "es-toolkit";
import { get, set, unset } from "es-toolkit/compat";
import { derivedId } from "../../rules/util/ids";
import type { Source } from "../match/library";

/** By path under `system`, with the document's name as `name`. */
export type Values = Map<string, unknown>;

/** Foundry's data models, as far as a merge needs them. */
export interface Models {
  /** An item with what its source leaves out filled in. */
  complete(item: Source): Source;
  /** The `system` of a new actor or item. */
  blank(type: string): Source["system"];
}

/** An add-on is an item of its own here, and no file has a say in the others. */
const APART = ["addOns", "tallies", "ledger"];

/** Items are recognised by the first three, and specializations are merged one by one. */
const WHOLE = /^(name|key|choice|skills\..*)$/;
const NOTES = ["description", "biography"];
const LONGEST = 24;

export function isNotes(path: string): boolean {
  return NOTES.includes(path);
}

/** A list is one value, and so is a modifier. */
export function valuesOf({ name, system }: Source): Values {
  const values: Values = new Map([["name", name]]);
  const walk = (path: string, value: unknown): void => {
    if (!isPlainObject(value) || path.startsWith("modifiers.")) values.set(path, value);
    else for (const [key, inner] of Object.entries(value)) walk(`${path}.${key}`, inner);
  };
  for (const [key, value] of Object.entries(system)) if (!APART.includes(key)) walk(key, value);
  return values;
}

export function valueAt(source: Source, path: string): unknown {
  return path === "name" ? source.name : get(source.system, path);
}

export function setValue(source: Source, path: string, value: unknown): void {
  if (path === "name") source.name = String(value);
  else if (value === undefined) unset(source.system, path);
  else set(source.system, path, structuredClone(value));
}

function inKeyOrder(_key: string, value: unknown): unknown {
  return isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** A long value is only ever compared, so a digest stands for it. */
export function brief(path: string, value: unknown): unknown {
  if (!value || WHOLE.test(path)) return value;
  const json = JSON.stringify(value, inKeyOrder);
  // Foundry rewrites the entities and spacing of markup as it stores it.
  if (isNotes(path) && typeof value === "string") return `#${derivedId(value.replace(/&#?\w+;|[^\p{L}\p{N}]/gu, ""))}`;
  return json.length > LONGEST ? `#${derivedId(json)}` : value;
}

/** In brief, and without what a new document has anyway. */
export function briefsOf(source: Source, models: Models): Values {
  const blank = models.blank(source.type);
  const own = [...valuesOf(source)].filter(([path, value]) => !isEqual(value, get(blank, path)));
  return new Map(own.map(([path, value]) => [path, brief(path, value)]));
}

export function briefAt({ type, values }: { type: string; values: Values }, path: string, models: Models): unknown {
  return values.has(path) ? values.get(path) : brief(path, get(models.blank(type), path));
}
