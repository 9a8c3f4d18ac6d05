// Tracks the values that a release has corrected since the last import, so that neither side seems to have changed them.

import { isEqual } from "es-toolkit";
import { set } from "es-toolkit/compat";
import type { DocumentSource } from "../../rules/util/document-source";
import { LAST_IMPORT, lastImportOf, type RecordedItem } from "./last-import";
import { priceOf } from "./prices";
import { digestAt, digestOf, pathsOf, valuesOf, type DataModelDefaults, type ValuesByPath } from "./values";

type Correction = [from: DocumentSource, to: DocumentSource];
/** The corrections to one copy of a compendium entry, with its id in the actor or item. */
type CopyCorrections = [id: string, Correction[]];
type Recorded = Pick<RecordedItem, "values" | "corrected">;
type Corrected = RecordedItem["corrected"];

/** Whether a value's digest equals the recorded one, or the one that it has since been corrected to. */
export function isAsRecorded(path: string, value: unknown, recorded: unknown, corrected: Corrected): boolean {
  if (isEqual(value, recorded)) return true;
  // A figure that is gone is stored as null.
  return !!corrected?.some(([own, to]) => own === path && isEqual(value ?? null, to ?? null));
}

/** The corrections to carry into the next record: those whose value in the file has not changed. */
export function stillCorrected(corrected: Corrected, last: ValuesByPath, file: ValuesByPath): Corrected {
  const left = corrected?.filter(([path]) => isEqual(last.get(path), file.get(path)));
  return left?.length ? left : undefined;
}

/** Notes a correction in the record, and returns the paths that it has noted. */
function notePaths(record: Recorded, type: string, [from, to]: Correction, models: DataModelDefaults): string[] {
  const [before, after] = [valuesOf(from), valuesOf(to)];
  const recorded = { type, values: new Map(record.values) };
  const paths = pathsOf(before, after).filter(
    (path) =>
      !isEqual(before.get(path), after.get(path)) &&
      isAsRecorded(path, digestOf(path, before.get(path)), digestAt(recorded, path, models), record.corrected),
  );
  const noted = paths.map((path): [string, unknown] => [path, digestOf(path, after.get(path)) ?? null]);
  if (noted.length > 0) record.corrected = [...new Map([...(record.corrected ?? []), ...noted])];
  return paths;
}

/** Adds corrections to the record of an imported actor or item. */
export function noteCorrections(source: DocumentSource, changes: CopyCorrections[], models: DataModelDefaults): void {
  const record = lastImportOf(source);
  if (!record) return;
  const unnoted = structuredClone(record);
  for (const [id, [ofEntry, ofCopy]] of changes) {
    const entries = record.items.filter((entry) => entry.id === id);
    for (const change of [ofEntry, ofCopy].filter((one) => one !== undefined)) {
      if (source.items && id === (source._id ?? "")) notePaths(record, source.type, change, models);
      for (const entry of entries) {
        const paths = notePaths(entry, entry.type, change, models);
        // Updates the recorded price, as a changed Karma cost would otherwise look like a purchase.
        if (change === ofCopy && paths.includes("karma")) entry.price[1] = priceOf(change[1]).karma;
      }
    }
  }
  if (!isEqual(record, unnoted)) set(source, LAST_IMPORT, record);
}
