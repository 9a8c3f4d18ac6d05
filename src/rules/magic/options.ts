// The options that several magic actions have.

import type { ActionContext, OptionChoices } from "../actions/action";
import { checkboxOption, numberOption, PROMINENT, selectOption } from "../actions/options";
import { gradeFor } from "../character/awakening";
import { keysOf, recordOf } from "../util/lists";
import { requireMagicParticipant } from "./magic-state";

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
