// Timed items, which run for a while once they are started. The modifiers that depend on the item running apply meanwhile.

import * as v from "valibot";
import { requireCharacter, type Action } from "../actions/action";
import { actionBase } from "../actions/action-base";
import { addStatus } from "../changes/consequence";
import { EMBODIED } from "../character/nature";
import { SECONDS } from "../core/clock";
import { itemStateModifier, Modifiers, type Modifier } from "../core/modifiers";
import { phrase, veiled } from "../core/text";
import { registerResolver } from "../registry";

const TimedItemFacts = v.object({
  source: v.string(),
  cause: v.string(),
  /** The item runs for `dice` × 1D6 rounds. If `dice` is 0, it runs for `minutes`. */
  dice: v.number(),
  minutes: v.number(),
  /** Afterwards the user takes one box of Stun for every `stunAfter` rounds, resisted with `body`, their natural Body. */
  stunAfter: v.number(),
  body: v.number(),
  /** The recharge time, in minutes. */
  recharge: v.number(),
});

const BUSY_STATES = ["running", "recharging"] as const;
const ROUNDS_A_MINUTE = 20;

/** The action that starts a timed item. `own` are the item's modifiers. Undefined if none of them gives a running time. */
export function startItemAction(item: { id: string; name: string; img?: string }, own: Modifier[]): Action | undefined {
  const modifiers = new Modifiers(own);
  const [dice, minutes] = [modifiers.total("runsRounds"), modifiers.total("runsMinutes")];
  if (dice < 1 && minutes < 1) return undefined;
  const { id, name, img } = item;
  const source = own[0]?.source ?? "";
  return {
    ...actionBase(id, phrase("SR6.Trade.start", { name }), "item", EMBODIED),
    img,
    cost: modifiers.cause("quickStart") ? "minor" : "major",
    draws: Number(dice > 0),
    plan(context) {
      const user = requireCharacter(context);
      const isBusy = BUSY_STATES.some((state) => user.modifiers.cause(itemStateModifier(state, source).target));
      const resolver = timedItemResolver({
        source,
        cause: veiled(context.actor, name),
        dice,
        minutes,
        stunAfter: modifiers.total("stunAfter"),
        body: user.attributes.body.natural,
        recharge: modifiers.total("recharge"),
      });
      return { resolver, refusals: isBusy ? [phrase("SR6.Refusal.notReady", { name })] : [] };
    },
  };
}

const timedItemResolver = registerResolver("running", TimedItemFacts, {
  consequences({ actor, facts, drawn: [face = 1] = [] }) {
    const { source, cause, dice, minutes, stunAfter, body, recharge } = facts;
    const rounds = dice > 0 ? dice * face : minutes * ROUNDS_A_MINUTE;
    const stun = stunAfter > 0 ? Math.ceil(rounds / stunAfter) : 0;
    const waiting = [itemStateModifier("recharging", source)];
    const recharging = { status: "recharging", cause, seconds: recharge * SECONDS.minute, modifiers: waiting };
    const sequel = stun + recharge > 0 ? { type: "rundown" as const, stun, body, recharging } : undefined;
    const lasting = dice > 0 ? { rounds } : { seconds: minutes * SECONDS.minute };
    const modifiers = [itemStateModifier("running", source)];
    return [addStatus("running", actor, { status: "running", cause, modifiers, ...lasting, sequel })];
  },
});
