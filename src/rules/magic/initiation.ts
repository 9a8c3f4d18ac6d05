import { gradePrice } from "../advancement/costs";
import { trainingFor } from "../advancement/purchase";
import { gradeFor } from "../character/awakening";
import { imposing } from "../combat/victim";
import type { Action, Circumstances } from "../exchange/action";
import { counting, type Consequence } from "../exchange/consequence";
import { phrase } from "../text";
import { chosenAmong, listing, refusing } from "../exchange/choosing";
import { mage, payingKarma, type Catalogue } from "./arcana";
import { LISTED } from "./listings";

function learnable({ actor, catalogue }: Circumstances): Catalogue["metamagics"] {
  const { character, arcana } = mage(actor);
  const isAdept = character.talent === "adept" || character.talent === "mysticAdept";
  const known = arcana().metamagics;
  return catalogue.metamagics.filter(({ id, adeptsOnly }) => !known.includes(id) && (isAdept || !adeptsOnly));
}

export const initiate: Action = {
  ...LISTED.initiate,
  terms: ["choice"],
  browses: "metamagics",
  choicesIn: (circumstances) => ({ choice: listing(learnable(circumstances)) }),
  plan(circumstances) {
    const actor = mage(circumstances.actor);
    const { awakening, attributes } = actor.character;
    const grade = awakening.grade + 1;
    const note = phrase("SR6.Magic.gradeFigure", { grade });
    const metamagic = chosenAmong(learnable(circumstances), circumstances.options.choice, "SR6.Cannot.noMetamagic");
    const { name } = metamagic;
    const label = phrase("SR6.Magic.learns", { name: actor.name, what: name });
    const learning: Consequence = {
      key: "metamagic",
      uuid: actor.uuid,
      change: { type: "gain", name },
      cargo: metamagic.cargo({}),
      label,
    };
    const price = gradePrice(grade - 1, grade, "months");
    const paid = payingKarma(actor, price.karma, note);
    const magic = attributes.magic.natural;
    return {
      kind: "plain",
      details: trainingFor(price),
      costs: [...paid.costs, ...counting("grade", actor, "initiation", 1, note), learning],
      refusals: [...refusing({ grade: grade > magic }, { magic }), ...paid.refusals],
    };
  },
};

export const center: Action = {
  ...LISTED.center,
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
