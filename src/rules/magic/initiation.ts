import { defineAction, type Action, type ActionContext } from "../actions/action";
import type { CompendiumLists } from "../actions/compendium-lookup";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../actions/option-choices";
import { selectOption } from "../actions/options";
import { planNextGrade } from "../advancement/grades";
import { addStatus } from "../changes/status-consequences";
import { isAdept } from "../character/attributes";
import { gradeFor } from "../character/awakening";
import { BEINGS, NO_NATURES } from "../character/nature";
import { phrase } from "../core/text";
import { isAwakened, requireMagicParticipant } from "./magic-state";

function learnableMetamagics({ actor, compendiums }: ActionContext): CompendiumLists["metamagics"] {
  const { character, magicState } = requireMagicParticipant(actor);
  const known = magicState().metamagics;
  return (compendiums.metamagics ?? []).filter(
    ({ id, adeptsOnly }) => !known.includes(id) && (isAdept(character.talent) || !adeptsOnly),
  );
}

export const initiate = defineAction({
  id: "magic.initiate",
  label: phrase("SR6.Magic.initiate"),
  group: "initiation",
  by: BEINGS,
  to: NO_NATURES,
  test: null,
  isFor: isAwakened,
  options: { choice: selectOption("SR6.Option.metamagic") },
  needsCompendium: "metamagics",
  choicesIn: (context) => ({ choice: toOptionChoices(learnableMetamagics(context)) }),
  plan(context) {
    const actor = requireMagicParticipant(context.actor);
    const { awakening, attributes } = actor.character;
    const grade = awakening.grade + 1;
    const magic = attributes.magic.natural;
    const metamagic = chosenOrFirst(learnableMetamagics(context), context.options.choice, "SR6.Cannot.noMetamagic");
    return planNextGrade(actor, {
      path: "initiation",
      grade,
      note: phrase("SR6.Magic.gradeFigure", { grade }),
      lesson: { name: metamagic.name, what: metamagic.name, cargo: metamagic.cargo({}) },
      refusals: refusalsFor({ grade: grade > magic }, { magic }),
    });
  },
});

export const adeptCenteringAction: Action = {
  id: "magic.center",
  label: phrase("SR6.Target.adeptCentering"),
  group: "initiation",
  by: BEINGS,
  to: NO_NATURES,
  test: null,
  isFor: (character) => gradeFor(character, "adeptCentering") > 0,
  cost: "minor",
  plan: ({ actor }) => ({
    details: [phrase("SR6.Magic.centered")],
    costs: [addStatus("centered", actor, { status: "centered", rounds: 2 })],
    refusals: refusalsFor(
      { metamagic: gradeFor(requireMagicParticipant(actor).character, "adeptCentering") < 1 },
      { name: actor.name, what: phrase("SR6.Target.adeptCentering") },
    ),
  }),
};
