import { INDEX_FIELDS, type PackMetadata } from "../../../common/manifest.ts";
import { deepClone, deepEqual, type Data } from "../../../common/objects.ts";
import { OWNERSHIP } from "../../../common/permissions.ts";
import { PACK_SETTING, type Action, type Pack, type PackConfiguration } from "../../../common/protocol.ts";
import { ask } from "../connection.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { ownershipValue, type Level } from "../documents/document.ts";
import type { Folder, User } from "../documents/index.ts";
import { CONFIG, configOf, game, ui, type Renderable } from "../globals.ts";
import { Hooks } from "../helpers/hooks.ts";
import { unimplemented } from "../strict.ts";
import { Collection } from "../utils/collection.ts";
import { flattenObject, getProperty, setProperty } from "../utils/objects.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  folder?: string | null;
  sort?: number;
}

function copyPaths(source: Data, entry: Data, paths: Iterable<string>): void {
  for (const path of paths) {
    const value = getProperty(source, path);
    if (value !== undefined) setProperty(entry, path, deepClone(value));
  }
}

const configurations = (): Record<string, PackConfiguration> =>
  game.settings.get("core", PACK_SETTING) as Record<string, PackConfiguration>;

/** A pack. One that was read from disk is always locked, as a system's and a module's are until a GM unlocks them. */
export class CompendiumCollection extends Collection<ClientDocument> {
  readonly metadata: PackMetadata;
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();
  readonly apps: Pick<Renderable, "render">[] = [];
  readonly #unlocked: boolean;
  readonly #indexed = new Set(INDEX_FIELDS);
  #sources: Promise<Data[]> | undefined;

  constructor({ metadata, documents, folders, unlocked = false }: Pack) {
    super();
    this.#unlocked = unlocked;
    const { id, ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } } = metadata;
    this.metadata = { flags: {}, ...metadata, ownership };
    for (const entry of documents as IndexEntry[])
      this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    for (const source of folders) {
      this.folders.set(String(source._id), new CONFIG.Folder.documentClass(source, { pack: id }));
    }
  }

  static createCompendium(metadata: Data): Promise<CompendiumCollection | undefined> {
    return ask({ kind: "createPack", metadata }, (reply) =>
      reply.kind === "packCreated" ? addPack(reply.pack) : undefined,
    );
  }

  get collection(): string {
    return this.metadata.id;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof ClientDocument {
    return configOf(this.documentName).documentClass;
  }

  get title(): string {
    return this.metadata.label;
  }

  get locked(): boolean {
    return this.config.locked ?? !this.#unlocked;
  }

  get config(): PackConfiguration {
    return configurations()[this.collection] ?? {};
  }

  async configure(configuration: PackConfiguration = {}): Promise<void> {
    if (!this.#unlocked) unimplemented("configuring a pack that was read from disk");
    const all = { ...configurations(), [this.collection]: { ...this.config, ...configuration } };
    await game.settings.set("core", PACK_SETTING, all);
  }

  get ownership(): Record<string, string> {
    return this.config.ownership ?? this.metadata.ownership ?? {};
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(this.ownership).filter(([role]) => user.hasRole(role));
    return Math.max(OWNERSHIP.NONE, ...granted.map(([, level]) => ownershipValue(level)));
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === ownershipValue(permission) : level >= ownershipValue(permission);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** An index holds stored values: nothing in it is migrated, cleaned or prepared. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    const paths = [...(configOf(this.documentName).compendiumIndexFields as string[]), ...fields];
    for (const path of paths) this.#indexed.add(path);
    for (const source of await this.#load()) {
      const entry = this.index.get(String(source._id));
      if (entry) copyPaths(source, entry, paths);
    }
    return this.index;
  }

  indexDocument({ id, uuid, name, _source }: ClientDocument): void {
    const entry = { _id: id, uuid, name };
    copyPaths(_source, entry, this.#indexed);
    this.index.set(id, entry);
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** A key of the query may end in `__in`, to match any value of a list. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Data): boolean =>
      Object.entries(flattenObject(query)).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") ? (wanted as unknown[]).includes(value) : deepEqual(value, wanted);
      });
    return (await this.#load()).filter(matches).map((source) => {
      const id = String(source._id);
      const document = this.get(id) ?? new this.documentClass(deepClone(source), { pack: this.collection });
      this.set(id, document);
      return document;
    });
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render(force, { ...options });
  }

  _onModifyContents(action: Action, documents: ClientDocument[], _result: unknown[], options: Data, user: User): void {
    this.#sources = undefined;
    for (const document of documents) {
      if (document.documentName === "Folder") continue;
      if (action === "delete") this.index.delete(document.id);
      else this.indexDocument(document);
    }
    Hooks.callAll("updateCompendium", this, documents, options, user.id);
    if (options.render === false) return;
    this.render();
    ui.compendium?.render();
  }

  #load(): Promise<Data[]> {
    return (this.#sources ??= ask({ kind: "pack", name: this.collection }, (reply) =>
      reply.kind === "pack" ? reply.contents.documents : [],
    ));
  }
}

export function addPack(pack: Pack): CompendiumCollection {
  const collection = new CompendiumCollection(pack);
  game.packs.set(collection.collection, collection);
  ui.compendium?.render();
  return collection;
}
