// Finds everything that holds the system's data, in groups that are each written at once.

import { updateEach } from "../../foundry/casts";
import { isActor, isItem } from "../../foundry/documents";
import { WHOLE } from "./backlog";
import type { Kind } from "./convert";
import { MIGRATION } from "./open";
import { unloaded, unloadedItems, type Named } from "./unloaded";

export interface Entry extends Named {
  kind: Kind;
  type: string;
  /** As it is stored now. Undefined once it is deleted. */
  source(): object | undefined;
}

export interface Batch {
  entries: Entry[];
  /** Takes the new `system` and `flags` of some of the entries. */
  write(changes: Map<Entry, object>): Promise<unknown>;
}

export interface Place {
  pack?: foundry.documents.collections.CompendiumCollection.Any;
  batches: Batch[];
  /** What cannot be read, and so is left as it is. */
  unread: Named[];
}

/** Each object is replaced whole, or the keys that a migration has dropped would stay. */
const REPLACING = { diff: false, recursive: false, [MIGRATION]: true };

type Typed = Actor.Implementation | Item.Implementation;

function batchOf(documents: Typed[], owner?: Actor.Implementation): Batch {
  const entries = documents.map((document) => ({
    _id: document.id,
    uuid: document.uuid,
    name: owner ? `${owner.name}: ${document.name}` : document.name,
    kind: isActor(document) ? ("actor" as const) : ("item" as const),
    type: document.type,
    source: () => (owner && !owner.items.has(document.id ?? "") ? undefined : document._source),
  }));
  const [first] = documents;
  return {
    entries,
    write: (changes) =>
      updateEach(
        (isActor(first) ? Actor : Item).implementation,
        entries.filter((entry) => changes.has(entry)).map((entry) => ({ ...changes.get(entry), _id: entry._id })),
        { ...REPLACING, parent: owner, pack: first?.pack },
      ),
  };
}

function ofActor(actor: Actor.Implementation): Batch[] {
  return [batchOf(actor.items.contents, actor), batchOf([actor])];
}

interface Delta {
  items?: { _id: string; name?: string; type?: string }[];
}

/** A write through the token's actor would copy into the delta all that it shares with its base. */
function ofToken(token: TokenDocument.Implementation, actor: Actor.Implementation): Batch {
  const delta = (): Delta => foundry.utils.getProperty(token._source, "delta") ?? {};
  const own: Entry = { uuid: token.uuid, name: token.name, kind: "actor", type: actor.type, source: delta };
  const items = new Map<string, Entry>();
  for (const { _id, name = "", type } of delta().items ?? []) {
    // One with no type only marks an item of the base as deleted.
    if (!type || actor.items.invalidDocumentIds.has(_id)) continue;
    const source = (): object | undefined => delta().items?.find((item) => item._id === _id);
    items.set(_id, { uuid: `${actor.uuid}.Item.${_id}`, name: `${token.name}: ${name}`, kind: "item", type, source });
  }
  return {
    entries: [own, ...items.values()],
    write(changes) {
      const before = foundry.utils.deepClone(delta());
      const after = (before.items ?? []).map((item) => {
        const entry = items.get(item._id);
        return { ...item, ...(entry && changes.get(entry)) };
      });
      const update = { _id: token.id, delta: { ...before, ...changes.get(own), items: after } };
      return updateEach(TokenDocument.implementation, [update], {
        ...REPLACING,
        parent: token.parent,
        pack: token.pack,
      });
    },
  };
}

function addScene({ batches, unread }: Place, scene: Scene.Implementation): void {
  for (const token of scene.tokens.filter(({ actorLink }) => !actorLink)) {
    const { actor, actorId, uuid, name } = token;
    if (actor) batches.push(ofToken(token, actor));
    else if (game.actors.invalidDocumentIds.has(actorId ?? "")) unread.push({ uuid, name });
  }
}

function inWorld(): Place {
  const batches = [...game.actors.contents.flatMap(ofActor), ...game.items.map((item) => batchOf([item]))];
  const place = {
    batches,
    unread: unloaded(game.scenes.contents).filter(({ uuid }) => /^(Actor|Item|Scene)\./.test(uuid)),
  };
  for (const scene of game.scenes) addScene(place, scene);
  return place;
}

async function inPack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<Place> {
  const place: Place = { pack, batches: [], unread: [] };
  for (const { _id, name = _id } of pack.index.contents) {
    // One at a time, so that an entry that fails to load does not take the others with it.
    const document: unknown = await pack.getDocument(_id).catch(() => undefined);
    if (document instanceof Scene) addScene(place, document);
    else if (isItem(document) && !document.invalid) place.batches.push(batchOf([document]));
    else if (isActor(document) && !document.invalid) {
      place.batches.push(...ofActor(document));
      place.unread.push(...unloadedItems(document));
    } else place.unread.push({ uuid: pack.getUuid(_id), name: `${pack.title}: ${name}` });
  }
  return place;
}

/** The world, and each of its own compendiums. Those of the system and of modules are their makers' to update. */
export async function everyPlace(): Promise<Place[]> {
  const packs = game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(documentName),
  );
  const places = [inWorld(), ...(await Promise.all(packs.map(inPack)))];
  return places.map((place) => ({ ...place, unread: place.unread.map((one) => ({ ...one, uuid: one.uuid + WHOLE })) }));
}
