// What magic actions share: their defaults and verdicts.

import {
  actionBase,
  type Action,
  type ActionBase,
  type ActionContext,
  type OutcomeResolver,
  type Plan,
} from "../actions/action";
import type { OptionTable } from "../actions/options";
import { BEINGS } from "../character/nature";
import { phrase, type Text } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import { effectiveNetHits, type Outcome, type Verdict } from "../exchange/report";
import { requireMagicParticipant, type MagicParticipant } from "./magic-state";

/** The defaults of a magic action: any being can take it, and it has no target and no test. */
export function magicActionNamed(name: string, group: string): ActionBase {
  return actionBase(`magic.${name}`, phrase(`SR6.Magic.${name}`), group, BEINGS);
}

export type MagicContext<Own = object> = Omit<ActionContext<Own>, "actor"> & { actor: MagicParticipant };

interface MagicAction<Own> extends Partial<Omit<Action<Own>, "plan">> {
  plan(context: MagicContext<Own>): Plan;
}

/** Defines an action with the defaults of `magicActionNamed`. It is refused unless its actor is a `MagicParticipant`. */
export function defineMagicAction<Own extends OptionTable>(
  name: string,
  group: string,
  own: MagicAction<NoInfer<Own>> & { options?: Own },
): Action {
  const plan = (context: ActionContext<Own>): Plan =>
    own.plan({ ...context, actor: requireMagicParticipant(context.actor) });
  return { ...magicActionNamed(name, group), ...own, plan };
}

/** The verdict of a test that has no success or failure, only hits. */
export function hitsVerdict(_declaration: Declaration, { hits }: Outcome): Verdict[] {
  return [{ tone: "neutral", label: phrase("SR6.Verdict.hits", { count: hits }) }];
}

/** The verdict of a test whose net hits are what it makes, such as services or Potency. */
export function netHitsVerdicts(made: (netHits: number) => Text, failed: string): OutcomeResolver["verdicts"] {
  return (_declaration, outcome) => {
    const netHits = effectiveNetHits(outcome);
    if (outcome.success === null) return [];
    return [netHits > 0 ? { tone: "success", label: made(netHits) } : { tone: "failure", label: phrase(failed) }];
  };
}
