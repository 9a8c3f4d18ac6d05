// Finds everything that holds the system's data, in groups that are each written at once.

import { chunk } from "es-toolkit";
import { updateEach } from "../../foundry/casts";
import { isActor, isItem } from "../../foundry/documents";
import { senderOf } from "../cards/replies";
import { MIGRATION_OPTION } from "../world-open";
import { WHOLE_DOCUMENT } from "./backlog";
import { invalidDocuments, invalidItemsOf, type NamedDocument } from "./invalid-documents";
import type { DocumentKind, Migration } from "./migration-types";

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
  pack?: CompendiumPack;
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
type Collection = Pick<Set<string>, "has">;

/** A document that is no longer in `within` has been deleted. */
function batchOf(kind: DocumentKind, documents: Migrated[], within?: Collection, parent?: Parent): MigrationBatch {
  const entries = documents.map((document) => ({
    _id: document.id,
    uuid: document.uuid,
    name: [parent?.name, document.name].filter(Boolean).join(": ") || document.uuid,
    kind,
    type: document.type,
    source: () => (!within || within.has(document.id ?? "") ? document._source : undefined),
  }));
  const write: MigrationBatch["write"] = (changes) => {
    const updates = entries.filter((one) => changes.has(one)).map((one) => ({ ...changes.get(one), _id: one._id }));
    return updateEach(CLASSES[kind].implementation, updates, { ...REPLACING, parent, pack: documents[0]?.pack });
  };
  return { entries, write };
}

function effectsBatch(parent: SR6Actor | SR6Item): MigrationBatch {
  return batchOf("effect", parent.effects.contents, parent.effects, parent);
}

function itemBatches(item: SR6Item): MigrationBatch[] {
  return [effectsBatch(item), batchOf("item", [item])];
}

function actorBatches(actor: SR6Actor): MigrationBatch[] {
  const items = batchOf("item", actor.items.contents, actor.items, actor);
  return [...actor.items.map(effectsBatch), items, effectsBatch(actor), batchOf("actor", [actor])];
}

function combatBatches(combat: SR6Combat): MigrationBatch[] {
  const { combatants } = combat;
  return [batchOf("combatant", combatants.contents, combatants, combat), batchOf("combat", [combat])];
}

function messageBatches(): MigrationBatch[] {
  // Skip a message sent in another user's name: once the GM had written to it, it would pass for that user's.
  const own = game.messages.filter(
    (message) => ["exchange", "reply", "item"].includes(message.type) && senderOf(message) === message.author,
  );
  return chunk(own, MESSAGES_AT_ONCE).map((some) => batchOf("message", some, game.messages));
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

/** Writes an unlinked token's delta directly. A write through its actor would copy in all that it shares with its base. */
function tokenBatch(token: SR6Token, actor: SR6Actor): MigrationBatch {
  const delta = (): Delta => foundry.utils.getProperty(token._source, "delta") ?? {};
  const own: MigrationEntry = { uuid: actor.uuid, name: token.name, kind: "actor", type: actor.type, source: delta };
  const entriesIn = (list: "items" | "effects", kind: DocumentKind): Map<string, MigrationEntry> => {
    const entries = new Map<string, MigrationEntry>();
    for (const { _id, name = "", type = "base", _tombstone } of delta()[list] ?? []) {
      // A tombstone only records that one of the base actor's documents is deleted.
      if (_tombstone || actor[list].invalidDocumentIds.has(_id)) continue;
      const uuid = `${actor.uuid}.${CLASSES[kind].documentName}.${_id}`;
      const source = (): object | undefined => delta()[list]?.find((one) => one._id === _id);
      entries.set(_id, { uuid, name: `${token.name}: ${name}`, kind, type, source });
    }
    return entries;
  };
  const entries = { items: entriesIn("items", "item"), effects: entriesIn("effects", "effect") };
  return {
    entries: [own, ...entries.items.values(), ...entries.effects.values()],
    write(changes) {
      const before = foundry.utils.deepClone(delta());
      const changed = (list: "items" | "effects"): Embedded[] =>
        (before[list] ?? []).map((one) => {
          const entry = entries[list].get(one._id);
          return { ...one, ...(entry && changes.get(entry)) };
        });
      const after = { ...before, ...changes.get(own), items: changed("items"), effects: changed("effects") };
      // Foundry refuses to replace a delta that has no id. Its id is its token's.
      const update = { _id: token.id, delta: { ...after, _id: before._id ?? token.id } };
      const operation = { ...REPLACING, parent: token.parent, pack: token.pack };
      return updateEach(TokenDocument.implementation, [update], operation);
    },
  };
}

function addScene({ batches, unread }: MigrationScope, scene: Scene): void {
  for (const token of scene.tokens.filter(({ actorLink }) => !actorLink)) {
    const { actor, actorId, uuid, name } = token;
    if (actor) batches.push(tokenBatch(token, actor));
    else if (game.actors.invalidDocumentIds.has(actorId ?? "")) unread.push({ uuid, name });
  }
}

function worldScope(): MigrationScope {
  const batches = [...game.actors.contents.flatMap(actorBatches), ...game.items.contents.flatMap(itemBatches)];
  const unread = invalidDocuments(game.scenes.contents).filter(({ uuid }) => /^(Actor|Item|Scene)\./.test(uuid));
  const scope = { batches, unread };
  for (const scene of game.scenes) addScene(scope, scene);
  batches.push(...game.combats.contents.flatMap(combatBatches), ...messageBatches());
  return scope;
}

async function packScope(pack: CompendiumPack): Promise<MigrationScope> {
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
export function worldPacks(): CompendiumPack[] {
  const own = game.packs.filter(({ metadata }) => metadata.packageType === "world");
  return own.filter(({ documentName }) => ["Actor", "Item", "Scene"].includes(documentName));
}

/** The world, and each of its own compendiums. Actors and items are always migrated, other kinds only if a migration asks. */
export async function allMigrationScopes(migrations: Migration[]): Promise<MigrationScope[]> {
  const isWanted = (kind: DocumentKind): boolean =>
    kind === "actor" || kind === "item" || migrations.some((one) => one[kind]);
  const scopes = [worldScope(), ...(await Promise.all(worldPacks().map(packScope)))];
  return scopes.map((scope) => ({
    ...scope,
    batches: scope.batches
      .map((batch) => ({ ...batch, entries: batch.entries.filter(({ kind }) => isWanted(kind)) }))
      .filter(({ entries }) => entries.length > 0),
    unread: scope.unread.map((one) => ({ ...one, uuid: one.uuid + WHOLE_DOCUMENT })),
  }));
}
