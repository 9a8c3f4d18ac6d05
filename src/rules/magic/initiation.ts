import type { Action, Circumstances } from "../actions/action";
import { chosenAmong, listing, refusing } from "../actions/option-choices";
import { risingTo } from "../advancement/grades";
import { isAdept } from "../character/attributes";
import { gradeFor } from "../character/awakening";
import { BEINGS, NOTHING } from "../character/nature";
import { imposing } from "../combat/victim";
import { phrase } from "../core/text";
import { isAwakened, mage, type Catalogue } from "./magic-state";

function learnable({ actor, catalogue }: Circumstances): Catalogue["metamagics"] {
  const { character, arcana } = mage(actor);
  const known = arcana().metamagics;
  return catalogue.metamagics.filter(
    ({ id, adeptsOnly }) => !known.includes(id) && (isAdept(character.talent) || !adeptsOnly),
  );
}

export const initiate: Action = {
  id: "magic.initiate",
  label: phrase("SR6.Magic.initiate"),
  group: "initiation",
  by: BEINGS,
  to: NOTHING,
  test: null,
  isFor: isAwakened,
  terms: ["choice"],
  browses: "metamagics",
  choicesIn: (circumstances) => ({ choice: listing(learnable(circumstances)) }),
  plan(circumstances) {
    const actor = mage(circumstances.actor);
    const { awakening, attributes } = actor.character;
    const grade = awakening.grade + 1;
    const magic = attributes.magic.natural;
    const metamagic = chosenAmong(learnable(circumstances), circumstances.options.choice, "SR6.Cannot.noMetamagic");
    return risingTo(actor, {
      path: "initiation",
      grade,
      note: phrase("SR6.Magic.gradeFigure", { grade }),
      lesson: { name: metamagic.name, what: metamagic.name, cargo: metamagic.cargo({}) },
      refusals: refusing({ grade: grade > magic }, { magic }),
    });
  },
};

export const center: Action = {
  id: "magic.center",
  label: phrase("SR6.Target.adeptCentering"),
  group: "initiation",
  by: BEINGS,
  to: NOTHING,
  test: null,
  isFor: (character) => gradeFor(character, "adeptCentering") > 0,
  terms: [],
  cost: "minor",
  plan: ({ actor }) => ({
    kind: "plain",
    details: [phrase("SR6.Magic.centered")],
    costs: [imposing("centered", actor, { status: "centered", rounds: 2 })],
    refusals: refusing(
      { metamagic: gradeFor(mage(actor).character, "adeptCentering") < 1 },
      { name: actor.name, what: phrase("SR6.Target.adeptCentering") },
    ),
  }),
};
