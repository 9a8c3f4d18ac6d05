// Reserves has no Edge. An Edge action with a `reserveCost` is paid for from the reserve that its test draws on.

import { otherRulesetRefusal } from "../actions/roll-options";
import { changeCount, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { reserveLabel } from "../character/reserves";
import { tagsOf, type Test } from "../character/test";
import { phrase, refusal } from "../core/text";
import { boostNamed, boostsFor, type Boost } from "../edge/boosts";
import type { Declaration } from "../exchange/declaration";
import { reserveFor } from "./score";

/** The key of the consequence that pays for an Edge action. */
const COST_KEY = "edge-action";

export function edgeActionsFor(character: Character | null, test: Test): Boost[] {
  return boostsFor(character).filter(
    ({ reserveCost, requiresTag = "" }) => reserveCost !== undefined && tagsOf(test).includes(requiresTag),
  );
}

/** Adds the cost and the effects of the Edge action that the actor has chosen, if any. */
export function addEdgeAction(declaration: Declaration, character: Character | null): Declaration {
  const { options, test, actor, targets, round, costs, details, refusals } = declaration;
  if (!options.boost || !test) return declaration;
  const boost = boostNamed(options.boost, character);
  const { id, label, note, reserveCost: cost } = boost;
  if (cost === undefined) throw otherRulesetRefusal("boost", "reserves");
  if (!edgeActionsFor(character, test).some((one) => one.id === id))
    throw refusal("SR6.Invalid.notBefore", { boost: label });
  const reserve = reserveFor(test);
  const reserveName = reserveLabel(reserve);
  const held = character?.reserves[reserve].value ?? 0;
  const short = held < cost ? [phrase("SR6.Limit.empty", { name: actor.name, held, reserve: reserveName })] : [];
  const paid = changeCount(COST_KEY, actor, `reserves-${reserve}`, -cost, reserveName);
  const purchase = { key: `${COST_KEY}-effect`, spender: actor, times: 1, to: targets[0], round };
  return {
    ...declaration,
    details: [...details, label, ...(note ? [note] : [])],
    costs: [...costs, ...paid, ...(boost.consequences?.(purchase) ?? [])],
    refusals: [...refusals, ...short],
  };
}

/** What the actor owes for their Edge action, which their first attempt cannot spend again. */
export function edgeActionCost({ costs }: Declaration): Consequence[] {
  return costs.filter(({ key }) => key === COST_KEY);
}
