// Looks up what the subsystems have registered.

import { IMPORTED_ITEM_TYPES, type ImportedItemType } from "./register";
import "./subsystems";

export function importedItemType(type: string): ImportedItemType {
  return IMPORTED_ITEM_TYPES.get(type) ?? {};
}

/** A format's readers by name: its own, and then those that are registered for it. */
export function withRegisteredReaders<Reader>(
  own: Record<string, Reader>,
  readersOf: (type: ImportedItemType) => Record<string, Reader> | undefined,
): Map<string, Reader> {
  const tables = [own, ...[...IMPORTED_ITEM_TYPES.values()].map(readersOf)];
  return new Map(tables.flatMap((table) => Object.entries(table ?? {})));
}
