// What has changed in the compendiums since each release. The build works it out, in tools/packs/corrections.ts.

import type { DocumentSource } from "../match/library";

/** A built-in add-on, or an item of a compendium's actor. */
export interface EntryPart {
  id: string;
  item: DocumentSource;
}

/** For an entry, or for a part, whose figures may be others than those of the entry that it is a copy of. */
export interface Correction {
  id: string;
  key: string;
  /** An actor can have one power once for each choice. */
  choice?: string;
  /** Their `system` has only the fields that differ, or all of them where others now follow the rating. */
  before: DocumentSource;
  after: DocumentSource;
  /** Each part that has changed, or whose entry has. */
  parts: Correction[];
  gained: EntryPart[];
  lost: EntryPart[];
}

/** From one release to the next. The last step leads to this one. */
export interface ReleaseCorrections {
  from: string;
  entries: Correction[];
}

/** No two entries have the same, and every copy keeps it. An NPC has its key in a flag. */
export function identityOf(type: string, key: unknown): string {
  return `${type}.${String(key)}`;
}
