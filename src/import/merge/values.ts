// A document's values by path, and the digests by which they are recorded and compared.

import { isEqual, isPlainObject } from "es-toolkit";
import { get, set, unset } from "es-toolkit/compat";
import type { DocumentSource } from "../../rules/util/document-source";
import { derivedId } from "../../rules/util/ids";

/** By path under `system`, with the document's name as `name`. */
export type ValuesByPath = Map<string, unknown>;
type TypedValues = { type: string; values: ValuesByPath };

/** Foundry's data models, as far as a merge needs them. */
export interface DataModelDefaults {
  /** Returns the item with defaults for whatever its source leaves out. */
  complete(item: DocumentSource): DocumentSource;
  /** The `system` of a new actor or item. */
  blank(type: string): DocumentSource["system"];
}

/** Fields that the merge skips. Add-ons are merged as items of their own, and no file may change tallies or the ledger. */
const SKIPPED_FIELDS = ["addOns", "tallies", "ledger"];

/** Items are recognised by name, key and choice, and specializations are merged one by one, so these are never hashed. */
const NEVER_HASHED = /^(name|key|choice|skills\..*)$/;
const LONGEST = 24;

export function isNotes(path: string): boolean {
  return path === "description" || path === "biography";
}

/** A document's values by path. A list counts as one value, and so does a modifier. */
export function valuesOf({ name, system }: DocumentSource): ValuesByPath {
  const values: ValuesByPath = new Map([["name", name]]);
  const walk = (path: string, value: unknown): void => {
    if (!isPlainObject(value) || path.startsWith("modifiers.")) values.set(path, value);
    else for (const [key, inner] of Object.entries(value)) walk(`${path}.${key}`, inner);
  };
  for (const [key, value] of Object.entries(system)) if (!SKIPPED_FIELDS.includes(key)) walk(key, value);
  return values;
}

export function pathsOf(one: ValuesByPath, other: ValuesByPath): string[] {
  return [...new Set([...one.keys(), ...other.keys()])];
}

export function sourceValueAt(source: DocumentSource, path: string): unknown {
  return path === "name" ? source.name : get(source.system, path);
}

export function setSourceValue(source: DocumentSource, path: string, value: unknown): void {
  if (path === "name") source.name = String(value);
  else if (value === undefined) unset(source.system, path);
  else set(source.system, path, structuredClone(value));
}

function inKeyOrder(_key: string, value: unknown): unknown {
  return isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** The form in which a value is recorded: the value if it is short, and otherwise its hash, as it is only ever compared. */
export function digestOf(path: string, value: unknown): unknown {
  if (!value || NEVER_HASHED.test(path)) return value;
  const json = JSON.stringify(value, inKeyOrder);
  // Foundry rewrites the entities and spacing of markup as it stores it.
  if (isNotes(path) && typeof value === "string") return `#${derivedId(value.replace(/&#?\w+;|[^\p{L}\p{N}]/gu, ""))}`;
  return json.length > LONGEST ? `#${derivedId(json)}` : value;
}

/** The digests of a document's values, leaving out those that equal the default. */
export function digestsOf(source: DocumentSource, models: DataModelDefaults): ValuesByPath {
  const blank = models.blank(source.type);
  const own = [...valuesOf(source)].filter(([path, value]) => !isEqual(value, get(blank, path)));
  return new Map(own.map(([path, value]) => [path, digestOf(path, value)]));
}

export function digestAt({ type, values }: TypedValues, path: string, models: DataModelDefaults): unknown {
  return values.has(path) ? values.get(path) : digestOf(path, get(models.blank(type), path));
}
