// Expires preparations, astral projection and spirits as world time passes. Runs on the active GM's client.

import { actorsWith, worldActorsWith } from "../../data/actors/actor-index";
import { actorDataOf } from "../../data/actors/models";
import { conditionsOn } from "../../data/actors/statuses";
import { itemsOfType } from "../../data/items/models";
import { sustainedBy } from "../../data/magic/magic-state";
import { projectionEssenceLoss } from "../../rules/magic/astral";
import { spiritDepartAction } from "../../rules/magic/spirits/spirit-services";
import { derivedId } from "../../rules/util/ids";
import { characterOf } from "../actions/participants";
import { performUnlessDeleted } from "../actions/perform";
import { deleteCreatedActor, expiredSummons } from "../actors/create-actor";
import { deleteUnlessDeleted } from "../commit/races";
import { allOnceAcrossTabs, onceAcrossTabs, type AsyncTask } from "../commit/tab-lock";
import { isOnStage } from "../secrets/on-stage";
import { applyStatus, removeHeldStatuses } from "../statuses/apply-statuses";
import { combatAround } from "../turns/combats";

function deleteSpoiledPreparations(actor: SR6Actor): AsyncTask[] {
  const spoiled = itemsOfType(actor, "preparation").filter(({ preparation }) => preparation.potency < 1);
  // An unlinked token's preparation may already have been deleted along with its base actor's.
  return spoiled.map((system) => () => deleteUnlessDeleted(system.parent));
}

/** Updates the Essence that a projecting magician has lost. One who is still projecting at Essence 0 dies. */
function updateAstralFading(actor: SR6Actor, now: number): AsyncTask[] {
  const conditions = conditionsOn(actor);
  const [projecting, held] = ["projecting", "fading"].map((id) => conditions.find(({ status }) => status === id));
  const change = projectionEssenceLoss(now, projecting, held);
  const work: AsyncTask = async () => {
    await removeHeldStatuses(actor, held ? [held] : []);
    if (change?.level) await applyStatus(actor, { status: "fading", ...change }, derivedId("fading"));
    if (projecting && characterOf(actor)?.essence.total === 0)
      await applyStatus(actor, { status: "dead" }, derivedId("faded"));
  };
  return change ? [work] : [];
}

/** Whether a spirit has finished its last service: it owes none, is in no fight and sustains nothing. */
function hasServed(actor: SR6Actor): boolean {
  const system = actorDataOf(actor, "spirit");
  if (!system || system.services > 0 || system.minion || system.hasLeft) return false;
  return !combatAround(actor)?.started && sustainedBy(actor).length === 0;
}

/** Dismisses each spirit that has finished its services, on a card that can be undone. Call it inside `runInQueue`. */
export async function releaseSpirits(): Promise<void> {
  for (const spirit of worldActorsWith("summoned").filter(hasServed)) {
    const visibility = isOnStage(spirit) ? "public" : "gm";
    const goal = `served-${spirit.id ?? ""}-${spirit._stats.modifiedTime ?? 0}-${game.time.worldTime}`;
    await onceAcrossTabs(goal, async () => {
      if (hasServed(spirit)) await performUnlessDeleted(spirit, spiritDepartAction, { visibility });
    });
  }
}

export async function expireMagic(now: number): Promise<void> {
  const everyone = actorsWith("timed", "status.projecting", "status.fading").filter((actor) => characterOf(actor));
  await allOnceAcrossTabs(`magic-${now}`, [
    ...everyone.flatMap((actor) => [...deleteSpoiledPreparations(actor), ...updateAstralFading(actor, now)]),
    ...expiredSummons(now).map((spirit) => () => deleteCreatedActor(spirit)),
  ]);
}
