// How stored data gets from one format to the next: see docs/releasing.md.

/** What a migration may read and change of a document. */
export interface MigrationData {
  /** Undefined for a copy that is kept inside another document. */
  readonly uuid: string | undefined;
  readonly type: string;
  /** For an unlinked token's actor, only what differs from its base. */
  system: Record<string, unknown>;
  flags: Record<string, unknown>;
}

export type DocumentKind = "actor" | "item" | "effect" | "message" | "combat" | "combatant";

/** Each kind's function changes its argument in place. */
export interface Migration extends Partial<Record<DocumentKind, (stored: MigrationData) => void>> {
  /** Migrates what spans several documents. It runs after the documents, and again if it is interrupted. */
  world?(): Promise<void>;
}
