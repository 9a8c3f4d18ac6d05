// All that start-up loads of this folder, with unloaded.ts.

import { isActiveGM } from "../../foundry/documents";
import { announce, attempt } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../rules/text";
import { MIGRATIONS } from "./migrations";
import { unloaded } from "./unloaded";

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
  open();
  if (isActiveGM() && !recorded) await game.settings.set(SYSTEM_ID, "dataFormat", FORMAT);
}
