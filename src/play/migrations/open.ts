// Opens the world for play at start-up, migrating it first if needed. Only this file and `invalid-documents.ts` of this
// folder load at start-up.

import { isActiveGM } from "../../foundry/documents";
import { notifyPermanently, tryOrNotify } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../rules/core/text";
import { onceAcrossTabs } from "../commit/tab-lock";
import { openForPlay } from "../world-open";
import { invalidDocuments } from "./invalid-documents";
import { DATA_FORMAT } from "./migrations";

let isWaiting = false;

/** Opens the world for a user who has been waiting for the GM to migrate it. */
export function openIfMigrated(): void {
  const isDone = game.settings.get(SYSTEM_ID, "dataFormat") === DATA_FORMAT && !game.settings.get(SYSTEM_ID, "backlog");
  if (isWaiting && isDone && !isActiveGM()) openForPlay();
}

/** Notes that the world's copies have had every correction of this release's compendiums. */
async function noteCorrected(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "correctedTo", { version: game.system.version, digest: PACKS_DIGEST });
}

async function correctCopies(): Promise<void> {
  const { version, digest } = game.settings.get(SYSTEM_ID, "correctedTo") ?? {};
  if (digest === PACKS_DIGEST || foundry.utils.isNewerVersion(version ?? 0, game.system.version)) return;
  await onceAcrossTabs("corrections", async () => {
    await (await import("./corrections")).correctWorld(version);
    await noteCorrected();
  });
}

/** The latest release that has stored or exported an actor or an item, or any of its items. */
function releaseOf(data: unknown): string | undefined {
  const at = (path: string): unknown => data instanceof Object && foundry.utils.getProperty(data, path);
  const items = at("items");
  const own = ["_stats", "_stats.exportSource"].map(
    (path) => at(`${path}.systemId`) === SYSTEM_ID && at(`${path}.systemVersion`),
  );
  const ofItems = Array.isArray(items) && own.some(Boolean) ? items.map(releaseOf) : [];
  const versions = [...own, ...ofItems].filter((one) => typeof one === "string");
  return versions.find((one) => !versions.some((other) => foundry.utils.isNewerVersion(other, one)));
}

/** The data for an actor or an item, with the compendiums' corrections since the release that stored it. */
export async function withCorrections<Data>(data: Data): Promise<Data> {
  const version = releaseOf(data);
  if (!version || !foundry.utils.isNewerVersion(game.system.version, version)) return data;
  return (await import("./corrections")).correctStored(data, version);
}

export async function openWorld(): Promise<void> {
  const recorded = game.settings.get(SYSTEM_ID, "dataFormat");
  const format = recorded || DATA_FORMAT;
  const invalid = game.user.isGM ? invalidDocuments(game.scenes.filter(({ active }) => active)) : [];
  const names = invalid.map(({ name }) => name);
  if (names.length > 0) notifyPermanently("error", phrase("SR6.Stored.unloaded", { names: names.join(", ") }));
  if (format > DATA_FORMAT || (format < DATA_FORMAT && !isActiveGM())) {
    isWaiting = true;
    const key = format > DATA_FORMAT ? "SR6.Stored.newer" : "SR6.Stored.waiting";
    notifyPermanently("warn", phrase(key, { format, known: DATA_FORMAT }));
    return;
  }

  if (isActiveGM() && (format < DATA_FORMAT || game.settings.get(SYSTEM_ID, "backlog")))
    await (await import("./run")).migrateWorld();
  if (isActiveGM() && recorded) await tryOrNotify(correctCopies);
  openForPlay();
  if (isActiveGM() && !recorded)
    await Promise.all([noteCorrected(), game.settings.set(SYSTEM_ID, "dataFormat", DATA_FORMAT)]);
}
