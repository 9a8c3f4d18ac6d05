// Hiding oneself, and hiding things.

import type { Action } from "../actions/action";
import { sharedOptions } from "../actions/roll-options";
import { planTestRequest } from "../actions/table-actions";
import { opposedWith, planTest } from "../actions/test-actions";
import { addStatus, removeStatus } from "../changes/consequence";
import type { Character } from "../character/character";
import { BEINGS, FIGHTERS, SOLID } from "../character/nature";
import { skillTest } from "../character/test";
import { sum, type Sum } from "../core/breakdown";
import { phrase } from "../core/text";
import { effectiveNetHits } from "../exchange/report";
import { TRADE_OPTIONS, tradeBasics } from "../gear/trade-item";
import { USUAL_CONCEALABILITY, type TradeItem } from "../items/trade-item";
import { NO_FACTS, registerResolver } from "../registry";
import { socialBasics } from "./encounters";

const STEALTH = skillTest("stealth");
const PERCEPTION = skillTest("perception");

const WEAPON_CONCEALABILITY: [categories: RegExp, concealability: number][] = [
  [/submachine|club/i, 2],
  [/cannon|machineGun|launcher/i, 0],
  [/rifle|shotgun|bow|shield/i, 1],
  [/holdout/i, 5],
  [/lightPistol/i, 4],
];

/** The Concealability of a weapon that lists none. A blade counts as a knife if it can be thrown, and else as a sword. */
export function concealabilityOf(category: string, isThrowable: boolean): number {
  if (category === "blade" || category === "thrown") return isThrowable ? 4 : 1;
  return WEAPON_CONCEALABILITY.find(([categories]) => categories.test(category))?.[1] ?? USUAL_CONCEALABILITY.other;
}

/** The threshold for spotting an item on someone. */
export function concealmentThreshold({ id, name, concealability }: TradeItem, bearer: Character | null): Sum {
  const modifiers = bearer?.modifiers.parts("concealability", { tags: [`item.${id}`] }) ?? [];
  return sum([{ label: name, value: concealability }, ...modifiers], { min: 0 });
}

/** The action that conceals an item. The targets roll Perception to spot it. */
export function concealAction(goods: TradeItem): Action {
  return {
    ...tradeBasics("conceal", goods),
    by: SOLID,
    to: [...BEINGS, "machine"],
    testsTargets: true,
    options: { ...TRADE_OPTIONS, ...sharedOptions("threshold") },
    aimed: true,
    // The card is secret, because it names the hidden item.
    audience: "secret",
    whileHelpless: true,
    plan({ actor, targets, options }) {
      const { threshold = concealmentThreshold(goods, actor.character).total } = options;
      const details = [phrase("SR6.Detail.concealability", { threshold })];
      return { ...planTestRequest(targets, PERCEPTION, threshold), details };
    },
  };
}

export const hide: Action = {
  ...socialBasics("hide", STEALTH),
  by: FIGHTERS,
  ...opposedWith(PERCEPTION),
  options: sharedOptions("opposedBy", "against"),
  cost: "major",
  plan: (context) => ({ ...planTest(STEALTH, context, { opposition: PERCEPTION }), resolver: hideResolver() }),
};

/** Resolves Hide. The Hidden status's level is the net hits over the best observer, or all the hits if the test is unopposed. */
const hideResolver = registerResolver("hiding", NO_FACTS, {
  consequences({ actor }, outcome) {
    const level = Math.min(outcome.hits, ...outcome.targets.map((target) => effectiveNetHits(outcome, target)));
    const { label, ...earlier } = removeStatus("earlier", actor, "hidden");
    return [earlier, ...(level > 0 ? [addStatus("hidden", actor, { status: "hidden", level })] : [])];
  },
});
