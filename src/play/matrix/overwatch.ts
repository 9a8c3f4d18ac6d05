// Handles what rounds, time, deletions and stopped programs do to the Matrix. The active GM's client does nearly all of it.

import { actorsRelatedTo, actorsWith, worldActorsWith } from "../../data/actors/actor-index";
import { actorDataOf } from "../../data/actors/models";
import { conditionsOn, type AppliedCondition } from "../../data/actors/statuses";
import { isPhysical } from "../../data/items/physical";
import { matrixDataOf, storedAccessOf } from "../../data/matrix/icons";
import { actorAt, isActiveGM } from "../../foundry/documents";
import { tryOrNotify, warn } from "../../foundry/localize";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { statusLevel } from "../../rules/character/statuses";
import { SECONDS, SECONDS_A_ROUND } from "../../rules/core/clock";
import { phrase } from "../../rules/core/text";
import { launchIcAction, nextIc } from "../../rules/matrix/actions/ic";
import { endLockdownAction } from "../../rules/matrix/damage";
import { CONVERGENCE, OVERWATCH_WARNING } from "../../rules/matrix/disconnect";
import {
  convergenceAction,
  endMatrixRoundAction,
  isAffectedByMatrixRound,
  overwatchPerRound,
} from "../../rules/matrix/overwatch";
import { compendiumLookup, loadCompendiumLookup } from "../actions/compendium-lookup";
import { characterOf } from "../actions/participants";
import { performUnlessDeleted } from "../actions/perform";
import { deleteCreatedActor } from "../actors/create-actor";
import { enqueue, enqueueOnce } from "../commit/queue";
import { updateUnlessDeleted } from "../commit/races";
import { allOnceAcrossTabs, isResponsibleFor, onceAcrossTabs, type AsyncTask } from "../commit/tab-lock";
import type { IsDueThisRound } from "../events";
import { removeHeldStatuses, updateStatus } from "../statuses/apply-statuses";
import { postActionOnActors } from "../statuses/ongoing-damage";
import { ownCombatOf } from "../turns/combats";
import { isWorldOpen } from "../world-open";
import { intrudersIn } from "./network";
import { matrixParticipantOf } from "./visible-icons";

function overwatchOf(actor: SR6Actor): number {
  return matrixDataOf(actor)?.overwatch ?? 0;
}

/** Whether an actor's rounds are this combat's. With no combat, whether the actor is in no started combat. */
function isPartOf(combat: SR6Combat | undefined, actor: SR6Actor): boolean {
  const own = ownCombatOf(actor);
  return combat ? own === combat : !own?.started;
}

function isEngaged(combat: SR6Combat | undefined, host: SR6Actor): boolean {
  const visitors = [...intrudersIn(host), ...actorsRelatedTo(host, "inside")];
  return visitors.some((visitor) => isPartOf(combat, visitor)) || (!combat && visitors.length === 0);
}

/** Ends a Matrix round, and has each alerted host launch its next IC. True if anything was due. Call it inside `runInQueue`. */
export async function endMatrixRound(combat?: SR6Combat, isDue: IsDueThisRound = () => true): Promise<boolean> {
  const isHacking = (actor: SR6Actor): boolean =>
    (storedAccessOf(actor).length > 0 || actor.statuses.has("tarpitted")) &&
    isAffectedByMatrixRound(matrixParticipantOf(actor));
  const hackers = actorsWith("hacking", "status.tarpitted").filter(
    (actor) => isPartOf(combat, actor) && isHacking(actor) && isDue(actor, "overwatch"),
  );
  // The Overwatch Score is the GM's secret, but a runner's convergence is public.
  const isPublic = (actor: SR6Actor): boolean =>
    actor.hasPlayerOwner && overwatchOf(actor) + overwatchPerRound(matrixParticipantOf(actor)) >= CONVERGENCE;
  await postActionOnActors(hackers, endMatrixRoundAction, isPublic);

  const hosts = worldActorsWith("alerted").filter(
    (actor) => actor.type === "host" && isEngaged(combat, actor) && isDue(actor, "ic"),
  );
  if (hosts.length > 0) await loadCompendiumLookup("ic");
  for (const host of hosts) {
    const ic = nextIc(matrixParticipantOf(host), compendiumLookup.ic ?? []);
    if (ic) await tryOrNotify(() => performUnlessDeleted(host, launchIcAction, { options: { ic }, visibility: "gm" }));
  }
  return hackers.length + hosts.length > 0;
}

/** Warns or converges after an Overwatch Score is typed in. A card that raises the score does both itself. */
export function onOverwatchTyped(actor: SR6Actor): void {
  const goal = `converge-${actor._stats.modifiedTime ?? 0}`;
  const total = overwatchOf(actor);
  const converge = async (): Promise<void> => {
    if (overwatchOf(actor) >= CONVERGENCE)
      await postActionOnActors([actor], convergenceAction, () => actor.hasPlayerOwner);
  };
  if (total >= CONVERGENCE) enqueue(() => onceAcrossTabs(goal, converge));
  else if (total >= OVERWATCH_WARNING)
    warn(phrase("SR6.Matrix.warning", { name: actor.name, total, limit: CONVERGENCE }));
}

/** Restores attributes lost to IC by the minute, once out of the host, and wears tar off by the round if no combat runs. */
function recoverFromIc(actor: SR6Actor, passed: (seconds: number) => number): AsyncTask[] {
  const isOutside = !actorAt(matrixDataOf(actor)?.inside);
  return conditionsOn(actor).flatMap((held) => {
    const { status, level = 1 } = held;
    const isLoss = isOutside && MATRIX_ATTRIBUTES.some((id) => status === `${id}Loss`);
    const isTar = status === "tarpitted" && !game.combats.some(({ started }) => started);
    const back = isLoss ? passed(SECONDS.minute) : isTar ? passed(SECONDS_A_ROUND) : 0;
    if (back <= 0) return [];
    return () => (level > back ? updateStatus(held, { level: level - back }) : removeHeldStatuses(actor, [held]));
  });
}

function finishReboots(actor: SR6Actor, now: number): AsyncTask[] {
  const due = actor.items.filter(
    ({ system }) => isPhysical(system) && system.matrix.state === "rebooting" && system.matrix.until <= now,
  );
  return due.map((item) => () => updateUnlessDeleted(item, { "system.matrix.state": "" }));
}

export function passMatrixTime(now: number, since: number): Promise<void> {
  const passed = (seconds: number): number => Math.floor(now / seconds) - Math.floor(since / seconds);
  const actors = actorsWith("timed", "status.tarpitted", ...MATRIX_ATTRIBUTES.map((id) => `status.${id}Loss` as const));
  const tasks = actors.flatMap((actor) => [...recoverFromIc(actor, passed), ...finishReboots(actor, now)]);
  return allOnceAcrossTabs(`matrix-${now}`, tasks);
}

function dropDeletedLinks(actor: SR6Actor): AsyncTask[] {
  const host = actorDataOf(actor, "ic")?.summoner;
  if (host && !actorAt(host)) return [() => deleteCreatedActor(actor)];
  const { links = [], inside = "", master = "" } = matrixDataOf(actor) ?? {};
  const left = links.length > 0 ? storedAccessOf(actor) : [];
  const update = {
    ...(JSON.stringify(left) !== JSON.stringify(links) && { "system.matrix.links": left }),
    ...(inside && !actorAt(inside) && { "system.matrix.inside": "" }),
    ...(master && !actorAt(master) && { "system.matrix.master": "" }),
  };
  return Object.keys(update).length > 0 ? [() => updateUnlessDeleted(actor, update)] : [];
}

/** Clears links to a network or a device that has been deleted. The rules ignore such links even before that. */
export function sweepMatrixLinks({ id }: { id: string | null }): void {
  const sweep = (): AsyncTask[] => actorsWith("hacking", "slaved", "summoned").flatMap(dropDeletedLinks);
  if (isActiveGM()) enqueueOnce("links", () => allOnceAcrossTabs(`links-${id ?? ""}`, sweep()));
}

/** A link-lock that Lockdown made holds only while that program runs. */
function lapsedLinkLocksOn(actor: SR6Actor): AppliedCondition[] {
  return conditionsOn(actor).filter(({ status, sustainer }) => {
    if (status !== "linkLocked" || !sustainer) return false;
    const locker = characterOf(actorAt(sustainer));
    return !locker?.modifiers.cause("lockdown") || statusLevel(locker, "rebooting");
  });
}

/** Each lock ends on a card, which tells its bearer and can be undone. */
async function endLapsedLinkLocks(actor: SR6Actor): Promise<void> {
  const visibility = actor.hasPlayerOwner ? "public" : "gm";
  for (const { effect, sustainer = "" } of lapsedLinkLocksOn(actor))
    await onceAcrossTabs(`unlock-${effect.id ?? ""}`, () =>
      performUnlessDeleted(actor, endLockdownAction(sustainer), { visibility }),
    );
}

export function sweepLinkLocks(): void {
  for (const actor of isWorldOpen() ? actorsWith("status.linkLocked").filter(isResponsibleFor) : [])
    if (lapsedLinkLocksOn(actor).length > 0) enqueue(() => endLapsedLinkLocks(actor));
}
