import type { Context, RenderOptions } from "../../applications/api/types.ts";
import { h, icon } from "../../applications/dom.ts";
import { typeLabel } from "../../applications/labels.ts";
import { attempt } from "../../applications/notifications.ts";
import { droppedDocument } from "../../applications/sheets/drops.ts";
import { openSheet } from "../../applications/sheets/registry.ts";
import { type MenuEntry, menuEntry } from "../../applications/ux/context-menu.ts";
import { DragDrop, getDragData, simulateDrop } from "../../applications/ux/drag-drop.ts";
import { board } from "../../canvas/board.ts";
import { canvas } from "../../canvas/canvas.ts";
import { type Document, type Folder, game, type WorldCollection } from "../../core/index.ts";
import { DirectoryList, type Listed } from "./directory-list.ts";
import { configureOwnership, confirmDeletion } from "./document-dialogs.ts";
import { AbstractSidebarTab, headerActions } from "./sidebar-tab.ts";

export const listed = ({ id, name, _source }: Document | Folder): Listed => ({ id, name, folderId: _source.folder });

export abstract class DocumentDirectory extends AbstractSidebarTab {
  readonly #list = new DirectoryList((id) => openSheet(this.collection.get(id)));

  abstract get collection(): WorldCollection;

  protected override _renderHTML(): Node[] {
    const { documentName, documentClass, folders } = this.collection;
    const entries = this.collection
      .filter((document) => document.visible)
      .map((document) => ({ ...listed(document), img: document._source.img, dragData: document.toDragData() }));
    const create = h(
      "button",
      { type: "button", class: "create-entry", onclick: () => attempt(() => documentClass.createDialog()) },
      icon("fa-solid fa-plus"),
      `Create ${typeLabel(documentName, "base")}`,
    );
    const title = this.collection.name.replace(/^./, (first) => first.toUpperCase());
    const actions = documentClass.canUserCreate(game.user) ? headerActions(create) : headerActions();
    const controls = [h("h2", {}, title), actions];
    return this.#list.draw(title, entries, folders.map(listed), ...controls);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.collection.apps.push(this);
    const hookName = `get${this.collection.documentName}ContextOptions`;
    this._createContextMenu(() => this._getEntryContextOptions(), "[data-entry-id]", { hookName });
    new DragDrop({ callbacks: { drop: (event) => attempt(() => this._onDrop(event)) } }).bind(this.element);
  }

  /** Copies a document from a compendium or from an actor into the world. */
  protected async _onDrop(event: DragEvent): Promise<void> {
    const { collection } = this;
    const data = getDragData(event);
    const dropped = data.type === collection.documentName ? await droppedDocument(data) : null;
    if (!dropped || dropped.collection === collection) return;
    await collection.documentClass.create(collection.fromCompendium(dropped, { clearFolder: true }));
  }

  protected _getEntryContextOptions(): MenuEntry[] {
    const forGM = (label: string, iconName: string, act: (document: Document) => unknown): MenuEntry =>
      menuEntry(
        label,
        iconName,
        () => game.user.isGM,
        (row) => attempt(() => act(this.collection.get(row.dataset.entryId, { strict: true }))),
      );
    return [
      forGM("Configure Ownership", "lock", configureOwnership),
      forGM("Duplicate", "copy", (document) => document.clone({ name: `${document.name} (Copy)` }, { save: true })),
      forGM("Delete", "trash", confirmDeletion),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";

  get collection(): WorldCollection {
    return game.actors;
  }

  protected override _getEntryContextOptions(): MenuEntry[] {
    const place = ({ dataset }: HTMLElement): void =>
      simulateDrop(board.element, game.actors.get(dataset.entryId, { strict: true }).toDragData());
    const canPlace = (): boolean => canvas.ready && game.user.can("TOKEN_CREATE");
    return [menuEntry("Place on Map", "plus", canPlace, place), ...super._getEntryContextOptions()];
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";

  get collection(): WorldCollection {
    return game.items;
  }
}
