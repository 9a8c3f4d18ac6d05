import {
  booleanFacet,
  CATEGORY_FACET,
  choiceFacet,
  kindFacet,
  numberColumn,
  RATING_COLUMN,
  TRADE_COLUMNS,
  type KindColumns,
} from "../browser/columns";
import { indexNumberAt } from "../browser/index-values";

const ACTIVATION = choiceFacet("activation", "SR6.MagicItem.activation", "SR6.Activation");
const MANA = booleanFacet("mana", "SR6.Item.kind", "SR6.Magic.mana", "SR6.Magic.physical");
const RANGE = choiceFacet("range", "SR6.Dialog.range", "SR6.SpellRange");

export const spell: KindColumns = {
  order: 90,
  facets: [CATEGORY_FACET, MANA, RANGE, choiceFacet("duration", "SR6.Item.duration", "SR6.Duration")],
  last: [numberColumn("drain", "SR6.Magic.drain")],
};

export const ritual: KindColumns = {
  order: 100,
  facets: [choiceFacet("keywords", "SR6.MagicItem.keywords", "SR6.Keyword")],
  last: [numberColumn("threshold", "SR6.Dialog.threshold"), numberColumn("hours", "SR6.MagicItem.hours")],
};

export const adeptPower: KindColumns = {
  order: 110,
  facets: [ACTIVATION],
  last: [
    numberColumn("cost", "SR6.Magic.powerPoints", {
      unit: (system) => (indexNumberAt(system, "rating") === undefined ? undefined : "SR6.Browser.perLevel"),
    }),
    numberColumn("maxRating", "SR6.Browser.maxLevel"),
  ],
};

export const critterPower: KindColumns = { order: 120, facets: [ACTIVATION, MANA, RANGE], last: [] };

export const focus: KindColumns = {
  order: 130,
  facets: [kindFacet("SR6.FocusKind")],
  last: [
    { ...RATING_COLUMN, label: "SR6.Dialog.force" },
    numberColumn("karma", "SR6.Sheet.karma", { hint: "SR6.MagicItem.bondingKarma", unit: () => "SR6.Browser.times" }),
    ...TRADE_COLUMNS,
  ],
};

export const metamagic: KindColumns = {
  order: 150,
  facets: [booleanFacet("adeptsOnly", "SR6.Browser.learner", "SR6.MagicItem.adeptsOnly", "SR6.Browser.anyInitiate")],
  last: [],
};
