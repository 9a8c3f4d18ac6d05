// Registers the Foundry hooks that the core of `play/` reacts to, besides the events that the document classes report themselves.

import { noteLeftOverHolds, touchesOutbox } from "../data/outbox";
import { isActiveGM, isActor, isItem } from "../foundry/documents";
import { noteEdited } from "../foundry/edited-entries";
import { tryOrNotify } from "../foundry/localize";
import { detachTokenActor } from "./actors/actor-copies";
import { setVisionForPlayer } from "./actors/token-vision";
import { processOutboxesSoon } from "./commit/delivery";
import { onActorChanged, onTalliesUpdated, reapplyOnSharedActors, syncInitiativeSoon } from "./commit/on-update";
import { enqueue } from "./commit/queue";
import { noteClaim, stampOn } from "./commit/tab-lock";
import { emit } from "./events";
import { reportSight, SEEN } from "./secrets/on-stage";
import { registerStageHooks, rememberSoon } from "./secrets/stage-hooks";
import { registerMapAreaHooks } from "./statuses/map-areas";
import { endDeletedStatus, markCompoundStatuses, readWorldStatuses } from "./statuses/register-statuses";
import { reviewTurns } from "./turns/advance-turn";
import { writeFlagsLeftToGM } from "./turns/combatant-flags";
import { changesGroup } from "./turns/groups";
import { mergeDuplicateCombatant, onPreCreateCombatant } from "./turns/merge-combatants";
import { catchUpCombats } from "./turns/round-end";
import { onWorldTimeUpdated } from "./turns/world-time";
import { windows } from "./windows";
import { isMigration, onceWorldOpen } from "./world-open";

const SETTLING_TIME = 100;

type Embedded = SR6Item | ActiveEffect.Implementation;

function onEmbeddedChanged({ parent, type }: { parent: unknown; type: string }, userId: string): void {
  const actor = isItem(parent) ? parent.actor : parent;
  if (isActor(actor)) onActorChanged(actor, userId === game.user.id);
  else if (type === "status") readWorldStatuses();
}

export function registerPlayHooks(): void {
  for (const hook of ["createItem", "deleteItem", "createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (embedded: Embedded, _options: object, userId: string) => onEmbeddedChanged(embedded, userId));
  for (const hook of ["updateItem", "updateActiveEffect"] as const)
    Hooks.on(hook, (embedded: Embedded, _changed: object, options: object, userId: string) => {
      if (!isMigration(options)) onEmbeddedChanged(embedded, userId);
    });
  Hooks.on("createToken", (token, _options, userId) => {
    if (userId === game.user.id) enqueue(() => detachTokenActor(token));
  });
  Hooks.on("deleteActor", (actor) => windows().redrawFor(actor));
  Hooks.on("createActor", (actor) => windows().redrawFor(actor));
  Hooks.once("setup", noteLeftOverHolds);
  for (const work of [reapplyOnSharedActors, processOutboxesSoon]) onceWorldOpen(work);
  for (const work of [processOutboxesSoon, reviewTurns]) Hooks.on("userConnected", work);
  Hooks.on("updateUser", (user, changed, options) => {
    const seen = stampOn(options);
    if (seen) noteClaim(user, seen);
    void tryOrNotify(() => setVisionForPlayer(options));
    if (touchesOutbox(changed)) processOutboxesSoon();
  });
  const reportSoon = foundry.utils.debounce(() => enqueue(reportSight), SETTLING_TIME);
  for (const hook of ["canvasReady", "sightRefresh", "createToken", "updateToken"] as const) Hooks.on(hook, reportSoon);
  Hooks.on("updateUser", (user, changed) => {
    if (user === game.user && foundry.utils.hasProperty(changed, SEEN)) reportSoon();
  });
  registerStageHooks();
  Hooks.on("preCreateCombatant", onPreCreateCombatant);
  Hooks.on("createCombatant", mergeDuplicateCombatant);
  Hooks.on("updateCombatant", (combatant, _changed, options) => writeFlagsLeftToGM(combatant, options));
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, ({ parent }: SR6Combatant, ...details: unknown[]) => {
      if (!details.some(isMigration)) syncInitiativeSoon(parent);
    });
  Hooks.on("updateToken", (_token, changed) => {
    if (changesGroup(changed)) for (const combat of game.combats) syncInitiativeSoon(combat);
  });
  registerMapAreaHooks();
  Hooks.on("updateScene", (scene, _changed, options) => onTalliesUpdated(scene, options));
  Hooks.on("updateWorldTime", onWorldTimeUpdated);
  Hooks.on("updateCompendium", noteEdited);
  Hooks.on("deleteItem", endDeletedStatus);
  Hooks.once("setup", readWorldStatuses);
  Hooks.on("renderTokenHUD", markCompoundStatuses);

  // The subsystems' work is queued after all of the above, and before what follows.
  emit("init");
  Hooks.on("updateActor", (_actor, changed, options) => {
    if ("ownership" in changed && !isMigration(options)) processOutboxesSoon();
  });
  onceWorldOpen(rememberSoon);
  onceWorldOpen(() => {
    if (isActiveGM()) enqueue(catchUpCombats);
  });
}
