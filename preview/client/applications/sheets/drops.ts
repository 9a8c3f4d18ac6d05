import { type ActiveEffect, type Actor, CONFIG, type Data, type Document, type Item, utils } from "../../core/index.ts";
import { DragDrop } from "../ux/drag-drop.ts";

interface Handlers {
  canDrag: (selector: string | null) => boolean;
  canDrop: (selector: string | null) => boolean;
  dragstart: (event: DragEvent) => unknown;
  dragover: (event: DragEvent) => unknown;
  drop: (event: DragEvent) => unknown;
}

/** A sheet's rows of class `draggable` can be dragged, and the whole sheet takes drops. */
export function sheetDragDrop({ canDrag, canDrop, ...callbacks }: Handlers): DragDrop {
  return new DragDrop({ dragSelector: ".draggable", permissions: { dragstart: canDrag, drop: canDrop }, callbacks });
}

/** The data of the row being dragged. A content link inside a row drags itself. */
export function draggedRow({ target, currentTarget }: DragEvent): DOMStringMap {
  const isLink = target instanceof HTMLElement && "link" in target.dataset;
  return !isLink && currentTarget instanceof HTMLElement ? currentTarget.dataset : {};
}

/** The document that was dropped, or null for data that names no kind of document. */
export async function droppedDocument(data: Data): Promise<Document | null> {
  const { type } = data;
  const known = typeof type === "string" && ["ActiveEffect", "Actor", "Folder", "Item", "Macro"].includes(type);
  return known ? utils.getDocumentClass(type).fromDropData(data) : null;
}

export async function copyEffect(effect: ActiveEffect, parent: Actor | Item): Promise<Document | null> {
  const isOwn = effect.parent === parent || effect.target === parent;
  if (!parent.isOwner || isOwn) return null;
  return (await CONFIG.ActiveEffect.documentClass.create(effect.toObject(), { parent })) ?? null;
}
