// Finds everything that holds the system's data, in groups that are each written at once.

import { chunk } from "es-toolkit";
import { updateEach } from "../../foundry/casts";
import { isActor, isItem } from "../../foundry/documents";
import { senderOf } from "../cards/replies";
import { MIGRATION_OPTION } from "../world-open";
import { WHOLE_DOCUMENT } from "./backlog";
import { invalidDocuments, invalidItemsOf, type NamedDocument } from "./invalid-documents";
import type { DocumentKind } from "./migrations";

export interface MigrationEntry extends NamedDocument {
  kind: DocumentKind;
  type: string;
  /** The currently stored data. Undefined once the document is deleted. */
  source(): object | undefined;
}

export interface MigrationBatch {
  entries: MigrationEntry[];
  /** Writes the new `system` and `flags` of some of the entries. */
  write(changes: Map<MigrationEntry, object>): Promise<unknown>;
}

export interface MigrationScope {
  pack?: foundry.documents.collections.CompendiumCollection.Any;
  batches: MigrationBatch[];
  /** The documents that cannot be read, and so are left as they are. */
  unread: NamedDocument[];
}

/** Each object is replaced whole, or the keys that a migration has dropped would stay. */
const REPLACING = { diff: false, recursive: false, [MIGRATION_OPTION]: true };

const CLASSES = {
  actor: Actor,
  item: Item,
  effect: ActiveEffect,
  message: ChatMessage,
  combat: Combat,
  combatant: Combatant,
};

/** So that one request stays small, however long the chat log is. */
const MESSAGES_AT_ONCE = 250;

interface Migrated {
  id: string | null;
  uuid: string;
  name?: string | null;
  type: string;
  pack: string | null;
  _source: object;
}

type Parent = Pick<Migrated, "name" | "uuid">;

/** `isThere` tells whether a document still exists. */
function batchOf(
  kind: DocumentKind,
  documents: Migrated[],
  isThere: (id: string) => boolean,
  parent?: Parent,
): MigrationBatch {
  const entries = documents.map((document) => ({
    _id: document.id,
    uuid: document.uuid,
    name: [parent?.name, document.name].filter(Boolean).join(": ") || document.uuid,
    kind,
    type: document.type,
    source: () => (isThere(document.id ?? "") ? document._source : undefined),
  }));
  return {
    entries,
    write: (changes) =>
      updateEach(
        CLASSES[kind].implementation,
        entries.filter((entry) => changes.has(entry)).map((entry) => ({ ...changes.get(entry), _id: entry._id })),
        { ...REPLACING, parent, pack: documents[0]?.pack },
      ),
  };
}

const always = (): boolean => true;

function effectsBatch(parent: Actor.Implementation | Item.Implementation): MigrationBatch {
  return batchOf("effect", parent.effects.contents, (id) => parent.effects.has(id), parent);
}

function itemBatches(item: Item.Implementation): MigrationBatch[] {
  return [effectsBatch(item), batchOf("item", [item], always)];
}

function actorBatches(actor: Actor.Implementation): MigrationBatch[] {
  const items = batchOf("item", actor.items.contents, (id) => actor.items.has(id), actor);
  return [...actor.items.map(effectsBatch), items, effectsBatch(actor), batchOf("actor", [actor], always)];
}

function combatBatches(combat: Combat.Implementation): MigrationBatch[] {
  const { combatants } = combat;
  return [
    batchOf("combatant", combatants.contents, (id) => combatants.has(id), combat),
    batchOf("combat", [combat], always),
  ];
}

function messageBatches(): MigrationBatch[] {
  // Skip a message sent in another user's name: once the GM had written to it, it would pass for that user's.
  const own = game.messages.filter(
    (message) => ["exchange", "reply", "item"].includes(message.type) && senderOf(message) === message.author,
  );
  return chunk(own, MESSAGES_AT_ONCE).map((some) => batchOf("message", some, (id) => game.messages.has(id)));
}

interface Embedded {
  _id: string;
  name?: string;
  type?: string;
  _tombstone?: boolean;
}

interface Delta {
  _id?: string | null;
  items?: Embedded[];
  effects?: Embedded[];
}

/**
 * Writes an unlinked token's delta directly. A write through the token's actor would copy into the delta all that it shares
 * with its base.
 */
function tokenBatch(token: TokenDocument.Implementation, actor: Actor.Implementation): MigrationBatch {
  const delta = (): Delta => foundry.utils.getProperty(token._source, "delta") ?? {};
  const own: MigrationEntry = { uuid: actor.uuid, name: token.name, kind: "actor", type: actor.type, source: delta };
  const entriesIn = (
    list: "items" | "effects",
    kind: DocumentKind,
    documentName: string,
  ): Map<string, MigrationEntry> => {
    // A tombstone only records that one of the base actor's documents is deleted.
    const stored = (delta()[list] ?? []).filter(
      ({ _id, _tombstone }) => !_tombstone && !actor[list].invalidDocumentIds.has(_id),
    );
    return new Map(
      stored.map(({ _id, name = "", type = "base" }) => {
        const source = (): object | undefined => delta()[list]?.find((one) => one._id === _id);
        return [
          _id,
          { uuid: `${actor.uuid}.${documentName}.${_id}`, name: `${token.name}: ${name}`, kind, type, source },
        ];
      }),
    );
  };
  const [items, effects] = [entriesIn("items", "item", "Item"), entriesIn("effects", "effect", "ActiveEffect")];
  return {
    entries: [own, ...items.values(), ...effects.values()],
    write(changes) {
      const before = foundry.utils.deepClone(delta());
      const changed = (all: Embedded[] = [], entries: Map<string, MigrationEntry>): Embedded[] =>
        all.map((one) => {
          const entry = entries.get(one._id);
          return { ...one, ...(entry && changes.get(entry)) };
        });
      const after = {
        ...before,
        ...changes.get(own),
        items: changed(before.items, items),
        effects: changed(before.effects, effects),
      };
      // Foundry refuses to replace a delta that has no id. Its id is its token's.
      const update = { _id: token.id, delta: { ...after, _id: before._id ?? token.id } };
      return updateEach(TokenDocument.implementation, [update], {
        ...REPLACING,
        parent: token.parent,
        pack: token.pack,
      });
    },
  };
}

function addScene({ batches, unread }: MigrationScope, scene: Scene.Implementation): void {
  for (const token of scene.tokens.filter(({ actorLink }) => !actorLink)) {
    const { actor, actorId, uuid, name } = token;
    if (actor) batches.push(tokenBatch(token, actor));
    else if (game.actors.invalidDocumentIds.has(actorId ?? "")) unread.push({ uuid, name });
  }
}

function worldScope(): MigrationScope {
  const batches = [...game.actors.contents.flatMap(actorBatches), ...game.items.contents.flatMap(itemBatches)];
  const scope = {
    batches,
    unread: invalidDocuments(game.scenes.contents).filter(({ uuid }) => /^(Actor|Item|Scene)\./.test(uuid)),
  };
  for (const scene of game.scenes) addScene(scope, scene);
  batches.push(...game.combats.contents.flatMap(combatBatches), ...messageBatches());
  return scope;
}

async function packScope(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<MigrationScope> {
  const scope: MigrationScope = { pack, batches: [], unread: [] };
  for (const { _id, name = _id } of pack.index.contents) {
    // One at a time, so that an entry that fails to load does not take the others with it.
    const document: unknown = await pack.getDocument(_id).catch(() => undefined);
    if (document instanceof Scene) addScene(scope, document);
    else if (isItem(document) && !document.invalid) scope.batches.push(...itemBatches(document));
    else if (isActor(document) && !document.invalid) {
      scope.batches.push(...actorBatches(document));
      scope.unread.push(...invalidItemsOf(document));
    } else scope.unread.push({ uuid: pack.getUuid(_id), name: `${pack.title}: ${name}` });
  }
  return scope;
}

/** The world's own compendiums. Those of the system and of modules are updated by their authors. */
export function worldPacks(): foundry.documents.collections.CompendiumCollection.Any[] {
  return game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(documentName),
  );
}

/** The world, and each of its own compendiums. */
export async function allMigrationScopes(isWanted: (kind: DocumentKind) => boolean): Promise<MigrationScope[]> {
  const scopes = [worldScope(), ...(await Promise.all(worldPacks().map(packScope)))];
  return scopes.map((scope) => ({
    ...scope,
    batches: scope.batches
      .map((batch) => ({ ...batch, entries: batch.entries.filter(({ kind }) => isWanted(kind)) }))
      .filter(({ entries }) => entries.length > 0),
    unread: scope.unread.map((one) => ({ ...one, uuid: one.uuid + WHOLE_DOCUMENT })),
  }));
}
