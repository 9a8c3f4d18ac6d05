// The stored fields of an item that the importer has to understand. A module's entry may lack any of them.

import { toMerged } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import * as v from "valibot";
import { valuesAtRating } from "../../rules/core/item-modifiers";
import type { DocumentSource } from "../../rules/util/document-source";

const text = v.fallback(v.string(), "");
const flag = v.fallback(v.boolean(), false);
const number = v.fallback(v.number(), 0);

function listOf<Output>(item: v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, Output[]> {
  return v.fallback(v.array(item), () => []);
}

function recordOf<Output>(item: v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, Record<string, Output>> {
  return v.fallback(v.record(v.string(), item), () => ({}));
}

const SourceSchema = v.looseObject({ name: v.string(), type: v.string(), system: v.looseObject({}) });

const KnownItemFields = v.object({
  ...{ key: text, chooses: text, choice: text, active: flag, boost: text },
  ...{ equipped: v.fallback(v.boolean(), true), needsHost: flag, mountsOn: listOf(v.string()) },
  ...{ slot: text, defenseRating: number, essence: number, grade: v.fallback(v.string(), "standard") },
  exclusive: listOf(v.string()),
  rating: v.fallback(v.nullable(v.number()), null),
  perRating: listOf(v.string()),
  ratingTable: listOf(v.object({ path: v.string(), values: listOf(v.number()), words: listOf(v.string()) })),
  modifiers: recordOf(
    v.object({
      ...{ target: v.fallback(v.string(), "dice"), value: v.fallback(v.number(), 1) },
      ...{ on: text, needs: text, group: text, situation: text },
      ...{ perRating: flag, wireless: flag, switched: flag, assumed: flag, crash: flag },
    }),
  ),
  addOns: recordOf(
    v.object({ mount: text, builtIn: flag, item: v.custom<DocumentSource>((item) => v.is(SourceSchema, item)) }),
  ),
});
export type KnownItemFields = v.InferOutput<typeof KnownItemFields>;

export function knownFieldsOf({ system }: DocumentSource): KnownItemFields {
  return v.parse(KnownItemFields, system);
}

/** The item, with the values that its rating gives. */
export function atRating(item: DocumentSource): DocumentSource {
  const figures = valuesAtRating(knownFieldsOf(item), (path): unknown => get(item.system, path));
  const changes = figures.reduce((all, [path, value]) => set(all, path, value), {});
  return figures.length > 0 ? { ...item, system: toMerged(item.system, changes) } : item;
}

/**
 * Sets a field, which then stops following the rating. If the rating already gives that value, the field goes on following
 * it.
 */
export function setItemField(item: DocumentSource, path: string, value: unknown): void {
  const { perRating, ratingTable } = item.system;
  if (Array.isArray(perRating) && Array.isArray(ratingTable) && perRating.length + ratingTable.length > 0) {
    if (get(atRating(item).system, path) === value) return;
    item.system.perRating = perRating.filter((other) => other !== path);
    item.system.ratingTable = ratingTable.filter((row) => get(row, "path") !== path);
  }
  set(item.system, path, value);
}

/** The item and its add-ons, at any depth. */
export function sourceAndAddOns(item: DocumentSource): DocumentSource[] {
  return [item, ...Object.values(knownFieldsOf(item).addOns).flatMap((addOn) => sourceAndAddOns(addOn.item))];
}

export function dropModifiers(item: DocumentSource, isDropped: (target: string) => boolean): void {
  const { modifiers, choice } = knownFieldsOf(item);
  const kept = Object.entries(modifiers).filter(([, { target }]) => !isDropped(target.replace("choice", () => choice)));
  if (kept.length < Object.keys(modifiers).length) item.system.modifiers = Object.fromEntries(kept);
}
