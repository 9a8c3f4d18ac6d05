// A draft's items are stored by id, and not in a list. An update replaces a list whole, so of two users who changed
// different items at once, one would undo the other.

import { isPlainObject } from "es-toolkit";
import * as v from "valibot";

const Identified = v.object({ source: v.object({ _id: v.string() }) });

/** Keys a draft's list of entries by id, with each one's position as its `order`. Anything else is given back as it is. */
export function withEntriesById(draft: unknown): unknown {
  if (!isPlainObject(draft) || !Array.isArray(draft.entries)) return draft;
  const entries = draft.entries.map((entry: unknown, order): [string, unknown] => {
    // An entry with no id is kept, so that the draft reports it as damaged.
    const id = v.is(Identified, entry) ? entry.source._id : String(order);
    return [id, isPlainObject(entry) ? { ...entry, order } : entry];
  });
  return { ...draft, entries: Object.fromEntries(entries) };
}
