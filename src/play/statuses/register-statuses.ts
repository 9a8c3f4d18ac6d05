// Registers every status with Foundry: ours, a module's, and those that the GM has made as items.

import { actorsWith } from "../../data/actors/actor-index";
import { StatusData } from "../../data/items/status";
import { showIconData } from "../../foundry/compat";
import { isActor } from "../../foundry/documents";
import { statuses } from "../../rules/character/statuses";
import { enqueue } from "../commit/queue";
import { allOnceAcrossTabs, isResponsibleFor } from "../commit/tab-lock";
import { mayBrowse } from "../secrets/knowledge";
import { compoundStatusesOn, endStatusesById } from "./apply-statuses";

const registered = new Set<string>();
/** The GM's custom statuses that this user has no permission to see. */
const unknown = new Set<string>();

/** Whether this user may put a status on someone by hand. */
export function knowsStatus(id: string): boolean {
  return !unknown.has(id);
}

export function registerStatusEffects(): void {
  const ours = Object.entries(statuses).flatMap(([id, { label, img, earned }]) =>
    earned ? [] : [{ id, name: label, img, hud: knowsStatus(id), ...showIconData() }],
  );
  const others = CONFIG.statusEffects.filter(({ id }) => !(id in statuses) && !registered.has(id));
  CONFIG.statusEffects = [...others, ...ours];
}

/** Shows statuses from compound effects as active in the token HUD, which can end only a status that it shows as active. */
export function markCompoundStatuses(hud: object, element: HTMLElement): void {
  const actor = foundry.utils.getProperty(hud, "actor");
  for (const control of element.querySelectorAll<HTMLElement>("[data-status-id]"))
    if (isActor(actor) && compoundStatusesOn(actor, control.dataset.statusId ?? "").length > 0)
      control.classList.add("active");
}

/** Registers the GM's custom statuses. Call it once the world's items are loaded, and when an item of type `status` changes. */
export function readWorldStatuses(): void {
  for (const id of registered) Reflect.deleteProperty(statuses, id);
  for (const { system } of game.items) {
    if (!(system instanceof StatusData)) continue;
    statuses[system.statusId] = system.status;
    registered.add(system.statusId);
    unknown[mayBrowse(system.parent) ? "delete" : "add"](system.statusId);
  }
  if (registered.size === 0) return;
  registerStatusEffects();
  for (const actor of actorsWith(...[...registered].map((id) => `status.${id}` as const))) {
    actor.reset();
    actor.render();
  }
}

/** Ends a custom status on every actor when its item is deleted from the world. */
export function endDeletedStatus({ system, parent, pack }: SR6Item): void {
  if (!(system instanceof StatusData) || parent || pack) return;
  const id = system.statusId;
  const endings = actorsWith(`status.${id}`)
    .filter(isResponsibleFor)
    .map((actor) => () => endStatusesById(actor, id));
  if (endings.length > 0) enqueue(() => allOnceAcrossTabs(`end-${id}`, endings));
}
