// Gaining qualities and buying them off, after character creation.

import type { Action, ActionContext } from "../actions/action";
import type { CompendiumLists } from "../actions/compendium-lookup";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../actions/option-choices";
import { attributeLabel, ATTRIBUTES } from "../character/attributes";
import { skillLabel, SKILLS } from "../character/skills";
import { foldCaseAndAccents, phrase, Refusal, type Text } from "../core/text";
import type { LearnedItem } from "../gear/assets";
import { FREE_PRICE, qualityPrice } from "./costs";
import { isCopyOf, learnedBy, requireNameOption } from "./learning";
import { ADVANCEMENT_DEFAULTS, improveValue, learnItem, planAdvancement, requireAdvancingCharacter } from "./purchase";

type Quality = CompendiumLists["qualities"][number];

/** The choices that a quality offers as a list. Any other kind of choice is typed as free text. */
const CHOICE_LISTS: Partial<Record<string, { id: string; name: Text }[]>> = {
  attribute: ATTRIBUTES.map((id) => ({ id, name: attributeLabel(id) })),
  skill: SKILLS.map((id) => ({ id, name: skillLabel(id) })),
};

function qualityIn({ compendiums, options }: ActionContext): Quality {
  return chosenOrFirst(compendiums.qualities ?? [], options.quality, "SR6.Cannot.nothingToLearn");
}

function choiceIn(context: ActionContext, { chooses }: Quality): string {
  const list = CHOICE_LISTS[chooses];
  if (list) return context.options.choice ?? list[0]?.id ?? "";
  return chooses ? requireNameOption(context) : "";
}

function describe({
  name,
  chooses,
  choice,
  rating,
}: Pick<LearnedItem, "name" | "chooses" | "choice" | "rating">): Text {
  const rated = rating === null ? name : `${name} ${rating}`;
  const what = CHOICE_LISTS[chooses]?.find(({ id }) => id === choice)?.name ?? choice;
  return choice ? phrase("SR6.Sheet.named", { name: rated, what }) : rated;
}

/** The rating to buy a quality at. By default, a quality that the character already has goes up one level. */
function ratingIn({ options }: ActionContext, { name, ratings }: Quality, own?: LearnedItem): number | null {
  if (!ratings) return null;
  const { rating = own?.rating ? own.rating + 1 : ratings.min } = options;
  if (rating < ratings.min || rating > ratings.max)
    throw new Refusal(phrase("SR6.Invalid.rating", { name, ...ratings }));
  if (own?.rating && rating <= own.rating)
    throw new Refusal(phrase("SR6.Invalid.notHigher", { what: name, from: own.rating }));
  return rating;
}

const quality: Action = {
  ...ADVANCEMENT_DEFAULTS,
  id: "advance.quality",
  label: phrase("SR6.Advance.quality"),
  terms: ["quality", "rating", "choice", "name"],
  needsCompendium: "qualities",
  choicesIn(context) {
    const { ratings, chooses } = qualityIn(context);
    const list = CHOICE_LISTS[chooses];
    return {
      quality: (context.compendiums.qualities ?? []).map(({ id: value, name, isNegative }) => ({
        value,
        label: isNegative ? phrase("SR6.Advance.negative", { name }) : name,
      })),
      choice: toOptionChoices(list ?? []),
      ...(!ratings && { rating: [] }),
      ...((!chooses || list) && { name: [] }),
    };
  },
  plan(context) {
    const buyer = requireAdvancingCharacter(context.actor);
    const entry = qualityIn(context);
    const choice = choiceIn(context, entry);
    const own = learnedBy(context, "quality").find(
      (one) => isCopyOf(entry, one) && foldCaseAndAccents(one.choice) === foldCaseAndAccents(choice),
    );
    const rating = ratingIn(context, entry, own);
    const what = describe({ ...entry, choice, rating });
    const had = rating === null ? null : own?.rating;
    const price = qualityPrice(entry.karmaAt(rating) - (had ? entry.karmaAt(had) : 0));
    return planAdvancement(
      buyer,
      entry.isNegative ? FREE_PRICE : price,
      what,
      [
        own && had && rating
          ? improveValue(own.uuid, "rating", had, rating)
          : learnItem(buyer, entry.name, entry.cargo({ rating, choice })),
      ],
      refusalsFor({ known: own && !had }, { name: buyer.name, what }),
    );
  },
};

function negativeQualitiesOf(context: ActionContext): LearnedItem[] {
  return learnedBy(context, "quality").filter(({ isNegative }) => isNegative);
}

const buyOff: Action = {
  ...ADVANCEMENT_DEFAULTS,
  id: "advance.buyOff",
  label: phrase("SR6.Advance.buyOff"),
  terms: ["quality"],
  choicesIn: (context) => ({
    quality: negativeQualitiesOf(context).map((flaw) => ({ value: flaw.id, label: describe(flaw) })),
  }),
  plan(context) {
    const buyer = requireAdvancingCharacter(context.actor);
    const flaw = chosenOrFirst(negativeQualitiesOf(context), context.options.quality, "SR6.Cannot.nothingToBuyOff");
    return planAdvancement(
      buyer,
      qualityPrice(flaw.karma ?? 0),
      phrase("SR6.Advance.boughtOff", { what: describe(flaw) }),
      [{ key: "buyOff", uuid: buyer.uuid, change: { type: "lose", id: flaw.id } }],
    );
  },
};

export const QUALITY_ACTIONS = [quality, buyOff];
