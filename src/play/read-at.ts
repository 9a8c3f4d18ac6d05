import * as v from "valibot";

/** The value at a path, if it has this shape. Flags and update options come from other clients, and so can be anything. */
export function readAt<Schema extends v.GenericSchema>(
  schema: Schema,
  source: object,
  path: string,
): v.InferInput<Schema> | undefined {
  const value = foundry.utils.getProperty(source, path);
  return v.is(schema, value) ? value : undefined;
}
