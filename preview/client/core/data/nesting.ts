import type { Data } from "../../../common/objects.ts";
import type { DataModel } from "./model.ts";

/** Marks the construction of a model whose parent has already migrated, cleaned and validated its source. */
export const TRUSTED = Symbol("trusted source");

/** Builds a model on a part of its parent's source, which the two then share. */
export function buildNested(model: typeof DataModel, source: Data, parent: DataModel): DataModel {
  return new model(source, { parent, [TRUSTED]: true });
}

export function migrateInPlace(model: typeof DataModel, source: Data): Data {
  if (model.migrateData(source) !== source) throw new Error(`${model.name}.migrateData must return its source.`);
  return source;
}
