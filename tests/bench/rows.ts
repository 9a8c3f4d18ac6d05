// The rows of the bench's report, and the table that they are measured at.
import { openTable, type TableOptions } from "../support/table.ts";

/** An error in any page spoils the measure. */
export async function atTable(options: TableOptions, measure) {
  const table = await openTable(options);
  try {
    const result = await measure(table);
    if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
    return result;
  } finally {
    await table.close();
  }
}

const round = (value: number) => +value.toPrecision(3);

export function ratio(measure: string, [value, baseline]: number[], most: number) {
  const times = value / baseline;
  return {
    measure,
    value: `${round(value)} ms`,
    baseline: `${round(baseline)} ms`,
    target: `${round(times)} times, at most ${most}`,
    ok: times <= most,
  };
}

export function atMost(measure: string, value: number, most: number, unit = "") {
  return {
    measure,
    value: `${round(value)}${unit}`,
    baseline: "",
    target: `at most ${most}${unit}`,
    ok: value <= most,
  };
}

/** A figure that has no target. */
export function noted(measure: string, value: number, unit = "") {
  return { measure, value: `${round(value)}${unit}`, baseline: "", target: "", ok: true };
}
