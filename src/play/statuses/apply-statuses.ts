// Putting statuses on an actor, and taking them off.

import { CONDITION_FLAG, conditionsOn, type AppliedCondition, type StoredCondition } from "../../data/actors/statuses";
import { showIconData } from "../../foundry/compat";
import { localizeForAll } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import type { Condition } from "../../rules/character/condition";
import { conditionLabel, statuses } from "../../rules/character/statuses";
import { derivedId } from "../../rules/util/ids";
import { characterOf } from "../actions/participants";
import { retryOnRace, unlessDeleted, updateUnlessDeleted } from "../commit/races";
import { secondsLeft, statusEndAfter } from "./durations";

type Actor = Actor.Implementation;

/** The source data of effects that have been taken off, for undo to put back. */
export type RemovedEffects = ActiveEffect.Source[];

const COLLAPSES = ["unconscious", "dead", "brokenDown", "crashed"] as const;
const TOTAL_BLINDNESS = 3;

/** The bearer's next turn comes in this round or the next, also for one who is in no tracker. */
const ROUNDS_TO_NEXT_TURN = 2;

function toStoredCondition(actor: Actor, { rounds, seconds, ...condition }: Condition): StoredCondition {
  const count = rounds ?? (statuses[condition.status]?.endsWith === "turn" ? ROUNDS_TO_NEXT_TURN : 0);
  if (count) return { ...condition, ...statusEndAfter(count, actor) };
  return seconds ? { ...condition, until: game.time.worldTime + seconds } : condition;
}

/**
 * The name and status ids of a condition's Active Effect. Foundry's own `blind` changes what a token sees, so only total
 * blindness gets it.
 */
function effectNameAndStatuses(condition: StoredCondition): { name: string; statuses: string[] } {
  const { status, level = 1 } = condition;
  const isBlind = status === "blinded" && level >= TOTAL_BLINDNESS;
  return { name: localizeForAll(conditionLabel(condition)), statuses: isBlind ? [status, "blind"] : [status] };
}

/** The option that flags a deletion as made by a card, which handles the side effects itself. */
const BY_CARD: object = { shadowrun6eCard: true };

export function isDeletedByCard(options: object): boolean {
  return "shadowrun6eCard" in options;
}

/**
 * Removes statuses, and returns their data. Only the actor's own effects can be removed; an effect from an item goes with
 * that item.
 */
export async function removeHeldStatuses(
  actor: Actor,
  held: AppliedCondition[],
  byCard = false,
): Promise<RemovedEffects> {
  const takeOff = async (): Promise<RemovedEffects> => {
    const effects = [...new Set(held.map(({ effect }) => effect))].filter(({ id }) => actor.effects.has(id ?? ""));
    const removed = effects.map((effect) => effect.toObject());
    const ids = effects.map(({ id }) => id ?? "");
    if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids, byCard ? { ...BY_CARD } : {});
    return removed;
  };
  return held.length > 0 ? ((await retryOnRace(() => unlessDeleted(actor, takeOff))) ?? []) : [];
}

export function removeStatusesWhere(
  actor: Actor,
  isWanted: (held: AppliedCondition) => boolean,
  byCard = false,
): Promise<RemovedEffects> {
  return removeHeldStatuses(actor, conditionsOn(actor).filter(isWanted), byCard);
}

export function endStatusesById(actor: Actor, ...ids: string[]): Promise<RemovedEffects> {
  return removeStatusesWhere(actor, ({ status }) => ids.includes(status));
}

/** Finds a status in effects that carry several, as total blindness does. Foundry's toggle and its token HUD overlook those. */
export function compoundStatusesOn(actor: Actor, id: string): AppliedCondition[] {
  return conditionsOn(actor).filter(
    ({ status, effect }) => status === id && effect.parent === actor && effect.statuses.size > 1,
  );
}

/**
 * Whether two conditions are the same status from the same source. An attribute boost never replaces an earlier one, whose
 * drain is still to come.
 */
export function isSameCondition(one: StoredCondition, other: StoredCondition): boolean {
  if (one.status === "enspelled" && one.sequel) return false;
  return one.status === other.status && one.cause === other.cause && one.link === other.link;
}

/**
 * Puts a status on an actor, and returns the effects that it replaced. If the actor has it already, it gets the higher
 * rating and the longer duration; if that changes nothing, nothing is written.
 */
export async function applyStatus(actor: Actor, given: Condition, _id: string, card?: string): Promise<RemovedEffects> {
  const rule = statuses[given.status];
  const begun = rule?.ongoing ? { ...given, since: game.time.worldTime } : given;
  const fresh = toStoredCondition(actor, given.link === "" ? { ...begun, link: card } : begun);
  const same = conditionsOn(actor).filter((held) => isSameCondition(held, fresh));
  const level = Math.max(...[fresh, ...same].map((one) => one.level ?? 1));
  const endOf = (one: StoredCondition): number => secondsLeft(actor, one);
  const { fight, lastRound, until } = [fresh, ...same].reduce((longest, one) =>
    endOf(one) > endOf(longest) ? one : longest,
  );
  const condition = { ...fresh, level, fight, lastRound, until, card };
  const isNews =
    fresh.sequel !== undefined ||
    fresh.modifiers !== undefined ||
    !same.some((one) => (one.level ?? 1) === level && endOf(one) === endOf(condition));
  if (!rule || !isNews || actor.effects.has(_id)) return [];

  const removed = [
    ...(await endStatusesById(actor, ...(rule.cancels ?? []))),
    ...(await removeHeldStatuses(actor, same)),
  ];
  const flags: object = { [SYSTEM_ID]: { condition } };
  const effect = { _id, img: rule.img, ...effectNameAndStatuses(condition), ...showIconData(), flags };
  await unlessDeleted(actor, () => actor.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }));
  return removed;
}

export async function deleteStatusEffect(actor: Actor, id: string): Promise<void> {
  const effect = actor.effects.get(id);
  if (effect) await unlessDeleted(effect, () => effect.delete({ ...BY_CARD }));
}

export async function updateStatus(
  { effect, ...held }: AppliedCondition,
  changes: Partial<StoredCondition>,
): Promise<void> {
  const condition = { ...held, ...changes };
  await updateUnlessDeleted(effect, { ...effectNameAndStatuses(condition), [CONDITION_FLAG]: condition });
}

/** Keeps Unconscious, Dead, Broken Down and Crashed in step with the monitors. The same statuses put on by hand are left alone. */
export async function syncCollapseStatuses(actor: Actor): Promise<void> {
  for (const status of COLLAPSES) {
    const id = derivedId(status);
    await retryOnRace<unknown>(() =>
      characterOf(actor)?.collapse === status ? applyStatus(actor, { status }, id) : deleteStatusEffect(actor, id),
    );
  }
}

export function isOutOfAction({ statuses }: Actor): boolean {
  return ["unconscious", "dead", "departed", "crashed"].some((status) => statuses.has(status));
}
