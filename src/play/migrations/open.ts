// All that start-up loads of this folder, with unloaded.ts.

import { isActiveGM } from "../../foundry/documents";
import { announce, attempt } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../rules/core/text";
import { once } from "../commit/tab-lock";
import { unloaded } from "./invalid-documents";
import { MIGRATIONS } from "./migrations";

/** The format that this release stores. */
export const FORMAT = MIGRATIONS.length + 1;

/** The option that tells a migration's writes from play. */
export const MIGRATION = "sr6Migration";

export function isMigration(options: unknown): boolean {
  return options instanceof Object && MIGRATION in options;
}

const sweeps: (() => unknown)[] = [];

/** For whatever writes at start-up. It waits for a migration, and is left out in a world of another format. */
export function onceOpen(sweep: () => unknown): void {
  sweeps.push(sweep);
}

let opened = false;
let isWaiting = false;

/** Whether this client may write by itself: the world is in this release's format, and start-up is over. */
export function isOpen(): boolean {
  return opened;
}

function open(): void {
  opened = true;
  for (const sweep of sweeps.splice(0)) void attempt(sweep);
}

/** For a user who has waited for the GM to migrate the world. */
export function openIfMigrated(): void {
  const isDone = game.settings.get(SYSTEM_ID, "dataFormat") === FORMAT && !game.settings.get(SYSTEM_ID, "backlog");
  if (isWaiting && isDone && !isActiveGM()) open();
}

/** Notes that the world's copies have had every correction of this release's compendiums. */
export async function noteCorrected(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "correctedTo", { version: game.system.version, digest: PACKS_DIGEST });
}

async function correctCopies(): Promise<void> {
  const { version, digest } = game.settings.get(SYSTEM_ID, "correctedTo") ?? {};
  if (digest === PACKS_DIGEST || foundry.utils.isNewerVersion(version ?? 0, game.system.version)) return;
  await once("corrections", async () => (await import("./corrections")).correctWorld(version));
}

/** The latest release that has stored or exported an actor or an item, or any of its items. */
function releaseOf(data: unknown): string | undefined {
  const at = (path: string): unknown => data instanceof Object && foundry.utils.getProperty(data, path);
  const items = at("items");
  const own = ["_stats", "_stats.exportSource"].map(
    (path) => at(`${path}.systemId`) === SYSTEM_ID && at(`${path}.systemVersion`),
  );
  const versions = [...own, ...(Array.isArray(items) && own.some(Boolean) ? items.map(releaseOf) : [])].filter(
    (one) => typeof one === "string",
  );
  return versions.find((one) => !versions.some((other) => foundry.utils.isNewerVersion(other, one)));
}

/** The data for an actor or an item, with the compendiums' corrections since the release that stored it. */
export async function corrected<Data>(data: Data): Promise<Data> {
  const version = releaseOf(data);
  if (!version || !foundry.utils.isNewerVersion(game.system.version, version)) return data;
  return (await import("./corrections")).correctStored(data, version);
}

export async function openWorld(): Promise<void> {
  const recorded = game.settings.get(SYSTEM_ID, "dataFormat");
  const format = recorded || FORMAT;
  const names = game.user.isGM ? unloaded(game.scenes.filter(({ active }) => active)).map(({ name }) => name) : [];
  if (names.length > 0) announce("error", phrase("SR6.Stored.unloaded", { names: names.join(", ") }));
  if (format > FORMAT || (format < FORMAT && !isActiveGM())) {
    isWaiting = true;
    announce("warn", phrase(format > FORMAT ? "SR6.Stored.newer" : "SR6.Stored.waiting", { format, known: FORMAT }));
    return;
  }

  if (isActiveGM() && (format < FORMAT || game.settings.get(SYSTEM_ID, "backlog")))
    await (await import("./run")).migrateWorld();
  if (isActiveGM() && recorded) await attempt(correctCopies);
  open();
  if (isActiveGM() && !recorded)
    await Promise.all([noteCorrected(), game.settings.set(SYSTEM_ID, "dataFormat", FORMAT)]);
}
