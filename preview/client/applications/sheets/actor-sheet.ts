import { ActiveEffect, Actor, CONFIG, type Document, Folder, game, Hooks, Item } from "../../core/index.ts";
import { type TokenDocument, utils } from "../../core/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Context, Options, RenderOptions } from "../api/types.ts";
import { closest } from "../dom.ts";
import { getDragData, setDragData } from "../ux/drag-drop.ts";
import { copyEffect, draggedRow, droppedDocument, sheetDragDrop } from "./drops.ts";

type Dropped = Promise<Document | null>;

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Options = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.document.token;
  }

  override get title(): string {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    sheetDragDrop({
      canDrag: (selector) => this._canDragStart(selector),
      canDrop: (selector) => this._canDragDrop(selector),
      dragstart: (event) => this._onDragStart(event),
      dragover: (event) => this._onDragOver(event),
      drop: (event) => this._onDrop(event),
    }).bind(this.element);
  }

  protected _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  protected _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  protected _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = draggedRow(event);
    const dragged = effectId ? this.actor.effects.get(effectId) : this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
    return Promise.resolve();
  }

  protected _onDragOver(_event: DragEvent): void {}

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const document = await droppedDocument(data);
    if (document) await this._onDropDocument(event, document);
  }

  protected async _onDropDocument(event: DragEvent, document: Document): Dropped {
    if (document instanceof ActiveEffect) return this._onDropActiveEffect(event, document);
    if (document instanceof Actor) return this._onDropActor(event, document);
    if (document instanceof Item) return this._onDropItem(event, document);
    if (document instanceof Folder) return this._onDropFolder(event, document);
    return null;
  }

  protected _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Dropped {
    return copyEffect(effect, this.actor);
  }

  protected _onDropActor(_event: DragEvent, _actor: Actor): Dropped {
    return Promise.resolve(null);
  }

  protected _onDropFolder(_event: DragEvent, _folder: Folder): Dropped {
    return Promise.resolve(null);
  }

  protected async _onDropItem(event: DragEvent, item: Item): Dropped {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const data = item.pack ? game.items.fromCompendium(item, { clearFolder: true, keepId }) : item.toObject();
    return (await CONFIG.Item.documentClass.create(data, { parent: this.actor, keepId })) ?? null;
  }

  protected _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const { items } = this.actor;
    const row = closest(event, "[data-item-id]");
    const target = items.get(row?.dataset.itemId);
    if (!row || !target || target.id === item.id) return undefined;
    const siblings = [...(row.parentElement?.children ?? [])]
      .flatMap((sibling) => items.get(sibling.getAttribute("data-item-id")) ?? [])
      .filter(({ id }) => id !== item.id);
    const sorted = utils.performIntegerSort(item, { target, siblings });
    const updates = sorted.map((entry) => ({ _id: entry.target.id, ...entry.update }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
