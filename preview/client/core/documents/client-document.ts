import { embeddedIn } from "../../../common/documents.ts";
import { isPlainObject, type Data } from "../../../common/objects.ts";
import { OWNERSHIP } from "../../../common/permissions.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import { PREPARED_BY_PARENT } from "../collections/embedded.ts";
import { TypeDataModel, type Verdict } from "../data/type-model.ts";
import { configOf, game, lifecycle, uiBridge, type Renderable } from "../globals.ts";
import { logFailure } from "../helpers/hooks.ts";
import { generation, unimplemented } from "../strict.ts";
import type { Collection } from "../utils/collection.ts";
import { performIntegerSort } from "../utils/sorting.ts";
import { fromUuid } from "../utils/uuid.ts";
import { Document, type OperationOptions } from "./document.ts";
import type { User } from "./user.ts";

/** The parent, the collection's name, and then what the operation has: documents, data, options and a user's id. */
export type DescendantEvent = [parent: ClientDocument, collection: string, ...details: unknown[]];

function typeModelOf({ system }: ClientDocument): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

/** A document in a browser: it is prepared, it has sheets, and it hears of its own changes. */
export class ClientDocument extends Document {
  declare readonly apps: Record<string, Renderable>;
  declare name: string;
  declare system: unknown;

  protected override _configure(options: Data): void {
    super._configure(options);
    Object.defineProperty(this, "apps", { value: {} });
  }

  override _initializeSource(data: object, options: Data): Data {
    return super._initializeSource(data, options);
  }

  override _initialize(options: Data = {}): void {
    super._initialize(options);
    if (lifecycle.documentsReady && !options[PREPARED_BY_PARENT]) this._safePrepareData();
  }

  get collection(): Collection<ClientDocument> | undefined {
    if (this.parent) return this.parent.getEmbeddedCollection(this.documentName);
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(game.user);
  }

  get visible(): boolean {
    return this.parent ? this.parent.visible : this.testUserPermission(game.user, "LIMITED");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): Renderable | null {
    return uiBridge.sheetFor?.(this) ?? null;
  }

  _safePrepareData(): void {
    logFailure("ClientDocument#_safePrepareData", `Failed data preparation for ${this.uuid}`, () => this.prepareData());
  }

  prepareData(): void {
    typeModelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const name of embeddedIn(generation, this.documentName)) {
      for (const child of this.getEmbeddedCollection(name)) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...context });
  }

  /** The data with which to put a copy into a pack, or into an exported file. */
  toCompendium(
    _pack?: unknown,
    { keepId = false, clearSort = true, clearFolder = false, clearOwnership = true }: Data = {},
  ): Data {
    const data = this.toObject();
    if (!keepId) delete data._id;
    if (clearSort) delete data.sort;
    if (clearFolder) delete data.folder;
    if (clearOwnership) delete data.ownership;
    return data;
  }

  /** Has the browser save a file, which says what it was exported from. */
  exportToJSON(options: Data = {}): void {
    const exportSource = {
      worldId: game.world.id,
      uuid: this.uuid,
      coreVersion: game.version,
      systemId: game.system.id,
      systemVersion: game.system.version,
    };
    const data = { ...this.toCompendium(null, options), _stats: { ...this._stats, exportSource } };
    const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "text/json" }));
    Object.assign(document.createElement("a"), { href, download: `fvtt-${this.documentName}-${this.id}.json` }).click();
  }

  /** Replaces all but the document's identity, its place in the directory and its owners. The server keeps `_stats`. */
  async importFromJSON(json: string): Promise<this> {
    const imported = configOf(this.documentName).documentClass.fromSource(JSON.parse(json) as Data);
    const { _id, sort, ownership, folder, _stats, ...data } = imported.toObject();
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this._id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  static async fromDropData({ data, uuid }: Data): Promise<ClientDocument> {
    const document = isPlainObject(data) ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The drop holds no ${this.documentName}.`);
    if (document.pack && !document._stats.compendiumSource) document.updateSource({ "_stats.compendiumSource": uuid });
    return document;
  }

  static defaultName({ type, parent }: OperationOptions & { type?: string } = {}): string {
    const typeLabel = configOf(this.documentName).typeLabels[type ?? ""];
    const base = game.i18n.localize(typeLabel && game.i18n.has(typeLabel) ? typeLabel : this.metadata.label);
    const siblings = parent?.getEmbeddedCollection(this.documentName) ?? game.collections.get(this.documentName);
    let name = base;
    for (let count = 2; siblings?.getName(name); count++) name = `${base} (${count})`;
    return name;
  }

  static createDialog(data: Data = {}, createOptions: Data = {}, dialogOptions: Data = {}): Promise<unknown> {
    const options = { ...createOptions, ...dialogOptions };
    return uiBridge.createDocumentDialog?.(this.implementation, data, options) ?? unimplemented("createDialog");
  }

  async sortRelative({ updateData = {}, ...sortOptions }: { updateData?: Data } = {}): Promise<this> {
    const updates = performIntegerSort<ClientDocument>(this, sortOptions).map(({ target, update }) => ({
      ...(target === this ? updateData : {}),
      ...update,
      _id: target.id,
    }));
    await configOf(this.documentName).documentClass.updateDocuments(updates, { parent: this.parent });
    return this;
  }

  async _preCreate(data: Data, options: Data, user: User): Verdict {
    return typeModelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Verdict {
    return typeModelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Verdict {
    return typeModelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render(true);
    typeModelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    typeModelOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    closeApps(this);
    typeModelOf(this)?._onDelete(options, userId);
  }

  _preCreateDescendantDocuments(..._event: DescendantEvent): void {}

  _preUpdateDescendantDocuments(..._event: DescendantEvent): void {}

  _preDeleteDescendantDocuments(..._event: DescendantEvent): void {}

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    renderAfter(this, "create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    renderAfter(this, "update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    renderAfter(this, "delete", event);
  }
}

function renderAfter(document: ClientDocument, action: string, event: DescendantEvent): void {
  const [, collection, , renderData, options] = event;
  if (isPlainObject(options) && options.render === false) return;
  document.render(false, { renderContext: `${action}${collection}`, renderData });
}

export function closeApps(document: ClientDocument): void {
  for (const app of Object.values(document.apps)) app.close({ submit: false });
  for (const name of embeddedIn(generation, document.documentName))
    document.getEmbeddedCollection(name).forEach(closeApps);
}
