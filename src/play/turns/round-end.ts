// Applies and expires statuses as turns, rounds and time pass. Runs on the active GM's client.

import { uniq } from "es-toolkit";
import * as v from "valibot";
import { actorsAround, actorsWith, actorsWithExpiredStatus } from "../../data/actors/actor-index";
import { conditionsOn, type AppliedCondition } from "../../data/actors/statuses";
import type { Area } from "../../foundry/areas";
import { isDeleted } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { roundKey } from "../../rules/actions/action-economy";
import { conditionLabel, statuses, strongestConditions, type Status } from "../../rules/character/statuses";
import { SECONDS_A_ROUND } from "../../rules/core/clock";
import { phrase } from "../../rules/core/text";
import { trimmedEdge } from "../../rules/edge/actions";
import { characterOf, edgeOwnerActorOf } from "../actions/participants";
import { RESET_OPTION } from "../commit/manual-edits";
import { updateUnlessDeleted } from "../commit/races";
import { onceAcrossTabs } from "../commit/tab-lock";
import { emitInTurn } from "../events";
import { readAt } from "../read-at";
import { players, scenesViewedBy } from "../secrets/on-stage";
import { removeHeldStatuses, removeStatusesWhere, updateStatus } from "../statuses/apply-statuses";
import { combatCountingRounds, statusEndInCurrentCombat } from "../statuses/durations";
import { allMapAreas, areasToRecount, deleteMapAreas } from "../statuses/map-areas";
import { PendingAfflictions } from "../statuses/ongoing-damage";
import { combatAround, combatOf, isInCombat, ownCombatOf } from "./combats";
import { leftoverStatusesOn, postLeftoverStatuses } from "./leftover-statuses";
import { RoundEndLog } from "./round-end-log";

const LAST_ENDED = `flags.${SYSTEM_ID}.lastEnded`;

/** The flag with the combatants whose turn has been ended in the latest round. */
const TURNS_ENDED = `flags.${SYSTEM_ID}.turnsEnded`;
const TurnsEnded = v.object({ round: v.number(), ids: v.array(v.string()) });

const lastEndedIn = (combat: SR6Combat): number => Number(foundry.utils.getProperty(combat, LAST_ENDED) ?? 0);

function actorsIn(combat: SR6Combat): SR6Actor[] {
  return uniq(combat.combatants.contents.flatMap(({ actor }) => (actor && characterOf(actor) ? [actor] : [])));
}

function timedActors(): SR6Actor[] {
  return actorsWith("timed").filter((actor) => characterOf(actor));
}

/** The actors with a wanted status who are near a combat but not in its tracker. The combat may just have been deleted. */
function bystandersOf(combat: SR6Combat, isWanted: (rule: Status, id: string) => unknown): SR6Actor[] {
  const wanted = Object.entries(statuses).filter(([id, rule]) => isWanted(rule, id));
  const traits = wanted.map(([id]) => `status.${id}` as const);
  const combats = uniq([...game.combats, combat]);
  const fought = combats.flatMap(({ scene, combatants }) => [scene, ...combatants.map(({ token }) => token?.parent)]);
  return actorsAround(new Set([...scenesViewedBy(players()), ...fought]), ...traits).filter(
    (actor) => characterOf(actor) && !isInCombat(combat, actor) && combatAround(actor, combats) === combat,
  );
}

const endsWithTurn = ({ status }: AppliedCondition): boolean => statuses[status]?.endsWith === "turn";

function ongoingOn(actor: SR6Actor): AppliedCondition[] {
  const isPaused = characterOf(actor)?.modifiers.cause("suspended") !== undefined;
  return isPaused ? [] : strongestConditions(conditionsOn(actor)).filter(({ status }) => statuses[status]?.ongoing);
}

/** Adds a status's ongoing damage to the afflictions. A poison fades whether or not its card is rolled. */
async function addOngoingDamage(
  actor: SR6Actor,
  held: AppliedCondition,
  afflictions: PendingAfflictions,
): Promise<void> {
  const { status, level = 1, track } = held;
  afflictions.add(actor, { type: "ongoing", condition: { status, level, track } });
  if (statuses[status]?.ongoing === "fading")
    await (level > 1 ? updateStatus(held, { level: level - 1 }) : removeHeldStatuses(actor, [held]));
}

const actsAtRoundEnd = (rule: Status, id: string): unknown =>
  rule.ongoing || rule.endsWith === "turn" || id === "nauseated";

/** Applies a round's end: ongoing damage, expiry and what subsystems add. Call it inside `runInQueue`, in the next round. */
export async function endCombatRound(combat: SR6Combat, round: number): Promise<void> {
  await onceAcrossTabs(`${roundKey(combat.id ?? "", round)}-end`, async () => {
    if (isDeleted(combat)) return;
    if (round > lastEndedIn(combat)) await updateUnlessDeleted(combat, { [LAST_ENDED]: round });
    const end = new RoundEndLog(combat, round);
    // When catching up on a round that ended with no GM connected, newer statuses do no damage, and no actions are taken
    // from a later round.
    const roundsAgo = combat.round - 1 - round;
    const isNewer = ({ since = -Infinity }: AppliedCondition): boolean =>
      roundsAgo > 0 && since >= game.time.worldTime - roundsAgo * SECONDS_A_ROUND;
    const afflictions = new PendingAfflictions();
    const bystanders = bystandersOf(combat, actsAtRoundEnd);
    // An actor in two trackers follows the rounds of only one.
    const present = [...actorsIn(combat).filter((actor) => ownCombatOf(actor) === combat), ...bystanders];
    for (const actor of new Set([...present, ...timedActors()])) {
      const suffers = present.includes(actor);
      for (const held of suffers ? ongoingOn(actor) : [])
        if (!isNewer(held) && end.isDue(actor, held.status + (held.cause ?? "")))
          await addOngoingDamage(actor, held, afflictions);
      const isOver = (held: AppliedCondition): boolean =>
        (held.lastRound ?? Infinity) <= round && combatCountingRounds(actor, held) === combat;
      end.noteExpired(actor, await afflictions.expire(actor, conditionsOn(actor).filter(isOver)));
      if (bystanders.includes(actor)) await removeStatusesWhere(actor, endsWithTurn);
      if (suffers && roundsAgo <= 0 && actor.statuses.has("nauseated") && end.isDue(actor, "nauseated"))
        afflictions.add(actor, { type: "nausea" });
    }
    await emitInTurn("roundEnding", combat, round, end.isDue, (actor, one) => afflictions.add(actor, one));
    await afflictions.post(phrase("SR6.Upkeep.round", { round }));
    await emitInTurn("roundEnded", combat, end.isDue);
    await end.store();
  });
}

/** Ends these combatants' turns, except those ended in this round before the GM stepped back. Call it inside `runInQueue`. */
export async function endTurns(combat: SR6Combat, round: number, combatants: SR6Combatant[]): Promise<void> {
  const key = roundKey(combat.id ?? "", round);
  const goal = `${key}-${combatants[0]?.id ?? ""}`;
  await onceAcrossTabs(goal, async () => {
    const stored = readAt(TurnsEnded, combat, TURNS_ENDED);
    const before = stored && stored.round >= round ? stored : { round, ids: [] };
    const fresh = combatants.filter(({ id }) => before.round === round && !before.ids.includes(id ?? ""));
    if (isDeleted(combat) || fresh.length === 0) return;
    const ids = [...before.ids, ...fresh.map(({ id }) => id)];
    if (game.user.isGM) await updateUnlessDeleted(combat, { [TURNS_ENDED]: { round, ids } });
    for (const actor of new Set(fresh.flatMap(({ actor }) => (actor?.isOwner ? [actor] : [])))) {
      await removeStatusesWhere(actor, endsWithTurn);
      await emitInTurn("turnEnded", actor, key, goal);
    }
  });
}

/** Hands statuses and areas to the combat around them, with the rounds that they have left. Call it inside `runInQueue`. */
export async function recountRounds(): Promise<void> {
  const onActors = (): { held: AppliedCondition; ending: object }[] =>
    timedActors().flatMap((actor) =>
      conditionsOn(actor).flatMap((held) => {
        const ending = statusEndInCurrentCombat(actor, held);
        return ending ? [{ held, ending }] : [];
      }),
    );
  const first = onActors()[0]?.held.effect ?? areasToRecount()[0]?.document;
  if (!first) return;
  await onceAcrossTabs(`recount-${first.uuid}`, async () => {
    for (const { held, ending } of onActors()) await updateStatus(held, ending);
    for (const { document, update } of areasToRecount()) await updateUnlessDeleted(document, update);
  });
}

/**
 * Removes spare Edge after a combat, and every status that is counted in rounds or has no meaning outside combat. A combat
 * that never started removes only the statuses whose rounds it was to count. Actors still in another combat keep all that is
 * not this one's.
 */
export async function cleanUpAfterCombat(combat: SR6Combat): Promise<void> {
  await onceAcrossTabs(`${combat.id ?? ""}-end`, async () => {
    const fighters = combat.started ? actorsIn(combat).filter((actor) => !combatOf(actor)?.started) : [];
    const near = combat.started ? bystandersOf(combat, ({ endsWith, earned }) => endsWith ?? !earned) : [];
    const actors = [...fighters, ...near.filter((actor) => !combatAround(actor)?.started)];
    const isLast = combat.started && !game.combats.some(({ started }) => started);
    const isCounted = (fight: string | undefined): boolean => fight === combat.id || (fight === "" && isLast);
    const afflictions = new PendingAfflictions();
    for (const actor of new Set([...actors, ...timedActors()])) {
      const isOver = (held: AppliedCondition): boolean =>
        isCounted(held.fight) ||
        (held.lastRound !== undefined && !combatCountingRounds(actor, held)) ||
        (actors.includes(actor) && !!statuses[held.status]?.endsWith);
      await afflictions.expire(actor, conditionsOn(actor).filter(isOver));
    }
    for (const owner of fighters.map(edgeOwnerActorOf)) {
      const character = characterOf(owner);
      const value = character && trimmedEdge(character);
      if (value !== null) await updateUnlessDeleted(owner, { "system.edge.value": value }, { [RESET_OPTION]: true });
    }
    await deleteMapAreas(allMapAreas().filter(({ fight }) => isCounted(fight)));
    await afflictions.post(phrase("SR6.Upkeep.fight"));
    await postLeftoverStatuses(phrase("SR6.Upkeep.remaining"), actors, ongoingOn);
    await postLeftoverStatuses(phrase("SR6.Upkeep.leftOver"), actors, (actor) => leftoverStatusesOn(actor, combat));
  });
}

/**
 * Expires statuses and areas by world time. Those that a running combat counts are left to its rounds, unless the clock has
 * jumped past their end. Call it inside `runInQueue`.
 */
export async function passTime(now: number, passed: number): Promise<void> {
  const isOver = (counter: SR6Combat | undefined, needsCombat: boolean, until = Infinity): boolean =>
    (needsCombat && !counter) || (until <= now && (!counter?.started || passed > SECONDS_A_ROUND));
  const overOn = (actor: SR6Actor): AppliedCondition[] =>
    conditionsOn(actor).filter((one) =>
      isOver(combatCountingRounds(actor, one), one.lastRound !== undefined, one.until),
    );
  const areas = (): Area[] =>
    allMapAreas().filter(({ fight = "", until }) => isOver(game.combats.get(fight), fight !== "", until));
  const actors = uniq([...timedActors(), ...actorsWithExpiredStatus(now)]).filter((actor) => overOn(actor).length > 0);
  if (actors.length + areas().length === 0) return;
  await onceAcrossTabs(`time-${now}`, async () => {
    await deleteMapAreas(areas());
    const afflictions = new PendingAfflictions();
    for (const actor of actors) await afflictions.expire(actor, overOn(actor));
    await afflictions.post(phrase("SR6.Upkeep.time"));
  });
}

/** Handles the round ends and the time that passed while no GM was connected. Call it inside `runInQueue`. */
export async function catchUpCombats(): Promise<void> {
  for (const combat of game.combats.contents) {
    // Later rounds are handled as their updates arrive.
    const current = combat.round;
    for (let round = lastEndedIn(combat) + 1; round < current; round++) await endCombatRound(combat, round);
  }
  await passTime(game.time.worldTime, 0);
}

/** Ends a status now, and brings on what follows it. */
export async function expireStatusNow(actor: SR6Actor, held: AppliedCondition): Promise<void> {
  const afflictions = new PendingAfflictions();
  await afflictions.expire(actor, [held]);
  await afflictions.post(conditionLabel(held));
}

export async function testSurprise(actors: SR6Actor[]): Promise<void> {
  const afflictions = new PendingAfflictions();
  for (const actor of new Set(actors)) if (characterOf(actor)) afflictions.add(actor, { type: "surprise" });
  await afflictions.post(phrase("SR6.Test.surprise"));
}
