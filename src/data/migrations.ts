// How stored data gets from one format to the next: see docs/releasing.md.

/** What a migration may read and change of an actor or an item. */
export interface Stored {
  readonly type: string;
  /** For an unlinked token's actor, only what differs from its base. */
  system: Record<string, unknown>;
  flags: Record<string, unknown>;
}

/** Each changes its argument in place. */
export interface Migration {
  actor?(stored: Stored): void;
  item?(stored: Stored): void;
}

/** The first leads from format 1 to 2. Each is imported when it is needed. Add only at the end. */
export const MIGRATIONS: (() => Promise<Migration>)[] = [];
