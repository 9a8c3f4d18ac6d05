// The entry point to the rules. A subsystem registers its outcome resolvers here.

import type { OutcomeResolver } from "./actions/action";
import { requestResolver } from "./actions/table-actions";
import { liftResolver } from "./actions/test-actions";
import { afflictResolver } from "./combat/affliction";
import { blastResolver } from "./combat/blast";
import { breachResolver } from "./combat/breach";
import { grabResolver, holdResolver } from "./combat/grapple";
import { healingResolver } from "./combat/healing/healing";
import { restResolver } from "./combat/healing/rest";
import { attackResolver } from "./combat/hit";
import { shakeOffResolver, sprintResolver } from "./combat/manoeuvres";
import { DiceResolution } from "./dice/resolution";
import { RULES_VERSION, type Declaration } from "./exchange/declaration";
import { Exchange } from "./exchange/exchange";
import type { ResolutionFactory } from "./exchange/ruleset";
import { searchResolver } from "./gear/buying";
import { rentResolver } from "./gear/lifestyle";
import { fenceResolver } from "./gear/selling";
import { scanResolver } from "./gear/sin-check";
import { timedItemResolver } from "./gear/timed-items";
import { MAGIC_RESOLVERS } from "./magic";
import { MATRIX_RESOLVERS } from "./matrix";
import { rechargeResolver } from "./reserves/actions";
import { ReservesResolution } from "./reserves/resolution";
import { RULESETS, type RulesetId } from "./rulesets";
import { hideResolver } from "./social/concealment";
import { heatResolver } from "./social/heat";
import { askAroundResolver, legworkResolver } from "./social/legwork";
import { isOneOf, keysOf } from "./util/lists";
import { VEHICLE_RESOLVERS } from "./vehicles";

const RESOLUTION_FACTORIES: Record<RulesetId, ResolutionFactory> = {
  dice: (stage) => new DiceResolution(stage),
  reserves: (stage) => new ReservesResolution(stage),
};

const OUTCOME_RESOLVERS = new Map<string, OutcomeResolver>(
  Object.entries({
    ...{ plain: {}, lift: liftResolver, request: requestResolver, recharge: rechargeResolver },
    ...{
      attack: attackResolver,
      breach: breachResolver,
      grab: grabResolver,
      hold: holdResolver,
      blast: blastResolver,
      afflict: afflictResolver,
      healing: healingResolver,
      resting: restResolver,
      sprint: sprintResolver,
      shakeOff: shakeOffResolver,
    },
    ...{
      search: searchResolver,
      running: timedItemResolver,
      fence: fenceResolver,
      scan: scanResolver,
      rent: rentResolver,
      hiding: hideResolver,
      digging: askAroundResolver,
      legwork: legworkResolver,
      heat: heatResolver,
    },
    ...MAGIC_RESOLVERS,
    ...MATRIX_RESOLVERS,
    ...VEHICLE_RESOLVERS,
  }),
);

/** An exchange ready for its steps, or null if it was declared under rules that this version does not have. */
export function beginExchange(declaration: Declaration): Exchange | null {
  const { version, ruleset } = declaration;
  const kind = OUTCOME_RESOLVERS.get(declaration.kind);
  if (version !== RULES_VERSION || !kind || !isOneOf(keysOf(RULESETS), ruleset)) return null;
  return new Exchange(declaration, RULESETS[ruleset], RESOLUTION_FACTORIES[ruleset], kind);
}
