import { loadIndex, type Indexable } from "./casts";
import { editedEntries } from "./edited-entries";

/** A pack's index, with the current values at these paths. */
export async function indexWith(pack: Indexable, paths: string[]): Promise<{ _id: string }[]> {
  return [...(await loadIndex(pack, paths))].map((record) => withEdits(record, pack.getUuid(record._id), paths));
}

/** An index record, with the current values at these paths. */
function withEdits<Indexed extends object>(record: Indexed, uuid: string, paths: string[]): Indexed {
  const { deepClone, getProperty, setProperty } = foundry.utils;
  const source = editedEntries.get(uuid);
  if (!source) return record;
  const current = deepClone(record);
  for (const path of paths) {
    const value = getProperty(source, path);
    if (value !== getProperty(current, path)) setProperty(current, path, deepClone(value));
  }
  return current;
}
