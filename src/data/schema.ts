// Builds Foundry's schemas and data models from the fields that the rules describe.

import { mapValues } from "es-toolkit";
import { storedAs } from "../foundry/casts";
import { isWithin, type Limit } from "../rules/core/limits";
import type { Field, Fields } from "../rules/items/fields";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

function numberField(initial: number | null, limit?: Limit): foundry.data.fields.DataField.Any {
  // Foundry would silently clamp and round a value outside `min` and `max`. A validator rejects it and names the field.
  const bounded = limit && {
    // Forms read the limit from the options of the field.
    limit,
    validate: (value: unknown) => value === null || isWithin(limit, value),
    validationError: `must be a ${limit.decimals ? "" : "whole "}number from ${limit.min} to ${limit.max}`,
  };
  return new NumberField({ required: true, ...bounded, nullable: initial === null, initial });
}

const UNSET_OBJECT = { absent: { required: false, initial: undefined }, null: { nullable: true, initial: null } };

function dataFieldOf(field: Field): foundry.data.fields.DataField.Any {
  switch (field.kind) {
    case "number":
      return numberField(field.initial, field.limit);
    case "optionalNumber":
      return numberField(null, field.limit);
    case "text":
      return new StringField({ required: true, blank: true, initial: field.initial });
    case "html":
      return new HTMLField();
    case "flag":
      return new BooleanField({ initial: field.initial });
    case "choice": {
      const { choices, initial } = field;
      return new StringField({ required: true, choices: [...choices], initial, blank: choices.includes("") });
    }
    case "list":
      return new ArrayField(dataFieldOf(field.of), field.initial.length ? { initial: () => [...field.initial] } : {});
    case "group":
      return new SchemaField(mapValues(field.fields, dataFieldOf));
    case "keyed":
      return new TypedObjectField(dataFieldOf(field.of));
    case "raw":
      return new ObjectField(field.unset ? UNSET_OBJECT[field.unset] : {});
  }
}

/** The schema that Foundry's types are given. `ModelClass` adds the types of the values. */
// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- it is meant to be empty
export type EmptySchema = Record<never, never>;

type BaseClass = typeof foundry.abstract.TypeDataModel<EmptySchema, foundry.abstract.Document.Any>;

/** The class of a data model that is a `Base` and stores `Values`. */
export type ModelClass<Base, Values> = Omit<BaseClass, "prototype"> &
  (new (...args: never[]) => Base & Values & { _source: Values });

/** A subclass of `base` that stores these fields. Foundry asks for them when it first needs the schema. */
export function storing<Base, Values>(
  fields: () => Fields,
  base: object = foundry.abstract.TypeDataModel,
): ModelClass<Base, Values> {
  class StoredData extends storedAs<BaseClass>(base) {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return mapValues(fields(), dataFieldOf);
    }
  }
  return storedAs(StoredData);
}
