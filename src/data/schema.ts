// Builds Foundry's schemas and data models from the fields that the rules describe.

import { mapValues } from "es-toolkit";
import { storedAs } from "../foundry/casts";
import { isWithin, type Limit } from "../rules/core/limits";
import type { Field, Fields } from "../rules/items/fields";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

/** Foundry would silently clamp and round a value outside `min` and `max`. A validator rejects it and names the field. */
function bounded(limit: Limit): { limit: Limit; validate: (value: unknown) => boolean; validationError: string } {
  return {
    // Forms read the limit from the options of the field.
    limit,
    validate: (value) => value === null || isWithin(limit, value),
    validationError: `must be a ${limit.decimals ? "" : "whole "}number from ${limit.min} to ${limit.max}`,
  };
}

const UNSET_OBJECT = { absent: { required: false, initial: undefined }, null: { nullable: true, initial: null } };

function dataFieldOf(field: Field): foundry.data.fields.DataField.Any {
  const required = true;
  switch (field.kind) {
    case "number":
      return new NumberField({
        required,
        ...(field.limit && bounded(field.limit)),
        nullable: false,
        initial: field.initial,
      });
    case "optionalNumber":
      return new NumberField({ required, ...bounded(field.limit), nullable: true, initial: null });
    case "text":
      return new StringField({ required, blank: true, initial: field.initial });
    case "html":
      return new HTMLField();
    case "flag":
      return new BooleanField({ initial: field.initial });
    case "choice": {
      const { choices, initial } = field;
      return new StringField({ required, choices: [...choices], initial, blank: choices.includes("") });
    }
    case "list":
      return new ArrayField(
        dataFieldOf(field.of),
        field.initial.length > 0 ? { initial: () => [...field.initial] } : {},
      );
    case "group":
      return new SchemaField(schemaOf(field.fields));
    case "keyed":
      return new TypedObjectField(dataFieldOf(field.of));
    case "raw":
      return new ObjectField(field.unset ? UNSET_OBJECT[field.unset] : {});
  }
}

function schemaOf(fields: Fields): foundry.data.fields.DataSchema {
  return mapValues(fields, dataFieldOf);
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
  class Stored extends storedAs<BaseClass>(base) {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return schemaOf(fields());
    }
  }
  return storedAs(Stored);
}
