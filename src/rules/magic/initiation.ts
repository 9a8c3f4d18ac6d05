import type { ActionContext } from "../actions/action";
import type { CompendiumLists } from "../actions/compendium-lookup";
import { chosenOrFirst, selectOption, toOptionChoices } from "../actions/options";
import { planNextGrade } from "../advancement/purchase";
import { addStatus } from "../changes/consequence";
import { isAdept } from "../character/attributes";
import { gradeFor } from "../character/awakening";
import { phrase, refusalsFor } from "../core/text";
import { defineMagicAction } from "./magic-action";
import { isAwakened, requireMagicParticipant } from "./magic-state";

function learnableMetamagics({ actor, compendiums }: ActionContext): CompendiumLists["metamagics"] {
  const { character, magicState } = requireMagicParticipant(actor);
  const known = magicState().metamagics;
  const unknown = (compendiums.metamagics ?? []).filter(({ id }) => !known.includes(id));
  return unknown.filter(({ adeptsOnly }) => isAdept(character.talent) || !adeptsOnly);
}

export const initiate = defineMagicAction("initiate", "initiation", {
  isFor: isAwakened,
  options: { choice: selectOption("SR6.Option.metamagic") },
  needsCompendium: "metamagics",
  choicesIn: (context) => ({ choice: toOptionChoices(learnableMetamagics(context)) }),
  plan(context) {
    const { awakening, attributes } = context.actor.character;
    const grade = awakening.grade + 1;
    const magic = attributes.magic.natural;
    const metamagic = chosenOrFirst(learnableMetamagics(context), context.options.choice, "SR6.Cannot.noMetamagic");
    return planNextGrade(context.actor, {
      path: "initiation",
      grade,
      note: phrase("SR6.Magic.gradeFigure", { grade }),
      lesson: { name: metamagic.name, what: metamagic.name, cargo: metamagic.cargo({}) },
      refusals: refusalsFor({ grade: grade > magic }, { magic }),
    });
  },
});

export const adeptCenteringAction = defineMagicAction("center", "initiation", {
  label: phrase("SR6.Target.adeptCentering"),
  isFor: (character) => gradeFor(character, "adeptCentering") > 0,
  cost: "minor",
  plan({ actor }) {
    const reasons = { metamagic: gradeFor(actor.character, "adeptCentering") < 1 };
    const refusals = refusalsFor(reasons, { name: actor.name, what: phrase("SR6.Target.adeptCentering") });
    const costs = [addStatus("centered", actor, { status: "centered", rounds: 2 })];
    return { details: [phrase("SR6.Magic.centered")], costs, refusals };
  },
});
