// Helpers that the actor and item sheets share.

import { mapValues } from "es-toolkit";
import type { ItemData } from "../../data/items/common";
import { itemSystemOf } from "../../data/items/models";
import { focusedWindowOptions } from "../../foundry/compat";
import { localize, tryOrNotify } from "../../foundry/localize";
import { phrase } from "../../rules/core/text";
import { openPage } from "../books/books";
import { confirm } from "../common/confirm";
import { clickHandler, type ButtonWork, type ClickHandler } from "../common/dom";

export interface Sheet<Of = Actor.Implementation | Item.Implementation> {
  document: Of;
  isEditable: boolean;
}

/** A sheet's click handlers, by their buttons' `data-action`. */
export type ClickHandlers<This> = Partial<Record<string, ClickHandler<This>>>;

/** Wraps click handlers so that they do nothing unless the sheet is editable. Each handler gets its button's dataset. */
export function editableHandlers<This extends Sheet>(handlers: Record<string, ButtonWork<This>>): ClickHandlers<This> {
  return mapValues(handlers, (handle): ClickHandler<This> => {
    return function (event, { dataset }) {
      if (this.isEditable) void tryOrNotify(() => handle(this, dataset, event));
    };
  });
}

export async function openSheet(of: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = of?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2)
    await sheet.render({ force: true, ...(!sheet.rendered && focusedWindowOptions()) });
}

function effectsOn(owner: Sheet["document"]): ActiveEffect.Implementation[] {
  return owner.documentName === "Actor" ? [...owner.allApplicableEffects()] : owner.effects.contents;
}

function effectAt(sheet: Sheet, { uuid }: DOMStringMap): ActiveEffect.Implementation | undefined {
  return effectsOn(sheet.document).find((effect) => effect.uuid === uuid);
}

export async function confirmDeletion(name: string): Promise<boolean> {
  return confirm(phrase("SR6.Sheet.delete"), phrase("SR6.Sheet.deleteQuestion", { name }));
}

const EFFECT_CLICKS = editableHandlers<Sheet>({
  async createEffect({ document: parent }) {
    const data = { name: localize(phrase("SR6.Sheet.newEffect")), img: "icons/svg/aura.svg" };
    await openSheet(await ActiveEffect.implementation.create(data, { parent }));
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

function itemOfButton({ document: owner }: Sheet, { item = "" }: DOMStringMap): ItemData | undefined {
  return itemSystemOf(owner.documentName === "Actor" ? owner.items.get(item) : owner);
}

/** The handlers of both actor and item sheets. Anyone who can see an item may post it to chat, and open its page. */
export const SHARED_CLICKS: ClickHandlers<Sheet> = {
  ...EFFECT_CLICKS,
  postItem: clickHandler(async (sheet, data) => {
    const system = itemOfButton(sheet, data);
    if (system) await (await import("./item/post-item")).postItem(system);
  }),
  openPage: clickHandler((sheet, data) => {
    const system = itemOfButton(sheet, data);
    return system && openPage(system.source);
  }),
};

export interface EffectView {
  uuid: string;
  name: string;
  img: string | null;
  enabled: boolean;
  source: string | undefined;
}

export function viewOfEffects(owner: Sheet["document"]): EffectView[] {
  return effectsOn(owner).map(({ uuid, name, img, disabled, parent }) => {
    const source = parent === owner ? "" : parent?.name;
    return { uuid, name, img, enabled: !disabled, source };
  });
}

/** Enriches rich text for the current user. Only the document's owners see its secrets. */
export function enrichForUser(html: string, owner: Sheet["document"]): Promise<string> {
  const options = { secrets: owner.isOwner, relativeTo: owner };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}
