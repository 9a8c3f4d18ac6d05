// Derives the schema of a pack source from the fields of its type. It is strict, so that a misspelt field fails the build.
import * as v from "valibot";
import type { Limit } from "../../src/rules/core/limits.ts";
import type { Field, Fields } from "../../src/rules/items/fields.ts";

/** Schemas that take the place of the derived ones, by path. A list's entries have the path of the list. */
export type Overrides = Partial<Record<string, v.GenericSchema>>;

function numberWithin(limit?: Limit): v.GenericSchema {
  if (!limit) return v.number();
  const within = v.pipe(v.number(), v.minValue(limit.min), v.maxValue(limit.max));
  return limit.decimals ? within : v.pipe(within, v.integer());
}

/** A field's schema, and what a source that leaves the field out stands for. */
function schemaAndDefault(field: Field, overrides: Overrides, path: string): [v.GenericSchema, unknown] {
  switch (field.kind) {
    case "number":
      return [numberWithin(field.limit), field.initial];
    case "optionalNumber":
      return [v.nullable(numberWithin(field.limit)), null];
    case "text":
      return [
        field.suggestions ? v.picklist(field.isRequired ? field.suggestions : ["", ...field.suggestions]) : v.string(),
        field.initial,
      ];
    case "html":
      return [v.string(), ""];
    case "flag":
      return [v.boolean(), field.initial];
    case "choice":
      return [v.picklist(field.choices), field.initial];
    case "list": {
      const list = v.array(schemaAndDefault(field.of, overrides, path)[0]);
      return [field.isRequired ? v.pipe(list, v.nonEmpty()) : list, field.initial];
    }
    case "group":
      return [v.strictObject(sourceEntries(field.fields, overrides, `${path}.`)), {}];
    case "keyed":
      return [v.record(v.string(), schemaAndDefault(field.of, overrides, path)[0]), {}];
    case "raw":
      return [v.looseObject({}), {}];
  }
}

/** The schema of a field's value, where the source does state one. */
export function statedSchema(field: Field): v.GenericSchema {
  return schemaAndDefault(field, {}, "")[0];
}

/** The schema of each field that a source may state. Defaults are filled in, as the browser reads stored data. */
export function sourceEntries(fields: Fields, overrides: Overrides = {}, prefix = ""): Record<string, v.GenericSchema> {
  const entries = Object.entries(fields).flatMap(([name, field]): [string, v.GenericSchema][] => {
    if (field.isSetInPlay) return [];
    const [schema, initial] = schemaAndDefault(field, overrides, prefix + name);
    const derived = field.isRequired ? schema : v.optional(schema, () => structuredClone(initial));
    return [[name, overrides[prefix + name] ?? derived]];
  });
  return Object.fromEntries(entries);
}
