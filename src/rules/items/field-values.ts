// Checks and fills in stored data by its fields, for code that runs without Foundry.

import { isPlainObject, mapValues } from "es-toolkit";
import { group, type Field, type Fields, type ValuesOf } from "./fields";

/** The field at a dotted path, or undefined if there is none. */
export function fieldAt(fields: Fields, path: string): Field | undefined {
  const step = (parent: Field | undefined, name: string): Field | undefined => {
    if (parent?.kind === "keyed") return parent.of;
    return parent?.kind === "group" && Object.hasOwn(parent.fields, name) ? parent.fields[name] : undefined;
  };
  return path.split(".").reduce(step, group(fields));
}

/** The stored value, with the initial value in place of each part that is missing or of the wrong type. */
export function valueOrInitial(field: Field, stored?: unknown): unknown {
  const record: Record<string, unknown> = isPlainObject(stored) ? stored : {};
  switch (field.kind) {
    case "optionalNumber":
      return typeof stored === "number" ? stored : null;
    case "html":
      return typeof stored === "string" ? stored : "";
    case "choice":
      return field.choices.find((one) => one === stored) ?? field.initial;
    case "list":
      return (Array.isArray(stored) ? stored : field.initial).map((one) => valueOrInitial(field.of, one));
    case "group":
      return mapValues(field.fields, (member, name) => valueOrInitial(member, record[name]));
    case "keyed":
      return mapValues(record, (one) => valueOrInitial(field.of, one));
    case "raw":
      return field.unset ? stored : record;
    default:
      return typeof stored === typeof field.initial ? stored : field.initial;
  }
}

/** Like `valueOrInitial`, for all of a document's `system` data. */
export function withInitials<All extends Fields>(fields: All, stored: unknown): ValuesOf<All> {
  return valueOrInitial(group(fields), stored) as ValuesOf<All>;
}
