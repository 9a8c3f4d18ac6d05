// Updates the target data that a card stores. Before a target rolls, steps record what has changed since the declaration.

import { isEqual, once, pick } from "es-toolkit";
import { actorAt } from "../../foundry/documents";
import { rolesWith, type Participant } from "../../rules/actions/action";
import { whyCannotTarget, type Roles } from "../../rules/actions/roles";
import type { Text } from "../../rules/core/text";
import type { Declaration, Target } from "../../rules/exchange/declaration";
import type { TargetStep, TargetUpdate } from "../../rules/exchange/exchange";
import type { Step } from "../../rules/exchange/ruleset";
import { keysOf } from "../../rules/util/lists";
import { allActions } from "../actions/available-actions";
import { liveActors } from "../actions/live-actors";
import { mayActFor, participantOf } from "../actions/participants";
import { firstOf } from "../actors/actor-extensions";
import type { CardState } from "./card-state";

interface TargetUpdater {
  /** A target's stored data as it would be now. Undefined if the data is not this subsystem's. */
  refresh(declaration: Declaration, target: Target, now: Participant): TargetUpdate | undefined;
  /** Any further steps that bring a card up to date. */
  steps?(state: CardState): Step[];
}

const updaters: TargetUpdater[] = [];

export function registerTargetUpdater(updater: TargetUpdater): void {
  updaters.push(updater);
}

/** Matches the ids of the action's own targets. A vehicle's crew, and anyone whom the GM has added, have other ids. */
const AIMED_AT = /^(target|bystander)\d+$/;

/** The action's rules for who can be a target. Undefined if the GM has waived a refusal, or the actor has lost the action. */
function rolesOn({ actor, action: id, options, refusals }: Declaration): Roles | undefined {
  const action = refusals.length === 0 && allActions(actorAt(actor.uuid)).find((one) => one.id === id);
  return action ? rolesWith(action, options) : undefined;
}

/** Steps that update the numbers of targets who have yet to roll, and whom the card has not hurt. */
function figureUpdates({ exchange, report }: CardState): (TargetStep | (Step & { why: Text }))[] {
  if (!exchange) return [];
  const { declaration } = exchange;
  const waiting = new Set(report.prompts.map(({ party }) => party));
  for (const { party } of report.rows) waiting.delete(party);
  const hurt = new Set(report.consequences.flatMap(({ uuid, change }) => (change.type === "damage" ? [uuid] : [])));
  const roles = once(() => rolesOn(declaration));
  const lead = { ...declaration.actor, character: liveActors.characterOf(declaration.actor) };
  return declaration.targets.flatMap((target): ReturnType<typeof figureUpdates> => {
    const isOpen = waiting.has(target.id) && !hurt.has(target.uuid) && mayActFor(game.user, target);
    const actor = isOpen ? actorAt(target.uuid) : null;
    if (!actor || exchange.isGone(target)) return [];
    const now = participantOf(target.id, actor, { round: declaration.round });
    const own = AIMED_AT.test(target.id) && roles();
    const why = own && whyCannotTarget(own, lead, { ...now, name: target.name, inscrutable: !actor.hasPlayerOwner });
    if (why) return [{ type: "gone", party: target.id, why }];
    const fresh = firstOf(updaters, (one) => one.refresh(declaration, target, now)) ?? {};
    const changed = keysOf(fresh).filter((field) => !isEqual(asStored(fresh[field]), asStored(target[field])));
    return changed.length > 0 ? [{ type: "target", party: target.id, ...pick(fresh, changed) }] : [];
  });
}

/** A value without its undefined fields, as a message stores it. */
function asStored(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null));
}

export function targetUpdates(state: CardState): Step[] {
  return [...figureUpdates(state), ...updaters.flatMap((one) => one.steps?.(state) ?? [])];
}
