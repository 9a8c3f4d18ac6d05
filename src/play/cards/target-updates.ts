// Updates the target data that a card stores. Before a target rolls, steps record what has changed since the declaration.

import { isEqual, once, pick } from "es-toolkit";
import { elementalProtectionsOf } from "../../data/gear/assets";
import { actorAt } from "../../foundry/documents";
import { currentHouseRules } from "../../foundry/settings";
import { rolesWith } from "../../rules/actions/action";
import { whyCannotTarget, type Roles } from "../../rules/actions/roles";
import { victimsOf, type ElementalProtection } from "../../rules/combat/victim";
import { refreshVictim } from "../../rules/combat/victim-refresh";
import type { Text } from "../../rules/core/text";
import type { Declaration } from "../../rules/exchange/declaration";
import type { ElementalProtectionStep, TargetStep } from "../../rules/exchange/exchange";
import type { Step } from "../../rules/exchange/ruleset";
import { currentMatrixTarget } from "../../rules/matrix/target-update";
import { keysOf } from "../../rules/util/lists";
import { allActions } from "../actions/available-actions";
import { liveActors, mayActFor, participantOf } from "../actions/participants";
import type { CardState } from "./card-state";

/**
 * Steps for elemental protection that another card has used up or given back since. Protection that this card has used is
 * left as it is.
 */
function protectionUpdates({ exchange, report }: CardState): ElementalProtectionStep[] {
  const isUsedHere = ({ uuid, path }: ElementalProtection): boolean =>
    report.consequences.some(
      ({ change, ...one }) => one.uuid === uuid && change.type === "set" && change.path === `${path}ward.used`,
    );
  return [...(exchange?.isLive ? victimsOf(exchange.declaration).values() : [])].flatMap((victim) => {
    const actor = victim.id !== exchange?.declaration.actor.id && mayActFor(game.user, victim) && actorAt(victim.uuid);
    const { wards: known = [] } = victim;
    const wards = actor && !known.some(isUsedHere) ? elementalProtectionsOf(actor) : known;
    return JSON.stringify(wards) === JSON.stringify(known) ? [] : [{ type: "wards", party: victim.id, wards }];
  });
}

/** Matches the ids of the action's own targets. A vehicle's crew, and anyone whom the GM has added, have other ids. */
const AIMED_AT = /^(target|bystander)\d+$/;

/**
 * The action's rules for who can be a target. Undefined if the GM has waived a refusal, or the actor no longer has the
 * action.
 */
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
    const fresh =
      refreshVictim(declaration, target, now, currentHouseRules()) ?? currentMatrixTarget(target, now) ?? {};
    const changed = keysOf(fresh).filter((field) => !isEqual(asStored(fresh[field]), asStored(target[field])));
    return changed.length > 0 ? [{ type: "target", party: target.id, ...pick(fresh, changed) }] : [];
  });
}

/** A value without its undefined fields, as a message stores it. */
function asStored(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null));
}

export function targetUpdates(thread: CardState): Step[] {
  return [...figureUpdates(thread), ...protectionUpdates(thread)];
}
