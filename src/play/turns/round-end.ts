// What the passing of turns, rounds and time does to statuses. The active GM's client sees to it.

import * as v from "valibot";
import { actorsAround, actorsDue, actorsWith } from "../../data/actors/actor-index";
import { conditionsOn, type Held } from "../../data/actors/statuses";
import type { Area } from "../../foundry/areas";
import { isDeleted } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { roundKey } from "../../rules/actions/action-economy";
import { conditionLabel, statuses, strongest, type Status } from "../../rules/character/statuses";
import { SECONDS_A_ROUND } from "../../rules/combat/affliction";
import { phrase } from "../../rules/core/text";
import { trimmedEdge } from "../../rules/edge/actions";
import { characterOf, purseOf } from "../actions/participants";
import { areasToRecount, clear, lingeringAnywhere, thinClouds } from "../combat/map-areas";
import { Afflictions } from "../combat/ongoing-damage";
import { RESET } from "../commit/manual-edits";
import { updateUnlessDeleted } from "../commit/races";
import { once } from "../commit/tab-lock";
import { endMatrixRound } from "../matrix/overwatch";
import { mapsOf, players } from "../secrets/on-stage";
import { amend, remove } from "../statuses/apply-statuses";
import { counterOf, recounted } from "../statuses/durations";
import { endDriversTurn } from "../vehicles/control-loss";
import { combatOf, fightAround, isIn, ownFight } from "./action-economy";
import { leftOverOn, noteLeft } from "./leftover-statuses";
import { RoundEnd } from "./round-end-log";

type Actor = Actor.Implementation;
type Combat = Combat.Implementation;

const LAST_ENDED = `flags.${SYSTEM_ID}.lastEnded`;

/** Those whose turn has been ended in the latest round. */
const TURNS_ENDED = `flags.${SYSTEM_ID}.turnsEnded`;
const TurnsEnded = v.object({ round: v.number(), ids: v.array(v.string()) });

function actorsIn(combat: Combat): Actor[] {
  return [...new Set(combat.combatants.contents.flatMap(({ actor }) => (actor && characterOf(actor) ? [actor] : [])))];
}

function timedActors(): Actor[] {
  return actorsWith("timed").filter((actor) => characterOf(actor));
}

/** Those who have such a status and are near a fight without being in its tracker. The fight may just have been deleted. */
function bystandersOf(combat: Combat, isWanted: (rule: Status, id: string) => unknown): Actor[] {
  const traits = Object.entries(statuses).flatMap(([id, rule]) =>
    isWanted(rule, id) ? [`status.${id}` as const] : [],
  );
  const combats = [...new Set([...game.combats, combat])];
  const fought = combats.flatMap(({ scene, combatants }) => [scene, ...combatants.map(({ token }) => token?.parent)]);
  return actorsAround(new Set([...mapsOf(players()), ...fought]), ...traits).filter(
    (actor) => characterOf(actor) && !isIn(combat, actor) && fightAround(actor, combats) === combat,
  );
}

function endingWithTurn(actor: Actor): Held[] {
  return conditionsOn(actor).filter(({ status }) => statuses[status]?.endsWith === "turn");
}

function ongoingOn(actor: Actor): Held[] {
  const isPaused = characterOf(actor)?.modifiers.cause("suspended") !== undefined;
  return isPaused ? [] : strongest(conditionsOn(actor)).filter(({ status }) => statuses[status]?.ongoing);
}

/** A poison fades whether or not its card has been rolled. */
async function suffer(actor: Actor, held: Held, afflictions: Afflictions): Promise<void> {
  const { status, level = 1, track } = held;
  afflictions.add(actor, { type: "ongoing", condition: { status, level, track } });
  if (statuses[status]?.ongoing === "fading")
    await (level > 1 ? amend(held, { level: level - 1 }) : remove(actor, [held]));
}

/** Call it in turn, once the next round has begun. */
export async function endRound(combat: Combat, round: number): Promise<void> {
  await once(`${roundKey(combat.id ?? "", round)}-end`, async () => {
    if (isDeleted(combat)) return;
    if (round > lastEndedIn(combat)) await updateUnlessDeleted(combat, { [LAST_ENDED]: round });
    const end = new RoundEnd(combat, round);
    // A round that ended with no GM here does not harm by what has come since, nor take the actions of a later round.
    const roundsAgo = combat.round - 1 - round;
    const isNewer = ({ since = -Infinity }: Held): boolean =>
      roundsAgo > 0 && since >= game.time.worldTime - roundsAgo * SECONDS_A_ROUND;
    const afflictions = new Afflictions();
    const bystanders = bystandersOf(
      combat,
      (rule, id) => rule.ongoing || rule.endsWith === "turn" || id === "nauseated",
    );
    // One who is in two trackers has the rounds of only one.
    const present = [...actorsIn(combat).filter((actor) => ownFight(actor) === combat), ...bystanders];
    for (const actor of new Set([...present, ...timedActors()])) {
      const suffers = present.includes(actor);
      for (const held of suffers ? ongoingOn(actor) : [])
        if (!isNewer(held) && end.isDue(actor, held.status + (held.cause ?? "")))
          await suffer(actor, held, afflictions);
      const isOver = (held: Held): boolean =>
        (held.lastRound ?? Infinity) <= round && counterOf(actor, held) === combat;
      end.noteExpired(actor, await afflictions.expire(actor, conditionsOn(actor).filter(isOver)));
      if (bystanders.includes(actor)) await remove(actor, endingWithTurn(actor));
      if (suffers && roundsAgo <= 0 && actor.statuses.has("nauseated") && end.isDue(actor, "nauseated"))
        afflictions.add(actor, { type: "nausea" });
    }
    await thinClouds(combat, round, afflictions, end.isDue);
    await afflictions.post(phrase("SR6.Upkeep.round", { round }));
    await endMatrixRound(combat, end.isDue);
    await end.store();
  });
}

function lastEndedIn(combat: Combat): number {
  return Number(foundry.utils.getProperty(combat, LAST_ENDED) ?? 0);
}

/** Ends each one's turn of a round, unless it has been ended before and taken back. Call it in turn. */
export async function endTurns(combat: Combat, round: number, combatants: Combatant.Implementation[]): Promise<void> {
  const key = roundKey(combat.id ?? "", round);
  const goal = `${key}-${combatants[0]?.id ?? ""}`;
  await once(goal, async () => {
    const stored = foundry.utils.getProperty(combat, TURNS_ENDED);
    const before = v.is(TurnsEnded, stored) && stored.round >= round ? stored : { round, ids: [] };
    const fresh = combatants.filter(({ id }) => before.round === round && !before.ids.includes(id ?? ""));
    if (isDeleted(combat) || fresh.length === 0) return;
    const ids = [...before.ids, ...fresh.map(({ id }) => id)];
    if (game.user.isGM) await updateUnlessDeleted(combat, { [TURNS_ENDED]: { round, ids } });
    for (const actor of new Set(fresh.flatMap(({ actor }) => (actor?.isOwner ? [actor] : [])))) {
      await remove(actor, endingWithTurn(actor));
      await endDriversTurn(actor, key, `${goal}-drive`);
    }
  });
}

/** Has what is counted in rounds follow the fight that is now around it, with the rounds that it has left. Call it in turn. */
export async function recountRounds(): Promise<void> {
  const onActors = (): { held: Held; ending: object }[] =>
    timedActors().flatMap((actor) =>
      conditionsOn(actor).flatMap((held) => {
        const ending = recounted(actor, held);
        return ending ? [{ held, ending }] : [];
      }),
    );
  const first = onActors()[0]?.held.effect ?? areasToRecount()[0]?.document;
  if (!first) return;
  await once(`recount-${first.uuid}`, async () => {
    for (const { held, ending } of onActors()) await amend(held, ending);
    for (const { document, update } of areasToRecount()) await updateUnlessDeleted(document, update);
  });
}

/**
 * Spare Edge goes, and so does every status that is counted in rounds or has no meaning outside a fight. One that was never
 * begun takes only what it was to count. Those who fight on in another keep all that is not this one's.
 */
export async function endFight(combat: Combat): Promise<void> {
  await once(`${combat.id ?? ""}-end`, async () => {
    const fighters = combat.started ? actorsIn(combat).filter((actor) => !combatOf(actor)?.started) : [];
    const near = combat.started ? bystandersOf(combat, ({ endsWith, earned }) => endsWith ?? !earned) : [];
    const actors = [...fighters, ...near.filter((actor) => !fightAround(actor)?.started)];
    const isLast = combat.started && !game.combats.some(({ started }) => started);
    const isCounted = (fight: string | undefined): boolean => fight === combat.id || (fight === "" && isLast);
    const afflictions = new Afflictions();
    for (const actor of new Set([...actors, ...timedActors()])) {
      const isOver = (held: Held): boolean =>
        isCounted(held.fight) ||
        (held.lastRound !== undefined && !counterOf(actor, held)) ||
        (actors.includes(actor) && !!statuses[held.status]?.endsWith);
      await afflictions.expire(actor, conditionsOn(actor).filter(isOver));
    }
    for (const actor of fighters) {
      const character = characterOf(purseOf(actor));
      const value = character && trimmedEdge(character);
      if (value !== null) await updateUnlessDeleted(purseOf(actor), { "system.edge.value": value }, { [RESET]: true });
    }
    await clear(lingeringAnywhere().filter(({ fight }) => isCounted(fight)));
    await afflictions.post(phrase("SR6.Upkeep.fight"));
    await noteLeft(phrase("SR6.Upkeep.remaining"), actors, ongoingOn);
    await noteLeft(phrase("SR6.Upkeep.leftOver"), actors, (actor) => leftOverOn(actor, combat));
  });
}

/** What a fight counts is left to the end of its rounds, unless the clock has leapt past it. Call it in turn. */
export async function passTime(now: number, passed: number): Promise<void> {
  const isOver = (counter: Combat | undefined, until = Infinity): boolean =>
    until <= now && (!counter?.started || passed > SECONDS_A_ROUND);
  const overOn = (actor: Actor): Held[] =>
    conditionsOn(actor).filter((held) => {
      const counter = counterOf(actor, held);
      return isOver(counter, held.until) || (held.lastRound !== undefined && !counter);
    });
  const areas = (): Area[] =>
    lingeringAnywhere().filter(({ fight = "", until }) => {
      const counter = game.combats.get(fight);
      return isOver(counter, until) || (fight !== "" && !counter);
    });
  const actors = [...new Set([...timedActors(), ...actorsDue(now)])].filter((actor) => overOn(actor).length > 0);
  if (actors.length + areas().length === 0) return;
  await once(`time-${now}`, async () => {
    await clear(areas());
    const afflictions = new Afflictions();
    for (const actor of actors) await afflictions.expire(actor, overOn(actor));
    await afflictions.post(phrase("SR6.Upkeep.time"));
  });
}

/** Sees to what came due while no GM was here. Call it in turn. */
export async function resumeFights(): Promise<void> {
  for (const combat of game.combats.contents) {
    // The end of any later round is heard of as it comes.
    const current = combat.round;
    for (let round = lastEndedIn(combat) + 1; round < current; round++) await endRound(combat, round);
  }
  await passTime(game.time.worldTime, 0);
}

/** Ends a status now, and brings on what follows it. */
export async function hasten(actor: Actor, held: Held): Promise<void> {
  const afflictions = new Afflictions();
  await afflictions.expire(actor, [held]);
  await afflictions.post(conditionLabel(held));
}

export async function testSurprise(actors: Actor[]): Promise<void> {
  const afflictions = new Afflictions();
  for (const actor of new Set(actors)) if (characterOf(actor)) afflictions.add(actor, { type: "surprise" });
  await afflictions.post(phrase("SR6.Test.surprise"));
}
