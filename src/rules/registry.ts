// The whole of the rules. This is where a subsystem's kinds join the game.

import type { Kind } from "./actions/action";
import { request } from "./actions/table-actions";
import { lift } from "./actions/test-actions";
import { afflict } from "./combat/affliction";
import { blast } from "./combat/blast";
import { breach } from "./combat/breach";
import { grab, hold } from "./combat/grapple";
import { healing } from "./combat/healing/healing";
import { resting } from "./combat/healing/rest";
import { attack } from "./combat/hit";
import { shakeOff, sprint } from "./combat/manoeuvres";
import { DiceResolution } from "./dice/resolution";
import { RULES_VERSION, type Declaration } from "./exchange/declaration";
import { Exchange } from "./exchange/exchange";
import type { Resolver } from "./exchange/ruleset";
import { search } from "./gear/buying";
import { rent } from "./gear/lifestyle";
import { fence } from "./gear/selling";
import { scan } from "./gear/sin-check";
import { running } from "./gear/timed-items";
import { MAGIC_KINDS } from "./magic";
import { MATRIX_KINDS } from "./matrix";
import { recharge } from "./reserves/actions";
import { ReservesResolution } from "./reserves/resolution";
import { RULESETS, type RulesetId } from "./rulesets";
import { hiding } from "./social/concealment";
import { heat } from "./social/heat";
import { digging, legwork } from "./social/legwork";
import { isOneOf, keysOf } from "./util/lists";
import { RIGGING_KINDS } from "./vehicles";

const RESOLVERS: Record<RulesetId, Resolver> = {
  dice: (stage) => new DiceResolution(stage),
  reserves: (stage) => new ReservesResolution(stage),
};

const KINDS = new Map<string, Kind>(
  Object.entries({
    ...{ plain: {}, lift, request, recharge },
    ...{ attack, breach, grab, hold, blast, afflict, healing, resting, sprint, shakeOff },
    ...{ search, running, fence, scan, rent, hiding, digging, legwork, heat },
    ...MAGIC_KINDS,
    ...MATRIX_KINDS,
    ...RIGGING_KINDS,
  }),
);

/** An exchange ready for its steps, or null if it was declared under rules that this version does not have. */
export function begin(declaration: Declaration): Exchange | null {
  const { version, ruleset } = declaration;
  const kind = KINDS.get(declaration.kind);
  if (version !== RULES_VERSION || !kind || !isOneOf(keysOf(RULESETS), ruleset)) return null;
  return new Exchange(declaration, RULESETS[ruleset], RESOLVERS[ruleset], kind);
}
