import { kindOf, visitSources } from "../../../common/documents.ts";
import { isPlainObject, type Data } from "../../../common/objects.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Actor, Combat, Folder, Item, Scene, User } from "../documents/index.ts";
import { CONFIG, configOf, game, type Renderable, viewing } from "../globals.ts";
import { Collection } from "../utils/collection.ts";
import { getProperty, mergeObject } from "../utils/objects.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { reportInvalid } from "./embedded.ts";

const invalidSources = new WeakMap<object, Map<string, Data>>();

/** Adds a document that came from the server, or sets it aside if it is invalid. */
export function admit<T extends ClientDocument>(collection: WorldCollection<T>, source: Data): T | undefined {
  const id = String(source._id);
  try {
    const document = new collection.documentClass(source, { dropInvalidEmbedded: true }) as T;
    collection.set(id, document);
    collection.invalidDocumentIds.delete(id);
    return document;
  } catch (error) {
    collection.invalidDocumentIds.add(id);
    invalidSources.get(collection)?.set(id, source);
    reportInvalid(collection.documentName, id, error);
    return undefined;
  }
}

export class WorldCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly apps: Pick<Renderable, "render">[] = [];
  readonly invalidDocumentIds = new Set<string>();
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
    invalidSources.set(this, new Map());
  }

  get name(): string {
    return kindOf(this.documentName).collection;
  }

  get documentClass(): typeof ClientDocument {
    return configOf(this.documentName).documentClass;
  }

  get folders(): Collection<Folder> {
    const own = game.folders.filter((folder) => folder.type === this.documentName);
    return new Collection(own.map((folder) => [folder.id, folder]));
  }

  getInvalid(id: string): T | undefined {
    const source = this.invalidDocumentIds.has(id) && invalidSources.get(this)?.get(id);
    return source ? (this.documentClass.fromSource(structuredClone(source)) as T) : undefined;
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render(force, { ...options });
  }

  /** The data with which to create a copy of a pack's document. */
  fromCompendium(document: ClientDocument | Data, options: Data = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = isPlainObject(document) ? structuredClone(document) : document.toObject();
    if (!isPlainObject(document) && document.pack) mergeObject(data, { "_stats.compendiumSource": document.uuid });
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) {
      visitSources(this.documentName, data, (_name, source) => {
        if ("ownership" in source) source.ownership = { default: 0, [game.userId]: 3 };
      });
    }
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    updateData: Data = {},
    options: Data = {},
  ): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (document?.documentName !== this.documentName)
      throw new Error(`${pack.title} has no ${this.documentName} ${id}.`);
    const data = mergeObject(this.fromCompendium(document, { clearFolder: true, ...options }), updateData);
    return (await this.documentClass.create(data, options)) as T | undefined;
  }
}

interface SheetRegistry {
  registerSheet(documentClass: unknown, ...details: unknown[]): void;
  unregisterSheet(documentClass: unknown, ...details: unknown[]): void;
}

const sheetRegistry = (): SheetRegistry =>
  getProperty(globalThis, "foundry.applications.apps.DocumentSheetConfig") as SheetRegistry;

export class Items extends WorldCollection<Item> {
  static registerSheet(...details: unknown[]): void {
    sheetRegistry().registerSheet(CONFIG.Item.documentClass, ...details);
  }

  static unregisterSheet(...details: unknown[]): void {
    sheetRegistry().unregisterSheet(CONFIG.Item.documentClass, ...details);
  }
}

export class Actors extends WorldCollection<Actor> {
  static registerSheet(...details: unknown[]): void {
    sheetRegistry().registerSheet(CONFIG.Actor.documentClass, ...details);
  }

  static unregisterSheet(...details: unknown[]): void {
    sheetRegistry().unregisterSheet(CONFIG.Actor.documentClass, ...details);
  }

  /** The actors of the unlinked tokens in the viewed scene, by token id. */
  get tokens(): Record<string, Actor> {
    const tokens = game.scenes.viewed?.tokens.contents ?? [];
    return Object.fromEntries(tokens.flatMap(({ id, actor }) => (actor?.isToken ? [[id, actor]] : [])));
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM && user.hasRole("PLAYER"));
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** Every client picks the same user: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(viewing.scene) ?? this.active;
  }

  get current(): Scene | undefined {
    return this.viewed;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => combat.scene === null || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
