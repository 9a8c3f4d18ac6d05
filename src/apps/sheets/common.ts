// Helpers that the actor and item sheets share.

import { mapValues } from "es-toolkit";
import { focusedWindowOptions } from "../../foundry/compat";
import { tryOrNotify } from "../../foundry/localize";
import { phrase } from "../../rules/core/text";
import { recordOf } from "../../rules/util/lists";
import { confirm } from "../common/confirm";
import type { ButtonWork, ClickHandler } from "../common/dom";

export interface Sheet<Of = SR6Actor | SR6Item> {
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

/** Like `editableHandlers`, for handlers that load with the first click on one of their buttons. */
export function lazyHandlers<This extends Sheet, Name extends string>(
  names: Name[],
  load: () => Promise<Record<Name, ButtonWork<This>>>,
): ClickHandlers<This> {
  const lazy =
    (name: Name): ButtonWork<This> =>
    async (...click) =>
      (await load())[name](...click);
  return editableHandlers<This>(recordOf(names, lazy));
}

export async function openSheet(of: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = of?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2)
    await sheet.render({ force: true, ...(!sheet.rendered && focusedWindowOptions()) });
}

export function effectsOn(owner: Sheet["document"]): ActiveEffect.Implementation[] {
  return owner.documentName === "Actor" ? [...owner.allApplicableEffects()] : owner.effects.contents;
}

export async function confirmDeletion(name: string): Promise<boolean> {
  return confirm(phrase("SR6.Sheet.delete"), phrase("SR6.Sheet.deleteQuestion", { name }));
}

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
