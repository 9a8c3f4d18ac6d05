// Qualities that come and go in play.

import type { Action, Circumstances } from "../actions/action";
import { chosenAmong, listing, refusing } from "../actions/option-choices";
import { attributeLabel, ATTRIBUTES } from "../character/attributes";
import { skillLabel, SKILLS } from "../character/skills";
import { fold, phrase, Refusal, type Text } from "../core/text";
import type { Learned } from "../gear/assets";
import type { Catalogue } from "../magic/magic-state";
import { FREE, qualityPrice } from "./costs";
import { isCopyOf, learnedBy, nameIn } from "./learning";
import { gaining, improving, pupil, purchase, PURCHASE } from "./purchase";

type Quality = Catalogue["qualities"][number];

/** Any other choice is typed. */
const LISTS: Partial<Record<string, { id: string; name: Text }[]>> = {
  attribute: ATTRIBUTES.map((id) => ({ id, name: attributeLabel(id) })),
  skill: SKILLS.map((id) => ({ id, name: skillLabel(id) })),
};

function qualityIn({ catalogue, options }: Circumstances): Quality {
  return chosenAmong(catalogue.qualities, options.quality, "SR6.Cannot.nothingToLearn");
}

function choiceIn(circumstances: Circumstances, { chooses }: Quality): string {
  const list = LISTS[chooses];
  if (list) return circumstances.options.choice ?? list[0]?.id ?? "";
  return chooses ? nameIn(circumstances) : "";
}

function describe({ name, chooses, choice, rating }: Pick<Learned, "name" | "chooses" | "choice" | "rating">): Text {
  const rated = rating === null ? name : `${name} ${rating}`;
  const what = LISTS[chooses]?.find(({ id }) => id === choice)?.name ?? choice;
  return choice ? phrase("SR6.Sheet.named", { name: rated, what }) : rated;
}

/** One that they have already goes up a level. */
function ratingIn({ options }: Circumstances, { name, ratings }: Quality, own?: Learned): number | null {
  if (!ratings) return null;
  const { rating = own?.rating ? own.rating + 1 : ratings.min } = options;
  if (rating < ratings.min || rating > ratings.max)
    throw new Refusal(phrase("SR6.Invalid.rating", { name, ...ratings }));
  if (own?.rating && rating <= own.rating)
    throw new Refusal(phrase("SR6.Invalid.notHigher", { what: name, from: own.rating }));
  return rating;
}

const quality: Action = {
  ...PURCHASE,
  id: "advance.quality",
  label: phrase("SR6.Advance.quality"),
  terms: ["quality", "rating", "choice", "name"],
  browses: "qualities",
  choicesIn(circumstances) {
    const { ratings, chooses } = qualityIn(circumstances);
    const list = LISTS[chooses];
    return {
      quality: circumstances.catalogue.qualities.map(({ id: value, name, isNegative }) => ({
        value,
        label: isNegative ? phrase("SR6.Advance.negative", { name }) : name,
      })),
      choice: listing(list ?? []),
      ...(!ratings && { rating: [] }),
      ...((!chooses || list) && { name: [] }),
    };
  },
  plan(circumstances) {
    const buyer = pupil(circumstances.actor);
    const entry = qualityIn(circumstances);
    const choice = choiceIn(circumstances, entry);
    const own = learnedBy(circumstances, "quality").find(
      (one) => isCopyOf(entry, one) && fold(one.choice) === fold(choice),
    );
    const rating = ratingIn(circumstances, entry, own);
    const what = describe({ ...entry, choice, rating });
    const had = rating === null ? null : own?.rating;
    const price = qualityPrice(entry.karmaAt(rating) - (had ? entry.karmaAt(had) : 0));
    return purchase(
      buyer,
      entry.isNegative ? FREE : price,
      what,
      [
        own && had && rating
          ? improving(own.uuid, "rating", had, rating)
          : gaining(buyer, entry.name, entry.cargo({ rating, choice })),
      ],
      refusing({ known: own && !had }, { name: buyer.name, what }),
    );
  },
};

function flawsOf(circumstances: Circumstances): Learned[] {
  return learnedBy(circumstances, "quality").filter(({ isNegative }) => isNegative);
}

const buyOff: Action = {
  ...PURCHASE,
  id: "advance.buyOff",
  label: phrase("SR6.Advance.buyOff"),
  terms: ["quality"],
  choicesIn: (circumstances) => ({
    quality: flawsOf(circumstances).map((flaw) => ({ value: flaw.id, label: describe(flaw) })),
  }),
  plan(circumstances) {
    const buyer = pupil(circumstances.actor);
    const flaw = chosenAmong(flawsOf(circumstances), circumstances.options.quality, "SR6.Cannot.nothingToBuyOff");
    return purchase(buyer, qualityPrice(flaw.karma ?? 0), phrase("SR6.Advance.boughtOff", { what: describe(flaw) }), [
      { key: "buyOff", uuid: buyer.uuid, change: { type: "lose", id: flaw.id } },
    ]);
  },
};

export const QUALITY_ACTIONS = [quality, buyOff];
