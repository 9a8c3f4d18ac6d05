// What has changed in the compendiums since each release. The build works it out, in tools/packs/corrections.ts.

import type { DocumentSource } from "../../rules/util/document-source";

/** A built-in add-on, or an item of a compendium's actor. */
export interface EntryPart {
  id: string;
  item: DocumentSource;
}

/** The change to one compendium entry, or to one of its parts, whose stats may differ from those of the part's own entry. */
export interface Correction {
  id: string;
  key: string;
  /** An actor can have one power once for each choice. */
  choice?: string;
  /** The entry before and after. `system` has the fields that differ, or all if there is a change in which follow the rating. */
  before: DocumentSource;
  after: DocumentSource;
  /** Each part that has changed, or whose entry has. */
  parts: Correction[];
  gained: EntryPart[];
  lost: EntryPart[];
}

/** The corrections from one release to the next. The last in the list leads to the current release. */
export interface ReleaseCorrections {
  from: string;
  entries: Correction[];
}

/** An entry's type and key, which are unique together and which every copy keeps. An NPC has its key in a flag. */
export function identityOf(type: string, key: unknown): string {
  return `${type}.${String(key)}`;
}
