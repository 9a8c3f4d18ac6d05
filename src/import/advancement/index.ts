import { LANGUAGE_LEVELS } from "../../rules/actions/test-actions";
import { KARMA_PRICES, qualityPrice } from "../../rules/advancement/costs";
import { registerImportedItemTypes } from "../register";

registerImportedItemTypes({
  quality: {
    isInnate: true,
    isImprovable: true,
    // A negative quality has a negative price, as buying it off is what costs Karma.
    karma: ({ kind, karma }) => qualityPrice((kind === "negative" ? -1 : 1) * (Number(karma) || 0)).karma,
  },
  knowledge: { isPersonal: true, karma: () => KARMA_PRICES.knowledge.karma },
  language: {
    isPersonal: true,
    karma: ({ level }) => KARMA_PRICES.knowledge.karma * (LANGUAGE_LEVELS.findIndex((one) => one === level) + 1),
  },
});
