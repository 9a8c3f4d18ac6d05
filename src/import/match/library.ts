// The compendiums, as the importer sees them.

/** What a pack's index says of an entry. */
export interface LibraryEntry {
  uuid: string;
  /** The pack's id, such as "shadowrun6e.weapons". */
  pack: string;
  name: string;
  /** An item's type, or an actor's. */
  type: string;
  /** Empty for one that has none. */
  key: string;
}

/** A document's data, as Foundry stores it. */
export interface DocumentSource {
  _id?: string;
  name: string;
  type: string;
  system: Record<string, unknown>;
  items?: DocumentSource[];
  [field: string]: unknown;
}

export interface CompendiumLibrary {
  entries: LibraryEntry[];
  /** A copy that the caller may change. */
  load(entry: LibraryEntry): Promise<DocumentSource>;
}
