// A draft's items are stored by id, and not in a list. An update replaces a list whole, so of two users who changed
// different items at once, one would undo the other.

import { isPlainObject } from "es-toolkit";
import * as v from "valibot";

const Identified = v.object({ source: v.object({ _id: v.string() }) });

/**
 * Keys the entries by id, with each one's position as its `order`. An entry with no id is kept, so that the draft reports it
 * as damaged.
 */
function byId(entries: readonly unknown[]): Record<string, unknown> {
  return Object.fromEntries(
    entries.map((entry, order) => {
      const id = v.is(Identified, entry) ? entry.source._id : String(order);
      return [id, isPlainObject(entry) ? { ...entry, order } : entry];
    }),
  );
}

/** Converts a stored draft whose entries are a list. It gives anything else back as it is. */
export function withEntriesById(draft: unknown): unknown {
  return isPlainObject(draft) && Array.isArray(draft.entries) ? { ...draft, entries: byId(draft.entries) } : draft;
}
