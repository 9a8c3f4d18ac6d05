// What magic actions share: their defaults and verdicts.

import type { Action, ActionContext, OptionChoices, OutcomeResolver, Plan } from "../actions/action";
import { actionBase, type ActionBase } from "../actions/action-base";
import { checkboxOption, numberOption, PROMINENT, selectOption, type OptionTable } from "../actions/options";
import { gradeFor } from "../character/awakening";
import { BEINGS } from "../character/nature";
import { phrase, type Text } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import { effectiveNetHits, type Outcome, type Verdict } from "../exchange/report";
import { keysOf, recordOf } from "../util/lists";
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

export const FORCE_OPTION = numberOption("SR6.Dialog.force", "level", PROMINENT);

export const SPELL_OPTION = selectOption("SR6.Dialog.spell", PROMINENT);

export const REAGENTS_OPTION = numberOption("SR6.Dialog.reagents", "count", PROMINENT);

export const CENTERING_OPTION = checkboxOption("SR6.Dialog.centering", PROMINENT);

/** The rating of a mana barrier that is in the way. */
export const WARD_OPTION = numberOption("SR6.Dialog.ward", "rating", { prominent: "whenSet" });

const METAMAGIC_OPTIONS = { centering: "centering", shaping: "spellShaping", karma: "fixation" } as const;

/** Hides the dialog options that need a metamagic that the actor has not learned. */
export function hideUnlearnedOptions({ actor }: ActionContext): OptionChoices {
  const { character } = requireMagicParticipant(actor);
  const lacking = keysOf(METAMAGIC_OPTIONS).filter((name) => gradeFor(character, METAMAGIC_OPTIONS[name]) < 1);
  return recordOf(lacking, () => []);
}
