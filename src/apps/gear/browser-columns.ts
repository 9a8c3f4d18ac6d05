import {
  CAPACITY_COLUMN,
  CATEGORY_FACET,
  choiceFacet,
  kindFacet,
  numberColumn,
  type KindColumns,
} from "../browser/columns";

const CAPACITY_COST = numberColumn("capacityCost", "SR6.Browser.capacityCost", {
  hint: "SR6.Browser.capacityCostHint",
  optional: true,
});

export const accessory: KindColumns = {
  order: 50,
  facets: [CATEGORY_FACET, choiceFacet("mountsOn", "SR6.Browser.mounts", "SR6.Mount")],
  columns: [CAPACITY_COST],
};

export const augmentation: KindColumns = {
  order: 60,
  facets: [kindFacet("SR6.WareKind"), CATEGORY_FACET],
  columns: [numberColumn("essence", "SR6.Target.essence"), CAPACITY_COLUMN, CAPACITY_COST],
};

export const gear: KindColumns = { order: 70, facets: [CATEGORY_FACET] };

export const lifestyle: KindColumns = { order: 250, last: [numberColumn("price", "SR6.Browser.monthly")] };
