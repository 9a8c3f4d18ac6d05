// Putting statuses on an actor, and taking them off.

import * as v from "valibot";
import { CONDITION_FLAG, conditionsOn, StoredCondition, type Held } from "../data/conditions";
import { updatePaths } from "../foundry/casts";
import { shownOnToken } from "../foundry/compat";
import { derivedId } from "../foundry/documents";
import { localize } from "../foundry/localize";
import { SYSTEM_ID } from "../foundry/system";
import type { Condition } from "../rules/character/condition";
import { conditionLabel, statuses } from "../rules/character/statuses";
import { SECONDS_A_ROUND } from "../rules/combat/affliction";
import { combatOf } from "./fight";
import { characterOf } from "./participants";
import { Thread } from "./thread";

type Actor = Actor.Implementation;

/** The source data of effects that have been taken off, for undo to put back. */
export type Removed = ActiveEffect.Source[];

const COLLAPSES = ["unconscious", "dead"] as const;
const TOTAL_BLINDNESS = 3;

/** Rounds are counted by the fight, or by the clock when there is none. */
function stored(actor: Actor, { rounds, seconds, ...condition }: Condition): StoredCondition {
  const combat = rounds === undefined ? undefined : combatOf(actor);
  if (combat && rounds) return { ...condition, lastRound: Math.max(1, combat.round) + rounds - 1 };
  const lasts = seconds ?? (rounds && rounds * SECONDS_A_ROUND);
  return lasts ? { ...condition, until: game.time.worldTime + lasts } : condition;
}

/** Foundry's own `blind` changes what a token sees, so only total blindness takes it. */
function looksOf(condition: StoredCondition): { name: string; statuses: string[] } {
  const { status, level = 1 } = condition;
  const isBlind = status === "blinded" && level >= TOTAL_BLINDNESS;
  return { name: localize(conditionLabel(condition)), statuses: isBlind ? [status, "blind"] : [status] };
}

/** Only an effect of the actor's own can be taken off; one from an item goes with that item. */
export async function remove(actor: Actor, held: Held[]): Promise<Removed> {
  const effects = [...new Set(held.map(({ effect }) => effect))].filter(({ id }) => actor.effects.has(id ?? ""));
  const removed = effects.map((effect) => effect.toObject());
  if (effects.length > 0)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      effects.map(({ id }) => id ?? ""),
    );
  return removed;
}

export function end(actor: Actor, ...ids: string[]): Promise<Removed> {
  return remove(
    actor,
    conditionsOn(actor).filter(({ status }) => ids.includes(status)),
  );
}

/** Whether a status that a card took off would still hold: its time is not up, and its own card is not undone. */
function wouldHold(actor: Actor, effect: ActiveEffect.Source): boolean {
  const condition = foundry.utils.getProperty(effect, CONDITION_FLAG);
  if (!v.is(StoredCondition, condition)) return true;
  const { card = "", lastRound, until = Infinity } = condition;
  const isCurrent =
    lastRound === undefined ? until > game.time.worldTime : lastRound >= (combatOf(actor)?.round ?? Infinity);
  return isCurrent && Thread.of(game.messages.get(card))?.report.undone !== true;
}

export async function restore(actor: Actor, removed: Removed): Promise<void> {
  const missing = removed.filter((effect) => !actor.effects.has(effect._id ?? "") && wouldHold(actor, effect));
  if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true });
}

function endOf({ lastRound, until }: StoredCondition): number {
  return lastRound ?? until ?? Infinity;
}

/** A status that they have already is replaced by one with the higher rating and the longer duration, if that is news. */
export async function impose(actor: Actor, given: Condition, _id: string, card?: string): Promise<Removed> {
  const rule = statuses[given.status];
  const fresh = stored(actor, given);
  const same = conditionsOn(actor).filter(({ status, cause }) => status === fresh.status && cause === fresh.cause);
  const level = Math.max(...[fresh, ...same].map((one) => one.level ?? 1));
  const { lastRound, until } = [fresh, ...same].reduce((longest, one) => (endOf(one) > endOf(longest) ? one : longest));
  const condition = { ...fresh, level, lastRound, until, card };
  const isNews =
    fresh.sequel !== undefined || !same.some((one) => (one.level ?? 1) === level && endOf(one) === endOf(condition));
  if (!rule || !isNews || actor.effects.has(_id)) return [];

  const removed = [...(await end(actor, ...(rule.cancels ?? []))), ...(await remove(actor, same))];
  const flags: object = { [SYSTEM_ID]: { condition } };
  await actor.createEmbeddedDocuments(
    "ActiveEffect",
    [{ _id, img: rule.img, ...looksOf(condition), ...shownOnToken(), flags }],
    { keepId: true },
  );
  return removed;
}

export async function lift(actor: Actor, id: string): Promise<void> {
  await actor.effects.get(id)?.delete();
}

export async function amend({ effect, ...held }: Held, changes: Pick<Condition, "level" | "track">): Promise<void> {
  const condition = { ...held, ...changes };
  await updatePaths(effect, { ...looksOf(condition), [CONDITION_FLAG]: condition });
}

/** Keeps Unconscious and Dead in step with the monitors. The same statuses put on by hand are left alone. */
export async function followMonitors(actor: Actor): Promise<void> {
  for (const status of COLLAPSES) {
    const id = derivedId(status);
    await (characterOf(actor)?.collapse === status ? impose(actor, { status }, id) : lift(actor, id));
  }
}
