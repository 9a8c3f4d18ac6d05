// Hacking through a barrier with an axe or a hammer.

import * as v from "valibot";
import type { OutcomeResolver } from "../actions/action";
import { phrase } from "../core/text";

const BreachFacts = v.object({ structure: v.number(), damage: v.number() });
export type BreachFacts = v.InferOutput<typeof BreachFacts>;

/** The size of the hole that is hacked in a barrier, in centimetres. */
function holeHacked(structure: number, damage: number): number {
  if (damage * 2 < structure) return 0;
  return damage < structure ? 5 : 10;
}

export const breachResolver: OutcomeResolver = {
  verdicts({ facts }, { hits }) {
    const size = v.is(BreachFacts, facts) ? holeHacked(facts.structure, facts.damage + hits) : 0;
    return size > 0
      ? [{ tone: "success", label: phrase("SR6.Attack.hole", { size }) }]
      : [{ tone: "failure", label: phrase("SR6.Attack.noHole") }];
  },
};
