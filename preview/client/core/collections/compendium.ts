import type { PackManifest } from "../../../common/manifest.ts";
import { deepClone, deepEqual, type Data } from "../../../common/objects.ts";
import { OWNERSHIP } from "../../../common/permissions.ts";
import type { PackContents } from "../../../common/protocol.ts";
import { ask } from "../connection.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { ownershipValue, type Level } from "../documents/document.ts";
import type { Folder, User } from "../documents/index.ts";
import { CONFIG, configOf, game, type Renderable } from "../globals.ts";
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

/** A system's pack. It is locked, as a system's packs are until a GM unlocks them. */
export class CompendiumCollection extends Collection<ClientDocument> {
  readonly metadata: PackManifest & { id: string; packageName: string; packageType: "system" };
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();
  readonly apps: Pick<Renderable, "render">[] = [];
  #sources: Promise<Data[]> | undefined;

  constructor(manifest: PackManifest, { documents, folders }: PackContents) {
    super();
    const packageName = game.system.id;
    const ownership = manifest.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    const id = `${packageName}.${manifest.name}`;
    this.metadata = { flags: {}, ...manifest, ownership, id, packageName, packageType: "system" };
    for (const entry of documents as IndexEntry[])
      this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    for (const source of folders) {
      this.folders.set(String(source._id), new CONFIG.Folder.documentClass(source, { pack: id }));
    }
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
    return true;
  }

  get ownership(): Record<string, string> {
    return this.metadata.ownership ?? {};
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
    for (const source of await this.#load()) {
      const entry = this.index.get(String(source._id), { strict: true });
      for (const path of paths) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
    }
    return this.index;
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

  #load(): Promise<Data[]> {
    return (this.#sources ??= ask({ kind: "pack", name: this.metadata.name }, (reply) =>
      reply.kind === "pack" ? reply.contents.documents : [],
    ));
  }
}
