// Brings a world to this release's format, on the active GM's client.

import { localizeKey, notifyPermanently } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../rules/core/text";
import { MigrationBacklog } from "./backlog";
import { allMigrationScopes, type MigrationBatch, type MigrationEntry, type MigrationScope } from "./batches";
import type { NamedDocument } from "./invalid-documents";
import { formatStampOf, migrateSource } from "./migrate-source";
import type { Migration } from "./migration-types";
import { DATA_FORMAT, MIGRATIONS } from "./migrations";

function isDue(entry: MigrationEntry, backlog: MigrationBacklog): boolean {
  const source = entry.source();
  return !!source && !!backlog.formatOf(entry.uuid) && formatStampOf(source) < DATA_FORMAT;
}

function logFailure(what: string, cause: unknown): void {
  Hooks.onError(SYSTEM_ID, new Error(`Could not migrate ${what}: ${String(cause)}`, { cause }), { log: "error" });
}

async function migrateBatch(batch: MigrationBatch, backlog: MigrationBacklog, migrations: Migration[]): Promise<void> {
  const changes = new Map<MigrationEntry, object>();
  for (const entry of batch.entries.filter((one) => isDue(one, backlog))) {
    const { uuid } = entry;
    try {
      changes.set(entry, migrateSource(entry, entry.source() ?? {}, backlog.formatOf(uuid) ?? DATA_FORMAT, migrations));
    } catch (error) {
      logFailure(uuid, error);
    }
  }
  if (changes.size === 0) return;
  await batch.write(changes).catch((error: unknown) => {
    // A GM's other tab may have got there first, and locked the compendium again.
    for (const entry of changes.keys()) if (isDue(entry, backlog)) logFailure(entry.uuid, error);
  });
}

/** Foundry does not reject an update that it finds invalid, so only the stamps tell what has been done. */
function unmigratedIn({ batches, unread }: MigrationScope, backlog: MigrationBacklog): NamedDocument[] {
  const due = batches.flatMap(({ entries }) => entries.filter((entry) => isDue(entry, backlog)));
  return [...due, ...unread.filter(({ uuid }) => backlog.formatOf(uuid))];
}

/** The backlog entry for the migrations that span several documents. */
const WORLD = { uuid: "World", name: "World" };

/** Runs each migration's `world` step. Returns what is still unmigrated. */
async function runWorldMigrations(backlog: MigrationBacklog, migrations: Migration[]): Promise<NamedDocument[]> {
  try {
    for (const migration of migrations.slice((backlog.formatOf(WORLD.uuid) ?? DATA_FORMAT) - 1))
      await migration.world?.();
    return [];
  } catch (error) {
    logFailure(WORLD.uuid, error);
    return [{ ...WORLD, name: game.world.title }];
  }
}

const uuidsOf = (named: NamedDocument[]): string[] => named.map(({ uuid }) => uuid);

/** In a world that already records this release's format, only the backlog is tried again. */
export async function migrateWorld(): Promise<void> {
  const progress = ui.notifications.info(localizeKey("SR6.Stored.migrating"), { progress: true });
  try {
    const migrations = await Promise.all(MIGRATIONS.map((load) => load()));
    const scopes = await allMigrationScopes(migrations);
    const backlog = new MigrationBacklog();
    const format = game.settings.get(SYSTEM_ID, "dataFormat");
    if (format < DATA_FORMAT) {
      const all = scopes.flatMap(({ batches, unread }) => [...batches.flatMap(({ entries }) => entries), ...unread]);
      backlog.list([...uuidsOf(all), WORLD.uuid], format);
      await backlog.store();
      await game.settings.set(SYSTEM_ID, "dataFormat", DATA_FORMAT);
    }

    const total = scopes.flatMap(({ batches }) => batches).length;
    let done = 0;
    for (const scope of scopes) {
      if (!scope.batches.some(({ entries }) => entries.some((entry) => isDue(entry, backlog)))) continue;
      await backlog.whileUnlocked(scope.pack, async () => {
        for (const batch of scope.batches) {
          await migrateBatch(batch, backlog, migrations);
          progress.update({ pct: done++ / total });
        }
      });
    }
    for (const id of backlog.relock) await backlog.lockAgain(id);

    const left = scopes.flatMap((scope) => unmigratedIn(scope, backlog));
    left.push(...(await runWorldMigrations(backlog, migrations)));
    backlog.list(uuidsOf(left));
    await backlog.store();
    if (left.length === 0) notifyPermanently("info", phrase("SR6.Stored.migrated"));
    else notifyPermanently("error", phrase("SR6.Stored.failed", { names: left.map(({ name }) => name).join(", ") }));
  } finally {
    progress.remove();
  }
}
