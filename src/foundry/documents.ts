import { refusal } from "../rules/core/text";
import { sourceOf } from "./casts";

export function isActor(value: unknown): value is SR6Actor {
  return value instanceof Actor;
}

export function isItem(value: unknown): value is SR6Item {
  return value instanceof Item;
}

function isScene(value: unknown): value is Scene {
  return value instanceof Scene;
}

function findInWorld(uuid: string): unknown {
  try {
    return foundry.utils.fromUuidSync(uuid, { strict: false });
  } catch {
    // Foundry throws for the actor that a token had before it was linked.
    return null;
  }
}

/** The actor, item or scene of the world at this UUID, if it is still there. */
export function documentAt(uuid: string | null | undefined): SR6Actor | SR6Item | Scene | null {
  const found = uuid && !uuid.startsWith("Compendium.") && findInWorld(uuid);
  return isActor(found) || isItem(found) || isScene(found) ? found : null;
}

/** Whether a document of the world has been deleted, by itself or with its parent. */
export function isDeleted({ uuid }: { uuid: string }): boolean {
  return !uuid.startsWith("Compendium.") && !findInWorld(uuid);
}

/** Like `documentAt`, but the UUID may also point into a compendium. */
export async function loadDocument(uuid: string): Promise<unknown> {
  return uuid.startsWith("Compendium.") ? foundry.utils.fromUuid(uuid) : documentAt(uuid);
}

export function actorAt(uuid: string | null | undefined): SR6Actor | null {
  const found = documentAt(uuid);
  return found?.documentName === "Actor" ? found : null;
}

/** The UUID of an item's actor. An actor's UUID is returned unchanged. Neither document has to exist. */
export function actorUuidOf(uuid: string | null): string | null {
  return uuid?.replace(/\.Item\..*/, "") ?? null;
}

/**
 * Every world actor, and the actors of unlinked tokens on every scene. This prepares them all, so code that runs during play
 * uses `actor-index.ts` instead.
 */
export function everyActor(): SR6Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

/** True before the `ready` hook. The parameter is needed because the types declare `game.ready` as always true. */
export function isStartingUp({ ready }: { ready: boolean } = game): boolean {
  return !ready;
}

export function isActiveGM(): boolean {
  return game.users.activeGM?.id === game.user.id;
}

export function requireGM(): void {
  if (!game.user.isGM) throw refusal("SR6.Refusal.onlyGM");
}

/** An item's data for a new item like it, with no id, folder, owners or receipts. */
export function portableSource(item: SR6Item): Record<string, unknown> {
  const { _id, folder, sort, ownership, system, ...source } = sourceOf(item);
  Reflect.deleteProperty(system, "tallies");
  const compendiumSource = item.pack && !item.actor ? item.uuid : item._stats.compendiumSource;
  return { ...source, system, _stats: { compendiumSource } };
}

/** Whether an update's options make it replace the stored data instead of merging into it, as Import Data does. */
export function isReplacing(options: object): boolean {
  return foundry.utils.getProperty(options, "recursive") === false;
}
