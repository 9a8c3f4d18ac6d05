// Learning a style or a technique in play, for Karma and a teacher's fee.

import { sortBy } from "es-toolkit";
import { defineAction, type ActionContext, type Plan } from "../actions/action";
import type { ItemTemplate } from "../actions/compendium-lookup";
import { chosenOrFirst, selectOption, toOptionChoices } from "../actions/options";
import type { KarmaPrice } from "../advancement/costs";
import { isCopyOf, learnedBy } from "../advancement/learning";
import { ADVANCEMENT_DEFAULTS, learnItem, planAdvancement, requireAdvancingCharacter } from "../advancement/purchase";
import type { Consequence } from "../changes/consequence";
import { captioned, phrase, refusalsFor, type Text } from "../core/text";
import { payNuyen } from "../gear/money";
import { USUAL_PRICES } from "./item-types";
import { isSignatureOf, styleTeaching, techniquePrice, type MartialArt, type Technique } from "./teaching";

declare module "../actions/action" {
  interface Participant {
    /** The styles that the participant knows, each with its item's id. */
    martialArts?: () => MartialArt[];
  }
}

declare module "../actions/compendium-lookup" {
  interface CompendiumLists {
    martialArts: { martialArt: (ItemTemplate & MartialArt)[]; technique: (ItemTemplate & Technique)[] };
  }
}

type Type = keyof typeof USUAL_PRICES;

export const MARTIAL_ART_PRICES: Record<Type, KarmaPrice> = {
  martialArt: { karma: USUAL_PRICES.martialArt.karma, training: { count: 1, unit: "months" } },
  technique: { karma: USUAL_PRICES.technique.karma, training: { count: 2, unit: "weeks" } },
};

function knows(context: ActionContext, type: Type, entry: ItemTemplate): boolean {
  return learnedBy(context, type).some((own) => isCopyOf(entry, own));
}

function stylesOnOffer(context: ActionContext): (ItemTemplate & MartialArt)[] {
  return sortBy(context.compendiums.martialArts?.martialArt ?? [], [(style) => knows(context, "martialArt", style)]);
}

/** Those that the character can learn come first. */
function techniquesOnOffer(context: ActionContext): (ItemTemplate & Technique)[] {
  const styles = context.actor.martialArts?.() ?? [];
  const all = context.compendiums.martialArts?.technique ?? [];
  return sortBy(all, [(one) => knows(context, "technique", one) || !styleTeaching(styles, one)]);
}

function planLearning(
  context: ActionContext,
  type: Type,
  entry: ItemTemplate & Technique,
  gains: Consequence[],
  more: Text[] = [],
): Plan {
  const learner = requireAdvancingCharacter(context.actor);
  const note = captioned(phrase(`TYPES.Item.${type}`), entry.name);
  const tuition = payNuyen(learner, entry.tuition, note);
  const known = refusalsFor({ known: knows(context, type, entry) }, { name: learner.name, what: entry.name });
  const price = { ...MARTIAL_ART_PRICES[type], karma: entry.karma };
  return planAdvancement(learner, price, note, [...tuition.costs, ...gains], [...known, ...more, ...tuition.refusals]);
}

export const learnMartialArt = defineAction({
  ...ADVANCEMENT_DEFAULTS,
  id: "advance.martialArt",
  label: phrase("TYPES.Item.martialArt"),
  needsCompendium: "martialArts",
  options: { martialArt: selectOption("TYPES.Item.martialArt", { wide: true }) },
  choicesIn: (context) => ({ martialArt: toOptionChoices(stylesOnOffer(context)) }),
  plan(context) {
    const learner = requireAdvancingCharacter(context.actor);
    const style = chosenOrFirst(stylesOnOffer(context), context.options.martialArt, "SR6.Cannot.nothingToLearn");
    const free = techniquesOnOffer(context).find(
      (one) => isSignatureOf(style, one) && !knows(context, "technique", one),
    );
    const label = phrase("SR6.MartialArts.comesWith", { name: free?.name ?? "" });
    const signature = free ? [{ ...learnItem(learner, free.name, free.cargo({})), key: "signature", label }] : [];
    return planLearning(context, "martialArt", style, [learnItem(learner, style.name, style.cargo({})), ...signature]);
  },
});

export const learnTechnique = defineAction({
  ...ADVANCEMENT_DEFAULTS,
  id: "advance.technique",
  label: phrase("TYPES.Item.technique"),
  needsCompendium: "martialArts",
  options: { technique: selectOption("TYPES.Item.technique", { wide: true }) },
  choicesIn: (context) => ({ technique: toOptionChoices(techniquesOnOffer(context)) }),
  plan(context) {
    const learner = requireAdvancingCharacter(context.actor);
    const styles = learner.martialArts?.() ?? [];
    const technique = chosenOrFirst(techniquesOnOffer(context), context.options.technique, "SR6.Cannot.nothingToLearn");
    const style = styleTeaching(styles, technique);
    const { karma, tuition } = techniquePrice(styles, technique);
    const gain = learnItem(learner, technique.name, technique.cargo({ style: style?.id ?? "" }));
    const untaught = style ? [] : [phrase("SR6.MartialArts.untaught", { name: technique.name })];
    return planLearning(context, "technique", { ...technique, karma, tuition }, [gain], untaught);
  },
});
