import { isArray, isObject, type Data } from "../../../common/objects.ts";
import { changeTypeOf, parseOrKeep, type EffectChange } from "../data/effect-change.ts";
import type { DataField } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { AnyField, BooleanField, NumberField, StringField } from "../data/scalar-fields.ts";
import { ArrayField, SetField } from "../data/container-fields.ts";
import { Hooks } from "../helpers/hooks.ts";
import { getProperty, setProperty } from "../utils/objects.ts";
import type { ClientDocument } from "./client-document.ts";

function fieldAt({ system, schema }: ClientDocument, key: string): DataField | undefined {
  if (!key.startsWith("system.")) return schema.getField(key);
  return system instanceof DataModel ? system.schema.getField(key.slice("system.".length)) : undefined;
}

/** A key outside the schema is changed according to the kind of value that it holds. */
function fieldLike(value: unknown): DataField | undefined {
  if (typeof value === "number") return new NumberField();
  if (typeof value === "boolean") return new BooleanField();
  if (typeof value === "string") return new StringField({ trim: false });
  if (value instanceof Set) return new SetField(new AnyField());
  return isArray(value) ? new ArrayField(fieldLike(value[0]) ?? new AnyField()) : undefined;
}

/** Applies one change to a document's prepared data, and returns the new value by its key. */
export function applyEffectChange(document: ClientDocument, change: EffectChange): Data {
  const current = getProperty(document, change.key);
  const field = fieldAt(document, change.key) ?? fieldLike(current);
  if (changeTypeOf(change) === "custom") {
    const changes: Data = {};
    Hooks.call("applyActiveEffect", document, change, current, parseOrKeep(change.value), changes);
    for (const [key, value] of Object.entries(changes)) setProperty(document, key, value);
    return changes;
  }
  const replaces = changeTypeOf(change) === "override" || (changeTypeOf(change) === "add" && !isObject(current));
  if (!field && !replaces) return {};
  const value = field ? field.applyChange(current, document, change) : parseOrKeep(change.value);
  setProperty(document, change.key, value);
  return { [change.key]: value };
}
