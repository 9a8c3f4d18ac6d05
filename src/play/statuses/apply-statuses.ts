// Putting statuses on an actor, and taking them off.

import { maxBy, uniq } from "es-toolkit";
import { CONDITION_FLAG, conditionsOn, StoredCondition, type AppliedCondition } from "../../data/actors/statuses";
import { readTally } from "../../data/tallies";
import { effectSources } from "../../foundry/casts";
import { showIconData } from "../../foundry/compat";
import { localizeForAll } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { RECEIPTS_KEPT } from "../../rules/changes/tally";
import type { Condition } from "../../rules/character/condition";
import { conditionLabel, statuses } from "../../rules/character/statuses";
import { derivedId } from "../../rules/util/ids";
import { characterOf } from "../actions/participants";
import { CardState } from "../cards/card-state";
import { retryOnRace, unlessDeleted, updateUnlessDeleted } from "../commit/races";
import { readAt } from "../read-at";
import { secondsLeft, statusEndAfter } from "./durations";

/** The source data of effects that have been taken off, for undo to put back. */
export type RemovedEffects = ActiveEffect.Source[];

const COLLAPSES = ["unconscious", "dead", "brokenDown", "crashed"] as const;
const TOTAL_BLINDNESS = 3;

/** The bearer's next turn comes in this round or the next, also for one who is in no tracker. */
const ROUNDS_TO_NEXT_TURN = 2;

function toStoredCondition(actor: SR6Actor, { rounds, seconds, ...condition }: Condition): StoredCondition {
  const count = rounds ?? (statuses[condition.status]?.endsWith === "turn" ? ROUNDS_TO_NEXT_TURN : 0);
  if (count) return { ...condition, ...statusEndAfter(count, actor) };
  return seconds ? { ...condition, until: game.time.worldTime + seconds } : condition;
}

/** The name and status ids of a condition's effect. Only total blindness gets Foundry's `blind`, which blinds the token. */
function effectNameAndStatuses(condition: StoredCondition): { name: string; statuses: string[] } {
  const { status, level = 1 } = condition;
  const isBlind = status === "blinded" && level >= TOTAL_BLINDNESS;
  return { name: localizeForAll(conditionLabel(condition)), statuses: isBlind ? [status, "blind"] : [status] };
}

/** The option that flags a deletion as made by a card, which handles the side effects itself. */
const BY_CARD = "shadowrun6eCard";
const byCardOptions = (): object => ({ [BY_CARD]: true });

export function isDeletedByCard(options: object): boolean {
  return BY_CARD in options;
}

/** Removes statuses, and returns their data. Only the actor's own effects are removed: one from an item goes with the item. */
export async function removeHeldStatuses(
  actor: SR6Actor,
  held: AppliedCondition[],
  byCard = false,
): Promise<RemovedEffects> {
  const takeOff = async (): Promise<RemovedEffects> => {
    const effects = uniq(held.map(({ effect }) => effect)).filter(({ id }) => actor.effects.has(id ?? ""));
    const removed = effects.map((effect) => effect.toObject());
    const ids = effects.map(({ id }) => id ?? "");
    if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids, byCard ? byCardOptions() : {});
    return removed;
  };
  return held.length > 0 ? ((await retryOnRace(() => unlessDeleted(actor, takeOff))) ?? []) : [];
}

export function removeStatusesWhere(
  actor: SR6Actor,
  isWanted: (held: AppliedCondition) => boolean,
  byCard = false,
): Promise<RemovedEffects> {
  return removeHeldStatuses(actor, conditionsOn(actor).filter(isWanted), byCard);
}

export function endStatusesById(actor: SR6Actor, ...ids: string[]): Promise<RemovedEffects> {
  return removeStatusesWhere(actor, ({ status }) => ids.includes(status));
}

/** Finds a status in effects that carry several, as total blindness does. Foundry's toggle and its token HUD overlook those. */
export function compoundStatusesOn(actor: SR6Actor, id: string): AppliedCondition[] {
  const held = conditionsOn(actor).filter(({ status }) => status === id);
  return held.filter(({ effect }) => effect.parent === actor && effect.statuses.size > 1);
}

/** Whether two conditions are the same status from the same source. */
export function isSameCondition(one: StoredCondition, other: StoredCondition): boolean {
  // An attribute boost never replaces an earlier one, whose drain is still to come.
  if (one.status === "enspelled" && one.sequel) return false;
  return one.status === other.status && one.cause === other.cause && one.link === other.link;
}

/**
 * Puts a status on an actor, and returns the effects that it replaced. If the actor has it already, it gets the higher
 * rating and the longer duration; if that changes nothing, nothing is written.
 */
export async function applyStatus(
  actor: SR6Actor,
  given: Condition,
  _id: string,
  card?: string,
): Promise<RemovedEffects> {
  const rule = statuses[given.status];
  const begun = rule?.ongoing ? { ...given, since: game.time.worldTime } : given;
  const fresh = toStoredCondition(actor, given.link === "" ? { ...begun, link: card } : begun);
  const same = conditionsOn(actor).filter((held) => isSameCondition(held, fresh));
  const level = Math.max(...[fresh, ...same].map((one) => one.level ?? 1));
  const endOf = (one: StoredCondition): number => secondsLeft(actor, one);
  const { fight, lastRound, until } = maxBy([fresh, ...same], endOf);
  const condition = { ...fresh, level, fight, lastRound, until, card };
  const isCovered = same.some((one) => (one.level ?? 1) === level && endOf(one) === endOf(condition));
  const isNews = !isCovered || fresh.sequel !== undefined || fresh.modifiers !== undefined;
  if (!rule || !isNews || actor.effects.has(_id)) return [];

  const cancelled = await endStatusesById(actor, ...(rule.cancels ?? []));
  const replaced = await removeHeldStatuses(actor, same);
  const flags: object = { [SYSTEM_ID]: { condition } };
  const effect = { _id, img: rule.img, ...effectNameAndStatuses(condition), ...showIconData(), flags };
  await unlessDeleted(actor, () => actor.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }));
  return [...cancelled, ...replaced];
}

export async function deleteStatusEffect(actor: SR6Actor, id: string): Promise<void> {
  const effect = actor.effects.get(id);
  if (effect) await unlessDeleted(effect, () => effect.delete(byCardOptions()));
}

export async function updateStatus(applied: AppliedCondition, changes: Partial<StoredCondition>): Promise<void> {
  const { effect, ...held } = applied;
  const condition = { ...held, ...changes };
  await updateUnlessDeleted(effect, { ...effectNameAndStatuses(condition), [CONDITION_FLAG]: condition });
}

/** Keeps Unconscious, Dead, Broken Down and Crashed in step with the monitors. Those put on by hand are left alone. */
export async function syncCollapseStatuses(actor: SR6Actor): Promise<void> {
  for (const status of COLLAPSES) {
    const id = derivedId(status);
    await retryOnRace<unknown>(() =>
      characterOf(actor)?.collapse === status ? applyStatus(actor, { status }, id) : deleteStatusEffect(actor, id),
    );
  }
}

export function isOutOfAction({ statuses }: SR6Actor): boolean {
  return ["unconscious", "dead", "departed", "crashed"].some((status) => statuses.has(status));
}

/** Whether a card has been undone: its report says so, or its receipt is missing and cannot have expired. */
function isUndone(actor: SR6Actor, card: string): boolean {
  const state = CardState.of(game.messages.get(card));
  const { receipts } = readTally(actor, "marks");
  return !!state?.report.undone || (receipts.length < RECEIPTS_KEPT && !receipts.some((one) => one.card === card));
}

/** Restores effects from their stored data, unless their own card is undone or, with `onlyUnexpired`, their time is up. */
export async function restoreStatuses(actor: SR6Actor, removed: unknown, onlyUnexpired = false): Promise<void> {
  const isOver = (condition: StoredCondition): boolean => onlyUnexpired && secondsLeft(actor, condition) <= 0;
  const missing = effectSources(removed).filter((effect) => {
    const condition = readAt(StoredCondition, effect, CONDITION_FLAG);
    if (actor.effects.has(effect._id ?? "")) return false;
    return !condition || !(isOver(condition) || (condition.card && isUndone(actor, condition.card)));
  });
  if (missing.length > 0)
    await unlessDeleted(actor, () => actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true }));
}
