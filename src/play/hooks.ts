// The changes at the table that play follows, beside those that the document classes report themselves.

import { noteLeftOver, touchesOutbox } from "../data/outbox";
import { isActiveGM, isActor, isItem } from "../foundry/documents";
import { noteEdited } from "../foundry/edited-entries";
import { attempt } from "../foundry/localize";
import { untieToken } from "./actors/actor-copies";
import { setSightFor } from "./actors/token-vision";
import { followAreas } from "./combat/map-areas";
import { collectSoon } from "./commit/delivery";
import { onActorChanged, onTalliesUpdated, reviewInitiative } from "./commit/on-update";
import { enqueue } from "./commit/queue";
import { mendShared } from "./commit/reapply-overwritten";
import { noteClaim, stampOn } from "./commit/tab-lock";
import { releaseSpirits } from "./magic/expiry";
import { onEffectDeleted, sweepSpells } from "./magic/sustaining";
import { sweepLinkLocks } from "./matrix/link-locks";
import { followOverwatch, sweepLinks } from "./matrix/overwatch";
import { isMigration, onceOpen } from "./migrations/open";
import { followStage } from "./secrets/last-known-appearance";
import { reportSight, SEEN } from "./secrets/on-stage";
import { endDeletedStatus, markCompoundStatuses, readWorldStatuses } from "./statuses/register-statuses";
import { admit, mergeNewcomer } from "./turns/add-combatant";
import { reviewTurns } from "./turns/advance-turn";
import { writeLeftFlags } from "./turns/combatant-flags";
import { isRegrouping } from "./turns/groups";
import { resumeFights } from "./turns/round-end";
import { followClock } from "./turns/world-time";
import { followOrder, noteAccess, noteOperator, noteTroubles, reviewVehicles } from "./vehicles/control-loss";
import { windows } from "./windows";

const SETTLING_TIME = 100;

function onEmbeddedChanged(changed: { parent: unknown; type: string }, userId: string): void {
  const { parent } = changed;
  const actor = isItem(parent) ? parent.actor : parent;
  if (isActor(actor)) onActorChanged(actor, userId === game.user.id);
  else if (changed.type === "status") readWorldStatuses();
}

export function followTable(): void {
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
    if (userId === game.user.id) enqueue(() => untieToken(token));
  });
  Hooks.on("deleteToken", () => sweepSpells());
  Hooks.on("deleteScene", () => sweepSpells());
  Hooks.on("deleteActor", (actor) => {
    sweepSpells();
    windows().redrawFor(actor);
  });
  Hooks.on("createActor", (actor) => windows().redrawFor(actor));
  Hooks.once("setup", noteLeftOver);
  for (const work of [mendShared, collectSoon, sweepSpells, sweepLinkLocks]) onceOpen(work);
  for (const work of [collectSoon, reviewTurns]) Hooks.on("userConnected", work);
  Hooks.on("updateUser", (user, changed, options) => {
    const seen = stampOn(options);
    if (seen) noteClaim(user, seen);
    void attempt(() => setSightFor(options));
    if (!touchesOutbox(changed)) return;
    collectSoon();
    // A spell that a card was still changing has been left alone.
    sweepSpells();
  });
  const reportSoon = foundry.utils.debounce(() => enqueue(reportSight), SETTLING_TIME);
  for (const hook of ["canvasReady", "sightRefresh", "createToken", "updateToken"] as const) Hooks.on(hook, reportSoon);
  Hooks.on("updateUser", (user, changed) => {
    if (user === game.user && foundry.utils.hasProperty(changed, SEEN)) reportSoon();
  });
  followStage();
  Hooks.on("preCreateCombatant", admit);
  Hooks.on("createCombatant", mergeNewcomer);
  Hooks.on("updateCombatant", (combatant, _changed, options) => writeLeftFlags(combatant, options));
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, ({ parent }: Combatant.Implementation, ...details: unknown[]) => {
      if (!details.some(isMigration)) reviewInitiative(parent);
    });
  Hooks.on("updateToken", (_token, changed) => {
    if (isRegrouping(changed)) for (const combat of game.combats) reviewInitiative(combat);
  });
  onceOpen(() => {
    if (isActiveGM()) enqueue(resumeFights);
  });
  followAreas();
  Hooks.on("updateScene", (scene, _changed, options) => onTalliesUpdated(scene, options));
  Hooks.on("updateWorldTime", followClock);
  Hooks.on("updateCompendium", noteEdited);
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, sweepLinkLocks);
  Hooks.on("deleteCombat", ({ started }) => {
    if (started && isActiveGM()) enqueue(releaseSpirits);
  });
  Hooks.on("deleteActor", sweepLinks);
  Hooks.on("deleteToken", sweepLinks);
  // A token that is linked loses the actor that it had.
  Hooks.on("updateToken", (token, { actorLink }) => {
    if (!actorLink) return;
    sweepSpells();
    sweepLinks({ id: `${token.id ?? ""}-linked` });
  });
  Hooks.on("deleteItem", (item) => {
    if (item.type === "device") sweepLinks(item);
    endDeletedStatus(item);
  });
  Hooks.on("updateActor", (actor, changed, options) => {
    if (isMigration(options)) return;
    const goal = `converge-${actor._stats.modifiedTime ?? 0}`;
    const isTyped = stampOn(options)?.isTyped && foundry.utils.hasProperty(changed, "system.matrix.overwatch");
    if (isTyped && isActiveGM()) followOverwatch(actor, goal);
    followOrder(actor, options);
    noteOperator(actor);
    if ("ownership" in changed) collectSoon();
  });
  for (const hook of ["updateActor", "updateItem", "updateToken", "updateScene", "createActiveEffect"] as const)
    Hooks.on(hook, (...details: unknown[]) => {
      if (!details.some(isMigration)) reviewVehicles();
    });
  for (const note of [noteTroubles, noteAccess]) Hooks.once("ready", () => void note());
  Hooks.once("setup", readWorldStatuses);
  Hooks.on("renderTokenHUD", markCompoundStatuses);
}
