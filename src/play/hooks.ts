// The changes at the table that play follows, beside those that the document classes report themselves.

import { isActiveGM, isActor, isItem } from "../foundry/documents";
import { attempt } from "../foundry/localize";
import { readWorldStatuses } from "./own-statuses";
import { inTurn } from "./queue";
import { passTime } from "./upkeep";
import { onActorChanged, onTalliesUpdated, reviewInitiative } from "./watch";

function onEmbeddedChanged(changed: { parent: unknown; type: string }, userId: string): void {
  const { parent } = changed;
  const actor = isItem(parent) ? parent.actor : parent;
  if (isActor(actor)) onActorChanged(actor, userId === game.user.id);
  else if (changed.type === "status") readWorldStatuses();
}

export function followTable(): void {
  Hooks.on("createItem", (item, _options, userId) => onEmbeddedChanged(item, userId));
  Hooks.on("updateItem", (item, _changed, _options, userId) => onEmbeddedChanged(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => onEmbeddedChanged(item, userId));
  Hooks.on("createActiveEffect", (effect, _options, userId) => onEmbeddedChanged(effect, userId));
  Hooks.on("updateActiveEffect", (effect, _changed, _options, userId) => onEmbeddedChanged(effect, userId));
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => onEmbeddedChanged(effect, userId));
  Hooks.on("createCombatant", ({ parent }) => reviewInitiative(parent));
  Hooks.on("updateCombatant", ({ parent }) => reviewInitiative(parent));
  Hooks.on("updateScene", (scene, _changed, options) => onTalliesUpdated(scene, options));
  Hooks.on("updateWorldTime", (now) => {
    if (isActiveGM()) void attempt(() => inTurn(() => passTime(now)));
  });
  Hooks.once("setup", readWorldStatuses);
}
