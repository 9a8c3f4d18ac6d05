export { DataField } from "./field.ts";
export * from "./scalar-fields.ts";
export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
export * from "./model-fields.ts";
