// Helpers that the actor and item sheets share.

import { ItemData } from "../../data/items/common";
import { itemSystemOf } from "../../data/items/models";
import { focusedWindowOptions } from "../../foundry/compat";
import { localize, tryOrNotify } from "../../foundry/localize";
import { phrase } from "../../rules/core/text";
import { openPage } from "../books/books";
import { confirm } from "../common/confirm";
import { isDoubleClick } from "../common/dom";

export interface Sheet<Of = Actor.Implementation | Item.Implementation> {
  document: Of;
  isEditable: boolean;
}

export type Tabs = Record<string, foundry.applications.api.ApplicationV2.Tab>;

type Handler<This> = (this: This, event: PointerEvent, target: HTMLElement) => void;

/** A sheet's click handlers, by their buttons' `data-action`. */
export type ClickHandlers<This> = Partial<Record<string, Handler<This>>>;

/** Wraps click handlers so that they do nothing unless the sheet is editable. Each handler gets its button's dataset. */
export function editableHandlers<This extends Sheet>(
  handlers: Record<string, (sheet: This, data: DOMStringMap, event: PointerEvent) => unknown>,
): Record<string, Handler<This>> {
  const entries = Object.entries(handlers).map(([name, handle]): [string, Handler<This>] => [
    name,
    function (event, { dataset }) {
      if (this.isEditable) void tryOrNotify(() => handle(this, dataset, event));
    },
  ]);
  return Object.fromEntries(entries);
}

export async function openSheet(of: { sheet: unknown } | undefined): Promise<void> {
  const sheet = of?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2)
    await sheet.render({ force: true, ...(!sheet.rendered && focusedWindowOptions()) });
}

function effectsOn({ document: owner }: Sheet): ActiveEffect.Implementation[] {
  return owner.documentName === "Actor" ? [...owner.allApplicableEffects()] : owner.effects.contents;
}

function effectAt(sheet: Sheet, { uuid }: DOMStringMap): ActiveEffect.Implementation | undefined {
  return effectsOn(sheet).find((effect) => effect.uuid === uuid);
}

export async function confirmDeletion(name: string): Promise<boolean> {
  return confirm(phrase("SR6.Sheet.delete"), phrase("SR6.Sheet.deleteQuestion", { name }));
}

export const EFFECT_CLICKS = editableHandlers<Sheet>({
  async createEffect({ document: parent }) {
    const data = { name: localize(phrase("SR6.Sheet.newEffect")), img: "icons/svg/aura.svg" };
    const effect = await ActiveEffect.implementation.create(data, { parent });
    await openSheet(effect);
  },
  openEffect: (sheet, data) => openSheet(effectAt(sheet, data)),
  toggleEffect(sheet, data) {
    const effect = effectAt(sheet, data);
    return effect?.update({ disabled: !effect.disabled });
  },
  async deleteEffect(sheet, data) {
    const effect = effectAt(sheet, data);
    if (effect && (await confirmDeletion(effect.name))) await effect.delete();
  },
});

/**
 * The click handlers for anyone who can see an item: post it to chat, and open its page in the book. `find` returns the item
 * that a button is for.
 */
export function itemViewerClicks<This>(
  find: (sheet: This, data: DOMStringMap) => Item.Implementation | undefined,
): Record<string, Handler<This>> {
  const doing = (work: (item: Item.Implementation, system: ItemData) => unknown): Handler<This> =>
    function (event, { dataset }) {
      const item = find(this, dataset);
      const system = itemSystemOf(item);
      if (item && system && !isDoubleClick(event)) void tryOrNotify(() => work(item, system));
    };
  return {
    postItem: doing(async (item, system) => (await import("./item/post-item")).postItem(item, system)),
    openPage: doing((_item, { source }) => openPage(source)),
  };
}

export interface EffectView {
  uuid: string;
  name: string;
  img: string | null;
  enabled: boolean;
  source: string | undefined;
}

export function viewOfEffects(sheet: Sheet): EffectView[] {
  return effectsOn(sheet).map(({ uuid, name, img, disabled, parent }) => ({
    uuid,
    name,
    img,
    enabled: !disabled,
    source: parent === sheet.document ? "" : parent?.name,
  }));
}

/** Enriches rich text for the current user. Only the document's owners see its secrets. */
export function enrichForUser(html: string, owner: Sheet["document"]): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: owner.isOwner,
    relativeTo: owner,
  });
}
