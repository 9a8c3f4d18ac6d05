import { readFile } from "node:fs/promises";
import * as v from "valibot";
import { parse } from "yaml";
import { isArt } from "./art.ts";
import { Failure, messageOf } from "./failure.ts";

export const documentId = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/, "An id is 16 letters and digits"));

export const entryName = v.pipe(v.string(), v.nonEmpty());

export const entryKey = v.pipe(v.string(), v.regex(/^[a-z][A-Za-z0-9]*$/, "A key is a name in camel case"));

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const countOrZero = v.optional(count, 0);

export const countOrNull = v.optional(v.nullable(count), null);

export function positiveOr(initial: number): v.GenericSchema<number | undefined, number> {
  return v.optional(v.pipe(count, v.minValue(1)), initial);
}

/** Like a count, but it may have decimals. */
export const amount = v.pipe(v.number(), v.minValue(0));

export const text = v.optional(v.string(), "");

export function flag(initial: boolean): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> {
  return v.optional(v.boolean(), initial);
}

export function listOf<S extends v.GenericSchema>(entry: S): v.OptionalSchema<v.ArraySchema<S, undefined>, never[]> {
  return v.optional(v.array(entry), []);
}

export const fields = v.record(v.string(), v.unknown());

export const artName = v.pipe(
  v.string(),
  v.check(isArt, ({ received }) => `game-icons has no picture called ${received}`),
);

export async function readYaml(file: string): Promise<unknown> {
  try {
    return parse(await readFile(file, "utf8"));
  } catch (error) {
    throw new Failure(`${file}: ${messageOf(error)}`);
  }
}

/** Checks a source and fills in its defaults. A failure names `where`, and each field that is wrong. */
export function parseSource<S extends v.GenericSchema>(schema: S, source: unknown, where: string): v.InferOutput<S> {
  const result = v.safeParse(schema, source);
  if (result.success) return result.output;
  const problems = result.issues.map((issue) => [where, v.getDotPath(issue), issue.message].filter(Boolean).join(": "));
  throw new Failure(problems.join("\n"));
}

export function assertUnique(what: string, values: readonly string[]): void {
  const seen = new Set<string>();
  for (const value of values) {
    if (seen.has(value)) throw new Failure(`The ${what} "${value}" is used twice.`);
    seen.add(value);
  }
}
