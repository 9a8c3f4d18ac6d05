export interface NamedDocument {
  uuid: string;
  name: string;
}

interface CollectionWithInvalid {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

function invalidDocumentName(collection: CollectionWithInvalid, id: string): string {
  try {
    const document = collection.getInvalid(id);
    return (document instanceof Object && "name" in document && String(document.name)) || id;
  } catch {
    // The document is too broken even to read its name.
    return id;
  }
}

function invalidIn(collection: CollectionWithInvalid, prefix: string, owner = ""): NamedDocument[] {
  return [...collection.invalidDocumentIds].map((id) => ({
    uuid: `${prefix}.${id}`,
    name: owner + invalidDocumentName(collection, id),
  }));
}

/** An actor's invalid items. For a token's actor, those inherited from its base are left out. */
export function invalidItemsOf(actor: SR6Actor): NamedDocument[] {
  const inherited = [...(actor.token?.baseActor?.items.invalidDocumentIds ?? [])];
  return invalidIn(actor.items, `${actor.uuid}.Item`, `${actor.token?.name ?? actor.name}: `).filter(
    ({ uuid }) => !inherited.some((id) => uuid.endsWith(id)),
  );
}

/** Only a token with items of its own can have an invalid one, so no other token's actor is prepared. */
function invalidItemsOnToken(token: SR6Token): NamedDocument[] {
  const hasItems = !token.actorLink && foundry.utils.getProperty(token._source, "delta.items.length");
  return hasItems && token.actor ? invalidItemsOf(token.actor) : [];
}

/** The documents of the world that Foundry has set aside, because their data is invalid. Tokens are looked at on `scenes`. */
export function invalidDocuments(scenes: Scene[]): NamedDocument[] {
  const collections = [game.actors, game.items, game.scenes, game.messages, game.combats];
  return [
    ...collections.flatMap((collection) => invalidIn(collection, collection.documentName)),
    ...game.actors.contents.flatMap(invalidItemsOf),
    ...scenes.flatMap(({ tokens }) => tokens.contents).flatMap(invalidItemsOnToken),
  ];
}
