import * as v from "valibot";
import { phrase, Text } from "./text";

export const Part = v.object({
  label: Text,
  value: v.number(),
  /** Why this part does not count. It stays listed, struck out. */
  ignored: v.optional(Text),
});
export type Part = v.InferOutput<typeof Part>;

/** A number, with where it comes from. */
export const Sum = v.object({ parts: v.array(Part), total: v.number() });
export type Sum = v.InferOutput<typeof Sum>;

export function totalOf(parts: readonly Part[]): number {
  const total = parts.reduce((sofar, part) => (part.ignored ? sofar : sofar + part.value), 0);
  // Essence has decimals, which binary fractions would blur.
  return Math.round(total * 1000) / 1000;
}

/** Adds parts up. What `min` or `max` changes becomes a part of its own, so that the list always explains the total. */
export function sum(parts: Part[], { min = -Infinity, max = Infinity } = {}): Sum {
  const total = totalOf(parts);
  const bounded = Math.min(max, Math.max(min, total));
  if (bounded === total) return { parts, total };
  const label = phrase(total < min ? "SR6.Part.atLeast" : "SR6.Part.atMost", { limit: bounded });
  return { parts: [...parts, { label, value: bounded - total }], total: bounded };
}

/** A list with one part, or an empty list if the value is zero or undefined. */
export function partIf(label: Text, value: number | undefined): Part[] {
  return value ? [{ label, value }] : [];
}

export function netHitsPart(netHits: number | undefined): Part[] {
  return partIf(phrase("SR6.Part.netHits"), netHits);
}
