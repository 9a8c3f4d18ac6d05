// A card keeps what it needs to know of its targets. Before one of them rolls, it is told what has changed since it was declared.

import { isEqual, once, pick } from "es-toolkit";
import { wardsOf } from "../../data/gear/assets";
import { actorAt } from "../../foundry/documents";
import { currentHouseRules } from "../../foundry/settings";
import { rolesWith } from "../../rules/actions/action";
import { whyNotTo, type Roles } from "../../rules/actions/roles";
import { victimsOf, type Ward } from "../../rules/combat/victim";
import { victimNow } from "../../rules/combat/victim-refresh";
import type { Text } from "../../rules/core/text";
import type { Declaration } from "../../rules/exchange/declaration";
import type { TargetStep, WardsStep } from "../../rules/exchange/exchange";
import type { Step } from "../../rules/exchange/ruleset";
import { markNow } from "../../rules/matrix/target-update";
import { keysOf } from "../../rules/util/lists";
import { allActions } from "../actions/available-actions";
import { mayActFor, participant, present } from "../actions/participants";
import type { Thread } from "./card-state";

/** Armor that another card has used up since, or given back. What this one has used stays its own. */
function wardUpdates({ exchange, report }: Thread): WardsStep[] {
  const isUsedHere = ({ uuid, path }: Ward): boolean =>
    report.consequences.some(
      ({ change, ...one }) => one.uuid === uuid && change.type === "set" && change.path === `${path}ward.used`,
    );
  return [...(exchange?.isLive ? victimsOf(exchange.declaration).values() : [])].flatMap((victim) => {
    const actor = victim.id !== exchange?.declaration.actor.id && mayActFor(game.user, victim) && actorAt(victim.uuid);
    const { wards: known = [] } = victim;
    const wards = actor && !known.some(isUsedHere) ? wardsOf(actor) : known;
    return JSON.stringify(wards) === JSON.stringify(known) ? [] : [{ type: "wards", party: victim.id, wards }];
  });
}

/** The ids of those whom the action itself is done to. A vehicle's crew, and anyone whom the GM has added, have others. */
const AIMED_AT = /^(target|bystander)\d+$/;

/** Undefined where the GM has waived a refusal, or the action is no longer to be had. */
function rolesOn({ actor, action: id, options, refusals }: Declaration): Roles | undefined {
  const action = refusals.length === 0 && allActions(actorAt(actor.uuid)).find((one) => one.id === id);
  return action ? rolesWith(action, options) : undefined;
}

/** The figures of those who have yet to roll, and whom the card has not hurt. */
function figureUpdates({ exchange, report }: Thread): (TargetStep | (Step & { why: Text }))[] {
  if (!exchange) return [];
  const { declaration } = exchange;
  const waiting = new Set(report.prompts.map(({ party }) => party));
  for (const { party } of report.rows) waiting.delete(party);
  const hurt = new Set(report.consequences.flatMap(({ uuid, change }) => (change.type === "damage" ? [uuid] : [])));
  const roles = once(() => rolesOn(declaration));
  const lead = { ...declaration.actor, character: present.characterOf(declaration.actor) };
  return declaration.targets.flatMap((target): ReturnType<typeof figureUpdates> => {
    const isOpen = waiting.has(target.id) && !hurt.has(target.uuid) && mayActFor(game.user, target);
    const actor = isOpen ? actorAt(target.uuid) : null;
    if (!actor || exchange.isGone(target)) return [];
    const now = participant(target.id, actor, { round: declaration.round });
    const own = AIMED_AT.test(target.id) && roles();
    const why = own && whyNotTo(own, lead, { ...now, name: target.name, inscrutable: !actor.hasPlayerOwner });
    if (why) return [{ type: "gone", party: target.id, why }];
    const fresh = victimNow(declaration, target, now, currentHouseRules()) ?? markNow(target, now) ?? {};
    const changed = keysOf(fresh).filter((field) => !isEqual(asStored(fresh[field]), asStored(target[field])));
    return changed.length > 0 ? [{ type: "target", party: target.id, ...pick(fresh, changed) }] : [];
  });
}

/** Without its undefined fields, as a message stores it. */
function asStored(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null));
}

export function targetUpdates(thread: Thread): Step[] {
  return [...figureUpdates(thread), ...wardUpdates(thread)];
}
