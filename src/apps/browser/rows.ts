// Mouse and keyboard handling for the rows of the browser's table.

import { isActor, isItem, loadDocument } from "../../foundry/documents";
import { phrase, Refusal } from "../../rules/core/text";
import { closestToEvent } from "../common/dom";
import { openSheet } from "../sheets/common";

export async function openEntry(uuid: string): Promise<void> {
  const entry = await loadDocument(uuid);
  const sheet = isItem(entry) || isActor(entry) ? entry.sheet : null;
  if (!sheet) throw new Refusal(phrase("SR6.Browser.gone"));
  if (sheet instanceof foundry.applications.api.ApplicationV2) await openSheet({ sheet });
  else sheet.render(true);
}

export function dragRow(event: DragEvent): void {
  const { type, uuid } = closestToEvent(event, "tr[data-uuid]")?.dataset ?? {};
  if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
}

/**
 * The Up and Down keys move the focus from the search field through the rows, staying on the same button if the next row has
 * it.
 */
export function stepThroughRows(root: HTMLElement, event: KeyboardEvent): void {
  const from = closestToEvent(event, "[name=search], tbody button");
  const isDown = event.key === "ArrowDown";
  if (!from || event.isComposing || (!isDown && event.key !== "ArrowUp")) return;
  event.preventDefault();
  event.stopPropagation();
  const row = from.closest("tr");
  const below = row ? row.nextElementSibling : root.querySelector("tbody tr");
  const next = isDown ? below : row?.previousElementSibling;
  const same = next?.querySelector<HTMLElement>(`[data-action="${from.dataset.action ?? ""}"]`);
  const beyond = isDown ? null : root.querySelector<HTMLElement>("[name=search]");
  (same ?? next?.querySelector("button") ?? beyond)?.focus();
}
