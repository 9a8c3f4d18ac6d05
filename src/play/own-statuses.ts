// Offers every status to Foundry: ours, a module's, and those that the GM has made as items.

import { StatusData } from "../data/items/status";
import { everyActor } from "../foundry/documents";
import { statuses } from "../rules/character/statuses";

const registered = new Set<string>();

export function offerStatuses(): void {
  const ours = Object.entries(statuses).flatMap(([id, { label, img, earned }]) =>
    earned ? [] : [{ id, name: label, img }],
  );
  CONFIG.statusEffects = [
    ...CONFIG.statusEffects.filter(({ id }) => !(id in statuses) && !registered.has(id)),
    ...ours,
  ];
}

/** Call it once the world's items are there, and when one of type `status` changes. */
export function readWorldStatuses(): void {
  for (const id of registered) Reflect.deleteProperty(statuses, id);
  for (const { system } of game.items) {
    if (!(system instanceof StatusData)) continue;
    statuses[system.statusId] = system.status;
    registered.add(system.statusId);
  }
  if (registered.size === 0) return;
  offerStatuses();
  for (const actor of everyActor()) {
    if (![...actor.statuses].some((id) => registered.has(id))) continue;
    actor.reset();
    actor.render();
  }
}
