import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { within } from "../core/validation";
import type { Field } from "./fields";

/** The schema of the values that Foundry accepts for a field. */
export function valueSchemaOf(field: Field): v.GenericSchema {
  switch (field.kind) {
    case "number":
      return field.limit ? within(field.limit) : v.number();
    case "optionalNumber":
      return v.nullable(within(field.limit));
    case "text":
    case "html":
      return v.string();
    case "flag":
      return v.boolean();
    case "choice":
      return v.picklist(field.choices);
    case "list":
      return v.array(valueSchemaOf(field.of));
    case "group":
      return v.partial(v.object(mapValues(field.fields, valueSchemaOf)));
    case "keyed":
      return v.record(v.string(), valueSchemaOf(field.of));
    case "raw":
      return v.looseObject({});
  }
}
