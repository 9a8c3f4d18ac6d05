export function isActor(value: unknown): value is Actor.Implementation {
  return value instanceof Actor;
}

export function isItem(value: unknown): value is Item.Implementation {
  return value instanceof Item;
}

function isScene(value: unknown): value is Scene.Implementation {
  return value instanceof Scene;
}

/** The actor, item or scene of the world at this UUID, if it is still there. */
export function documentAt(
  uuid: string | null,
): Actor.Implementation | Item.Implementation | Scene.Implementation | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return isActor(found) || isItem(found) || isScene(found) ? found : null;
}

export function actorAt(uuid: string | null): Actor.Implementation | null {
  const found = documentAt(uuid);
  return found?.documentName === "Actor" ? found : null;
}

export function isActiveGM(): boolean {
  return game.users.activeGM?.id === game.user.id;
}

/** An id that every client works out alike, so that a document is made only once. */
export function derivedId(seed: string): string {
  // FNV-1a, 64 bits: the platform's own hashes are asynchronous, and missing on plain http.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(seed)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
