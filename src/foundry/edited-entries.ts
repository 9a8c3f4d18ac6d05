// Keeps our extra compendium index fields current. Foundry does not promise to, but it does report each edited entry.

/** The stored data of each entry that has been edited since this client joined, by UUID. */
const edited = new Map<string, object>();

export function noteEdited(_pack: unknown, documents: { uuid: string; _source: object }[]): void {
  for (const { uuid, _source } of documents) edited.set(uuid, _source);
}

/** An index record, with the current values at these paths. */
export function withEdits<Indexed extends object>(record: Indexed, uuid: string, paths: string[]): Indexed {
  const { deepClone, getProperty, setProperty } = foundry.utils;
  const source = edited.get(uuid);
  if (!source) return record;
  const current = deepClone(record);
  for (const path of paths) {
    const value = getProperty(source, path);
    if (value !== getProperty(current, path)) setProperty(current, path, deepClone(value));
  }
  return current;
}
