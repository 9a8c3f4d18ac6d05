// The buttons of an actor's statuses and stress. They load on first use.

import { conditionsOn, type AppliedCondition } from "../../../data/actors/statuses";
import { characterOf } from "../../../play/actions/participants";
import { runInQueue } from "../../../play/commit/queue";
import { isSameCondition, removeHeldStatuses, updateStatus } from "../../../play/statuses/apply-statuses";
import { expireStatusNow } from "../../../play/turns/round-end";
import { isWithin, LIMITS } from "../../../rules/core/limits";
import type { ButtonWork } from "../../common/dom";
import type { OpenActorSheet } from "./registry";
import { highestLevelOf } from "./status-view";

function statusOfButton(actor: SR6Actor, { effect, status }: DOMStringMap): AppliedCondition | undefined {
  return conditionsOn(actor).find((held) => held.effect.id === effect && held.status === status);
}

export const STATUS_CLICKS = {
  stepStress: ({ document: actor }, { step }) =>
    runInQueue(async () => {
      const stress = (characterOf(actor)?.stress ?? 0) + Number(step);
      if (isWithin(LIMITS.rating, stress)) await actor.update({ system: { stress } });
    }),

  endStatus({ document: actor }, data) {
    const held = statusOfButton(actor, data);
    const same = held && conditionsOn(actor).filter((other) => isSameCondition(other, held));
    return same && removeHeldStatuses(actor, same);
  },

  stepStatus({ document: actor }, data) {
    const held = statusOfButton(actor, data);
    const level = (held?.level ?? 1) + Number(data.step);
    return held && updateStatus(held, { level: Math.clamp(level, 1, highestLevelOf(held.status)) });
  },

  switchTrack({ document: actor }, data) {
    const held = statusOfButton(actor, data);
    return held && updateStatus(held, { track: held.track === "stun" ? "physical" : "stun" });
  },

  hastenStatus: ({ document: actor }, data) =>
    runInQueue(async () => {
      const held = statusOfButton(actor, data);
      if (held) await expireStatusNow(actor, held);
    }),
} satisfies Record<string, ButtonWork<OpenActorSheet>>;
