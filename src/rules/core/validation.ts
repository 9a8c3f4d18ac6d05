// Validating what a macro or a form gives, with refusals that name each wrong value.

import * as v from "valibot";
import { isWithin, type Limit } from "./limits";
import { phrase, Refusal, type Text } from "./text";

const limits = new Map<string, Limit>();

/** The schema of a number within a limit. Its error message identifies the limit, which `parseOrRefuse` puts into words. */
export function within(limit: Limit): v.GenericSchema<number> {
  const name = JSON.stringify(limit);
  limits.set(name, limit);
  return v.custom<number>((value) => isWithin(limit, value), name);
}

export function outOfLimit(field: Text, value: string, { min, max, decimals }: Limit): Text {
  return phrase(decimals ? "SR6.Invalid.number" : "SR6.Invalid.wholeNumber", { field, value, min, max });
}

function describe(issue: v.BaseIssue<unknown>): Text {
  const field = v.getDotPath(issue) ?? "options";
  const limit = limits.get(issue.message);
  if (limit) return outOfLimit(field, issue.received, limit);
  if (issue.expected === "never") return phrase("SR6.Invalid.option", { field });
  const expected = issue.type === "custom" ? issue.message : (issue.expected ?? "");
  return phrase("SR6.Invalid.value", { field, value: issue.received, expected });
}

/** Validates input from a macro or a form. Throws a Refusal that names each wrong value. */
export function parseOrRefuse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Refusal(...result.issues.map(describe));
}
