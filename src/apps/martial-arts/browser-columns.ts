import { choiceFacet, numberColumn, type KindColumns } from "../browser/columns";

export const columns: KindColumns = {
  facets: [choiceFacet("categories", "SR6.MartialArts.categories", "SR6.MartialArts.Category")],
  last: [
    numberColumn("karma", "SR6.Dialog.karma"),
    numberColumn("tuition", "SR6.Fields.martialArt.FIELDS.tuition.label"),
  ],
};
