// Hacking through a barrier with an axe or a hammer.

import * as v from "valibot";
import { phrase } from "../core/text";
import { registerResolver } from "../registry";

const BreachFacts = v.object({ structure: v.number(), damage: v.number() });

/** The size of the hole that is hacked in a barrier, in centimetres. */
function holeHacked(structure: number, damage: number): number {
  if (damage * 2 < structure) return 0;
  return damage < structure ? 5 : 10;
}

export const breachResolver = registerResolver("breach", BreachFacts, {
  verdicts({ facts }, { hits }) {
    const size = holeHacked(facts.structure, facts.damage + hits);
    return size > 0
      ? [{ tone: "success", label: phrase("SR6.Attack.hole", { size }) }]
      : [{ tone: "failure", label: phrase("SR6.Attack.noHole") }];
  },
});
