export interface Named {
  uuid: string;
  name: string;
}

interface Shelf {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

function nameOn(shelf: Shelf, id: string): string {
  try {
    const document = shelf.getInvalid(id);
    return (document instanceof Object && "name" in document && String(document.name)) || id;
  } catch {
    // It is too broken even to be looked at.
    return id;
  }
}

function setAside(shelf: Shelf, prefix: string, owner = ""): Named[] {
  return [...shelf.invalidDocumentIds].map((id) => ({ uuid: `${prefix}.${id}`, name: owner + nameOn(shelf, id) }));
}

/** A token's actor does not repeat those that it has from its base. */
export function unloadedItems(actor: Actor.Implementation): Named[] {
  const inherited = [...(actor.token?.baseActor?.items.invalidDocumentIds ?? [])];
  return setAside(actor.items, `${actor.uuid}.Item`, `${actor.token?.name ?? actor.name}: `).filter(
    ({ uuid }) => !inherited.some((id) => uuid.endsWith(id)),
  );
}

/** Only a token with items of its own can have one that fails, so no other token's actor is prepared. */
function unloadedOnTokens(tokens: TokenDocument.Implementation[]): Named[] {
  const hasItems = ({ _source }: TokenDocument.Implementation): boolean =>
    !!foundry.utils.getProperty(_source, "delta.items.length");
  return tokens.flatMap((token) =>
    !token.actorLink && hasItems(token) && token.actor ? unloadedItems(token.actor) : [],
  );
}

/** The documents of the world that Foundry has set aside, because their data is invalid. Tokens are looked at on `scenes`. */
export function unloaded(scenes: Scene.Implementation[]): Named[] {
  return [
    ...[game.actors, game.items, game.scenes, game.messages, game.combats].flatMap((shelf) =>
      setAside(shelf, shelf.documentName),
    ),
    ...game.actors.contents.flatMap(unloadedItems),
    ...unloadedOnTokens(scenes.flatMap(({ tokens }) => tokens.contents)),
  ];
}
