// Keeps our extra compendium index fields current. Foundry does not promise to, but it does report each edited entry.

/** The stored data of each entry that has been edited since this client joined, by UUID. */
export const editedEntries = new Map<string, object>();

export function noteEdited(_pack: unknown, documents: { uuid: string; _source: object }[]): void {
  for (const { uuid, _source } of documents) editedEntries.set(uuid, _source);
}
