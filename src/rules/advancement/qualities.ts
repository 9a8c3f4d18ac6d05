// Gaining qualities and buying them off, after character creation.

import type { ActionContext } from "../actions/action";
import type { CompendiumLists } from "../actions/compendium-lookup";
import { chosenOrFirst, numberOption, selectOption, toOptionChoices } from "../actions/options";
import { attributeLabel, ATTRIBUTES } from "../character/attributes";
import { skillLabel, SKILLS } from "../character/skills";
import { captioned, phrase, refusal, refusalsFor, type Text } from "../core/text";
import type { LearnedItem } from "../gear/assets";
import { FREE_PRICE, qualityPrice } from "./costs";
import { isCopyOf, isSameName, learnedBy } from "./learning";
import { advancement, improveValue, learnItem, NAME_OPTION, planAdvancement, requireName } from "./purchase";

type Quality = CompendiumLists["qualities"][number];

/** The choices that a quality offers as a list. Any other kind of choice is typed as free text. */
const CHOICE_LISTS: Partial<Record<string, { id: string; name: Text }[]>> = {
  attribute: ATTRIBUTES.map((id) => ({ id, name: attributeLabel(id) })),
  skill: SKILLS.map((id) => ({ id, name: skillLabel(id) })),
};

const QUALITY_OPTIONS = {
  quality: selectOption("SR6.Dialog.quality", { wide: true }),
  rating: numberOption("SR6.Option.qualityRating"),
  choice: selectOption("SR6.Option.qualityAppliesTo"),
  name: NAME_OPTION,
};
type QualityContext = ActionContext<typeof QUALITY_OPTIONS>;

function qualityIn({ compendiums, options }: QualityContext): Quality {
  return chosenOrFirst(compendiums.qualities ?? [], options.quality, "SR6.Cannot.nothingToLearn");
}

function choiceIn({ options }: QualityContext, { chooses }: Quality): string {
  const list = CHOICE_LISTS[chooses];
  if (list) return options.choice ?? list[0]?.id ?? "";
  return chooses ? requireName(options) : "";
}

function describe(quality: Pick<LearnedItem, "name" | "chooses" | "choice" | "rating">): Text {
  const { name, chooses, choice, rating } = quality;
  const rated = rating === null ? name : `${name} ${rating}`;
  const what = CHOICE_LISTS[chooses]?.find(({ id }) => id === choice)?.name ?? choice;
  return choice ? captioned(rated, what) : rated;
}

/** The rating to buy a quality at. By default, a quality that the character already has goes up one level. */
function ratingIn({ options }: QualityContext, { name, ratings }: Quality, own?: LearnedItem): number | null {
  if (!ratings) return null;
  const { rating = own?.rating ? own.rating + 1 : ratings.min } = options;
  if (rating < ratings.min || rating > ratings.max) throw refusal("SR6.Invalid.rating", { name, ...ratings });
  if (own?.rating && rating <= own.rating) throw refusal("SR6.Invalid.notHigher", { what: name, from: own.rating });
  return rating;
}

const gainQuality = advancement("quality", {
  options: QUALITY_OPTIONS,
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
  plan(context, buyer) {
    const entry = qualityIn(context);
    const choice = choiceIn(context, entry);
    const own = learnedBy(context, "quality").find((one) => isCopyOf(entry, one) && isSameName(one.choice, choice));
    const rating = ratingIn(context, entry, own);
    const what = describe({ ...entry, choice, rating });
    const had = rating === null ? null : own?.rating;
    const price = qualityPrice(entry.karmaAt(rating) - (had ? entry.karmaAt(had) : 0));
    const change =
      own && had && rating
        ? improveValue(own.uuid, "rating", had, rating)
        : learnItem(buyer, entry.name, entry.cargo({ rating, choice }));
    const refusals = refusalsFor({ known: own && !had }, { name: buyer.name, what });
    return planAdvancement(buyer, entry.isNegative ? FREE_PRICE : price, what, [change], refusals);
  },
});

function negativeQualitiesOf(context: ActionContext): LearnedItem[] {
  return learnedBy(context, "quality").filter(({ isNegative }) => isNegative);
}

const buyOff = advancement("buyOff", {
  options: { quality: QUALITY_OPTIONS.quality },
  choicesIn: (context) => ({
    quality: negativeQualitiesOf(context).map((own) => ({ value: own.id, label: describe(own) })),
  }),
  plan(context, buyer) {
    const own = chosenOrFirst(negativeQualitiesOf(context), context.options.quality, "SR6.Cannot.nothingToBuyOff");
    const note = phrase("SR6.Advance.boughtOff", { what: describe(own) });
    const change = { type: "lose", id: own.id } as const;
    return planAdvancement(buyer, qualityPrice(own.karma ?? 0), note, [{ key: "buyOff", uuid: buyer.uuid, change }]);
  },
});

export const QUALITY_ACTIONS = [gainQuality, buyOff];
