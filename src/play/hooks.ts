// Registers the Foundry hooks that `play/` reacts to, besides the events that the document classes report themselves.

import { noteLeftOverHolds, touchesOutbox } from "../data/outbox";
import { isActiveGM, isActor, isItem } from "../foundry/documents";
import { noteEdited } from "../foundry/edited-entries";
import { tryOrNotify } from "../foundry/localize";
import { detachTokenActor } from "./actors/actor-copies";
import { setVisionForPlayer } from "./actors/token-vision";
import { registerMapAreaHooks } from "./combat/map-areas";
import { processOutboxesSoon } from "./commit/delivery";
import { onActorChanged, onTalliesUpdated, syncInitiativeSoon } from "./commit/on-update";
import { enqueue } from "./commit/queue";
import { reapplyOnSharedActors } from "./commit/reapply-overwritten";
import { noteClaim, stampOn } from "./commit/tab-lock";
import { emit } from "./events";
import { releaseSpirits } from "./magic/expiry";
import { onEffectDeleted, sweepSpells } from "./magic/sustaining";
import { sweepLinkLocks } from "./matrix/link-locks";
import { onOverwatchTyped, sweepMatrixLinks } from "./matrix/overwatch";
import { registerStageHooks } from "./secrets/last-known-appearance";
import { reportSight, SEEN } from "./secrets/on-stage";
import { endDeletedStatus, markCompoundStatuses, readWorldStatuses } from "./statuses/register-statuses";
import { mergeDuplicateCombatant, onPreCreateCombatant } from "./turns/add-combatant";
import { reviewTurns } from "./turns/advance-turn";
import { writeFlagsLeftToGM } from "./turns/combatant-flags";
import { changesGroup } from "./turns/groups";
import { catchUpCombats } from "./turns/round-end";
import { onWorldTimeUpdated } from "./turns/world-time";
import {
  noteOperator,
  noteOperatorAccess,
  noteVehicleTroubles,
  onDroneCommand,
  reviewVehicles,
} from "./vehicles/control-loss";
import { windows } from "./windows";
import { isMigration, onceWorldOpen } from "./world-open";

const SETTLING_TIME = 100;

function onEmbeddedChanged(changed: { parent: unknown; type: string }, userId: string): void {
  const { parent } = changed;
  const actor = isItem(parent) ? parent.actor : parent;
  if (isActor(actor)) onActorChanged(actor, userId === game.user.id);
  else if (changed.type === "status") readWorldStatuses();
}

export function registerPlayHooks(): void {
  Hooks.on("createItem", (item, _options, userId) => onEmbeddedChanged(item, userId));
  Hooks.on("updateItem", (item, _changed, options, userId) => {
    if (!isMigration(options)) onEmbeddedChanged(item, userId);
  });
  Hooks.on("deleteItem", (item, _options, userId) => onEmbeddedChanged(item, userId));
  Hooks.on("createActiveEffect", (effect, _options, userId) => onEmbeddedChanged(effect, userId));
  Hooks.on("updateActiveEffect", (effect, _changed, options, userId) => {
    if (!isMigration(options)) onEmbeddedChanged(effect, userId);
  });
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => onEmbeddedChanged(effect, userId));
  Hooks.on("deleteActiveEffect", onEffectDeleted);
  Hooks.on("createToken", (token, _options, userId) => {
    if (userId === game.user.id) enqueue(() => detachTokenActor(token));
  });
  Hooks.on("deleteToken", () => sweepSpells());
  Hooks.on("deleteScene", () => sweepSpells());
  Hooks.on("deleteActor", (actor) => {
    sweepSpells();
    windows().redrawFor(actor);
  });
  Hooks.on("createActor", (actor) => windows().redrawFor(actor));
  Hooks.once("setup", noteLeftOverHolds);
  for (const work of [reapplyOnSharedActors, processOutboxesSoon, sweepSpells, sweepLinkLocks]) onceWorldOpen(work);
  for (const work of [processOutboxesSoon, reviewTurns]) Hooks.on("userConnected", work);
  Hooks.on("updateUser", (user, changed, options) => {
    const seen = stampOn(options);
    if (seen) noteClaim(user, seen);
    void tryOrNotify(() => setVisionForPlayer(options));
    if (!touchesOutbox(changed)) return;
    processOutboxesSoon();
    // The sweep skips spells that a card is still changing, so it runs again when an outbox changes.
    sweepSpells();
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
    Hooks.on(hook, ({ parent }: Combatant.Implementation, ...details: unknown[]) => {
      if (!details.some(isMigration)) syncInitiativeSoon(parent);
    });
  Hooks.on("updateToken", (_token, changed) => {
    if (changesGroup(changed)) for (const combat of game.combats) syncInitiativeSoon(combat);
  });
  onceWorldOpen(() => {
    if (isActiveGM()) enqueue(catchUpCombats);
  });
  registerMapAreaHooks();
  Hooks.on("updateScene", (scene, _changed, options) => onTalliesUpdated(scene, options));
  Hooks.on("updateWorldTime", onWorldTimeUpdated);
  Hooks.on("updateCompendium", noteEdited);
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, sweepLinkLocks);
  Hooks.on("deleteCombat", ({ started }) => {
    if (started && isActiveGM()) enqueue(releaseSpirits);
  });
  Hooks.on("deleteActor", sweepMatrixLinks);
  Hooks.on("deleteToken", sweepMatrixLinks);
  // A token that becomes linked loses its own actor.
  Hooks.on("updateToken", (token, { actorLink }) => {
    if (!actorLink) return;
    sweepSpells();
    sweepMatrixLinks({ id: `${token.id ?? ""}-linked` });
  });
  Hooks.on("deleteItem", (item) => {
    if (item.type === "device") sweepMatrixLinks(item);
    endDeletedStatus(item);
  });
  Hooks.on("updateActor", (actor, changed, options) => {
    if (isMigration(options)) return;
    const goal = `converge-${actor._stats.modifiedTime ?? 0}`;
    const isTyped = stampOn(options)?.isTyped && foundry.utils.hasProperty(changed, "system.matrix.overwatch");
    if (isTyped && isActiveGM()) onOverwatchTyped(actor, goal);
    onDroneCommand(actor, options);
    noteOperator(actor);
    if ("ownership" in changed) processOutboxesSoon();
  });
  for (const hook of ["updateActor", "updateItem", "updateToken", "updateScene", "createActiveEffect"] as const)
    Hooks.on(hook, (...details: unknown[]) => {
      if (!details.some(isMigration)) reviewVehicles();
    });
  for (const note of [noteVehicleTroubles, noteOperatorAccess]) Hooks.once("ready", () => void note());
  Hooks.once("setup", readWorldStatuses);
  Hooks.on("renderTokenHUD", markCompoundStatuses);
  emit("init");
}
