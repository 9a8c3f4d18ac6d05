// The compendiums, as the importer sees them.

import type { DocumentSource } from "../../rules/util/document-source";

/** One row of a compendium pack's index. */
export interface LibraryEntry {
  uuid: string;
  /** The pack's id, such as "shadowrun6e.weapons". */
  pack: string;
  name: string;
  /** An item's type, or an actor's. */
  type: string;
  /** Empty if the entry has no key. */
  key: string;
}

export interface CompendiumLibrary {
  entries: LibraryEntry[];
  /** A copy that the caller may change. */
  load(entry: LibraryEntry): Promise<DocumentSource>;
}
