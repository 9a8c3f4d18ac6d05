import { ActiveEffect, type Actor, type Document, generation, Hooks, type Item } from "../../core/index.ts";
import { onlyIn } from "../../core/strict.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Context, Options, RenderOptions } from "../api/types.ts";
import { getDragData, setDragData } from "../ux/drag-drop.ts";
import { copyEffect, draggedRow, droppedDocument, sheetDragDrop } from "./drops.ts";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Options = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (generation === 13) return;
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
    const effect = this.item.effects.get(draggedRow(event).effectId);
    if (effect) setDragData(event, effect.toDragData());
    return Promise.resolve();
  }

  protected _onDragOver(_event: DragEvent): void {}

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragData(event);
    if (!Hooks.call("dropItemSheetData", this.item, this, data)) return;
    const document = await droppedDocument(data);
    if (document) await this._onDropDocument(event, document);
  }

  protected async _onDropDocument(event: DragEvent, document: Document): Promise<Document | null> {
    return document instanceof ActiveEffect ? this._onDropActiveEffect(event, document) : null;
  }

  protected _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<Document | null> {
    return copyEffect(effect, this.item);
  }
}

const DRAG_AND_DROP = ["_canDragStart", "_canDragDrop", "_onDragStart", "_onDragOver", "_onDrop"];
onlyIn(14, ItemSheetV2.prototype, ...DRAG_AND_DROP, "_onDropDocument", "_onDropActiveEffect");
