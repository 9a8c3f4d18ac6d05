import type { Migration } from "./migration-types";

/** The first leads from format 1 to 2. Each is imported when it is needed. Add only at the end. */
export const MIGRATIONS: (() => Promise<Migration>)[] = [async () => (await import("./format-2")).format2];

/** The format that this release stores. */
export const DATA_FORMAT = MIGRATIONS.length + 1;
