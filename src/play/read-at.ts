import * as v from "valibot";

/** The value at a path, if it has this shape. Flags and update options come from other clients, and so can be anything. */
export function readAt<Value>(schema: v.GenericSchema<Value, unknown>, from: object, path: string): Value | undefined {
  const value = foundry.utils.getProperty(from, path);
  return v.is(schema, value) ? value : undefined;
}
